// The exported page. It stands in for Python, answering the widget's actions from pictures that were drawn beforehand.
import pane from "./pane.js";

const data = JSON.parse(document.getElementById("data").textContent);
const { nodes } = data;
let [line, step, rule, handled] = [[], 0, "", 0];
let [view, repaint] = [null, () => {}];

/** Like a table, it keeps the line past the cursor, so that stepping forward retraces it. */
function goto(id) {
  step = nodes[id].step;
  if (line[step] === id) return;
  line = [id];
  while (nodes[line[0]].parent !== null) line.unshift(nodes[line[0]].parent);
  while (nodes[line.at(-1)].children.length) line.push(nodes[line.at(-1)].children[0]);
}

function beside(offset) {
  const siblings = nodes[line[step - 1]]?.children ?? [];
  goto(siblings[siblings.indexOf(line[step]) + offset] ?? line[step]);
}

const actions = {
  first: () => (step = 0),
  undo: () => (step = Math.max(0, step - 1)),
  redo: () => (step = Math.min(line.length - 1, step + 1)),
  last: () => (step = line.length - 1),
  previous: () => beside(-1),
  next: () => beside(1),
  goto: (id) => goto(Number(id)),
  rule: (id) => (rule = id),
};

function markup(number) {
  const piece = data.pieces[number];
  return Array.isArray(piece) ? piece.map(markup).join("") : piece;
}

function outline(id) {
  const box = Object.assign(document.createElement("div"), { innerHTML: data.outline });
  box.querySelector("[aria-current]").tabIndex = -1;
  box.querySelector("[aria-current]").removeAttribute("aria-current");
  const current = box.querySelector(`[data-value="${id}"]`);
  current.setAttribute("aria-current", "step");
  current.tabIndex = 0;
  return box.innerHTML;
}

function show(forward) {
  const id = line[step];
  const node = nodes[id];
  view = {
    regions: [
      ["prompt", markup(node.prompt)],
      ["bar", data.buttons],
      ["aside", node.note],
      ["news", markup(node.news)],
      ["status", '<div class="eth-status"></div>'],
      ["board", markup(node.picture)],
      ["outline", outline(id)],
      ["rule", data.rules[rule] ?? ""],
    ],
    data: { frame: node.frame, at: id, node: id, step, forward: Number(forward), handled: handled++, keys: data.keys },
    lang: data.lang,
    alert: "",
    announce: node.told,
  };
  repaint();
}

const model = {
  get: () => view,
  on(event, listener) {
    if (event === "change:_view") repaint = listener;
  },
  save_changes() {},
  send() {},
  set(_, action) {
    const before = line[step];
    actions[action.do]?.(action.value);
    show(nodes[line[step]].parent === before);
  },
};

goto(0);
show(false);
pane.render({ model, el: document.getElementById("replay") });
document.querySelector(".eth-root").focus({ preventScroll: true, focusVisible: false });
