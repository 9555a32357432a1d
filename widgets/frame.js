// What a table's frame does on its own: the menu and the full screen.

/** @param {HTMLElement} root */
export function toggleFullScreen(root) {
  const change = root.matches(":fullscreen") ? document.exitFullscreen() : root.requestFullscreen?.();
  change?.catch(() => {}); // a host's frame may forbid it
}

/**
 * Call it when the root's size changes. On a full screen that is large enough, the table grows to fill it.
 * @param {HTMLElement} root
 */
export function fitScreen(root) {
  const style = getComputedStyle(root);
  const across = root.clientWidth / parseFloat(style.getPropertyValue("--eth-width"));
  const down = root.clientHeight / parseFloat(style.getPropertyValue("--eth-height"));
  const zoom = root.matches(":fullscreen") ? Math.max(1, Math.min(across, down)) : 1;
  root.style.setProperty("--eth-zoom", String(zoom));
}

/**
 * A menu closes once something is clicked, in it or elsewhere.
 * @param {HTMLElement} root
 */
export function watchMenus(root) {
  /** @param {Event} event */
  function close(event) {
    for (const menu of root.querySelectorAll("details.eth-menu[open]")) {
      const summary = menu.querySelector("summary");
      if (!(event.target instanceof Node && summary?.contains(event.target))) menu.removeAttribute("open");
    }
  }
  root.addEventListener("click", close);
  root.addEventListener("keydown", (event) => event.key === "Escape" && close(event));
}
