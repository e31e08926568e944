// The file that the panel is on, whether or not it is open.

import * as vscode from "vscode";
import { isSudoku, LANGUAGE, nameOf, sameUri, sudokuDocumentAt } from "../documents";
import { t } from "../language";

/** Why no board can be shown, and the button that cures it. */
export class Obstacle extends Error {
  constructor(
    message: string,
    readonly title: string,
    readonly cure: () => Thenable<unknown>,
  ) {
    super(message);
  }
}

/** Two copies of the game's file have one name, so the folder tells them apart. */
export function labelOf(uri: vscode.Uri): string {
  const hasNamesake = vscode.workspace.textDocuments.some((other) => !sameUri(other.uri, uri) && isSudoku(other) && nameOf(other) === nameOf({ uri }));
  return uri.path.split("/").slice(hasNamesake ? -2 : -1).join("/");
}

/** VS Code keeps a document for minutes after its tab has closed, and loads a hidden tab's only when asked. */
export async function documentInTab(uri: vscode.Uri): Promise<vscode.TextDocument> {
  const file = nameOf({ uri });
  const hasTab = vscode.window.tabGroups.all
    .flatMap(({ tabs }) => tabs)
    .some(({ input }) => (input instanceof vscode.TabInputText && sameUri(input.uri, uri)) || (input instanceof vscode.TabInputTextDiff && sameUri(input.modified, uri)));
  if (!hasTab) throw new Obstacle(t("file-closed", { file }), t("open-file"), () => showBesidePanel(uri));
  const document = sudokuDocumentAt(uri) ?? (await vscode.workspace.openTextDocument(uri).then(undefined, () => undefined));
  if (!document) throw new Obstacle(t("file-binary", { file }), t("repair-file"), () => vscode.commands.executeCommand("sudoku.repair", uri));
  if (!isSudoku(document)) throw new Obstacle(t("not-sudoku", { file }), t("treat-as-sudoku"), () => vscode.languages.setTextDocumentLanguage(document, LANGUAGE));
  return document;
}

/** The panel is in the active group. */
function showBesidePanel(uri: vscode.Uri): Thenable<unknown> {
  const viewColumn = vscode.window.tabGroups.activeTabGroup.viewColumn === vscode.ViewColumn.One ? vscode.ViewColumn.Two : vscode.ViewColumn.One;
  return vscode.commands.executeCommand("vscode.open", uri, { viewColumn, preserveFocus: true, preview: false });
}
