// The HTML controls other than fields: rows to point at, the Copy button and the clock of autoplay.

export function watchControls(root, send) {
  let row = "";
  function point(element) {
    const now = element?.closest("[data-point]")?.dataset.point ?? "";
    if (now !== row) send({ do: "point", value: (row = now) });
  }
  root.addEventListener("pointerover", (event) => point(event.target));
  root.addEventListener("focusin", (event) => point(event.target));
  // A finger leaves as soon as it has tapped, and its row should stay lit.
  root.addEventListener("pointerleave", (event) => event.pointerType === "touch" || point(null));
  root.addEventListener("focusout", (event) => root.contains(event.relatedTarget) || point(null));

  let clock = null;
  function wind() {
    clearTimeout(clock);
    if (!Number(root.dataset.tick)) return;
    // A step would take away the note that is being typed.
    clock = setTimeout(() => (root.querySelector("textarea:focus") ? wind() : send({ do: "tick", value: "" })),
      Number(root.dataset.tick));
  }
  return { repainted: wind, stop: () => clearTimeout(clock) };
}

/** The text is selected too, for a page that may not write to the clipboard. */
export function copyCode(button) {
  const code = button.parentElement.querySelector("pre");
  getSelection().selectAllChildren(code);
  navigator.clipboard?.writeText(code.textContent).catch(() => {});
}
