// A crash leaves NULs in the file. VS Code then takes it for binary, whatever its name, and gives it a tab with no text.

import * as vscode from "vscode";
import { hasSudokuName, LANGUAGE, sameUri } from "../documents";

/** The language of such a file after Open Anyway. */
const BINARY = "code-text-binary";

export function claimIfBinary(document: vscode.TextDocument): void {
  if (document.languageId === BINARY && hasSudokuName(document.uri)) void vscode.languages.setTextDocumentLanguage(document, LANGUAGE);
}

/** The sudoku file of a tab that has no text. A tab that is still loading looks the same. */
export function fileWithoutText(tab: vscode.Tab | undefined): vscode.Uri | undefined {
  if (!(tab?.input instanceof vscode.TabInputText)) return undefined;
  const { uri } = tab.input;
  const hasText = vscode.workspace.textDocuments.some((document) => sameUri(document.uri, uri));
  return hasSudokuName(uri) && !hasText ? uri : undefined;
}

/** VS Code keeps calling a file binary for as long as its tab is open. */
export async function reopenIfMended(uri: vscode.Uri): Promise<void> {
  const tab = vscode.window.tabGroups.all.map(({ activeTab }) => activeTab).find((each) => sameUri(fileWithoutText(each), uri));
  if (!tab || (await vscode.workspace.fs.readFile(uri)).includes(0)) return;
  const { viewColumn } = tab.group;
  await vscode.window.tabGroups.close(tab);
  await vscode.window.showTextDocument(uri, { viewColumn, preview: false });
}
