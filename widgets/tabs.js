// Turns the pages of a table with no help from Python, which has drawn them all and says which one the decision needs.

/**
 * @param {Element} picture
 * @param {string} name
 */
function turn(picture, name) {
  for (const panel of picture.querySelectorAll("[data-tab]")) {
    if (panel.getAttribute("data-tab") === name) panel.removeAttribute("display");
    else if (!panel.hasAttribute("display")) panel.setAttribute("display", "none");
  }
  for (const tab of picture.querySelectorAll("[data-opens]")) {
    tab.setAttribute("aria-pressed", String(tab.getAttribute("data-opens") === name));
  }
}

/**
 * @param {HTMLElement} root
 * @param {() => void} turned Is called when the player has turned to another page.
 */
export function makeTabs(root, turned) {
  // The player's choice holds until there is something else to decide.
  let chosen = { name: "", moment: "" };
  const moment = () => [root.dataset.at, root.dataset.step, root.dataset.pick, wanted()].join();
  const picture = () => root.querySelector("svg[data-open]");
  const wanted = () => picture()?.getAttribute("data-open") ?? "";

  function repainted() {
    const folded = picture();
    if (chosen.moment !== moment()) chosen = { name: "", moment: "" };
    if (folded) turn(folded, chosen.name || wanted());
  }

  return {
    repainted,
    /** @param {string} name */
    open(name) {
      chosen = { name, moment: moment() };
      repainted();
      turned();
    },
  };
}
