import * as vscode from "vscode";
import type { CodeAction } from "vscode-languageclient/node";
import { applyEditOf, requestAction } from "../actions";
import { nameOf } from "../documents";
import { t } from "../language";
import type { Server } from "../server";
import type { TypingAid } from "../typing/aid";
import { showReport } from "./report";

const REPAIR = "source.repair.sudoku";

/** A text edit cannot cure these; Save for the Game does. */
const FAULTS_OF_SAVING: unknown[] = ["line-ending", "byte-order-mark", "encoding"];

export async function requestRepair(server: Server, document: vscode.TextDocument): Promise<CodeAction | undefined> {
  return requestAction(await server.runningClient(), document, new vscode.Range(0, 0, 0, 0), REPAIR);
}

/** Repairs the text as one undo step, and reports what that took. Saving is left to the user. */
export async function repairFile(server: Server, typing: TypingAid, document: vscode.TextDocument): Promise<void> {
  await typing.settled(document);
  const { version } = document;
  const action = await requestRepair(server, document);
  if (!action || action.disabled) {
    if (needsSavingForGame(document)) void offerSavingForGame(document);
    else void vscode.window.showInformationMessage(action?.disabled?.reason ?? t("There is nothing to repair."));
    return;
  }

  const client = await server.runningClient();
  await typing.asPlainText(document, () => applyEditOf(client, action, document, version));
  const notes: unknown = action.command?.arguments?.[0];
  showReport(document, typeof notes === "string" ? notes.split("\n").filter(Boolean) : []);
}

export function needsSavingForGame({ uri }: vscode.TextDocument): boolean {
  return vscode.languages.getDiagnostics(uri).some(({ code }) => FAULTS_OF_SAVING.includes(typeof code === "object" ? code.value : code));
}

export async function offerSavingForGame(document: vscode.TextDocument): Promise<void> {
  const message = t("The boards in {0} need no repair, but the file is not saved the way the game needs.", nameOf(document));
  if (await vscode.window.showWarningMessage(message, t("Save for the Game"))) {
    await vscode.commands.executeCommand("sudoku.saveForGame", document.uri);
  }
}
