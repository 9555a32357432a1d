// Brings a region up to date in place. What stays keeps its focus, its text and its scroll, and is not drawn again.

const FIELD = "input, select, textarea";
const NAMES = ["data-do", "data-field", "data-for", "data-of", "data-value"];
const PANEL = /(?=<g transform="[^"]*" data-(?:panel|heading)=)/;
const END = "</svg>";

function parse(markup) {
  const { content } = Object.assign(document.createElement("template"), { innerHTML: markup });
  // Or JupyterLab takes the field's keys.
  for (const field of content.querySelectorAll(FIELD)) field.dataset.lmSuppressShortcuts = "true";
  return content;
}

/** What tells a spot, a control or the box around a field from its siblings. Other nodes have no key. */
function keyOf(node) {
  if (node instanceof SVGElement) return node.getAttribute("data-spot") ?? "";
  if (!(node instanceof Element)) return "";
  const own = NAMES.map((name) => node.getAttribute(name) ?? "");
  if (own.some(Boolean)) return own.join();
  const field = node.querySelector(FIELD);
  return field ? `around ${field.dataset.do ?? field.dataset.field}` : "";
}

/** The user's doing: which spot is the tab stop, and whether a menu is open. */
function isUsers(element, name) {
  return name === "tabindex" ? element.hasAttribute("data-spot") : name === "open" && element.matches(".eth-menu");
}

function copyAttributes(old, fresh) {
  for (const name of old.getAttributeNames()) if (!fresh.hasAttribute(name) && !isUsers(old, name)) old.removeAttribute(name);
  for (const name of fresh.getAttributeNames()) {
    const value = fresh.getAttribute(name);
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
}

/** Emblems are only ever added. Replacing one would redraw each card that uses it, in every picture on the page. */
function addEmblems(old, fresh) {
  const known = new Set([...old.children].map(({ id }) => id));
  old.append(...[...fresh.children].filter(({ id }) => !known.has(id)));
}

function patchNode(old, fresh) {
  if (old.nodeName !== fresh.nodeName) return old.replaceWith(fresh);
  if (old.nodeName === "defs") return addEmblems(old, fresh);
  if (old.isEqualNode(fresh)) return;
  if (!(old instanceof Element)) return void (old.data = fresh.data);
  copyAttributes(old, fresh);
  patchChildren(old, fresh);
}

function patchChildren(parent, source) {
  const fresh = [...source.childNodes].map((node) => ({ node, key: keyOf(node) }));
  const wanted = new Set(["", ...fresh.map(({ key }) => key)]);
  const old = [];
  for (const node of [...parent.childNodes]) {
    const key = keyOf(node);
    if (wanted.has(key)) old.push({ node, key });
    else node.remove();
  }
  let next = 0;
  for (const { node, key } of fresh) {
    let match = next;
    while (key && match < old.length && old[match].key !== key) match++;
    if (old[match]?.key !== key) {
      parent.insertBefore(node, old[next]?.node ?? null);
      continue;
    }
    while (next < match) old[next++].node.remove();
    patchNode(old[next++].node, node);
  }
  for (const { node } of old.slice(next)) node.remove();
}

/** A picture's markup as what comes before its panels, and each panel. Which page is shown is left to tabs.js. */
function partsOf(markup) {
  return markup.slice(0, -END.length).replaceAll(' display="none"', "").split(PANEL);
}

/** A panel is known by its place, its size and its page, all of which are in its opening tag. */
const openingOf = (panel) => panel.slice(0, panel.indexOf(">"));

/** A move leaves most panels of a picture as they were, and those are not even parsed. Says whether it could do so. */
function patchPanels(region, markup, before) {
  if (![markup, before].every((text) => text.startsWith("<svg") && text.indexOf(END) === text.length - END.length)) return false;
  const [head, ...panels] = partsOf(markup);
  const [oldHead, ...oldPanels] = partsOf(before);
  const picture = region.firstElementChild;
  const live = picture.querySelectorAll(":scope > [data-panel], :scope > [data-heading]");
  if (oldPanels.length !== live.length) return false;

  // Panels come and go with the answers to a question, so each looks for its old self among those not yet passed.
  const openings = oldPanels.map(openingOf);
  let passed = 0;
  const twins = panels.map((panel) => {
    const twin = openings.indexOf(openingOf(panel), passed);
    if (twin >= 0) passed = twin + 1;
    return twin;
  });
  const changed = [...panels.keys()].filter((n) => panels[n] !== oldPanels[twins[n]]);
  const fresh = parse((head === oldHead ? "<svg>" : head) + changed.map((n) => panels[n]).join("") + END).firstChild;
  const parts = [...fresh.children];
  const fixed = parts.splice(0, parts.length - changed.length);
  if (head !== oldHead) copyAttributes(picture, fresh);
  fixed.forEach((part, n) => patchNode(picture.children[n], part));
  live.forEach((panel, n) => twins.includes(n) || panel.remove());
  changed.forEach((n, index) => {
    if (twins[n] >= 0) patchChildren(live[twins[n]], parts[index]);
    else picture.insertBefore(parts[index], live[twins.slice(n).find((twin) => twin >= 0)] ?? null);
  });
  return true;
}

/** `before` is the markup that the region was last given. */
export function patch(region, markup, before = "") {
  if (patchPanels(region, markup, before)) return;
  // A sliding card removes itself when it arrives, so it must not be made into something else.
  for (const ghost of region.querySelectorAll(".eth-ghost")) ghost.remove();
  patchChildren(region, parse(markup));
}
