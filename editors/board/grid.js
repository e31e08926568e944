/** @import { Board, Cell, Report } from "./protocol.js" */
/** @import { Mark } from "./picture.js" */
import { html, setText } from "./dom.js";
import { areInLine, DIGITS, SIDE } from "./geometry.js";
import { word } from "./words.js";

/** The 81 cells. The grid itself keeps the focus, so drawing never has to take it. @param {Report} report */
export function createGrid(report) {
  const cells = Array.from({ length: SIDE * SIDE }, (_, at) => createCell(at, report));
  const rows = DIGITS.map((row) => html("div", { role: "row" }, ...cells.slice((row - 1) * SIDE, row * SIDE).map(({ element }) => element)));
  const element = html("div", { role: "grid", tabIndex: 0 }, ...rows);

  /** @param {Board} board @param {Mark[]} marks */
  function draw(board, marks) {
    element.ariaLabel = board.title;
    element.ariaReadOnly = String(board.problem !== undefined);
    element.setAttribute("aria-activedescendant", `sudoku-cell-${board.selected}`);
    for (const [at, cell] of cells.entries()) cell.draw(board, marks.filter((mark) => mark.cell === at));
  }
  return { element, draw };
}

/** Its elements last, since a click is lost if one is replaced between press and release. @param {number} at @param {Report} report */
function createCell(at, report) {
  const [value, badge] = [html("span", { className: "value" }), html("b", { className: "badge" })];
  const slots = DIGITS.map(() => html("small"));
  const element = html("div", { role: "gridcell", id: `sudoku-cell-${at}` }, ...slots.flatMap((slot) => [slot, " "]), value, badge);

  /** Strikes or restores the candidate under the pointer. False if there is none. @param {MouseEvent} event */
  function markAt({ target }) {
    const digit = Number(slots.find((slot) => slot === target)?.textContent);
    if (digit) report({ kind: "mark", digit, cell: at });
    return digit > 0;
  }
  element.oncontextmenu = (event) => {
    event.preventDefault();
    if (!markAt(event) && Number(value.textContent)) report({ kind: "highlight", digit: Number(value.textContent) });
  };
  element.onclick = (event) => {
    const isMarking = event.shiftKey || element.closest(".striking") !== null;
    if (!(isMarking && markAt(event))) report({ kind: "tap", cell: at });
  };

  /** @param {Board} board @param {Mark[]} marks */
  function draw({ cells, selected, highlight, showsCandidates }, marks) {
    const cell = cells?.[at];
    const candidates = showsCandidates ? (cell?.candidates ?? []) : [];
    element.className = cell?.kind ?? "";
    element.classList.toggle("conflict", Boolean(cell?.conflict));
    element.classList.toggle("wrong", Boolean(cell?.wrong));
    element.classList.toggle("in-line", cell !== undefined && areInLine(at, selected));
    element.classList.toggle("lit", Boolean(highlight) && cell?.digit === highlight);
    element.ariaSelected = String(at === selected);
    element.ariaLabel = cell ? labelOf(cell, candidates, marks) : word("no-board");
    setText(value, cell?.kind === "unreadable" ? "?" : cell?.digit ? String(cell.digit) : "");
    setText(badge, marks.map((mark) => mark.badge).join(""));
    for (const [index, slot] of slots.entries()) {
      const digit = index + 1;
      const kind = cell?.digit === 0 ? pencilKindOf(digit, cell, candidates, marks) : "";
      slot.className = kind;
      slot.classList.toggle("lit", digit === highlight && (kind === "note" || kind === "candidate"));
      setText(slot, kind && String(digit));
    }
  }
  return { element, draw };
}

/** What a step marks is drawn even while candidates are hidden. @param {number} digit @param {Cell} cell @param {number[]} candidates @param {Mark[]} marks */
function pencilKindOf(digit, { struck, notes }, candidates, marks) {
  const roles = marks.filter((mark) => mark.digit === digit).map(({ role }) => role);
  if (roles.length > 0) return roles.includes("on") || roles.includes("place") ? "marked filled" : "marked";
  if (candidates.includes(digit) && struck.includes(digit)) return "struck";
  if (notes.includes(digit)) return "note";
  return candidates.includes(digit) ? "candidate" : "";
}

/** @param {Cell} cell @param {number[]} candidates @param {Mark[]} marks */
function labelOf({ label, notes, struck }, candidates, marks) {
  const left = candidates.filter((digit) => !struck.includes(digit));
  const parts = [
    label,
    notes.length > 0 && word("cell-notes", { digits: notes.join(" ") }),
    left.length > 0 && word("cell-candidates", { digits: left.join(" ") }),
    left.length < candidates.length && word("cell-struck", { digits: struck.join(" ") }),
    ...marks.map((mark) => (mark.digit ? `${mark.digit}: ${mark.label}` : mark.label)),
  ];
  return parts.filter(Boolean).join(", ");
}
