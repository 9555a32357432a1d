// A widget whose kernel is gone looks as it did. So when a click gets no answer, it says so.

const PATIENCE = 2000;
const GAP = 8;
const TOOLBARS = 100; // a host covers about so much of the window's top

/**
 * Only Jupyter's own hosts tell. Elsewhere, and while the kernel is just busy, this is false.
 * @param {import("./types.js").Model} model
 */
function isKernelGone(model) {
  const kernel = model.widget_manager?.kernel;
  if (kernel === null || kernel?.status === "dead" || (kernel && kernel.connectionStatus !== "connected")) return true;
  // anywidget hides this flag of our own model. The layout came from the same kernel.
  return model.get("layout")?.comm_live === false;
}

/**
 * @param {HTMLElement} root
 * @param {import("./types.js").Model} model
 * @param {() => void} askAgain Asks for the screen, in case only the answer was lost.
 */
export function watchSilence(root, model, askAgain) {
  const notice = root.appendChild(Object.assign(document.createElement("p"), { className: "eth-silence", hidden: true }));
  /** @type {import("./types.js").Silence | undefined} */
  let words;
  let timer = 0;
  let wasGone = false;

  /** Beside what was last used, which is in view even in a widget that is taller than the window. */
  function place() {
    const frame = root.getBoundingClientRect();
    const used = (root.querySelector(":focus") ?? root).getBoundingClientRect();
    const highest = Math.max(frame.top, TOOLBARS) + GAP;
    const above = used.top - notice.offsetHeight - GAP;
    const below = used.height < frame.height ? used.bottom + GAP : highest;
    const top = above >= highest ? above : Math.min(below, frame.bottom - notice.offsetHeight - GAP);
    notice.style.top = `${Math.max(0, top - frame.top)}px`;
  }

  function speak() {
    const isGone = isKernelGone(model);
    const text = (isGone ? words?.gone : words?.waiting) ?? "";
    if (wasGone && !isGone) askAgain();
    wasGone = isGone;
    if (notice.textContent !== text) notice.textContent = text;
    notice.setAttribute("role", "alert");
    notice.hidden = !text;
    place();
    timer = setTimeout(speak, PATIENCE / 2);
  }

  function stop() {
    clearTimeout(timer);
    timer = 0;
    notice.hidden = true;
    notice.textContent = "";
    notice.removeAttribute("role");
  }

  return {
    stop,
    /** @param {import("./types.js").Silence} sentences */
    asked(sentences) {
      words = sentences;
      timer ||= setTimeout(speak, PATIENCE);
    },
    /** @param {boolean} isSettled Whether that was the last action to be answered. */
    answered(isSettled) {
      if (!timer) return;
      stop();
      if (!isSettled) timer = setTimeout(speak, PATIENCE);
    },
  };
}
