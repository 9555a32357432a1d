// A finger cannot point. So a long press on a card shows its tip, and plays nothing.

const LONG_PRESS = 450;

/**
 * Gives a function that says whether a click ends a long press.
 * @param {HTMLElement} root
 */
export function watchHolding(root) {
  let touchedAt = Infinity;
  root.addEventListener("pointerdown", (event) => {
    const onSpot = event.target instanceof Element && event.target.closest("[data-spot]");
    touchedAt = event.pointerType === "touch" && onSpot ? event.timeStamp : Infinity;
  });
  root.addEventListener("contextmenu", (event) => {
    if (touchedAt === Infinity) return;
    // The browser and JupyterLab would each open a menu.
    event.preventDefault();
    event.stopPropagation();
  });
  return (/** @type {Event} */ click) => click.timeStamp - touchedAt >= LONG_PRESS;
}
