// Draws the server's view of a board, and reports what the user does. It knows no rule of sudoku, and nothing of its host.

/** @import { Board, Report } from "./protocol.js" */
import { createButtons } from "./buttons.js";
import { createHelpCard, createMessageCard, createTypoCard } from "./cards.js";
import { html, setText } from "./dom.js";
import { createDrawing } from "./drawing.js";
import { DIGITS } from "./geometry.js";
import { createGrid } from "./grid.js";
import { createKeypad } from "./keypad.js";
import { intentOf, REPEATABLE } from "./keys.js";
import { pictureOf } from "./picture.js";
import { setWords, word } from "./words.js";

/** @param {Record<string, string>} words The answer to `sudoku/words` for the board. @param {Report} report */
export function createBoard(words, report) {
  setWords(words);
  /** @type {Board} */
  let shown = { title: "", facts: [], selected: 0, mode: "play" };
  const [grid, drawing, keypad, buttons] = [createGrid(report), createDrawing(), createKeypad(report), createButtons(report)];
  const [help, typos, message] = [createHelpCard(report), createTypoCard(report, drawGrid), createMessageCard(report)];
  const [title, subtitle] = [html("h1"), html("p", { className: "subtitle" })];
  const [facts, keys] = [html("p", { className: "facts", ariaLive: "polite" }), html("p", { className: "keys", ariaLive: "polite" })];
  const frame = html("div", { className: "frame" }, drawing.element, grid.element);
  const parts = [
    html("header", {}, title, subtitle, buttons.boards, facts),
    html("div", { className: "sheet" }, ruler("columns"), ruler("rows"), frame),
    html("div", { className: "side" }, keypad.element, buttons.advice, help.element, typos.element, buttons.tools, message.element, keys),
  ];
  const element = html("div", { className: "sudoku-board", tabIndex: -1, onkeydown: pressed }, html("div", { className: "layout" }, ...parts));
  const focus = () => grid.element.focus({ preventScroll: true });

  // After a click with the mouse, the next key is meant for the grid.
  element.addEventListener("click", ({ detail }) => detail > 0 && focus());
  // A browser aims a paste at the selected text or at the body, and not at the focus.
  document.addEventListener("paste", ({ clipboardData }) => {
    if (clipboardData && element.contains(document.activeElement)) report({ kind: "paste", text: clipboardData.getData("text/plain") });
  });

  /** @param {KeyboardEvent} event */
  function pressed(event) {
    if (event.key === " " && event.target instanceof HTMLButtonElement) return;
    if (event.key.toLowerCase() === "o" && !event.ctrlKey && !event.metaKey && !event.altKey && !event.repeat) message.offered.click();
    const intent = intentOf(event);
    if (!intent) return;
    if (!event.repeat || REPEATABLE.includes(intent.kind)) report(intent);
    // The chosen fix has the keyboard, for Enter.
    if (intent.kind !== "nextFix") focus();
    // With no help to close, Escape is the host's too.
    if (intent.kind === "dismiss" && !shown.help) return;
    event.preventDefault();
    event.stopPropagation();
  }

  /** @param {number} [pointedFix] */
  function drawGrid(pointedFix) {
    const picture = pictureOf(shown, pointedFix);
    grid.draw(shown, picture.marks);
    drawing.draw(picture, shown.cells ?? []);
    return picture;
  }

  /** @param {Board} board @param {string} source Stands beside the title, as a file's name would. */
  function draw(board, source = "") {
    shown = board;
    const focused = document.hasFocus() && element.contains(document.activeElement);
    const isStriking = board.mode === "pencil" && board.showsCandidates;
    element.dataset.mode = board.mode;
    element.classList.toggle("practising", board.practice !== undefined);
    element.classList.toggle("teaching", board.help !== undefined);
    element.classList.toggle("striking", Boolean(isStriking) && !board.digitFirst);
    element.classList.toggle("unplayable", board.problem !== undefined || !board.cells);
    setText(title, board.title);
    setText(subtitle, (subtitle.title = source));
    setText(facts, board.facts.join(" · "));
    setText(keys, keysOf(board));
    const picture = drawGrid();
    for (const part of [keypad, buttons, help, typos, message]) part.draw(board, picture);
    // The keyboard must not be left on a button that has gone.
    if (focused && !(element.contains(document.activeElement) && document.activeElement?.checkVisibility())) focus();
  }
  draw(shown);
  return { element, draw, focus };
}

/** A step names cells by row and column. @param {string} className */
function ruler(className) {
  return html("div", { className, ariaHidden: "true" }, ...DIGITS.map((digit) => html("span", {}, String(digit))));
}

/** @param {Board} board */
function keysOf({ mode, digitFirst, showsCandidates }) {
  if (mode === "givens") return word("keys-givens");
  if (digitFirst) return word("keys-digit-first");
  if (mode === "pencil") return showsCandidates ? word("keys-strike") : word("keys-notes");
  return showsCandidates ? word("keys-play-candidates") : word("keys-play");
}
