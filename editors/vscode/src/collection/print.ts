import * as vscode from "vscode";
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
  const title = vscode.l10n.t("Print Boards");
  const some = { label: vscode.l10n.t("Chosen boards…"), description: vscode.l10n.t("by their ids, such as 2,5-7") };
  const choices: (vscode.QuickPickItem & { ids?: string })[] = [{ label: vscode.l10n.t("All boards") }, some];
  if (current) choices.unshift({ label: vscode.l10n.t("This board"), description: current.title, ids: current.id });
  const choice = await vscode.window.showQuickPick(choices, { title, placeHolder: vscode.l10n.t("Which boards?") });
  if (choice !== some) return choice;
  // The user may have to look the ids up in the text.
  const ids = await vscode.window.showInputBox({ title, prompt: vscode.l10n.t("Type the ids of the boards, such as 2,5-7."), ignoreFocusOut: true });
  return ids === undefined ? undefined : { ids };
}

function chooseSolutions(): Thenable<{ solutions: boolean } | undefined> {
  const choices = [
    { label: vscode.l10n.t("Without solutions"), solutions: false },
    { label: vscode.l10n.t("With solutions"), description: vscode.l10n.t("small, on sheets of their own"), solutions: true },
  ];
  return vscode.window.showQuickPick(choices, { title: vscode.l10n.t("Print Boards"), placeHolder: vscode.l10n.t("Add the solutions?") });
}
