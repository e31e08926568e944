/** @import { Intent } from "./protocol.js" */

/** @type {Record<string, Intent>} */
const KEYS = {
  arrowleft: { kind: "go", to: "left" },
  arrowright: { kind: "go", to: "right" },
  arrowup: { kind: "go", to: "up" },
  arrowdown: { kind: "go", to: "down" },
  home: { kind: "go", to: "home" },
  end: { kind: "go", to: "end" },
  pageup: { kind: "turn", step: -1 },
  pagedown: { kind: "turn", step: 1 },
  delete: { kind: "erase" },
  backspace: { kind: "backspace" },
  escape: { kind: "dismiss" },
  a: { kind: "apply" },
  b: { kind: "back" },
  c: { kind: "candidates" },
  d: { kind: "digitFirst" },
  f: { kind: "nextFix" },
  g: { kind: "toggle", mode: "givens" },
  h: { kind: "help" },
  k: { kind: "check" },
  l: { kind: "list" },
  n: { kind: "nudge" },
  p: { kind: "toggle", mode: "pencil" },
  r: { kind: "rewind" },
  t: { kind: "guide" },
};

/** A key that is held down must not play the board by itself, or flip a switch to and fro. */
export const REPEATABLE = ["go", "turn", "type", "backspace", "back", "undo", "redo"];

/** @param {KeyboardEvent} event @returns {Intent | undefined} */
export function intentOf(event) {
  const { key, shiftKey } = event;
  const letter = shortcutLetter(event);
  if (letter === "z") return { kind: shiftKey ? "redo" : "undo" };
  if (letter === "y") return { kind: "redo" };
  if (event.ctrlKey || event.metaKey) return undefined;
  if (event.altKey) return /^Digit\d$/.test(event.code) ? { kind: "highlight", digit: Number(event.code.at(-1)) } : undefined;
  if (isShiftedDigit(event)) return { kind: "mark", digit: Number(event.code.at(-1)) };
  // Number(" ") is 0, the empty cell. Many numpads have a comma for their dot.
  if (/^[\d .,]$/.test(key)) return { kind: "type", digit: Number(key) || 0 };
  return KEYS[key === "H" && shiftKey ? "b" : key.toLowerCase()];
}

/** The letter pressed with Ctrl or Cmd. On a layout without Latin letters, the key's place stands in for it. @param {KeyboardEvent} event */
export function shortcutLetter({ ctrlKey, metaKey, altKey, key, code }) {
  if (!(ctrlKey || metaKey) || altKey) return undefined;
  return (/^[ -~]$/.test(key) ? key : code.replace("Key", "")).toLowerCase();
}

/** Shift makes `key` a sign that depends on the layout, so the key's place counts. @param {KeyboardEvent} event */
function isShiftedDigit(event) {
  const [, block, digit] = /^(Digit|Numpad)([1-9])$/.exec(event.code) ?? [];
  const typesDigit = event.key === digit;
  // A French keyboard needs Shift for the digit itself.
  if (block === "Digit") return event.shiftKey && !typesDigit;
  // Windows hides Shift on the numpad: it reports an arrow key, though Num Lock is on.
  return block === "Numpad" && (event.shiftKey || (!typesDigit && event.getModifierState("NumLock")));
}
