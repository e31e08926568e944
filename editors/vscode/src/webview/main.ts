// Joins the board's files to the extension.

import { createBoard } from "../../../board/board.js";
import { shortcutLetter } from "../../../board/keys.js";
import type { Message, PageWords, View } from "../board/messages";

/** VS Code does not tell a page that its extension has stopped, so a move that gets no answer is the only sign. */
const PATIENCE_MS = 1500;

declare function acquireVsCodeApi(): { postMessage(message: Message): void };

const extension = acquireVsCodeApi();
const words = JSON.parse(document.body.dataset.words ?? "") as PageWords;
let view: View | undefined;
let patience: number | undefined;

const board = createBoard(words.board, (intent) => {
  send(intent);
  // These open something else, and bring no view.
  if (["newBoard", "command", "guide", "list"].includes(intent.kind)) return;
  patience ??= window.setTimeout(() => {
    if (view) board.draw({ ...view.board, problem: words.waiting }, view.file);
  }, PATIENCE_MS);
});

function send(intent: Message["intent"]): void {
  extension.postMessage({ intent, visit: view?.visit });
}

window.addEventListener("message", ({ data }: MessageEvent<View>) => {
  clearTimeout(patience);
  patience = undefined;
  view = data;
  board.draw(view.board, view.file);
});

window.addEventListener("focus", () => {
  if (document.activeElement === document.body) board.focus();
  send({ kind: "keyboard", isHere: true });
});
window.addEventListener("blur", () => send({ kind: "keyboard", isHere: false }));

// VS Code would aim this key at the panel, and not at its file.
document.addEventListener("keydown", (event) => {
  if (shortcutLetter(event) !== "s" || event.shiftKey) return;
  event.preventDefault();
  event.stopPropagation();
  send({ kind: "save" });
});

document.body.append(board.element);
if (document.hasFocus()) board.focus();
send({ kind: "ready" });
