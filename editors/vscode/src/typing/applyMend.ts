import * as vscode from "vscode";
import type { Position } from "vscode-languageclient/node";
import { applyServerEdits, editorOf, rangeOf } from "../documents";
import { carryCursors } from "./carryCursors";
import type { Mend } from "./protocol";

/** The anchor and the active end of each selection. */
export function cursorsIn(document: vscode.TextDocument): Position[] {
  const ends = editorOf(document)?.selections.flatMap(({ anchor, active }) => [anchor, active]) ?? [];
  return ends.map(({ line, character }) => ({ line, character }));
}

/** False when the text changed first, in which case VS Code applies nothing. */
export async function applyMend(document: vscode.TextDocument, mend: Mend): Promise<boolean> {
  const editor = editorOf(document);
  if (!editor) return applyServerEdits(document, mend.edits);

  const moves = cursorsIn(document).map((from, at) => ({ from, to: mend.cursors[at] ?? from }));
  const carrying = carryCursors(mend.edits, moves, (line) => document.lineAt(line).text);
  const isApplied = await editor.edit(
    (builder) => {
      for (const each of carrying ?? mend.edits) builder.replace(rangeOf(each), each.newText);
    },
    // The mend joins the key's undo step, unless VS Code has closed that already.
    { undoStopBefore: false, undoStopAfter: true },
  );
  if (isApplied && !carrying && document.version === mend.version + 1) select(editor, mend.cursors);
  return isApplied;
}

function select(editor: vscode.TextEditor, cursors: Position[]): void {
  const selections = cursors.flatMap((anchor, at) => {
    const active = cursors[at + 1];
    return at % 2 === 0 && active ? new vscode.Selection(anchor.line, anchor.character, active.line, active.character) : [];
  });
  const isInPlace = selections.every((each, at) => editor.selections[at]?.isEqual(each));
  if (!isInPlace) editor.selections = selections;
}
