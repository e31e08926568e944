import * as vscode from "vscode";
import { t } from "../language";
import { asSentence } from "./messages";
import type { Merge } from "./request";

/** A notification runs its lines together, so it holds only this many notes. */
const NOTES_IN_MESSAGE = 2;

let details: vscode.OutputChannel | undefined;

/** Says what a merge brought in, and what gave way. */
export async function tellOutcome({ edits, summary, notes }: Merge, advice = ""): Promise<void> {
  const next = edits.length > 0 ? t("Save to keep this, or Undo to take it back.") : "";
  const hidden = notes.length - NOTES_IN_MESSAGE;
  const message = [summary, ...notes.slice(0, NOTES_IN_MESSAGE).map(asSentence), hidden > 0 ? t("(And {0} more.)", hidden) : "", next, advice].filter(Boolean).join(" ");
  // A button also makes VS Code show the whole message.
  if (notes.length === 0) {
    await vscode.window.showInformationMessage(message, t("OK"));
  } else if (await vscode.window.showWarningMessage(message, t("Show the List"))) {
    details ??= vscode.window.createOutputChannel(t("Sudoku Merge"));
    details.replace([summary, ...notes, ""].join("\n"));
    details.show(true);
  }
}
