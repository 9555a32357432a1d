// In a narrow column a picture's panels flow one under another, so that its cards stay large enough to tap.

const GAP = 8;
const wide = new WeakMap();

function set(element, name, value) {
  if (!wide.has(element)) wide.set(element, element.getAttribute(name));
  element.setAttribute(name, value ?? wide.get(element));
}

export function restack(root) {
  const narrow = root.classList.contains("eth-narrow");
  for (const picture of root.querySelectorAll("svg.eth-picture")) {
    if (!narrow && !wide.has(picture)) continue;
    const panels = [...picture.querySelectorAll("[data-panel]")];
    const sizes = panels.map((panel) => panel.dataset.panel.split(" ").map(Number));
    const room = Math.max(...sizes.map(([width]) => width));
    let [x, y, bottom] = [0, 0, 0];
    panels.forEach((panel, n) => {
      const [width, height] = sizes[n];
      if (x + width > room) [x, y] = [0, bottom + GAP];
      set(panel, "transform", narrow ? `translate(${x + GAP} ${y + GAP})` : null);
      x += width + GAP;
      bottom = Math.max(bottom, y + height);
    });
    set(picture, "viewBox", narrow ? `0 0 ${room + 2 * GAP} ${bottom + 2 * GAP}` : null);
  }
}
