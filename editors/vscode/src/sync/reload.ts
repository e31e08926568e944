import { randomUUID } from "node:crypto";
import * as vscode from "vscode";
import type { Server } from "../server";

/**
 * Reads a saved text anew, in view or not, and leaves the keyboard where it is. VS Code misses a write that keeps the
 * size and time, or that came under edits since undone. Its one call that rereads a file is a change of encoding,
 * which refuses a dirty text. An unknown encoding counts as a change, and falls back to UTF-8.
 */
export async function reload(server: Server, document: vscode.TextDocument): Promise<void> {
  const { uri, encoding } = document;
  const onDisk = await server.request<string | null>("sudoku/fileEncoding", uri);
  if (document.isClosed || document.isDirty) return;
  await vscode.workspace.openTextDocument(uri, { encoding: `reload-${randomUUID()}` });
  if (onDisk?.startsWith("utf-16")) await vscode.workspace.openTextDocument(uri, { encoding: onDisk.replace("-", "") });
  else if (!encoding.startsWith("utf")) await vscode.workspace.openTextDocument(uri, { encoding });
}
