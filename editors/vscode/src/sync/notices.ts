import * as vscode from "vscode";
import { sudokuDocumentAt } from "../documents";
import { tell } from "../notifications";
import type { Notice } from "./protocol";
import { showReport } from "./repairReport";

/** Takes a file's URI and a `Change`. */
export const MAKE_CHANGE = "sudoku.makeChange";

export function showNotice({ kind, warning, text, details, button }: Notice, uri: vscode.Uri): void {
  const document = sudokuDocumentAt(uri);
  if (kind === "repaired" && document?.isDirty) showReport(document, text, details);
  else void tell({ text, warning, details, button: button && { title: button.title, press: () => press(button, uri) } });
}

function press({ change, open, command }: NonNullable<Notice["button"]>, uri: vscode.Uri): Thenable<unknown> | undefined {
  if (change) return vscode.commands.executeCommand(MAKE_CHANGE, uri, change);
  if (open) return vscode.commands.executeCommand("vscode.open", vscode.Uri.parse(open, true));
  return command ? vscode.commands.executeCommand(command, uri) : undefined;
}
