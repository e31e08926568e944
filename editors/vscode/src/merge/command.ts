import * as vscode from "vscode";
import { nameOf } from "../documents";
import { t } from "../language";
import { tellOutcome } from "./outcome";
import type { Merger } from "./request";

export async function mergeWithAnotherCopy(merger: Merger, document: vscode.TextDocument): Promise<void> {
  const chosen = await vscode.window.showOpenDialog({
    title: t("Choose the copy to merge into {0}", nameOf(document)),
    openLabel: t("Merge"),
    ...(document.isUntitled ? {} : { defaultUri: vscode.Uri.joinPath(document.uri, "..") }),
  });
  const copy = chosen?.[0];
  if (!copy) return;
  // On a remote, the dialog can also offer files that the server cannot reach.
  const theirs = copy.scheme === "file" ? { uri: copy.toString() } : { text: (await vscode.workspace.openTextDocument(copy)).getText() };
  tellOutcome(await merger.apply(document, { theirs }));
}
