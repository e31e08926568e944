import { setImmediate, setTimeout } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import * as vscode from "vscode";
import { messageOf } from "../notifications";
import type { Server } from "../server";
import { applyMend, cursorsIn } from "./applyMend";
import { type Draft, lineage } from "./drafts";
import { type Direction, Journal } from "./journal";
import { MEND } from "./protocol";

/** A server that crashed gets this long to come back, before the keys count as plain text. */
const ATTEMPTS = 8;
const RETRY_MS = 250;

/** An undo step whose edits cancel out changes nothing, which looks just like the end of the history. */
const SILENT_STEPS = 3;

/** Turns each draft of one document into the text that was meant. */
export class Mender {
  private readonly journal: Journal;
  private work: Promise<void> | undefined;
  private isPaused = false;
  /** Whether there has been a draft since the last save began. */
  private hadDraft = false;

  constructor(
    private readonly document: vscode.TextDocument,
    private readonly server: Server,
    private readonly log: vscode.LogOutputChannel,
  ) {
    this.journal = new Journal(document);
  }

  changed(event: vscode.TextDocumentChangeEvent): void {
    this.journal.record(event);
    if (!this.isPaused) this.mendIfDraft();
  }

  willSave(): Promise<void> {
    this.hadDraft = this.work !== undefined;
    return this.settled();
  }

  /**
   * VS Code waits less than two seconds, and does not say which text it wrote. So a save that may have written a draft
   * is made again, which does nothing if it did not.
   */
  async didSave(): Promise<void> {
    if (!this.hadDraft) return;
    this.hadDraft = false;
    await this.settled();
    if (!this.document.isClosed) await this.document.save();
  }

  /** Never rejects. */
  async settled(): Promise<void> {
    await this.work;
  }

  /** The edit may come unasked, amid keys. Those still get their mend. */
  async asPlainText(edit: () => Promise<boolean>): Promise<boolean> {
    if (this.work || this.isPaused) return false;
    this.isPaused = true;
    try {
      return await this.journal.settleBy(edit);
    } finally {
      this.isPaused = false;
      this.mendIfDraft();
    }
  }

  private mendIfDraft(): void {
    const isOn = vscode.workspace.getConfiguration("editor", this.document).get<boolean>("formatOnType");
    if (!isOn && !this.journal.direction) this.journal.settle();
    if (!this.journal.draft) return;
    this.hadDraft = true;
    this.work ??= this.run();
  }

  private async run(): Promise<void> {
    // The client's own listener has yet to tell the server of the change.
    await setImmediate();
    let failures = 0;
    for (let draft; (draft = this.journal.draft) && !this.document.isClosed; ) {
      try {
        const { direction } = this.journal;
        if (!(direction && draft.isSuperseded && (await this.passOver(direction)))) await this.mend(draft);
      } catch (error) {
        if (draft !== this.journal.draft) continue;
        if (++failures < ATTEMPTS) {
          await setTimeout(RETRY_MS);
        } else {
          this.log.warn(`An edit was left as plain text: ${messageOf(error)}`);
          this.journal.settle();
        }
      }
    }
    this.work = undefined;
  }

  /** Does nothing if the text or the cursors change meanwhile. */
  private async mend(draft: Draft): Promise<void> {
    const client = await this.server.runningClient();
    if (draft !== this.journal.draft) return;
    const { document } = this;
    const { version } = document;
    const cursors = cursorsIn(document);
    const mend = await client.sendRequest(MEND, {
      textDocument: client.code2ProtocolConverter.asTextDocumentIdentifier(document),
      steps: lineage(draft).map(({ step }) => step),
      cursors,
    });
    if (document.version !== version) return;
    if (mend.version !== version) throw new Error("The server has another version of the file.");

    if (mend.edits.length === 0 && isDeepStrictEqual(mend.cursors, cursors)) {
      this.journal.settle();
    } else if (!isDeepStrictEqual(cursorsIn(document), cursors)) {
      return;
    } else if (!(await this.journal.settleBy(() => applyMend(document, mend)))) {
      if (document.version === version) throw new Error("VS Code refused the mend.");
      return;
    }
    if (mend.message) vscode.window.setStatusBarMessage(mend.message, 5000);
  }

  /**
   * VS Code ends an undo step after a paste, and between keys of different kinds, whether or not the mend has come.
   * So undo and redo can land on a draft, and must go on. False when they cannot.
   */
  private async passOver(direction: Direction): Promise<boolean> {
    const { document, journal } = this;
    const { version } = document;
    const { edits } = journal;
    for (let steps = 0; steps < SILENT_STEPS && document.version === version; steps++) {
      if (!(await this.step(direction))) break;
    }
    // A key got in first, and our undo took that back instead.
    if (journal.edits !== edits && journal.direction === "undo") await this.step("redo");
    return document.version !== version;
  }

  private async step(direction: Direction): Promise<boolean> {
    if (vscode.window.activeTextEditor?.document !== this.document) return false;
    await vscode.commands.executeCommand(direction);
    return true;
  }
}
