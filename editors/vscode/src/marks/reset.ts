import * as vscode from "vscode";
import { BoardRequests } from "../board/requests";
import type { Services } from "../board/services";
import { givensOf } from "./givens";

export const DID_RESET = "sudoku.didReset";

/** The server knows nothing of marks, so the text's Reset action is made to end in a command that clears them. */
export function clearingMarksOnReset<Action extends vscode.Command | vscode.CodeAction>(
  action: Action,
  { uri }: vscode.TextDocument,
  { start, end }: vscode.Range,
): Action {
  if (action instanceof vscode.CodeAction && action.kind?.value === "refactor.rewrite.reset") {
    action.command ??= { command: DID_RESET, title: action.title, arguments: [uri, start.line, end.line] };
  }
  return action;
}

export async function clearMarksAfterReset(services: Services, document: vscode.TextDocument, first: number, last: number): Promise<void> {
  const requests = new BoardRequests(services.server, document);
  const recorder = services.recorders.of(document);
  await recorder.settled();
  for (const line of recorder.lastEdited.filter((each) => each >= first && each <= last)) {
    const { cells } = await requests.board({ position: { line, character: 0 } });
    if (!cells) continue;
    const givens = givensOf(cells);
    recorder.markWithLastStep(document.lineAt(line).text, { givens, strike: [], restore: services.marks.read(givens).struck });
  }
}
