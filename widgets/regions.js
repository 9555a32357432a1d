// A page is a list of named regions. Only those whose markup changed are redrawn.
import { copyAttributes, parse, patch } from "./patch.js";

const SCROLLING = ".eth-outline, .eth-log";

/** A slider is changed in place, because a new one would end the drag. */
function updateSlider(slider, markup, settled) {
  const fresh = parse(markup);
  copyAttributes(slider, fresh);
  if (settled) slider.value = fresh.value;
}

function keepCurrentInView(list, top) {
  list.scrollTop = top;
  const current = list.querySelector("[aria-current]");
  if (!current) return;
  const box = (current.closest(".eth-row") ?? current).getBoundingClientRect();
  const frame = list.getBoundingClientRect();
  if (box.bottom > frame.bottom) list.scrollTop += box.bottom - frame.bottom + 8;
  list.scrollTop -= Math.max(0, frame.top - current.getBoundingClientRect().top);
}

export function makeRegions(content) {
  const regions = new Map();

  function arrange(names) {
    if (names.join() === [...regions.keys()].join()) return;
    regions.clear();
    for (const name of names) {
      regions.set(name, { element: Object.assign(document.createElement("div"), { className: `eth-region-${name}` }) });
    }
    content.replaceChildren(...[...regions.values()].map(({ element }) => element));
  }

  return {
    /** `settled` is false while some of the user's actions are still unanswered. */
    update(entries, settled) {
      arrange(entries.map(([name]) => name));
      for (const [name, markup] of entries) {
        const region = regions.get(name);
        const first = region.element.firstElementChild;
        if (first?.matches(".eth-slider")) updateSlider(first, markup, settled);
        else if (region.markup === markup) continue;
        else if (first?.matches("svg") && markup.startsWith("<svg")) patch(first, parse((region.markup = markup)));
        else {
          const top = first?.matches(SCROLLING) ? first.scrollTop : 0;
          region.element.innerHTML = region.markup = markup;
          for (const field of region.element.querySelectorAll("input, select, textarea")) {
            field.dataset.lmSuppressShortcuts = "true"; // or JupyterLab takes its keys
          }
          const list = region.element.firstElementChild;
          if (list?.matches(SCROLLING)) requestAnimationFrame(() => keepCurrentInView(list, top));
        }
      }
    },
    /** A rule opens under the region in which its id was clicked. */
    moveRuleUnder(element) {
      const drawer = regions.get("rule").element;
      if (!drawer.contains(element)) element.closest(".eth-content > div").after(drawer);
    },
  };
}
