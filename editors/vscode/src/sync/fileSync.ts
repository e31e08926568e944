import { setTimeout as sleep } from "node:timers/promises";
import * as vscode from "vscode";
import { sudokuDocumentAt } from "../documents";
import { applyIfCurrent, ATTEMPTS, type Services } from "../edits";
import { messageOf } from "../notifications";
import { t } from "../language";
import { GameStatus } from "./gameStatus";
import { showNotice } from "./notices";
import type { OwnTexts } from "./ownTexts";
import type { Synced, SyncEvent } from "./protocol";
import { reload } from "./reload";

/** VS Code reports that a text has turned dirty a moment after the edit itself. */
const DIRTY_FLAG_MS = 100;
/** A run of undos is reported once. */
const UNDO_PAUSE_MS = 400;
/** How long VS Code gets to reload a file by itself. */
const RELOAD_MS = 700;

/** Tells the server what happens to one file, an event at a time, and does what it answers. */
export class FileSync implements vscode.Disposable {
  /** Absent while the file has no text. */
  ownTexts: OwnTexts | undefined;
  private readonly game = new GameStatus();
  /** It never rejects. */
  private queue: Promise<unknown> = Promise.resolve();
  private waitingLook: Promise<void> | undefined;
  private undoTimer: NodeJS.Timeout | undefined;
  private reloadTimer: NodeJS.Timeout | undefined;
  private changedAt = 0;
  private isNewToServer = true;
  private isDisposed = false;

  constructor(
    readonly uri: vscode.Uri,
    private readonly services: Services,
  ) {}

  /** Never rejects. */
  look(): Promise<void> {
    this.reportUndo();
    return (this.waitingLook ??= this.inTurn(() => {
      this.waitingLook = undefined;
      return this.exchange("look");
    }).catch(this.logFailure));
  }

  /** An event that is no longer true when its turn comes is dropped. */
  send(event: SyncEvent, isStillTrue?: () => boolean): Promise<void> {
    this.reportUndo();
    return this.inTurn(() => this.exchange(event, isStillTrue));
  }

  changed({ document, contentChanges, reason }: vscode.TextDocumentChangeEvent): void {
    if (contentChanges.length > 0) this.changedAt = Date.now();
    if (reason === vscode.TextDocumentChangeReason.Undo) {
      clearTimeout(this.undoTimer);
      this.undoTimer = setTimeout(this.reportUndo, UNDO_PAUSE_MS);
    } else if (!document.isDirty && !this.undoTimer) {
      void this.look();
    }
  }

  serverStopped(): void {
    this.isNewToServer = true;
    this.game.show(undefined);
  }

  dispose(): void {
    this.isDisposed = true;
    clearTimeout(this.undoTimer);
    clearTimeout(this.reloadTimer);
    this.game.dispose();
  }

  private readonly reportUndo = (): void => {
    if (!this.undoTimer) return;
    clearTimeout(this.undoTimer);
    this.undoTimer = undefined;
    this.send("undo").catch(this.logFailure);
  };

  private readonly logFailure = (error: unknown): void => {
    this.services.log.warn(`Could not sync ${this.uri.fsPath}: ${messageOf(error)}`);
  };

  private inTurn(job: () => Promise<void>): Promise<void> {
    const done = this.queue.then(job);
    this.queue = done.catch(() => undefined);
    return done;
  }

  private async exchange(first: SyncEvent, isStillTrue = () => true): Promise<void> {
    let event = first;
    for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
      await this.services.server.runningClient();
      const hasFile = this.isNewToServer && this.ownTexts !== undefined && (await this.ownTexts.foreignText()) === undefined;
      const document = await this.settledDocument();
      if (event === first && (this.isDisposed || !isStillTrue())) return;
      const synced = await this.services.server.request<Synced>("sudoku/sync", this.uri, { dirty: document?.isDirty ?? false, hasFile, event });
      this.isNewToServer = false;
      this.show(synced, document);
      if (!document || synced.edits.length === 0) return;
      if (await applyIfCurrent(this.services, document, synced)) event = "applied";
    }
    throw new Error(t("text-changed"));
  }

  /** The text, once its keys are mended, its dirty flag is true to it, and the server has it. */
  private async settledDocument(): Promise<vscode.TextDocument | undefined> {
    for (;;) {
      const document = sudokuDocumentAt(this.uri);
      const version = document?.version;
      if (document && !document.isDirty && Date.now() - this.changedAt < DIRTY_FLAG_MS) await sleep(DIRTY_FLAG_MS);
      if (document) await this.services.typing().settled(document);
      if (document === sudokuDocumentAt(this.uri) && document?.version === version) return document;
    }
  }

  private show({ notices, game, reload: isBehind }: Synced, document: vscode.TextDocument | undefined): void {
    for (const notice of notices) showNotice(notice, this.uri);
    if (this.isDisposed || !document) return;
    this.game.show(game);
    clearTimeout(this.reloadTimer);
    if (!isBehind) return;
    const { version } = document;
    this.reloadTimer = setTimeout(() => {
      if (document.version === version) reload(this.services.server, document).catch(this.logFailure);
    }, RELOAD_MS);
  }
}
