// Brings a live picture up to date by replacing only what differs, since a move changes few of its cards.

const GROUP = "[data-panel], [data-heading]";

/** Whether to patch inside an element. A spot stays the same element, so that it keeps the focus. */
function alike(old, fresh) {
  if (old.dataset.spot) return old.dataset.spot === fresh.dataset.spot;
  return old.matches("svg") || (old.matches(GROUP) && fresh.matches(GROUP));
}

export function parse(markup) {
  return Object.assign(document.createElement("template"), { innerHTML: markup }).content.firstElementChild;
}

export function copyAttributes(old, fresh) {
  for (const name of old.getAttributeNames()) if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  for (const { name, value } of fresh.attributes) if (old.getAttribute(name) !== value) old.setAttribute(name, value);
}

/** Emblems are only ever added. Replacing one would redraw each card that uses it, in every picture on the page. */
function addEmblems(old, fresh) {
  const known = new Set([...old.children].map(({ id }) => id));
  old.append(...[...fresh.children].filter(({ id }) => !known.has(id)));
}

export function patch(old, fresh) {
  if (old.matches("defs") && fresh.matches("defs")) return addEmblems(old, fresh);
  if (old.isEqualNode(fresh)) return;
  if (!alike(old, fresh)) return old.replaceWith(fresh);
  if (old.hasAttribute("tabindex")) fresh.setAttribute("tabindex", "0");
  copyAttributes(old, fresh);
  const [before, after] = [[...old.children], [...fresh.children]];
  after.forEach((child, n) => (before[n] ? patch(before[n], child) : old.append(child)));
  for (const extra of before.slice(after.length)) extra.remove();
}
