// The board panel's page: it passes on keys and clicks, and has what it is sent drawn.

import type { Intent, Message, Place, Update, View } from "../board/messages";
import type { Candidate } from "../board/protocol";
import { byId } from "./dom";
import { Grid } from "./grid";
import { buttonFor, candidateOf, cellAfter, digitOf, documentShortcut, type Mode } from "./keys";
import { Pulse } from "./pulse";
import { MODES, Screen } from "./screen";
import { strings } from "./strings";
import { TypoCard } from "./typoCard";

/** What comes back after a window reload. */
interface State {
  place?: Place;
  mode: Mode;
  showCandidates: boolean;
  cell: number;
}

declare function acquireVsCodeApi(): {
  postMessage(message: Message): void;
  getState(): State | undefined;
  setState(state: State): void;
};

const extension = acquireVsCodeApi();
const state: State = extension.getState() ?? { mode: "play", showCandidates: false, cell: 0 };
const grid = new Grid(byId("grid"), () => {
  state.cell = grid.selected;
  extension.setState(state);
});
const typos = new TypoCard(draw, ({ title, givens }) => {
  send({ type: "fix", title });
  grid.focus(givens[0]?.cell);
});
const screen = new Screen(grid, typos);
const pulse = new Pulse(() => {
  send({ type: "ping" });
}, draw);
let view: View | undefined;

function send(intent: Intent): void {
  extension.postMessage({ intent, visit: view?.visit ?? -1 });
}

function draw(): void {
  if (!view) return;
  const problem = pulse.isLost ? strings.lost : view.isWaiting ? strings.waiting : view.board.problem;
  screen.draw({ ...view, board: { ...view.board, problem } }, state.mode, state.showCandidates);
}

function setMode(mode: Mode): void {
  state.mode = mode;
  if (mode === "pencil") state.showCandidates = true;
  send({ type: "mode", isEditingGivens: mode === "givens" });
}

/** Digit 0 restores the whole cell. */
function mark(candidate: Candidate): void {
  state.showCandidates = true;
  send({ type: "mark", candidate });
}

function put(digit: number): void {
  const cell = grid.selected;
  if (state.mode === "pencil") mark({ cell, digit });
  else send({ type: "move", move: { kind: state.mode === "givens" ? "give" : "enter", cell, digit } });
}

/** Givens are copied in reading order, so the selection moves on. */
function typeDigit(digit: number): void {
  put(digit);
  grid.focus(grid.selected + (state.mode === "givens" ? 1 : 0));
}

/** Returns whether the key was one of the board's. */
function handleKey(event: KeyboardEvent): boolean {
  const shortcut = documentShortcut(event);
  if (shortcut) {
    send(shortcut);
    return true;
  }
  // Space presses a button that has the focus.
  if (event.ctrlKey || event.metaKey || event.altKey || (event.key === " " && !grid.hasFocus)) return false;

  const [candidate, cell, digit] = [candidateOf(event), cellAfter(event, grid.selected), digitOf(event)];
  const button = buttonFor(event, state.mode);
  if (candidate !== undefined) {
    if (!event.repeat) mark({ cell: grid.selected, digit: candidate });
  } else if (cell !== undefined) grid.focus(cell);
  else if (digit !== undefined) typeDigit(digit);
  else if (button !== undefined) {
    // A key that is held down must not play the board.
    if (!event.repeat || button !== "hint") byId(button).click();
  } else if (event.key === "Escape") {
    send({ type: "dismiss" });
    // With nothing to close here, it closes VS Code's notifications.
    return view?.help !== undefined;
  } else if (event.key.toLowerCase() === "f") typos.focus();
  else if (event.key === "Delete" || event.key === "Backspace") {
    if (event.key === "Backspace" && state.mode === "givens" && grid.isSelectionEmpty) grid.focus(grid.selected - 1);
    put(0);
  } else return false;
  return true;
}

function onClick(button: HTMLElement, run: (event: MouseEvent) => void): void {
  button.addEventListener("click", (event) => {
    // VS Code would follow the link by itself.
    event.preventDefault();
    event.stopPropagation();
    run(event);
    draw();
    // After a real click, the next key is meant for the board.
    if (event.detail > 0) grid.focus();
  });
}

/** A digit must not change the givens of a board for which nobody chose that. */
function leaveBoard(): void {
  if (state.mode === "givens") setMode("play");
}

function show(next: View): void {
  if (view && next.visit !== view.visit) leaveBoard();
  if (next.struck.length > (view?.struck.length ?? 0)) state.showCandidates = true;
  view = next;
  state.place = next.place;
}

for (const type of ["hint", "nudge", "back", "apply", "dismiss", "guide", "new", "remedy"] as const) {
  onClick(byId(type), () => {
    send({ type });
  });
}
for (const kind of ["solve", "reset"] as const) {
  onClick(byId(kind), () => {
    send({ type: "move", move: { kind } });
  });
}
for (const [id, step] of [["previous", -1], ["next", 1]] as const) {
  onClick(byId(id), () => {
    leaveBoard();
    send({ type: "turn", step });
  });
}
for (const mode of MODES) {
  onClick(byId(mode), () => {
    setMode(mode);
  });
}
onClick(byId("candidates"), () => (state.showCandidates = !state.showCandidates));
for (const button of Array.from(byId("digits").querySelectorAll("button"))) {
  onClick(button, ({ shiftKey }) => {
    const digit = Number(button.dataset.digit);
    if (shiftKey) mark({ cell: grid.selected, digit });
    else (digit === 0 ? put : typeDigit)(digit);
  });
}

byId("grid").addEventListener("click", (event) => {
  const candidate = grid.candidateAt(event);
  if (candidate && (state.mode === "pencil" || event.shiftKey)) mark(candidate);
});
byId("grid").addEventListener("contextmenu", (event) => {
  event.preventDefault();
  const candidate = grid.candidateAt(event);
  if (candidate) mark(candidate);
});

document.addEventListener("keydown", (event) => {
  if (!handleKey(event)) return;
  event.preventDefault();
  event.stopPropagation();
});

window.addEventListener("focus", () => {
  if (document.activeElement === document.body) grid.focus();
});

window.addEventListener("message", ({ data: update }: MessageEvent<Update>) => {
  const wasLost = pulse.isLost;
  pulse.heard();
  if (update.type === "pong") {
    if (!wasLost) return;
  } else if (update.type === "show") {
    show(update.view);
  } else if (update.type === "start") {
    setMode(update.editGivens ? "givens" : "play");
    grid.focus(update.cell);
  } else if (!document.hasFocus()) {
    grid.select(update.cell);
  }
  draw();
});

grid.select(state.cell);
setMode(state.mode);
send({ type: "ready" });
