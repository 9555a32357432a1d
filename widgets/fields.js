// Fields. What is being typed belongs to the user, and a repaint leaves it alone. Otherwise a field shows Python's value.

/** @typedef {HTMLInputElement | HTMLTextAreaElement} Box */

const TYPED = "textarea, input:not([type=range], [type=checkbox], [type=radio])";
const PAUSE = 400; // a long text goes to Python whenever the typing stops for so many milliseconds

/**
 * @param {EventTarget | null} target
 * @returns {target is Box}
 */
const isBox = (target) => target instanceof Element && target.matches(TYPED);

/** @param {Box} box */
const nameOf = ({ dataset }) => [dataset.do, dataset.field, dataset.for].join();

/** @param {Element} control A menu, a slider or a tick box. */
function showPythonsChoice(control) {
  if (control instanceof HTMLSelectElement) {
    const chosen = Math.max(0, [...control.options].findIndex((option) => option.defaultSelected));
    if (control.selectedIndex !== chosen) control.selectedIndex = chosen;
  } else if (control instanceof HTMLInputElement) {
    control.checked = control.defaultChecked;
    if (control.type === "range") control.value = control.defaultValue;
  }
}

/**
 * @param {HTMLElement} root
 * @param {import("./types.js").Send} send
 * @param {(drafts: import("./types.js").Drafts) => void} keep Has Python keep the drafts, in case the page is reloaded.
 */
export function watchFields(root, send, keep) {
  /** @type {Map<Box, string | null>} The boxes that are being typed in, each with the text that was last sent. */
  const drafts = new Map();
  /** @type {WeakMap<Box, string>} Python's markup when each box last took its value. */
  const taken = new WeakMap();
  let pause = 0;

  const keepDrafts = () => keep(Object.fromEntries([...drafts.keys()].map((box) => [nameOf(box), box.value])));

  /** @param {Box | HTMLSelectElement} field */
  function report({ dataset, value }) {
    if (dataset.do) send({ do: dataset.do, value }, dataset.for);
  }

  /** @param {Box} box */
  function sendDraft(box) {
    if (!drafts.has(box) || drafts.get(box) === box.value) return;
    drafts.set(box, box.value);
    report(box);
  }

  /** @param {Box} box One with no action of its own stays a draft, until Python takes it off the page. */
  function finish(box) {
    if (!drafts.has(box) || (box.isConnected && !box.dataset.do)) return;
    sendDraft(box);
    drafts.delete(box);
    keepDrafts();
  }

  root.addEventListener("input", ({ target }) => {
    if (target instanceof HTMLInputElement && target.type === "range") report(target);
    if (!isBox(target)) return;
    if (!drafts.has(target)) drafts.set(target, null);
    keepDrafts();
    clearTimeout(pause);
    if (target instanceof HTMLTextAreaElement) pause = setTimeout(() => sendDraft(target), PAUSE);
  });
  root.addEventListener("change", ({ target }) => {
    if (isBox(target)) finish(target);
    else if (target instanceof HTMLSelectElement || (target instanceof HTMLInputElement && target.type !== "range")) report(target);
  });
  root.addEventListener("focusout", ({ target }) => isBox(target) && finish(target));

  return {
    /** @param {() => boolean} isSettled Whether Python has answered every action. */
    repainted(isSettled) {
      // Firefox sends no event for a field that is taken away while it has the focus.
      for (const box of drafts.keys()) if (!box.isConnected) finish(box);
      if (!isSettled()) return;
      for (const field of root.querySelectorAll("input, select, textarea")) {
        if (!isBox(field)) showPythonsChoice(field);
        else if (!drafts.has(field) && taken.get(field) !== field.outerHTML) {
          // If the markup is as it was, the text was refused, and it stays to be corrected.
          taken.set(field, field.outerHTML);
          if (field.value !== field.defaultValue) field.value = field.defaultValue;
        }
      }
    },
    /** @param {import("./types.js").Drafts} kept What was being typed before the page was reloaded. */
    restore(kept) {
      if (drafts.size) return;
      for (const box of root.querySelectorAll(TYPED)) {
        if (!isBox(box) || !(nameOf(box) in kept)) continue;
        box.value = kept[nameOf(box)];
        drafts.set(box, box.defaultValue);
      }
      for (const box of [...drafts.keys()]) finish(box);
    },
  };
}
