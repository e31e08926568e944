// The drawing's own units: a cell is 100 wide.

/** @import { Candidate } from "./protocol.js" */
/** @typedef {{ x: number, y: number }} Point */

export const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9];
export const SIDE = 9;
export const CELL = 100;
/** From one candidate to the next. grid.css places their digits to match. */
const PITCH = 30;
export const CANDIDATE_RADIUS = 15;

/** @param {number} cell */
export function centreOf(cell) {
  return { x: ((cell % SIDE) + 0.5) * CELL, y: (Math.floor(cell / SIDE) + 0.5) * CELL };
}

/** @param {Candidate} candidate */
export function placeOf({ cell, digit }) {
  const { x, y } = centreOf(cell);
  return { x: x + (((digit - 1) % 3) - 1) * PITCH, y: y + (Math.floor((digit - 1) / 3) - 1) * PITCH };
}

/** @param {Point} a @param {Point} b */
export function distance(a, b) {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

/** Whether two cells lie in one row, column or box. @param {number} first @param {number} second */
export function areInLine(first, second) {
  const [a, b] = [centreOf(first), centreOf(second)];
  const third = (/** @type {number} */ length) => Math.floor(length / (3 * CELL));
  return a.x === b.x || a.y === b.y || (third(a.x) === third(b.x) && third(a.y) === third(b.y));
}
