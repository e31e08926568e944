import * as vscode from "vscode";
import { t } from "../language";
import type { Server } from "../server";
import { listBoards, type Listed } from "./list";
import { showPage } from "./printedPage";

interface Page {
  html: string;
  message?: string;
}

/** Asks what to print, and hands the page to the browser. `line` is that of the board in view. */
export async function printBoards(server: Server, document: vscode.TextDocument, line: number | undefined): Promise<void> {
  const { boards } = await listBoards(server, document);
  const which = await chooseBoards(boards.find((board) => board.line === line));
  const extras = which && (await chooseSolutions());
  if (!extras) return;
  const client = await server.runningClient();
  const textDocument = client.code2ProtocolConverter.asTextDocumentIdentifier(document);
  const page = await client.sendRequest<Page>("sudoku/print", { textDocument, ids: which.ids, solutions: extras.solutions });
  if (page.message) void vscode.window.showWarningMessage(page.message);
  await showPage(page.html);
}

/** Without `ids`, every board is printed. */
async function chooseBoards(current: Listed | undefined): Promise<{ ids?: string } | undefined> {
  const title = t("Print Boards");
  const some = { label: t("Chosen boards…"), description: t("by their ids, such as 2,5-7") };
  const choices: (vscode.QuickPickItem & { ids?: string })[] = [{ label: t("All boards") }, some];
  if (current) choices.unshift({ label: t("This board"), description: current.title, ids: current.id });
  const choice = await vscode.window.showQuickPick(choices, { title, placeHolder: t("Which boards?") });
  if (choice !== some) return choice;
  // The user may have to look the ids up in the text.
  const ids = await vscode.window.showInputBox({ title, prompt: t("Type the ids of the boards, such as 2,5-7."), ignoreFocusOut: true });
  return ids === undefined ? undefined : { ids };
}

function chooseSolutions(): Thenable<{ solutions: boolean } | undefined> {
  const choices = [
    { label: t("Without solutions"), solutions: false },
    { label: t("With solutions"), description: t("small, on sheets of their own"), solutions: true },
  ];
  return vscode.window.showQuickPick(choices, { title: t("Print Boards"), placeHolder: t("Add the solutions?") });
}
