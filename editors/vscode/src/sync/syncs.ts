import { setTimeout as sleep } from "node:timers/promises";
import * as vscode from "vscode";
import { isSudoku, sameUri } from "../documents";
import type { Services } from "../edits";
import { messageOf } from "../notifications";
import { claimIfBinary, fileWithoutText, reopenIfMended } from "./binaryTabs";
import { recordByCommand, showReplaced } from "./blindSave";
import { FileSync } from "./fileSync";
import { OwnTexts } from "./ownTexts";
import type { Change, SyncEvent } from "./protocol";

/** VS Code holds a save for 1.5 s, and stops calling a listener that has often taken longer. */
const HOLD_MS = { serverAlone: 300, withCommand: 1000 };
/** A tab that has no text after this long is taken to be binary. */
const LOADING_MS = 700;
const QUITTING_MS = 1000;

/** Every open sudoku file has a sync, from before the server starts. */
export class Syncs implements vscode.Disposable {
  private readonly open = new Map<vscode.TextDocument, FileSync>();
  private readonly withoutText = new Map<string, FileSync>();
  private readonly listeners: vscode.Disposable;
  private tabTimer: NodeJS.Timeout | undefined;

  /** Once a save has waited too long, VS Code skips the listeners that are left. So make this before the typing aid. */
  constructor(private readonly services: Services) {
    const { workspace, window } = vscode;
    const { server } = services;
    this.listeners = vscode.Disposable.from(
      workspace.onDidOpenTextDocument(this.opened),
      workspace.onDidCloseTextDocument((document) => {
        this.open.get(document)?.dispose();
        this.open.delete(document);
      }),
      workspace.onDidChangeTextDocument((event) => {
        const file = this.open.get(event.document);
        if (!event.document.isDirty) file?.ownTexts?.remember();
        file?.changed(event);
      }),
      workspace.onWillSaveTextDocument((event) => {
        if (this.open.has(event.document)) event.waitUntil(this.willSave(event));
      }),
      workspace.onDidSaveTextDocument((document) => {
        const file = this.open.get(document);
        file?.ownTexts?.remember();
        void file?.look();
      }),
      window.tabGroups.onDidChangeTabs(this.tabsChanged),
      window.onDidChangeWindowState(({ focused }) => {
        if (focused) void this.lookAtAll();
      }),
      server.onNeedsSync((uri) => void this.of(uri)?.look()),
      server.onDidChangeState(() => {
        if (server.isRunning) void this.lookAtAll();
        else for (const sync of this.open.values()) sync.serverStopped();
      }),
    );
    workspace.textDocuments.forEach(this.opened);
    this.tabsChanged();
  }

  /** The file need not be open. A failure has a message for the user. */
  async send(uri: vscode.Uri, event: SyncEvent): Promise<void> {
    const lasting = this.of(uri);
    const sync = lasting ?? new FileSync(uri, this.services);
    try {
      await sync.send(event);
    } finally {
      if (!lasting) sync.dispose();
    }
  }

  async change(uri: vscode.Uri, change: Change): Promise<void> {
    await this.send(uri, { change });
    await reopenIfMended(uri);
  }

  async beforeQuitting(): Promise<void> {
    await Promise.race([this.lookAtAll(), sleep(QUITTING_MS)]);
  }

  dispose(): void {
    clearTimeout(this.tabTimer);
    this.listeners.dispose();
    for (const sync of this.all) sync.dispose();
  }

  private get all(): FileSync[] {
    return [...this.open.values(), ...this.withoutText.values()];
  }

  private of(uri: vscode.Uri): FileSync | undefined {
    return this.all.find((sync) => sameUri(sync.uri, uri));
  }

  private async lookAtAll(): Promise<void> {
    if (this.services.server.isRunning) await Promise.all(this.all.map((sync) => sync.look()));
  }

  private readonly opened = (document: vscode.TextDocument): void => {
    claimIfBinary(document);
    if (!isSudoku(document) || document.isUntitled) return;
    const sync = this.of(document.uri) ?? new FileSync(document.uri, this.services);
    this.withoutText.delete(document.uri.toString());
    sync.ownTexts = new OwnTexts(document);
    this.open.set(document, sync);
    void sync.look();
  };

  private readonly tabsChanged = (): void => {
    clearTimeout(this.tabTimer);
    this.tabTimer = setTimeout(() => {
      const files = vscode.window.tabGroups.all.flatMap(({ activeTab }) => fileWithoutText(activeTab) ?? []);
      for (const [key, sync] of this.withoutText) {
        if (files.some((uri) => uri.toString() === key)) continue;
        sync.dispose();
        this.withoutText.delete(key);
      }
      for (const uri of files) {
        if (this.of(uri)) continue;
        const sync = new FileSync(uri, this.services);
        this.withoutText.set(uri.toString(), sync);
        void sync.look();
      }
    }, LOADING_MS);
  };

  private async willSave({ document, reason }: vscode.TextDocumentWillSaveEvent): Promise<void> {
    const file = this.open.get(document);
    if (!file) return;
    const { server, log } = this.services;
    let isHeld = true;
    const asked = server
      .startIfDown()
      .then(() => file.send(reason === vscode.TextDocumentSaveReason.Manual ? "willSave" : "willAutoSave", () => isHeld))
      .then(
        () => true,
        (error: unknown) => {
          log.warn(`${document.fileName} is saved without the server: ${messageOf(error)}`);
          return false;
        },
      );
    const answerWithin = (ms: number) => Promise.race([asked, sleep(ms, false)]);
    if (await answerWithin(HOLD_MS.serverAlone)) return;
    const lateAnswer = answerWithin(HOLD_MS.withCommand);
    const foreign = await file.ownTexts?.foreignText();
    const recorded = foreign === undefined || recordByCommand(server, document, HOLD_MS.withCommand);
    const isSpared = (await lateAnswer) || (await recorded);
    isHeld = false;
    if (!isSpared && foreign !== undefined) void showReplaced(document, foreign);
  }
}
