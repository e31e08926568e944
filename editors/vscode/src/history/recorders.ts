import * as vscode from "vscode";
import { isSudoku, renamed } from "../documents";
import type { MarkStore } from "../marks/store";
import type { TypingAid } from "../typing/aid";
import { BoardHistory } from "./boardHistory";
import { Recorder } from "./recorder";

/** Every open sudoku document has a recorder. A file's history outlasts its closing and its renaming. */
export class Recorders implements vscode.Disposable {
  private readonly recorders = new Map<vscode.TextDocument, Recorder>();
  private readonly histories = new Map<string, BoardHistory>();
  private readonly listeners: vscode.Disposable;

  constructor(
    private readonly typing: TypingAid,
    private readonly marks: MarkStore,
  ) {
    const watch = (document: vscode.TextDocument) => {
      if (isSudoku(document)) this.of(document);
    };
    vscode.workspace.textDocuments.forEach(watch);
    this.listeners = vscode.Disposable.from(
      vscode.workspace.onDidOpenTextDocument(watch),
      vscode.workspace.onDidCloseTextDocument((document) => this.recorders.delete(document)),
      vscode.workspace.onDidChangeTextDocument((event) => this.recorders.get(event.document)?.changed(event)),
      // By the time that the rename is reported as done, the document is open under its new name.
      vscode.workspace.onWillRenameFiles(({ files }) => {
        for (const [uri, history] of [...this.histories]) {
          const moved = renamed(vscode.Uri.parse(uri), files);
          if (moved) this.histories.set(moved.toString(), history);
        }
      }),
    );
  }

  of(document: vscode.TextDocument): Recorder {
    const uri = document.uri.toString();
    const history = this.histories.get(uri) ?? new BoardHistory();
    const recorder = this.recorders.get(document) ?? new Recorder(document, history, this.typing, this.marks);
    this.histories.set(uri, history);
    this.recorders.set(document, recorder);
    return recorder;
  }

  dispose(): void {
    this.listeners.dispose();
  }
}
