import * as vscode from "vscode";
import type { Services } from "./edits";
import type { Syncs } from "./sync/syncs";

const ENCODINGS_THE_GAME_REJECTS = ["utf8bom", "utf16le", "utf16be"];

/**
 * An extension cannot choose the encoding of a save, and a buffer shows neither mixed line ends nor
 * undecodable bytes. So VS Code saves the user's changes first, and the server converts the file on disk.
 */
export async function saveForGame({ server, typing }: Services, syncs: Syncs, document: vscode.TextDocument): Promise<void> {
  await typing().settled(document);
  const saved = await saveChanges(document);
  if (!saved) return;
  await server.request("sudoku/convertFile", saved.uri);
  // VS Code follows the line ends on disk by itself, but the next save would bring the old encoding back.
  if (ENCODINGS_THE_GAME_REJECTS.includes(saved.encoding)) await vscode.workspace.openTextDocument(saved.uri, { encoding: "utf8" });
  await syncs.send(saved.uri, "savedForGame");
}

/** Returns nothing when the user cancelled, or VS Code has said why it could not save. */
async function saveChanges(document: vscode.TextDocument): Promise<vscode.TextDocument | undefined> {
  if (document.isUntitled) {
    const uri = await vscode.workspace.save(document.uri);
    return uri && vscode.workspace.openTextDocument(uri);
  }
  return !document.isDirty || (await document.save()) ? document : undefined;
}
