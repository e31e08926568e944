import * as path from "node:path";
import * as vscode from "vscode";
import { isSudoku } from "../documents";
import { Guard } from "./guard";
import { Lag } from "./lag";
import type { Merger } from "./request";
import { STORE_FORMAT, Store } from "./store";

/** Every open sudoku file has a guard, from before the server starts. */
export class Guards implements vscode.Disposable {
  private readonly guards = new Map<vscode.TextDocument, Guard>();
  private readonly listeners: vscode.Disposable;
  private readonly lagChange = new vscode.EventEmitter<vscode.TextDocument>();
  readonly onDidChangeLag = this.lagChange.event;

  /** Once a save has waited too long, VS Code skips the listeners that are left. So make this before the typing aid. */
  constructor(merger: Merger, storage: vscode.Uri, log: vscode.LogOutputChannel) {
    const warn = (message: string) => {
      log.warn(message);
    };
    const watch = (document: vscode.TextDocument) => {
      if (!isSudoku(document) || document.isUntitled) return;
      const store = new Store(path.join(storage.fsPath, "kept", STORE_FORMAT), document.uri.fsPath, warn);
      const lag = new Lag(() => {
        this.lagChange.fire(document);
      });
      this.guards.set(document, new Guard(document, merger, store, lag, log));
    };
    vscode.workspace.textDocuments.forEach(watch);
    this.listeners = vscode.Disposable.from(
      vscode.workspace.onDidOpenTextDocument(watch),
      vscode.workspace.onDidCloseTextDocument((document) => {
        this.guards.get(document)?.dispose();
        this.guards.delete(document);
      }),
      vscode.workspace.onDidChangeTextDocument((event) => this.guards.get(event.document)?.changed(event)),
      vscode.workspace.onWillSaveTextDocument((event) => {
        const guard = this.guards.get(event.document);
        if (guard) event.waitUntil(guard.willSave());
      }),
      vscode.workspace.onDidSaveTextDocument((document) => this.guards.get(document)?.didSave()),
    );
  }

  showOffer(document: vscode.TextDocument): void {
    this.guards.get(document)?.offers.showAgain();
  }

  lagOf(document: vscode.TextDocument): Lag | undefined {
    return this.guards.get(document)?.lag;
  }

  dispose(): void {
    this.listeners.dispose();
    for (const guard of this.guards.values()) guard.dispose();
  }
}
