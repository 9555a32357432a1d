// The keyboard. A board is one tab stop, and the arrows move between its spots.

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

const IN_VIEW = "[data-panel]:not([display]) [data-spot]"; // the others are behind a tab
const WANTED = "[data-focus]:not([inert] *)";

function centre(element) {
  const box = element.getBoundingClientRect();
  return [box.x + box.width / 2, box.y + box.height / 2];
}

function neighbour(spot, [dx, dy]) {
  const [x, y] = centre(spot);
  let best = spot;
  let lowest = Infinity;
  for (const other of spot.closest("svg").querySelectorAll(IN_VIEW)) {
    const [ox, oy] = centre(other);
    const ahead = (ox - x) * dx + (oy - y) * dy;
    const cost = ahead + 3 * Math.abs((ox - x) * dy + (oy - y) * dx);
    if (ahead > 4 && cost < lowest) [best, lowest] = [other, cost];
  }
  return best;
}

/** The next legal spot in reading order, which reaches even one that the arrows pass by. */
function nextLegal(spot, backward) {
  const spots = [...spot.closest("svg").querySelectorAll(IN_VIEW)];
  if (backward) spots.reverse();
  const here = spots.indexOf(spot);
  return [...spots.slice(here + 1), ...spots].find((other) => other.classList.contains("legal")) ?? spot;
}

function makeTabStop(spot) {
  if (spot.hasAttribute("tabindex")) return spot;
  for (const other of spot.closest("svg").querySelectorAll("[tabindex]")) other.removeAttribute("tabindex");
  spot.setAttribute("tabindex", "0");
  return spot;
}

/** The action that Python has bound to a key, from pairs such as "Home:first". */
function bound(root, key) {
  return root.dataset.keys?.split(" ").find((pair) => pair.startsWith(`${key}:`))?.split(":")[1];
}

export function watchKeys(root, activate, send) {
  root.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const { key, target } = event;
    if (key === "Enter" && !event.shiftKey && target.matches("[data-field]")) {
      event.preventDefault();
      activate(target.closest(".eth-bar").querySelector("button[data-do]"));
    }
    const closes = key === "Escape" && bound(root, key);
    if (target.matches("input, select, textarea") && !closes) return event.shiftKey || event.stopPropagation();
    const spot = target.closest("[data-spot]");
    const presses = (key === "Enter" || key === " ") && !event.shiftKey;
    if (spot && key in ARROWS) makeTabStop(neighbour(spot, ARROWS[key])).focus();
    else if (spot && (key === "PageDown" || key === "PageUp")) makeTabStop(nextLegal(spot, key === "PageUp")).focus();
    else if (presses && (spot || target.matches("button[data-do]"))) event.repeat || activate(spot ?? target);
    else if (bound(root, key) && !event.shiftKey) send({ do: bound(root, key), value: "" });
    else if (presses || key.length === 1) return event.stopPropagation(); // to JupyterLab, `x` means cut the cell
    else return;
    // JupyterLab has its own use for these keys.
    event.preventDefault();
    event.stopPropagation();
  });
  root.addEventListener("pointerdown", (event) => {
    const spot = event.target.closest("[data-spot]");
    if (spot) makeTabStop(spot);
  });
}

/** Call before a repaint. What it returns gives each board a tab stop, and puts the focus back. */
export function focusKeeper(root) {
  const active = root.getRootNode().activeElement;
  const held = root.contains(active) ? active : null;
  const wantedBefore = root.querySelector(WANTED);
  const named = (board, name) => name && board.querySelector(`${IN_VIEW}[data-spot="${CSS.escape(name)}"]`);
  return () => {
    for (const board of root.querySelectorAll("svg.eth-picture")) {
      const stop = named(board, held?.dataset.spot) || board.querySelector(`${IN_VIEW}[tabindex]`) ||
        board.querySelector(`${IN_VIEW}.legal`) || board.querySelector(IN_VIEW);
      if (stop) makeTabStop(stop);
    }
    // A widget may name the button that the user most likely wants next.
    const wanted = root.querySelector(WANTED);
    if (held && wanted && wanted !== wantedBefore) {
      wanted.focus({ preventScroll: true });
      // Under a tall board, what goes with it may be out of sight.
      return wanted.closest(".eth-content > div").scrollIntoView({ block: "nearest" });
    }
    if (!held || (held.isConnected && !held.disabled && !held.closest("[display], [inert]"))) return;
    const alike = [...root.querySelectorAll(`[data-do="${held.dataset.do}"]:enabled`)];
    const current = held.matches(".eth-move") && root.querySelector("[aria-current]");
    const same = current || (alike.find((element) => element.dataset.value === held.dataset.value) ?? alike[0]);
    const spot = "spot" in held.dataset && root.querySelector("[data-spot][tabindex]");
    const task = held.matches("[data-focus]") && root.querySelector("[data-field], [data-spot][tabindex]");
    (spot || task || same || root).focus({ preventScroll: true });
  };
}
