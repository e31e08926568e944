/** @import { Board, Help } from "./protocol.js" */
import { word } from "./words.js";

/** @typedef {Help["marks"][number] & { label: string, badge?: string }} Mark A badge is written in the cell's corner. */
/** @typedef {{ marks: Mark[], links: Help["links"] }} Picture What is drawn on the board besides its digits. */

/** @param {Board} board @param {number} [pointedFix] It is then shown alone. @returns {Picture} */
export function pictureOf({ help, typos }, pointedFix) {
  if (help) {
    const labels = new Map(help.legend.map(({ role, label }) => [role, label]));
    return { marks: help.marks.map((mark) => ({ ...mark, label: labels.get(mark.role) ?? word("in-area") })), links: help.links };
  }
  const open = (typos?.open ?? []).map((cell) => ({ cell, role: "open", label: word("open-cell") }));
  const fixed = (typos?.fixes ?? []).flatMap(({ givens }, at) => {
    if ((pointedFix ?? typos?.chosen ?? at) !== at) return [];
    return givens.map(({ cell }) => ({ cell, role: "fix", label: word("fixed-cell", { letter: letterOf(at) }), badge: letterOf(at) }));
  });
  return { marks: [...open, ...fixed], links: [] };
}

/** A number on the board would look like one of its digits. @param {number} fix */
export function letterOf(fix) {
  return String.fromCharCode("A".charCodeAt(0) + fix);
}
