/** @import { Board, Report } from "./protocol.js" */
import { group, html, iconButton, setText } from "./dom.js";
import { DIGITS } from "./geometry.js";
import { word } from "./words.js";

/** For a mouse or a finger. The keyboard has digits of its own, so Tab skips these. @param {Report} report */
export function createKeypad(report) {
  /** @param {number} digit @returns {(event: MouseEvent) => void} */
  const pressing = (digit) => (event) => report({ kind: event.shiftKey ? "mark" : "pad", digit });
  const keys = DIGITS.map((digit) => {
    const count = html("small");
    const key = html("button", { tabIndex: -1, onclick: pressing(digit) }, `${digit} `, count);
    key.oncontextmenu = (event) => {
      event.preventDefault();
      report({ kind: "highlight", digit });
    };
    return { digit, key, count };
  });
  const eraser = iconButton("M5.5 3.5H14v9H5.5L1.5 8zM7.5 6l4 4m0-4-4 4", word("erase"), "Delete", pressing(0));
  eraser.tabIndex = -1;

  /** @param {Board} board */
  function draw({ remaining, highlight, digitFirst }) {
    for (const { digit, key, count } of keys) {
      const left = remaining?.[digit - 1] ?? 0;
      setText(count, left > 0 ? String(left) : "✓");
      key.title = key.ariaLabel = word("remaining", { digit, count: left });
      key.classList.toggle("done", left === 0);
      key.classList.toggle("lit", digit === highlight);
      key.ariaPressed = digitFirst ? String(digit === highlight) : null;
    }
    eraser.ariaPressed = digitFirst ? String(highlight === 0) : null;
  }
  return { element: group("keypad", word("keypad"), ...keys.map(({ key }) => key), eraser), draw };
}
