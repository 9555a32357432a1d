// In a narrow column a picture's panels flow one under another, so that its cards stay large enough to tap.

const GAP = 8;

/** The wide layout is kept in the element, so that the next picture's attributes sweep it away. */
function set(element, name, value) {
  const wide = `data-wide-${name.toLowerCase()}`;
  if (!element.hasAttribute(wide)) element.setAttribute(wide, element.getAttribute(name));
  element.setAttribute(name, value ?? element.getAttribute(wide));
}

/** Each panel goes beside the one before it, or under it if a tall panel leaves room there, or in a new row. */
function flow(sizes, room, margin) {
  let [last, bottom] = [{ x: 0, y: 0, width: -GAP, height: 0 }, 0];
  const corners = sizes.map(([width, height]) => {
    let [x, y] = [last.x + last.width + GAP, last.y];
    if (x + width > room) [x, y] = [last.x, last.y + last.height + GAP];
    if (y > last.y && (x + width > room || y + height / 2 > bottom)) [x, y] = [0, bottom + GAP];
    [last, bottom] = [{ x, y, width, height }, Math.max(bottom, y + height)];
    return [x + margin, y + GAP];
  });
  return { corners, bottom };
}

/** `space` is the width that a picture may take, or 0 while that is not known. */
export function restack(root, space) {
  for (const picture of root.querySelectorAll("svg.eth-picture")) {
    const wideWidth = Number(picture.dataset.wideWidth ?? picture.getAttribute("width"));
    const narrow = space > 0 && space < wideWidth - GAP;
    picture.classList.toggle("eth-flowing", narrow);
    if (!narrow && !picture.dataset.wideWidth) continue;
    const panels = [...picture.querySelectorAll(narrow ? "[data-panel]:not([display])" : "[data-panel]")];
    const sizes = panels.map((panel) => panel.dataset.panel.split(" ").map(Number));
    const widest = Math.max(...sizes.map(([width]) => width));
    const margin = Math.max(0, Math.min(GAP, (space - widest) / 2)); // it gives way before the text has to shrink
    const room = Math.max(space - 2 * margin, widest);
    const { corners, bottom } = flow(sizes, room, margin);
    panels.forEach((panel, n) => set(panel, "transform", narrow ? `translate(${corners[n].join(" ")})` : null));
    const [width, height] = [room + 2 * margin, bottom + 2 * GAP];
    for (const [name, value] of Object.entries({ width, height, viewBox: `0 0 ${width} ${height}` })) {
      set(picture, name, narrow ? value : null);
    }
  }
}
