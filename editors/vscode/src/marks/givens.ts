import type { Cell } from "../board/protocol";

/** What a puzzle's marks are kept under. */
export function givensOf(cells: Cell[]): string {
  return cells.map(({ kind, digit }) => (kind === "given" ? digit : ".")).join("");
}
