// A click takes time. It acts once, and on what the user saw when the button went down.

const LONGEST_PRESS = 2000; // in case the page never hears the button go up
const STEPS = ["undo", "redo"];

/**
 * Paints each screen at once, except during a press and except twice in one frame. Then only the latest is painted.
 * @template Screen
 * @param {HTMLElement} root
 * @param {(screen: Screen) => void} paint
 */
export function paintBetweenPresses(root, paint) {
  /** @type {Screen | null} */
  let waiting = null;
  let press = 0;
  let frame = 0;
  const listening = new AbortController();

  function paintWaiting() {
    if (!waiting || press || frame) return;
    const screen = waiting;
    waiting = null;
    frame = requestAnimationFrame(() => {
      frame = 0;
      paintWaiting();
    });
    paint(screen);
  }

  /** @param {number} milliseconds */
  function holdFor(milliseconds) {
    clearTimeout(press);
    press = setTimeout(release, milliseconds);
  }

  function release() {
    clearTimeout(press);
    press = 0;
    paintWaiting();
  }

  root.addEventListener("pointerdown", ({ target, button }) => {
    // A slider is answered while it is dragged, and a menu swallows the end of the press.
    if (button === 0 && target instanceof Element && !target.closest("input, select, textarea")) holdFor(LONGEST_PRESS);
  });
  const options = { capture: true, signal: listening.signal };
  // A finger's click comes a moment after it is lifted.
  addEventListener("pointerup", () => press && holdFor(100), options);
  addEventListener("pointercancel", release, options);
  addEventListener("click", release, { signal: listening.signal });

  return {
    /** @param {Screen} screen */
    show(screen) {
      waiting = screen;
      paintWaiting();
    },
    stop() {
      waiting = null;
      listening.abort();
    },
  };
}

/** Gives a function that says whether a click is the second half of a double click, which would land on another screen. */
export function watchDoubleClicks() {
  let lastAction = "";
  /**
   * @param {MouseEvent} click
   * @param {Element | null} control
   */
  return (click, control) => {
    const action = control?.getAttribute("data-do") ?? "";
    if (click.detail > 1) return !(action === lastAction && STEPS.includes(action));
    lastAction = action;
    return false;
  };
}
