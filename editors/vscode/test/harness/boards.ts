// Lines for tests, from boards drawn as a player sees them. structure.test.ts pins the bytes.

/** The column, from 1, at which each field starts. */
export const COLUMN = { pattern: 1, type: 83, state: 165, id: 247 };

function typeOf(cell: string): string {
  if (cell === ".") return "p";
  if (cell.endsWith("+")) return "u";
  return cell.endsWith("*") ? "h" : "w";
}

function boxOf(cell: number): number {
  return Math.floor(cell / 27) * 3 + Math.floor((cell % 9) / 3);
}

/** The line of a drawn board: `5` is a given, `5+` an entry, `5*` a hint and `.` an empty cell. */
export function drawn(id: number, drawing: string): string {
  const cells = drawing.match(/[1-9][+*]?|\./g) ?? [];
  if (cells.length !== 81) throw new Error(`The drawing has ${cells.length} cells.`);
  const stored = Array.from({ length: 9 }, (_, box) => cells.filter((_, cell) => boxOf(cell) === box)).flat();
  const pattern = stored.map((cell) => (typeOf(cell) === "w" ? cell : " "));
  const state = stored.map((cell) => (cell === "." ? " " : cell.charAt(0)));
  return [pattern.join(""), stored.map(typeOf).join(""), state.join(""), id].join("|");
}

export const PLAYED = drawn(
  7,
  `
  .  .  6  | .  .  .  | 7  2  8
  4  .  .  | .  .  .  | 3+ .  .
  .  .  7  | 1  .  .  | .  .  .
  ---------+----------+---------
  .  .  3* | .  .  .  | .  .  2
  8  1  2  | .  9  6  | .  4  .
  .  .  .  | .  7  1  | 9  .  .
  ---------+----------+---------
  .  .  .  | 7  4  .  | .  3  .
  .  9  .  | .  .  .  | .  .  .
  .  .  .  | 6  3  2+ | 4  .  .`,
);

/** `PLAYED` with a second 6 in the first row. */
export const CLASHING = drawn(
  7,
  `
  6+ .  6  | .  .  .  | 7  2  8
  4  .  .  | .  .  .  | 3+ .  .
  .  .  7  | 1  .  .  | .  .  .
  ---------+----------+---------
  .  .  3* | .  .  .  | .  .  2
  8  1  2  | .  9  6  | .  4  .
  .  .  .  | .  7  1  | 9  .  .
  ---------+----------+---------
  .  .  .  | 7  4  .  | .  3  .
  .  9  .  | .  .  .  | .  .  .
  .  .  .  | 6  3  2+ | 4  .  .`,
);

/** `PLAYED` after Solve, which keeps its two entries. */
export const SOLVED = drawn(
  7,
  `
  1* 3* 6  | 9* 5* 4* | 7  2  8
  4  2* 9* | 8* 6* 7* | 3+ 5* 1*
  5* 8* 7  | 1  2* 3* | 6* 9* 4*
  ---------+----------+---------
  9* 7* 3* | 4* 8* 5* | 1* 6* 2
  8  1  2  | 3* 9  6  | 5* 4  7*
  6* 4* 5* | 2* 7  1  | 9  8* 3*
  ---------+----------+---------
  2* 6* 1* | 7  4  9* | 8* 3  5*
  3* 9  4* | 5* 1* 8* | 2* 7* 6*
  7* 5* 8* | 6  3  2+ | 4  1* 9*`,
);

export const NEWSPAPER = `
  . . . | . . . | . 2 .
  . . 6 | . . 9 | . . .
  . 3 . | . . . | 9 . 1
  ------+-------+------
  . . 5 | 4 9 . | . . .
  . . . | 6 . 3 | 2 . .
  . 9 . | . . 5 | . 3 .
  ------+-------+------
  . . . | . 5 . | 4 . .
  2 . . | 1 . . | . . 8
  . . 9 | 2 . 6 | 5 . .`;

export const FRESH = drawn(12, NEWSPAPER);

/** Played as far as singles go, so that the next digit rests on eliminations. */
export const STUCK = drawn(
  27,
  `
  6+ 8+ 2  | .  .  .  | .  1  5
  7+ 5  9+ | 1+ 2+ 6  | 8  4  3
  4  1+ 3+ | .  8  .  | .  .  .
  ---------+----------+---------
  2+ 4+ .  | 7  3+ 9  | .  5  8
  8+ 7+ 5  | 4+ 6+ 1+ | 2  3+ 9+
  9  3  .  | 2  5+ 8  | 4+ .  .
  ---------+----------+---------
  1+ 6+ 8+ | .  9  .  | .  .  4
  3  2  7  | 8  .  .  | .  9  .
  5  9  4+ | 6+ .  .  | 3  8+ .`,
);

/** The line with `text` written over it from that column. */
export function overwrite(line: string, column: number, text: string): string {
  return line.slice(0, column - 1) + text + line.slice(column - 1 + text.length);
}

/** The line with these entries from that offset in State. */
export function entered(line: string, offset: number, digits: string): string {
  return overwrite(overwrite(line, COLUMN.type + offset, "u".repeat(digits.length)), COLUMN.state + offset, digits);
}

export function gameFile(...lines: string[]): string {
  return lines.map((line) => `${line}\r\n`).join("");
}
