import * as vscode from "vscode";
import { isSudoku, nameOf } from "../documents";
import { messageOf } from "../errors";
import { t } from "../language";
import type { Server } from "../server";
import { needsSavingForGame, offerSavingForGame, requestRepair } from "./command";

/** Offers a way out when a file opens with errors: once, and never for errors made since. */
export function offerRepairOnOpening(server: Server, log: vscode.LogOutputChannel): vscode.Disposable {
  const versionsAtOpening = new Map<vscode.TextDocument, number>();
  const watch = (document: vscode.TextDocument) => {
    if (isSudoku(document) && !document.isUntitled) versionsAtOpening.set(document, document.version);
  };
  const check = () => {
    for (const { document } of vscode.window.visibleTextEditors) {
      if (versionsAtOpening.get(document) !== document.version || !hasErrors(document)) continue;
      versionsAtOpening.delete(document);
      offer(server, document).catch((error: unknown) => {
        log.warn(`Could not offer a repair: ${messageOf(error)}`);
      });
    }
  };
  vscode.workspace.textDocuments.forEach(watch);
  return vscode.Disposable.from(
    vscode.workspace.onDidOpenTextDocument(watch),
    vscode.workspace.onDidCloseTextDocument((document) => versionsAtOpening.delete(document)),
    vscode.languages.onDidChangeDiagnostics(check),
    vscode.window.onDidChangeVisibleTextEditors(check),
  );
}

function hasErrors({ uri }: vscode.TextDocument): boolean {
  return vscode.languages.getDiagnostics(uri).some(({ severity }) => severity === vscode.DiagnosticSeverity.Error);
}

/** Some errors have no repair: those of another program's file, and warnings that the user made errors. */
async function offer(server: Server, document: vscode.TextDocument): Promise<void> {
  const { version } = document;
  const action = await requestRepair(server, document);
  if (document.version !== version) return;
  if (action && !action.disabled) {
    const message = t("{0} is damaged, and the game may not open it. You can check the repair before you save it.", nameOf(document));
    if (await vscode.window.showWarningMessage(message, t("Repair File"))) await vscode.commands.executeCommand("sudoku.repair", document.uri);
  } else if (needsSavingForGame(document)) {
    await offerSavingForGame(document);
  }
}
