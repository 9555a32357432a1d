// Which screen to show. The trait `_view` holds a screen to start from, and messages bring what has changed since.
// A notebook may be saved with its widgets' traits, so a screen with secrets is never put in `_view`.

/**
 * @typedef {import("./types.js").Model} Model
 * @typedef {import("./types.js").Screen} Screen
 * @typedef {import("./types.js").Drafts} Drafts
 * @typedef {(string | [number, number])[]} Edit New pieces of markup, and runs of old ones.
 * @typedef {Omit<Screen, "regions"> & { regions: [string, Edit | string | null][] }} Changes
 */

/**
 * @param {string} old
 * @param {Edit | string | null} edit
 */
function edited(old, edit) {
  if (!Array.isArray(edit)) return edit ?? old;
  const pieces = old.split("<");
  return edit.map((item) => (typeof item === "string" ? item : pieces.slice(...item).join("<"))).join("<");
}

/**
 * @param {Screen} screen
 * @param {Changes} changes
 * @returns {Screen}
 */
function changed(screen, changes) {
  const old = new Map(screen.regions);
  return { ...screen, ...changes, regions: changes.regions.map(([name, edit]) => [name, edited(old.get(name) ?? "", edit)]) };
}

/**
 * Send a message that needs no answer.
 * @param {Model} model
 * @param {object} message
 */
export function tell(model, message) {
  try {
    model.send(message);
  } catch {
    // The kernel is gone, which the widget says at the next click.
  }
}

/**
 * @param {Model} model
 * @param {(screen: Screen) => void} [show]
 * @param {(drafts: Drafts) => void} [restore]
 */
export function followScreen(model, show, restore) {
  /** @type {Screen} */
  let screen;
  let hasAsked = false;

  /** Python sends the whole screen, unless it is the one that we have. */
  const ask = () => tell(model, { have: screen.stamp ?? 0 });

  function start() {
    screen = { ...model.get("_view") };
    if (screen.regions) show?.(screen);
  }

  function restart() {
    start();
    if (screen.stamp === 0 && show) ask();
  }

  /** @param {{ screen?: Changes, base: number | null, secret: boolean, drafts?: Drafts }} message */
  function received({ screen: changes, base, secret, drafts }) {
    if (drafts) restore?.(drafts);
    if (!changes || changes.stamp === screen.stamp) return;
    if (base && base !== screen.stamp) {
      if (!hasAsked) ask();
      hasAsked = true;
      return;
    }
    hasAsked = false;
    screen = { ...changed(screen, changes), secret };
    if (!secret) Object.assign(model.get("_view"), screen); // in place, so that it is not sent back
    show?.(screen);
  }

  model.on("msg:custom", received);
  model.on("change:_view", restart);
  start();
  return {
    ask,
    stop() {
      model.off("msg:custom", received);
      model.off("change:_view", restart);
    },
  };
}
