import { setTimeout as sleep } from "node:timers/promises";
import * as vscode from "vscode";
import { t } from "../language";
import type { Server } from "../server";
import type { List } from "./selection";

/** VS Code redraws every row for each key, and nobody scrolls further. */
const MOST_ROWS = 500;
/** How long the server rates before the list is drawn again. */
const RATING_MS = 700;
/** Ratings wait this long after a key, since new rows could take back the next one. */
const CALM_MS = 1000;

/** Boards that share an id are told apart by their order. */
type BoardRow = vscode.QuickPickItem & { id: string; namesakesBefore: number };
/** It runs a command on the file, with one more argument. */
interface Errand {
  command: string;
  argument?: unknown;
}
type Row = BoardRow | (vscode.QuickPickItem & Errand);

/** Lets the user choose a board, and returns the line that it is on by then. Its buttons act on all that is listed. */
export async function chooseBoardLine(server: Server, { uri }: vscode.TextDocument): Promise<number | undefined> {
  const list = (query: string, wait = 0) => server.request<List>("sudoku/list", uri, { query, wait, limit: MOST_ROWS });
  const pick = vscode.window.createQuickPick<Row>();
  Object.assign(pick, { title: t("go-to"), placeholder: t("go-to-prompt"), busy: true, ignoreFocusOut: true });
  const button = (icon: string, tooltip: string, command: string) => ({ iconPath: new vscode.ThemeIcon(icon), tooltip, command });
  const buttons = [
    button("mortar-board", t("practise"), "sudoku.practise"),
    button("file-pdf", t("print"), "sudoku.printBoards"),
    button("list-ordered", t("sort"), "sudoku.sortBoards"),
    button("discard", t("reset"), "sudoku.resetBoards"),
    button("trash", t("delete"), "sudoku.deleteBoards"),
  ];
  pick.buttons = buttons;
  let [searches, lastKeyAt] = [0, 0];
  let drawnQuery: string | undefined;

  async function search(query: string): Promise<void> {
    const ticket = ++searches;
    for (let found = await list(query); ticket === searches; found = await list(query, RATING_MS)) {
      while (query === drawnQuery && Date.now() - lastKeyAt < CALM_MS) await sleep(CALM_MS);
      if (ticket !== searches) return;
      draw(pick, found, query === drawnQuery);
      drawnQuery = query;
      if (found.unrated === 0) return;
    }
  }

  const row = await new Promise<BoardRow | Errand | undefined>((resolve, reject) => {
    pick.onDidChangeValue((query) => search(query).catch(reject));
    pick.onDidChangeActive(() => (lastKeyAt = Date.now()));
    pick.onDidTriggerButton((pressed) => {
      const { command } = pressed as (typeof buttons)[number];
      resolve({ command, argument: pick.value.trim() ? { query: pick.value } : undefined });
    });
    pick.onDidHide(() => resolve(undefined));
    pick.onDidAccept(() => {
      // A fast Enter comes before the rows for the last letters.
      const rows = pick.value === drawnQuery ? Promise.resolve(pick.activeItems) : list(pick.value).then(rowsOf);
      rows.then(([first]) => first && resolve(first), reject);
    });
    pick.show();
    search("").catch(reject);
  }).finally(() => {
    searches++;
    pick.dispose();
  });
  if (row && "command" in row) await vscode.commands.executeCommand(row.command, uri, row.argument);
  if (!row || "command" in row) return undefined;
  // The game may have rewritten the file while the list was open.
  const board = (await list(row.id)).boards[row.namesakesBefore];
  if (!board) throw new Error(t("board-gone", { id: row.id }));
  return board.line;
}

function rowsOf({ boards, practice }: List): Row[] {
  // `alwaysShow` turns off VS Code's own filter, which wants the letters in order.
  const rows = boards.map(({ id, title, facts }, at) => {
    const namesakesBefore = boards.slice(0, at).filter((each) => each.id === id).length;
    return { label: title, description: facts, alwaysShow: true, id, namesakesBefore };
  });
  return [...rows, ...practice.map(({ title, technique }) => ({ label: title, alwaysShow: true, command: "sudoku.practise", argument: technique }))];
}

function nameOf(row: Row): string {
  return "id" in row ? `${row.id} ${row.namesakesBefore}` : row.label;
}

function draw(pick: vscode.QuickPick<Row>, list: List, keepsPlace: boolean): void {
  const [active] = pick.activeItems;
  const rows = rowsOf(list);
  pick.busy = list.unrated > 0;
  pick.title = list.matches > MOST_ROWS ? t("go-to-many") : `${t("go-to")}: ${list.summary}`;
  if (keepsPlace && JSON.stringify(rows) === JSON.stringify(pick.items)) return;
  pick.keepScrollPosition = keepsPlace;
  pick.items = rows;
  const kept = rows.find((row) => active && nameOf(row) === nameOf(active));
  if (keepsPlace && kept) pick.activeItems = [kept];
}
