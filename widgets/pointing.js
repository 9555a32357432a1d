// Pointing at a spot, or focusing it, shows its tip and outlines the spots that Python named.

export function watchPointing(root, tip) {
  let pointed = null; // the name of the spot under the pointer or the focus
  let hushed = null; // the spot just clicked, whose tip would hide the answer
  let pressed = null; // where the pointer last clicked
  tip.hidden = true;

  const named = (name, within = root) => within.querySelector(`[data-spot="${CSS.escape(name)}"]`);

  function onScreen(element) {
    const box = element.getBoundingClientRect();
    return root.contains(root.getRootNode().elementFromPoint(box.x + 4, box.y + 4));
  }

  /** Over the status line if that is in view, so that no card is covered. Else beside the spot. */
  function say(spot, lines) {
    tip.replaceChildren(...lines.filter(([, text]) => text).map(([kind, text]) =>
      Object.assign(document.createElement("p"), { className: `eth-${kind}`, textContent: text })));
    const frame = root.getBoundingClientRect();
    const status = root.querySelector(".eth-status");
    const docked = status && onScreen(status);
    const box = (docked ? status : spot).getBoundingClientRect();
    const width = docked ? box.width : Math.min(340, frame.width);
    const left = Math.max(0, Math.min(box.x - frame.x, frame.width - width));
    const below = !docked && (box.y - frame.y < 110 || "frame" in root.dataset); // a table's events lie above
    Object.assign(tip.style, {
      left: `${left}px`,
      top: `${(below ? box.bottom + 6 : docked ? box.y : box.y - 6) - frame.y}px`,
      width: `${width}px`,
      minHeight: docked ? `${box.height}px` : "",
      translate: docked || below ? "" : "0 -100%",
    });
    tip.hidden = false;
    if (docked && root.dataset.frame === "beside") widen(box, frame);
  }

  /** A tip that is too long for its place beside the board reaches over the board's lower edge. */
  function widen(place, frame) {
    for (let width = place.width; tip.offsetHeight > place.height + 1 && width < place.right - frame.x - 80; ) {
      width += 80;
      Object.assign(tip.style, { width: `${width}px`, left: `${place.right - width - frame.x}px` });
    }
  }

  /** It is emptied, since it may tell of a card that is about to become a secret. */
  function hide() {
    tip.hidden = true;
    tip.replaceChildren();
  }

  function show(spot) {
    for (const lit of root.querySelectorAll(".eth-near, .eth-far")) lit.classList.remove("eth-near", "eth-far");
    hide();
    pointed = spot?.dataset.spot ?? null;
    if (!spot) return;
    for (const kind of ["near", "far"]) {
      for (const name of spot.dataset[kind]?.split(" ") ?? []) {
        const other = named(name, spot.closest("svg"));
        other?.classList.add(`eth-${kind}`);
        const closedPage = other?.closest("[data-tab][display]");
        if (closedPage) named(`tab:${closedPage.dataset.tab}`)?.classList.add(`eth-${kind}`);
      }
    }
    if (pointed === hushed) return;
    hushed = null;
    say(spot, [["preview", spot.dataset.preview], ["told", spot.dataset.tip]]);
  }

  /** An answer may bring another spot under the pointer, whose tip would hide what the answer says. */
  function hushSpotAt({ x, y }) {
    const spot = root.getRootNode().elementFromPoint(x, y)?.closest("[data-spot]");
    if (!spot) return;
    hushed = spot.dataset.spot;
    show(spot);
  }

  const spotOf = (event) => event.target.closest("[data-spot]");
  root.addEventListener("pointerover", (event) => show(spotOf(event)));
  root.addEventListener("click", (event) => (pressed = event.detail ? { x: event.clientX, y: event.clientY } : null));
  root.addEventListener("pointerleave", (event) => event.pointerType === "touch" || show((hushed = null)));
  root.addEventListener("focusin", (event) => event.target.matches(":focus-visible") && show(spotOf(event)));
  root.addEventListener("focusout", (event) => root.contains(event.relatedTarget) || show(null));
  root.addEventListener("keydown", (event) => event.key === "Escape" && show(null));

  return {
    hush(element) {
      hushed = element.dataset.spot ?? null;
      hide();
    },
    repainted(alert) {
      if (pointed && pointed !== hushed) show(named(pointed));
      const clicked = alert && hushed && named(hushed);
      const status = root.querySelector(".eth-status");
      if (clicked && status && !onScreen(status)) say(clicked, [["alert", alert]]);
      else if (pressed && status?.querySelector(".eth-alert, .eth-notice")) {
        hushSpotAt(pressed);
        pressed = null;
      }
    },
  };
}
