// The search box of an exported FAQ. It keeps the entries that have the most of the words typed.

const SHORTEST_WORD = 3;
const SHORTEST_STEM = 4;

/** @param {string} text */
const wordsOf = (text) => text.toLowerCase().replaceAll("ё", "е").match(/[\p{L}\p{N}]+/gu) ?? [];

/** @param {string} word Without its last letters, it matches the word with another ending. */
const stemOf = (word) => word.slice(0, Math.max(SHORTEST_STEM, word.length - 2)).replace(/(?<=...)[aeiouysаеиоуыьюяй]$/u, "");

const box = /** @type {HTMLInputElement} */ (document.querySelector("#search"));
const nothing = /** @type {HTMLElement} */ (document.querySelector("#nothing"));
const links = [...document.querySelectorAll("nav li")];
const entries = [...document.querySelectorAll("article")].map((article, index) => ({
  parts: [article, links[index]],
  // biome-ignore lint/performance/useDomNodeTextContent: textContent runs one paragraph into the next
  words: ` ${wordsOf(article.innerText).join(" ")}`,
}));

function search() {
  const typed = wordsOf(box.value);
  const long = typed.filter((word) => word.length >= SHORTEST_WORD || /\d/.test(word));
  const stems = (long.length ? long : typed).map(stemOf);
  const counts = entries.map(({ words }) => stems.filter((stem) => words.includes(` ${stem}`)).length);
  const needed = Math.max(Math.ceil(stems.length / 2), ...counts);
  for (const [index, { parts }] of entries.entries()) {
    for (const part of parts) part.toggleAttribute("hidden", counts[index] < needed);
  }
  nothing.hidden = counts.includes(needed);
}

box.addEventListener("input", search);
box.hidden = false; // with no scripts, it would do nothing
