// The drawing's own units: a cell is 100 wide.

import type { Candidate } from "../board/protocol";

export const SIDE = 9;
export const LAST_CELL = SIDE * SIDE - 1;
export const CELL = 100;
/** From one candidate to the next. grid.css places their digits to match. */
const PITCH = 30;
export const CANDIDATE_RADIUS = 15;

export interface Point {
  x: number;
  y: number;
}

export function centreOf(cell: number): Point {
  return { x: ((cell % SIDE) + 0.5) * CELL, y: (Math.floor(cell / SIDE) + 0.5) * CELL };
}

export function placeOf({ cell, digit }: Candidate): Point {
  const { x, y } = centreOf(cell);
  return { x: x + (((digit - 1) % 3) - 1) * PITCH, y: y + (Math.floor((digit - 1) / 3) - 1) * PITCH };
}

export function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}
