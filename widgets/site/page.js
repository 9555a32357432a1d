// The static site's page. It stands in for anywidget's model, and carries actions and screens to and from the worker.
import pane from "../pane.js";

/**
 * @typedef {import("../types.js").Screen} Screen
 * @typedef {{ screen: Screen, title: string, loading: string, failed: string, unsaved: string }} Language
 * @typedef {object} Message What the worker sends.
 * @property {Screen} [screen]
 * @property {string} [link] The address of that screen, after the `#`.
 * @property {{ name: string, base64: string }} [download]
 * @property {number} [loaded] The share of the loading that is done.
 * @property {boolean} [isSaved] It comes once an action is done, and says whether the storage holds everything.
 * @property {string} [failure]
 */

/** @param {string} selector */
const find = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));

/** @type {{ pyodide: string, lang: string | null, languages: Record<string, Language> }} */
const settings = JSON.parse(find("#settings").textContent ?? "");
const codes = Object.keys(settings.languages);
const preferred = navigator.languages.map((tag) => tag.split("-")[0]).find((code) => codes.includes(code));
const lang = settings.lang ?? preferred ?? codes[0];
const langInLink = new URLSearchParams(location.hash.slice(1)).get("lang") ?? "";

let screen = settings.languages[codes.includes(langInLink) ? langInLink : lang].screen;
let repaint = () => {};
let unanswered = 0;
const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });

const words = () => settings.languages[screen.lang];

/**
 * @param {string} text
 * @param {number} [progress]
 */
function notify(text, progress) {
  const bar = /** @type {HTMLProgressElement} */ (find("#notice progress"));
  bar.hidden = progress === undefined;
  bar.value = progress ?? 0;
  find("#notice").hidden = !text;
  if (find("#notice span").textContent !== text) find("#notice span").textContent = text;
}

/** @param {{ action: object } | { file: File }} message */
function send(message) {
  find("main").ariaBusy = String(++unanswered > 0);
  worker.postMessage(message);
}

function followLink() {
  send({ action: { do: "link", value: location.hash.slice(1) } });
}

/** @param {Screen} next */
function show(next) {
  screen = next;
  document.title = words().title;
  document.documentElement.lang = screen.lang;
  repaint();
}

/** @param {{ name: string, base64: string }} file */
function save({ name, base64 }) {
  const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
}

/** @param {Message} message */
function receive({ screen: next, link, download, loaded, isSaved, failure }) {
  if (next) show(next);
  if (link !== undefined && link !== location.hash.slice(1)) {
    history.replaceState(null, "", link ? `#${link}` : location.pathname + location.search);
  }
  if (download) save(download);
  if (loaded !== undefined) notify(words().loading, loaded);
  if (isSaved !== undefined) {
    notify(isSaved ? "" : words().unsaved);
    find("main").ariaBusy = String(--unanswered > 0);
  }
  if (failure !== undefined) notify(`${words().failed} ${failure}`);
}

const model = {
  get: (/** @type {string} */ name) => (name === "_view" ? screen : undefined),
  set: (/** @type {string} */ _name, /** @type {object} */ action) => send({ action }),
  on(/** @type {string} */ event, /** @type {() => void} */ listener) {
    if (event === "change:_view") repaint = listener;
  },
  save_changes() {},
  send() {},
};

worker.addEventListener("message", (event) => receive(JSON.parse(event.data)));
worker.addEventListener("error", (event) => receive({ failure: event.message ?? "worker.js" }));
worker.postMessage({ pyodide: new URL(`${settings.pyodide}/`, location.href).href, lang });
followLink();
addEventListener("hashchange", followLink);
addEventListener("change", ({ target }) => {
  if (!(target instanceof HTMLInputElement) || !target.files?.length) return;
  send({ file: target.files[0] });
  target.value = ""; // so that the same file can be chosen again
});

pane.render({ model, el: find("#site") });
show(screen);
receive({ loaded: 0.05 });
