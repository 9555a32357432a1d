// Slides and flips between two pictures. Python says where each card came from and which face it shows.

const TIMING = { duration: 280, easing: "ease-in-out" };

/** Call before a repaint: each spot's face and place. */
export function snapshot(root) {
  const spots = new Map();
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return spots;
  for (const spot of root.querySelectorAll("[data-face]")) {
    const [x, y] = corner(spot);
    spots.set(spot.dataset.spot, { face: spot.dataset.face, x, y });
  }
  spots.shown = shown(root);
  return spots;
}

const shown = (root) => `${root.dataset.at} ${root.dataset.pick}`;

/** Read from attributes, because measuring would force a layout on every move. */
function corner(spot) {
  const halo = spot.lastElementChild;
  const [x, y] = spot.closest("[data-panel]").getAttribute("transform").match(/-?[\d.]+/g).map(Number);
  return [x + Number(halo.getAttribute("x")), y + Number(halo.getAttribute("y"))];
}

function slide(spot, from) {
  // A copy travels above every panel, while the card itself waits in its place.
  const layer = spot.closest("[data-panel]").cloneNode(false);
  const ghost = layer.appendChild(document.createElementNS(spot.namespaceURI, "g"));
  ghost.append(...[...spot.children].slice(0, -1).map((part) => part.cloneNode(true)));
  delete layer.dataset.panel;
  layer.setAttribute("class", "eth-ghost");
  layer.setAttribute("aria-hidden", "true");
  spot.closest("svg").append(layer);
  const [x, y] = corner(spot);
  spot.animate({ opacity: [0, 0] }, TIMING);
  const trip = ghost.animate({ transform: [`translate(${from.x - x}px, ${from.y - y}px)`, "none"] }, TIMING);
  trip.onfinish = trip.oncancel = () => layer.remove();
}

export function animate(root, before) {
  if (!before.size || before.shown === shown(root)) return;
  for (const spot of root.querySelectorAll("[data-face]")) {
    const old = before.get(spot.dataset.spot);
    const from = root.dataset.forward === "1" && before.get(spot.dataset.from);
    if (from) slide(spot, from);
    else if (old && old.face !== spot.dataset.face) spot.animate({ transform: ["scaleX(0)", "none"] }, TIMING);
  }
}
