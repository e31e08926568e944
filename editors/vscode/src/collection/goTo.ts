import * as vscode from "vscode";
import { t } from "../language";
import type { Server } from "../server";
import { findAgain, listBoards } from "./list";
import { BoardPicker, type Choice } from "./picker";

/** How long the server rates before the list is drawn again. */
const RATING_MS = 700;

/** Lets the user choose a board, and returns the line that it is on by then. */
export async function chooseBoardLine(server: Server, document: vscode.TextDocument): Promise<number | undefined> {
  const picker = new BoardPicker();
  try {
    const choice = await Promise.race([picker.choice, fill(picker, server, document).then(() => picker.choice)]);
    return choice && (await presentLine(server, document, choice));
  } finally {
    picker.dispose();
  }
}

async function fill(picker: BoardPicker, server: Server, document: vscode.TextDocument): Promise<void> {
  for (let wait = 0; ; wait = RATING_MS) {
    const list = await listBoards(server, document, wait);
    if (!picker.isOpen) return;
    picker.update(list);
    if (list.unrated === 0) return;
  }
}

/** The game may have rewritten the file while the picker was open. */
async function presentLine(server: Server, document: vscode.TextDocument, { board, list }: Choice): Promise<number> {
  let latest = list;
  while (latest.version !== document.version) latest = await listBoards(server, document);
  const found = findAgain(board, list, latest);
  if (!found) throw new Error(t("Board {0} is no longer in the file.", board.id));
  return found.line;
}
