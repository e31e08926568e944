import * as vscode from "vscode";
import type { TextEdit } from "vscode-languageclient/node";
import { t } from "./language";

export const LANGUAGE = "sudoku";

/** Other schemes, such as the old side of a git diff, are not the user's to fix. */
export const SUDOKU_DOCUMENTS = ["file", "untitled"].map((scheme) => ({ language: LANGUAGE, scheme }));

export function isSudoku(document: vscode.TextDocument): boolean {
  return vscode.languages.match(SUDOKU_DOCUMENTS, document) > 0;
}

/** The names that the manifest gives the language to. */
export function hasSudokuName(uri: vscode.Uri): boolean {
  return uri.scheme === "file" && /^(sudoku.*|.*\.sudoku)\.data$/i.test(nameOf({ uri }));
}

export function sameUri(first: vscode.Uri | undefined, second: vscode.Uri): boolean {
  return first?.toString() === second.toString();
}

export function sudokuDocumentAt(uri: vscode.Uri): vscode.TextDocument | undefined {
  return vscode.workspace.textDocuments.find((document) => sameUri(document.uri, uri) && isSudoku(document));
}

export function activeSudokuEditor(): vscode.TextEditor {
  const editor = vscode.window.activeTextEditor;
  if (!editor || !isSudoku(editor.document)) throw new Error(t("no-sudoku-file"));
  return editor;
}

export function editorOf(document: vscode.TextDocument): vscode.TextEditor | undefined {
  return [vscode.window.activeTextEditor, ...vscode.window.visibleTextEditors].find((each) => each?.document === document);
}

export class ReadOnlyError extends Error {}

/** False if nothing was changed. */
export async function applyEdit(document: vscode.TextDocument, edit: vscode.WorkspaceEdit): Promise<boolean> {
  // For a closed document VS Code loads the file, and edits whatever stands there now.
  if (document.isClosed) return false;
  const { version } = document;
  const saved = document.isDirty || document.isUntitled ? undefined : document.getText();
  if (!(await vscode.workspace.applyEdit(edit))) return false;
  if (saved === undefined || document.isDirty || document.version === version) return true;
  // VS Code does not say that a file is read-only. It takes the edit, and only fails to count it as unsaved.
  const back = new vscode.WorkspaceEdit();
  back.replace(document.uri, new vscode.Range(0, 0, document.lineCount, 0), saved);
  await vscode.workspace.applyEdit(back);
  throw new ReadOnlyError(t("read-only", { file: nameOf(document) }));
}

/** As one undo step. False if nothing was changed. */
export function applyServerEdits(document: vscode.TextDocument, edits: TextEdit[]): Promise<boolean> {
  const edit = new vscode.WorkspaceEdit();
  for (const each of edits) edit.replace(document.uri, rangeOf(each), each.newText);
  return applyEdit(document, edit);
}

export function rangeOf({ range: { start, end } }: TextEdit): vscode.Range {
  return new vscode.Range(start.line, start.character, end.line, end.character);
}

export function editorsShowing(document: vscode.TextDocument, range: vscode.Range): vscode.TextEditor[] {
  return vscode.window.visibleTextEditors.filter(
    (editor) => editor.document === document && editor.visibleRanges.some((visible) => visible.intersection(range)),
  );
}

export function nameOf({ uri }: { uri: vscode.Uri }): string {
  return uri.path.slice(uri.path.lastIndexOf("/") + 1);
}

/** Where a file is after these renames, if they moved it or a folder above it. */
export function renamed(uri: vscode.Uri, files: vscode.FileRenameEvent["files"]): vscode.Uri | undefined {
  const move = files.find(({ oldUri }) => `${uri.toString()}/`.startsWith(`${oldUri.toString()}/`));
  return move?.newUri.with({ path: move.newUri.path + uri.path.slice(move.oldUri.path.length) });
}
