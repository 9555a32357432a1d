// Shows the markup that Python sends, and sends back what the user did. It knows no rules.
import { copyCode, watchControls } from "./controls.js";
import { watchFields } from "./fields.js";
import { fitScreen, toggleFullScreen, watchMenus } from "./frame.js";
import { watchHolding } from "./holding.js";
import { focusKeeper, watchKeys } from "./keys.js";
import { restack } from "./layout.js";
import { animate, snapshot } from "./motion.js";
import { makeOutbox } from "./outbox.js";
import { watchPointing } from "./pointing.js";
import { paintBetweenPresses, watchDoubleClicks } from "./pressing.js";
import { makeRegions } from "./regions.js";
import { followScreen, tell } from "./screen.js";
import { watchSilence } from "./silence.js";
import { makeTabs } from "./tabs.js";

const NARROW = 560;
const WHOLE_FRAME = 810; // the least width at which a table's events fit beside its board

function add(parent, name, className) {
  return parent.appendChild(Object.assign(document.createElement(name), { className }));
}

/** The action that activating an element asks for. */
function actionOf(element) {
  const data = element.dataset;
  // A button with no value of its own sends the field beside it.
  if (data.do) return { do: data.do, value: data.value ?? element.parentElement.querySelector("[data-field]")?.value ?? "" };
  const kind = ["move", "pick", "why", "spot"].find((name) => name in data);
  return { do: kind, value: data[kind] };
}

function render({ model, el }) {
  el.classList.add("eth-host");
  const root = add(el, "div", "eth-root");
  root.tabIndex = 0;
  const regions = makeRegions(add(root, "div", "eth-content"));
  const voice = add(root, "div", "eth-unseen");
  voice.setAttribute("aria-live", "polite");
  const pointing = watchPointing(root, add(root, "div", "eth-tip"));
  const outbox = makeOutbox(model);
  const silence = watchSilence(root, model, () => screen.ask());
  const controls = watchControls(root, send);
  const fields = watchFields(root, send, (drafts) => tell(model, { drafts }));

  const tabs = makeTabs(root, () => restack(root, width));
  const endsLongPress = watchHolding(root);
  const isRepeat = watchDoubleClicks();
  watchMenus(root);
  let width = 0;
  let frame = "";
  let shown = { data: {} };

  /** `at` lets Python refuse an action that was meant for another position. */
  function send(action, at = root.dataset.at ?? "") {
    if (action.do !== "point" && action.do !== "tick") silence.asked(shown.silence);
    outbox.send({ ...action, at }, shown.secret);
  }

  function layOut() {
    root.classList.toggle("eth-narrow", width > 0 && width < NARROW);
    const layout = width > 0 && width < WHOLE_FRAME ? "stacked" : frame;
    if (!frame) delete root.dataset.frame;
    else if (root.dataset.frame !== layout) root.dataset.frame = layout;
    restack(root, width);
  }

  function activate(element) {
    if (element.dataset.opens) return tabs.open(element.dataset.opens);
    if (element.dataset.do === "full-screen") return toggleFullScreen(root);
    if (element.dataset.do === "copy") return copyCode(element);
    if (element.matches(".eth-cite")) regions.moveRuleUnder(element);
    pointing.hush(element);
    send(actionOf(element));
  }

  function paint(view) {
    const before = snapshot(root);
    const refocus = focusKeeper(root);
    if (outbox.answered(view.data.handled)) silence.answered(outbox.idle());
    regions.update(view.regions);
    for (const name in shown.data) if (!(name in view.data)) delete root.dataset[name];
    for (const [name, value] of Object.entries(view.data)) if (name !== "frame") root.dataset[name] = value;
    shown = view;
    fields.repainted(outbox.idle);
    if (root.lang !== view.lang) root.lang = view.lang; // setting it restyles every card
    if (voice.textContent !== view.announce) voice.textContent = view.announce;
    frame = view.data.frame ?? "";
    tabs.repainted();
    layOut();
    refocus();
    pointing.repainted(view.alert || view.data.refusal);
    controls.repainted();
    animate(root, before);
  }

  root.addEventListener("click", (event) => {
    const element = event.target.closest("button[data-do], .eth-row, [data-spot]");
    if (!isRepeat(event, element) && !endsLongPress(event) && element) activate(element);
  });
  watchKeys(root, activate, send);

  const resizing = new ResizeObserver(([{ contentRect }]) => {
    requestAnimationFrame(() => {
      fitScreen(root);
      if (contentRect.width === width) return;
      width = contentRect.width;
      layOut();
    });
  });
  resizing.observe(root);

  const painter = paintBetweenPresses(root, paint);
  const screen = followScreen(model, painter.show, fields.restore);
  screen.ask();
  return () => {
    screen.stop();
    painter.stop();
    silence.stop();
    resizing.disconnect();
    controls.stop();
  };
}

/** The model follows the screen even while it has no view, so that a new view starts up to date. */
function initialize({ model }) {
  return followScreen(model).stop;
}

export default { initialize, render };
