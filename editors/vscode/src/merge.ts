import * as vscode from "vscode";
import { nameOf } from "./documents";
import { type Edited, requestEdits, type Services } from "./edits";
import { t } from "./language";
import { tell } from "./notifications";

/** Merges a file that the user picks into the text, and says what came in and what gave way. */
export async function mergeWithAnotherCopy(services: Services, document: vscode.TextDocument): Promise<void> {
  const chosen = await vscode.window.showOpenDialog({
    title: t("merge-choose", { file: nameOf(document) }),
    openLabel: t("merge"),
    ...(document.isUntitled ? {} : { defaultUri: vscode.Uri.joinPath(document.uri, "..") }),
  });
  const copy = chosen?.[0];
  if (!copy) return;
  // On a remote, the dialog can also offer files that the server cannot reach.
  const theirs = copy.scheme === "file" ? { uri: copy.toString() } : { text: (await vscode.workspace.openTextDocument(copy)).getText() };
  const { edits, summary, notes } = await requestEdits<Edited & { summary: string; notes: string[] }>(services, "sudoku/merge", document, { theirs });
  const sentences = [summary, notes.length > 0 && t("merge-gave-way"), edits.length > 0 && t("merge-save")];
  void tell({ text: sentences.filter(Boolean).join(" "), warning: notes.length > 0, details: notes });
}
