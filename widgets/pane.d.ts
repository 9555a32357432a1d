// What a typed module may know of pane.js, which has no types of its own.
declare const pane: { render(host: { model: object; el: HTMLElement }): () => void };
export default pane;
