import type { Intent } from "../board/messages";
import { LAST_CELL, SIDE } from "./geometry";

/** The cell that a key moves to. Left and Right run on into the next row, as reading does. */
export function cellAfter({ key }: KeyboardEvent, cell: number): number | undefined {
  const rowStart = cell - (cell % SIDE);
  const moves: Record<string, number> = {
    ArrowLeft: cell - 1,
    ArrowRight: cell + 1,
    ArrowUp: cell < SIDE ? cell : cell - SIDE,
    ArrowDown: cell + SIDE > LAST_CELL ? cell : cell + SIDE,
    Home: rowStart,
    End: rowStart + SIDE - 1,
  };
  return moves[key];
}

/** 0 stands for each way in which a puzzle writes an empty cell. */
export function digitOf({ key }: KeyboardEvent): number | undefined {
  if (key === " " || key === ".") return 0;
  return /^\d$/.test(key) ? Number(key) : undefined;
}

/** The candidate that Shift with a digit strikes. Shift makes `key` a sign that depends on the layout, so the key's place counts. */
export function candidateOf(event: KeyboardEvent): number | undefined {
  const [, block, digit] = /^(Digit|Numpad)([1-9])$/.exec(event.code) ?? [];
  if (!digit) return undefined;
  const typesDigit = event.key === digit;
  // A French keyboard needs Shift for the digit itself.
  if (block === "Digit") return event.shiftKey && !typesDigit ? Number(digit) : undefined;
  // Windows hides Shift on the numpad: it reports an arrow key, though Num Lock is on.
  return event.shiftKey || (!typesDigit && event.getModifierState("NumLock")) ? Number(digit) : undefined;
}

/** Undo, redo and save, which VS Code would aim at the panel and not at its document. */
export function documentShortcut(event: KeyboardEvent): Intent | undefined {
  if (!(event.ctrlKey || event.metaKey) || event.altKey) return undefined;
  // On a layout without Latin letters, the key's place stands in for its letter.
  const letter = /^[ -~]$/.test(event.key) ? event.key : event.code.replace("Key", "");
  const shortcuts: Record<string, "undo" | "redo" | "save"> = event.shiftKey ? { z: "redo" } : { z: "undo", y: "redo", s: "save" };
  const type = shortcuts[letter.toLowerCase()];
  return type && { type };
}

export type Mode = "play" | "pencil" | "givens";

/** The id of the button that a key presses. */
export function buttonFor({ key, shiftKey }: KeyboardEvent, mode: Mode): string | undefined {
  const buttons: Record<string, string> = {
    h: shiftKey ? "back" : "hint",
    b: "back",
    a: "apply",
    n: "nudge",
    t: "guide",
    c: "candidates",
    p: mode === "pencil" ? "play" : "pencil",
    g: mode === "givens" ? "play" : "givens",
    pageup: "previous",
    pagedown: "next",
  };
  return buttons[key.toLowerCase()];
}
