// In a narrow column a picture's panels flow one under another, so that its cards stay large enough to tap.

const GAP = 8;

/** The wide layout is kept in the element, so that the next picture's attributes sweep it away. */
function set(element, name, value) {
  const wide = `data-wide-${name.toLowerCase()}`;
  if (!element.hasAttribute(wide)) element.setAttribute(wide, element.getAttribute(name));
  element.setAttribute(name, value ?? element.getAttribute(wide));
}

export function restack(root) {
  const narrow = root.classList.contains("eth-narrow");
  for (const picture of root.querySelectorAll("svg.eth-picture")) {
    if (!narrow && !picture.dataset.wideWidth) continue;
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
    const [width, height] = [room + 2 * GAP, bottom + 2 * GAP];
    for (const [name, value] of Object.entries({ width, height, viewBox: `0 0 ${width} ${height}` })) {
      set(picture, name, narrow ? value : null);
    }
  }
}
