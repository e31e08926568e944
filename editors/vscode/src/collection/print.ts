import * as vscode from "vscode";
import { t } from "../language";
import { choose, tell } from "../notifications";
import type { Server } from "../server";
import type { List } from "./picker";
import { showPage } from "./printedPage";

/** Asks what to print, and hands the page to the browser. `line` is that of the board in view. */
export async function printBoards(server: Server, uri: vscode.Uri, line: number | undefined): Promise<void> {
  const { boards } = await server.request<List>("sudoku/list", uri);
  const which = await chooseBoards(boards.find((board) => board.line === line));
  const choices = [
    { label: t("print-plain"), solutions: false },
    { label: t("print-solutions"), description: t("print-solutions-means"), solutions: true },
  ];
  const extras = which && (await choose(choices, { title: t("print"), placeHolder: t("print-solutions-prompt") }));
  if (!extras) return;
  const page = await server.request<{ html: string; message?: string }>("sudoku/print", uri, { ids: which.ids, solutions: extras.solutions });
  if (page.message) void tell({ text: page.message, warning: true });
  await showPage(page.html);
}

/** Without `ids`, every board is printed. */
async function chooseBoards(current: List["boards"][number] | undefined): Promise<{ ids?: string } | undefined> {
  const title = t("print");
  const some = { label: t("print-some"), description: t("print-some-means") };
  const choices: (vscode.QuickPickItem & { ids?: string })[] = [{ label: t("print-all") }, some];
  if (current) choices.unshift({ label: t("print-this"), description: current.title, ids: current.id });
  const choice = await choose(choices, { title, placeHolder: t("print-prompt") });
  if (choice !== some) return choice;
  const ids = await vscode.window.showInputBox({ title, prompt: t("print-ids-prompt"), ignoreFocusOut: true });
  return ids === undefined ? undefined : { ids };
}
