import { setImmediate } from "node:timers/promises";
import * as vscode from "vscode";
import { isSudoku } from "../documents";
import type { Server } from "../server";
import { Mender } from "./mender";

/** The typing aid: every open sudoku document has a mender, from before the server starts. */
export class TypingAid implements vscode.Disposable {
  private readonly menders = new Map<vscode.TextDocument, Mender>();
  private readonly listeners: vscode.Disposable;

  constructor(server: Server, log: vscode.LogOutputChannel) {
    const watch = (document: vscode.TextDocument) => {
      if (isSudoku(document)) this.menders.set(document, new Mender(document, server, log));
    };
    vscode.workspace.textDocuments.forEach(watch);
    this.listeners = vscode.Disposable.from(
      vscode.workspace.onDidOpenTextDocument(watch),
      vscode.workspace.onDidCloseTextDocument((document) => this.menders.delete(document)),
      vscode.workspace.onDidChangeTextDocument((event) => this.menders.get(event.document)?.changed(event)),
      vscode.workspace.onWillSaveTextDocument((event) => {
        const mender = this.menders.get(event.document);
        if (mender) event.waitUntil(mender.willSave());
      }),
      vscode.workspace.onDidSaveTextDocument((document) => this.menders.get(document)?.didSave()),
    );
  }

  /** Waits until every key so far has its mend, and the server has the text. */
  async settled(document: vscode.TextDocument): Promise<void> {
    await this.menders.get(document)?.settled();
    // The client's own listener may have yet to tell the server of a change.
    await setImmediate();
  }

  /** For an edit that must stay as it is. VS Code shrinks a large one into pieces, which may look like keys. False if it was not made. */
  async asPlainText(document: vscode.TextDocument, edit: () => Promise<boolean>): Promise<boolean> {
    return this.menders.get(document)?.asPlainText(edit) ?? edit();
  }

  dispose(): void {
    this.listeners.dispose();
  }
}
