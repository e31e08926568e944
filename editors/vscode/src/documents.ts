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

export function sudokuDocumentAt(uri: vscode.Uri): vscode.TextDocument | undefined {
  return vscode.workspace.textDocuments.find((document) => document.uri.toString() === uri.toString() && isSudoku(document));
}

export function activeSudokuEditor(): vscode.TextEditor {
  const editor = vscode.window.activeTextEditor;
  if (!editor || !isSudoku(editor.document)) {
    throw new Error(t("Open a sudoku file, such as sudoku.data, first."));
  }
  return editor;
}

/**
 * False if nothing was changed. VS Code checks an edit against its document's version only while that is open.
 * For a closed one it loads the file, and edits whatever stands there now.
 */
export async function applyEdit(document: vscode.TextDocument, edit: vscode.WorkspaceEdit): Promise<boolean> {
  // eslint-disable-next-line no-restricted-syntax -- the one place
  return !document.isClosed && vscode.workspace.applyEdit(edit);
}

/** As one undo step. False if nothing was changed. */
export function applyServerEdits(document: vscode.TextDocument, edits: TextEdit[]): Promise<boolean> {
  const edit = new vscode.WorkspaceEdit();
  for (const { range: { start, end }, newText } of edits) {
    edit.replace(document.uri, new vscode.Range(start.line, start.character, end.line, end.character), newText);
  }
  return applyEdit(document, edit);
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
