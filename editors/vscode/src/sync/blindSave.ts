// No extension can stop a save. When one goes ahead without the server, these spare what another program had written.

import { execFile } from "node:child_process";
import { promisify } from "node:util";
import * as vscode from "vscode";
import { nameOf } from "../documents";
import { t } from "../language";
import { tell } from "../notifications";
import type { Server } from "../server";

/** Listing a file's history records what is on disk, if it has a history at all. */
export async function recordByCommand(server: Server, { uri }: vscode.TextDocument, timeout: number): Promise<boolean> {
  try {
    const args = ["history", "--format", "json", uri.fsPath];
    const { stdout } = await promisify(execFile)(server.program, args, { timeout, maxBuffer: Infinity, windowsHide: true });
    return (JSON.parse(stdout) as unknown[]).length > 0;
  } catch {
    return false;
  }
}

export async function showReplaced(document: vscode.TextDocument, content: string): Promise<void> {
  const copy = await vscode.workspace.openTextDocument({ content });
  await vscode.window.showTextDocument(copy, { viewColumn: vscode.ViewColumn.Beside, preserveFocus: true });
  await tell({ text: t("saved-over", { file: nameOf(document) }), warning: true });
}
