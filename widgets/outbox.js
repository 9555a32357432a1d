// Actions go out one at a time, because a host merges the changes of a trait that wait for a busy kernel.

const PATIENCE = 5000;
const ONLY_LATEST = new Set(["point", "slide", "tick"]);

export function makeOutbox(model) {
  const sender = Math.random().toString(36).slice(2);
  const queue = [];
  let count = 0;
  let timer = null; // set while an action is unanswered
  let handled = null;

  function next() {
    clearTimeout(timer);
    timer = null;
    if (!queue.length) return;
    timer = setTimeout(next, PATIENCE); // a lost answer must not block the widget for good
    // The sender and the count make a repeated action a change.
    const { secret, action } = queue.shift();
    model.set("_action", { ...action, sender, count: ++count });
    try {
      model.save_changes();
    } catch {
      // The kernel is gone, which the widget is about to say.
    }
    // Python clears it too, but the notebook may be saved before a busy kernel answers.
    if (secret) model.set("_action", { do: "" });
  }

  return {
    send(action, secret) {
      if (ONLY_LATEST.has(action.do) && queue.at(-1)?.action.do === action.do) queue.pop();
      queue.push({ action, secret });
      if (timer === null) next();
    },
    /** Says whether the count is news. */
    answered(total) {
      if (total === handled) return false;
      handled = total;
      next();
      return true;
    },
    idle: () => timer === null,
  };
}
