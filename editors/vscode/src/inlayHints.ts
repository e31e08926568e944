import * as vscode from "vscode";
import type { Middleware } from "vscode-languageclient/node";
import { editorsShowing, isSudoku } from "./documents";
import { isStacked } from "./stackedView";

/**
 * An inlay hint counts as columns for column selection and cursor up and down, and only lines near the screen have
 * one. So hints ahead of the cells would move a selection to other cells. A decoration counts as none.
 */
const LABEL = vscode.window.createTextEditorDecorationType({
  before: {
    color: new vscode.ThemeColor("editorInlayHint.foreground"),
    backgroundColor: new vscode.ThemeColor("editorInlayHint.background"),
    margin: "0 1ch 0 0",
  },
  rangeBehavior: vscode.DecorationRangeBehavior.ClosedClosed,
});

export const placeHints: Middleware["provideInlayHints"] = async (document, range, token, next) => {
  const hints = (await next(document, range, token)) ?? [];
  if (token.isCancellationRequested) return [];
  if (!hasLabels(document)) return hints.map((hint) => moveToLineEnd(hint, document));
  for (const editor of editorsShowing(document, range)) editor.setDecorations(LABEL, hints.map(asLabel));
  return [];
};

/** VS Code takes away only its own hints when they are turned off, or the language changes. */
export function clearUnwantedLabels(): void {
  for (const editor of vscode.window.visibleTextEditors) {
    if (!hasLabels(editor.document)) editor.setDecorations(LABEL, []);
  }
}

/** At the start of a wrapped line, a label would push Pattern out of step. Nor can it wait for a key to be held. */
function hasLabels(document: vscode.TextDocument): boolean {
  const enabled = vscode.workspace.getConfiguration("editor.inlayHints", document).get<string | boolean>("enabled");
  return isSudoku(document) && !isStacked() && [true, "on", "onUnlessPressed"].includes(enabled ?? true);
}

function moveToLineEnd(hint: vscode.InlayHint, document: vscode.TextDocument): vscode.InlayHint {
  hint.position = document.validatePosition(hint.position.with({ character: Number.MAX_SAFE_INTEGER }));
  hint.paddingLeft = true;
  return hint;
}

function asLabel({ position, label }: vscode.InlayHint): vscode.DecorationOptions {
  const text = typeof label === "string" ? label : label.map(({ value }) => value).join("");
  return { range: new vscode.Range(position, position), renderOptions: { before: { contentText: text.replaceAll(" ", "\u00A0") } } };
}
