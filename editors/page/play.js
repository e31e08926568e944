// A board of the file, or a position to practise.
/** @import { Board, Intent, Move } from "../board/protocol.js" */
/** @import { Screen } from "./protocol.js" */
import { createBoard } from "../board/board.js";
import { html } from "../board/dom.js";
import { openPrinting } from "./selection.js";
import { ask, known, t } from "./server.js";
import { button, complain } from "./widgets.js";

/** @type {{ move: string, view: () => Board | undefined } | undefined} */
let resumed;

/** @param {string} id */
export function boardScreen(id) {
  return playScreen(id, undefined);
}

/** @param {string} technique */
export function practiceScreen(technique) {
  return playScreen(undefined, { kind: "practise", technique });
}

/** @param {string | undefined} id @param {Move | undefined} firstMove @returns {Screen} */
function playScreen(id, firstMove) {
  /** @type {Board | undefined} */
  let view;
  let queue = Promise.resolve();
  const board = createBoard(known.words.board, report);
  const print = button(t("print-this"), () => openPrinting(id ?? ""), "quiet");
  const element = html("div", { className: "playing", hidden: true }, board.element);
  if (!firstMove) board.element.querySelector(".tools")?.after(html("div", { className: "row below" }, print));

  /** Each move meets the board that the one before left, and is played even if the screen has been left. @param {Move} [move] */
  function play(move) {
    const send = async () => {
      view = await ask("play", { anchor: view?.anchor, id, move });
      if (firstMove && !view.practice) {
        history.back();
        throw new Error(view.message);
      }
      id = view.id ?? id;
      if (view.id && element.isConnected) history.replaceState(null, "", `#/board/${view.id}`);
      board.draw(view);
      if (element.hidden !== (element.hidden = false)) board.focus();
    };
    queue = queue.then(send).catch(complain);
  }

  /** @param {Intent} intent */
  function report(intent) {
    if (known.isLost) return;
    switch (intent.kind) {
      case "list":
      case "command":
        return location.assign("#/");
      case "newBoard":
        return location.assign("#/add");
      case "endPractice":
        return location.assign("#/guide");
      case "guide":
        return location.assign(`#/guide/${encodeURIComponent((view?.help ?? view?.practice)?.guide ?? "")}`);
      default:
        return play(intent);
    }
  }

  // A click beside the board must not cost it the keyboard.
  element.onclick = ({ target }) => target === element && board.focus();
  // Back from the guide finds the position that was left.
  if (firstMove && resumed?.move === JSON.stringify(firstMove)) view = resumed.view();
  play(view ? undefined : firstMove);
  resumed = firstMove && { move: JSON.stringify(firstMove), view: () => view };
  return { element, refresh: () => play() };
}
