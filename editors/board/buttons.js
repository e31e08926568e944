/** @import { Board, Intent, Mode, Report } from "./protocol.js" */
import { button, group, html, iconButton, setText } from "./dom.js";
import { word } from "./words.js";

/** The rows of buttons. @param {Report} report */
export function createButtons(report) {
  const send = (/** @type {Intent} */ intent) => () => report(intent);
  const boards = group(
    "boards",
    word("boards"),
    iconButton("M10 3 5 8l5 5", word("previous-board"), "PageUp", send({ kind: "turn", step: -1 })),
    iconButton("m6 3 5 5-5 5", word("next-board"), "PageDown", send({ kind: "turn", step: 1 })),
    iconButton("M3 4h10M3 8h10M3 12h10", word("list"), "L", send({ kind: "list" })),
    iconButton("M8 3v10M3 8h10", word("new-board"), "", send({ kind: "newBoard" })),
  );

  const next = button("", word("hint-purpose"), "H", send({ kind: "help" }));
  next.className = "primary";
  const nudge = button(word("nudge"), word("nudge-purpose"), "N", send({ kind: "nudge" }));
  const check = button(word("check"), word("check-purpose"), "K", send({ kind: "check" }));
  const back = button(word("back"), word("back-purpose"), "B", send({ kind: "back" }));
  const apply = button(word("apply"), word("apply-purpose"), "A", send({ kind: "apply" }));
  const close = iconButton("m4 4 8 8m0-8-8 8", word("close-help"), "Escape", send({ kind: "dismiss" }));
  const advice = group("advice", word("help"), next, nudge, check, back, apply, close);

  /** @type {Record<Mode, HTMLElement>} */
  const modes = {
    play: button(word("play"), word("play-purpose"), "", send({ kind: "mode", mode: "play" })),
    pencil: button(word("pencil"), word("pencil-purpose"), "P", send({ kind: "mode", mode: "pencil" })),
    givens: button(word("givens"), word("givens-purpose"), "G", send({ kind: "mode", mode: "givens" })),
  };
  const undo = iconButton("M6 3 2.5 6.5 6 10M2.5 6.5H10a3.25 3.25 0 0 1 0 6.5H7", word("undo"), "Ctrl+Z", send({ kind: "undo" }));
  const redo = iconButton("m10 3 3.5 3.5L10 10m3.5-3.5H6A3.25 3.25 0 0 0 6 13h3", word("redo"), "Ctrl+Y", send({ kind: "redo" }));
  const writing = html("div", { className: "buttons writing" }, group("modes", word("modes"), ...Object.values(modes)), undo, redo);

  const candidates = button(word("candidates"), word("candidates-purpose"), "C", send({ kind: "candidates" }));
  const digitFirst = button(word("digit-first"), word("digit-first-purpose"), "D", send({ kind: "digitFirst" }));
  const whole = group(
    "whole",
    word("whole-board"),
    button(word("rewind"), word("rewind-purpose"), "R", send({ kind: "rewind" })),
    button(word("clear-hints"), word("clear-hints-purpose"), "", send({ kind: "clearHints" })),
    button(word("solve"), word("solve-purpose"), "", send({ kind: "solve" })),
    button(word("reset"), word("reset-purpose"), "", send({ kind: "reset" })),
  );
  const practice = group(
    "practice",
    word("practice"),
    button(word("about-technique"), word("guide-purpose"), "T", send({ kind: "guide" })),
    button(word("end-practice"), word("end-practice-purpose"), "", send({ kind: "endPractice" })),
  );
  const tools = html("div", { className: "tools" }, writing, group("switches", word("switches"), candidates, digitFirst), whole, practice);

  /** @param {Board} board */
  function draw({ help, ...board }) {
    setText(next, help?.next ?? word("hint"));
    practice.hidden = !board.practice;
    boards.hidden = whole.hidden = modes.givens.hidden = !practice.hidden;
    nudge.hidden = help !== undefined;
    check.hidden = nudge.hidden || !practice.hidden;
    back.hidden = close.hidden = help === undefined;
    // At the last part, the first button applies the step.
    apply.hidden = !help || help.stage === help.stages;
    back.ariaDisabled = String(!help?.stage);
    undo.ariaDisabled = String(!board.canUndo);
    redo.ariaDisabled = String(!board.canRedo);
    for (const [mode, element] of Object.entries(modes)) element.ariaPressed = String(mode === board.mode);
    candidates.ariaPressed = String(Boolean(board.showsCandidates));
    digitFirst.ariaPressed = String(Boolean(board.digitFirst));
  }
  return { boards, advice, tools, draw };
}
