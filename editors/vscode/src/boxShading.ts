import * as vscode from "vscode";
import type { SemanticTokensLegend } from "vscode-languageclient/node";
import { editorsShowing } from "./documents";

const SHADE = vscode.window.createTextEditorDecorationType({
  backgroundColor: new vscode.ThemeColor("sudoku.shadedBoxBackground"),
  rangeBehavior: vscode.DecorationRangeBehavior.ClosedClosed,
});

/** A token cannot have a background in VS Code, and an empty cell has nothing else to colour. */
export function shadeBoxes(document: vscode.TextDocument, range: vscode.Range, tokens: vscode.SemanticTokens, legend: SemanticTokensLegend): void {
  const boxes = runsWithModifier(tokens, legend.tokenModifiers.indexOf("shaded"));
  for (const editor of editorsShowing(document, range)) editor.setDecorations(SHADE, boxes);
}

function runsWithModifier({ data }: vscode.SemanticTokens, modifier: number): vscode.Range[] {
  const runs: vscode.Range[] = [];
  let start = new vscode.Position(0, 0);
  for (let at = 0; at < data.length; at += 5) {
    const [lines = 0, characters = 0, length = 0, , modifiers = 0] = data.subarray(at, at + 5);
    start = lines === 0 ? start.translate(0, characters) : new vscode.Position(start.line + lines, characters);
    if ((modifiers & (1 << modifier)) === 0) continue;
    const adjoining = runs.at(-1)?.end.isEqual(start) ? runs.pop() : undefined;
    runs.push(new vscode.Range(adjoining?.start ?? start, start.translate(0, length)));
  }
  return runs;
}
