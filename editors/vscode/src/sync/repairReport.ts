import * as vscode from "vscode";
import { nameOf } from "../documents";
import { t } from "../language";
import { commandButton, element, list, openPage } from "../pages";

const SAVE = "sudoku.saveForGame";

/** Says what a repair did to the text, and what is left to do. */
export function showReport(document: vscode.TextDocument, summary: string, notes: string[]): void {
  const title = t("repair-title", { file: nameOf(document) });
  const { panel, draw } = openPage("sudoku.repair", title, [SAVE]);
  const { version } = document;
  const button = `<p>${commandButton(t("save-for-game"), SAVE, document.uri.toString())}</p>`;
  const done = element("h2", t("repair-did")) + element("p", summary) + list(notes);
  let shown: string | undefined;
  const update = () => {
    if (shown === nextStep(document, version)) return;
    shown = nextStep(document, version);
    draw(element("h1", title) + element("p", shown) + button + done);
  };
  // Saving also fires this, with no changes.
  const listener = vscode.workspace.onDidChangeTextDocument(update);
  panel.onDidDispose(() => void listener.dispose());
  update();
}

function nextStep(document: vscode.TextDocument, repairedVersion: number): string {
  if (!document.isDirty) return t("repair-saved");
  if (document.version !== repairedVersion) return t("repair-changed");
  return t("repair-unsaved");
}
