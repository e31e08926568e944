/** @type {Record<string, string>} */
let words = {};

/** @param {Record<string, string>} served The answer to `sudoku/words` for the board. */
export function setWords(served) {
  words = served;
}

/** @param {string} id @param {Record<string, string | number>} values */
export function word(id, values = {}) {
  return fill(words[id] ?? "", values);
}

/** @param {string} template @param {Record<string, string | number>} values */
export function fill(template, values) {
  return template.replace(/\{(\w+)\}/g, (place, /** @type {string} */ name) => String(values[name] ?? place));
}
