// A page is a list of named regions. Only those whose markup changed are redrawn.
import { patch } from "./patch.js";

const SCROLLING = ".eth-outline, .eth-log";
const OPPONENTS = '[class^="eth-region-to-do-"], [class^="eth-region-asked-form-"], .eth-region-its-sheet-correct';
const KEEPS_SCROLL = `${SCROLLING}, ${OPPONENTS}, .eth-answers, .eth-ask-guest, input, textarea`;

function keepCurrentInView(list) {
  const current = list.querySelector("[aria-current]");
  if (!current) return;
  const box = (current.closest(".eth-row") ?? current).getBoundingClientRect();
  const frame = list.getBoundingClientRect();
  if (box.bottom > frame.bottom) list.scrollTop += box.bottom - frame.bottom + 8;
  list.scrollTop -= Math.max(0, frame.top - current.getBoundingClientRect().top);
}

export function makeRegions(content) {
  let regions = new Map();
  const scrolled = new Set();
  content.addEventListener("scroll", ({ target }) => target.matches(KEEPS_SCROLL) || scrolled.add(target), true);

  /** A region that stays is not moved, since that would take the focus from it. */
  function arrange(names) {
    if (names.join() === [...regions.keys()].join()) return;
    for (const [name, { element }] of regions) if (!names.includes(name) || name === "rule") element.remove();
    const make = (name) => ({ element: Object.assign(document.createElement("div"), { className: `eth-region-${name}` }) });
    regions = new Map(names.map((name) => [name, regions.get(name) ?? make(name)]));
    [...regions.values()].forEach(({ element }, n) => {
      if (content.children[n] !== element) content.insertBefore(element, content.children[n] ?? null);
    });
  }

  /** New text is read from its start, and new events from their end. */
  function rewind(region) {
    for (const box of scrolled) {
      if (region.contains(box)) box.scrollTop = 0;
      if (region.contains(box) || !box.isConnected) scrolled.delete(box);
    }
  }

  return {
    update(entries) {
      arrange(entries.map(([name]) => name));
      for (const [name, markup] of entries) {
        const region = regions.get(name);
        if (region.markup === markup) continue;
        patch(region.element, markup, region.markup);
        region.markup = markup;
        rewind(region.element);
        const list = region.element.firstElementChild;
        if (list?.matches(SCROLLING)) requestAnimationFrame(() => keepCurrentInView(list));
      }
      // What lies under a drawer cannot be reached with the keyboard either.
      const isCovered = Boolean(regions.get("ask")?.element.querySelector(":scope > [role=dialog]"));
      for (const [name, { element }] of regions) element.toggleAttribute("inert", isCovered && name !== "ask" && name !== "rule");
    },
    /** A rule opens under the region in which its id was clicked. */
    moveRuleUnder(element) {
      const drawer = regions.get("rule").element;
      if (!drawer.contains(element)) element.closest(".eth-content > div").after(drawer);
    },
  };
}
