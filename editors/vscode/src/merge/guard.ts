import * as vscode from "vscode";
import { messageOf } from "../errors";
import { Mirror } from "../typing/mirror";
import { Arrivals } from "./arrivals";
import { Disk } from "./disk";
import type { Lag } from "./lag";
import { Offers } from "./offers";
import type { Merger } from "./request";
import type { Store } from "./store";
import { type Past, vanishedFrom, type Version, withPlainEnds } from "./versions";

/** A save that fails ends without an event, so it counts as over after this many changes. */
const CHANGES_IN_A_SAVE = 32;

interface Unseen {
  version: Version;
  bytes: Buffer;
}

/** Follows one document and its file, and hands each version that one of them would lose to the offers. */
export class Guard implements vscode.Disposable {
  readonly offers: Offers;
  private readonly disk: Disk;
  private readonly mirror: Mirror;
  private readonly arrivals = new Arrivals();
  private past: Past;
  private storedPast: Past | undefined;
  /** What another program wrote, while it is on disk and not in the text. */
  private unseen: Unseen | undefined;
  /** What was unseen when a save began. */
  private doomed: Unseen | undefined;
  /** The texts since a save began. VS Code does not say which of them it writes. */
  private saving: string[] | undefined;
  /** Events are noted as they come, and judged in turn. It never waits for the server, nor rejects. */
  private work = Promise.resolve();

  constructor(
    private readonly document: vscode.TextDocument,
    merger: Merger,
    private readonly store: Store,
    readonly lag: Lag,
    private readonly log: vscode.LogOutputChannel,
  ) {
    this.mirror = new Mirror(document.getText());
    this.disk = new Disk(document.uri, () => void this.look());
    this.offers = new Offers(document, merger, store, {
      willMerge: (version) => {
        this.arrivals.add(this.mirror.fingerprint, version);
      },
      decided: (version) => {
        if (version === this.doomed?.version) this.doomed = undefined;
        if (version === this.unseen?.version) this.unseen = undefined;
        else if (version.cause !== "changed") return;
        this.past = { base: version.text };
        this.storePast();
      },
    });
    this.storedPast = store.readPast();
    this.past = this.storedPast ?? { base: this.text };
    this.opened();
  }

  changed({ contentChanges, reason }: vscode.TextDocumentChangeEvent): void {
    const before = this.mirror.fingerprint;
    for (const change of contentChanges) this.mirror.apply(change);
    if (contentChanges.length === 0) {
      // It turned dirty, or clean. A save without notice shows here first.
      void this.look(undefined, true);
      return;
    }
    if (reason) {
      const undone = reason === vscode.TextDocumentChangeReason.Undo && this.arrivals.undoneAt(this.mirror.fingerprint);
      void this.inTurn(() => {
        if (undone) this.undid(undone);
        else this.offers.review();
      });
    } else if (!this.document.isDirty) {
      // A reload, or the first edit of a saved text.
      const { text } = this;
      void this.look(() => {
        if (text === this.unseen?.version.text) this.arrivals.add(before, this.unseen.version);
        this.loadedIfOnDisk(text);
      });
    }
    // After the look, which must not take a reload for our own write.
    if (this.saving && this.saving.push(this.text) > CHANGES_IN_A_SAVE) this.saving = undefined;
  }

  /** No extension can stop a save, so what it would replace is kept first. */
  willSave(): Promise<void> {
    const looked = this.look(() => {
      this.doomed = this.unseen;
      if (this.unseen) this.store.keep(this.unseen.version, this.unseen.bytes);
    });
    this.saving = [...(this.saving ?? []).slice(-CHANGES_IN_A_SAVE / 2), this.text];
    return looked;
  }

  didSave(): void {
    // Save without Formatting gives no notice.
    const { text } = this;
    const texts = (this.saving = [...(this.saving ?? []), text]);
    void this.look(() => {
      if (!texts.includes(this.past.base)) this.writtenUnread(text);
      // The game may have written again since, so that the save was never seen on disk.
      if (this.doomed?.version.cause === "changed" && !texts.includes(this.doomed.version.text)) this.overwrote(this.doomed);
      this.doomed = undefined;
      this.offers.saved();
    });
    this.saving = undefined;
  }

  dispose(): void {
    this.disk.dispose();
    this.lag.dispose();
    this.offers.dispose();
  }

  private get text(): string {
    return withPlainEnds(this.document.getText());
  }

  private opened(): void {
    const { text } = this;
    const { isDirty } = this.document;
    const undecided = this.store.readUndecided();
    void this.look(() => {
      // With no past on record, the edits were made just now, before the extension had loaded.
      if (isDirty && !this.storedPast && this.unseen) this.loadedIfOnDisk(this.unseen.version.text);
      else this.loadedIfOnDisk(text);
      for (const version of undecided) {
        if (version.text === this.unseen?.version.text) {
          this.store.discard(version);
          continue;
        }
        // It was kept just before the save.
        if (version.cause === "changed") version.cause = "overwritten";
        this.offers.add(version);
      }
    });
  }

  /** Judges what has been on disk since the last look, and runs `then`. */
  private look(then?: () => void, mayHaveSaved = this.document.isDirty): Promise<void> {
    const contents = this.disk.take(this.document.lineCount === 1 && this.text === "" && !this.document.isDirty);
    const ours = [...(this.saving ?? [])];
    if (contents.length > 0 && mayHaveSaved) ours.push(this.text);
    return this.inTurn(async () => {
      for (const bytes of contents) {
        const text = await this.disk.textOf(bytes);
        if (ours.includes(text)) this.written(text);
        else this.writtenByAnother(text, bytes);
      }
      then?.();
      this.lag.expect(this.document.isDirty ? undefined : this.unseen?.version);
      if (!this.document.isDirty) return;
      this.storePast();
      if (this.unseen) this.offers.add(this.unseen.version, this.unseen.bytes);
    });
  }

  private writtenByAnother(text: string, bytes: Buffer): void {
    if (text === this.unseen?.version.text) return;
    if (this.unseen) {
      // No save of ours replaced it, but its copy may be the last one.
      this.store.decide(this.unseen.version);
      this.offers.withdraw(this.unseen.version);
    }
    const { base, saves } = this.past;
    this.unseen = text === base ? undefined : { version: { cause: "changed", text, base, replaced: saves }, bytes };
  }

  private overwrote({ version, bytes }: Unseen): void {
    // If it is still on disk, the game wrote the same again.
    if (version === this.unseen?.version) return;
    version.cause = "overwritten";
    this.offers.add(version, bytes);
    this.offers.renew(version);
  }

  private written(text: string): void {
    const { unseen } = this;
    this.unseen = undefined;
    if (unseen) this.overwrote(unseen);
    const { base, saves } = this.past;
    if (text === base) return;
    this.past = { base: text, saves: { last: text, start: saves?.start ?? base } };
    this.storePast();
  }

  /** The game wrote again before the save could be read back. */
  private writtenUnread(text: string): void {
    const { unseen } = this;
    this.unseen = undefined;
    this.written(text);
    this.unseen = unseen;
    if (unseen) unseen.version.replaced = this.past.saves;
  }

  private loadedIfOnDisk(text: string): void {
    const { unseen, past } = this;
    if (text === unseen?.version.text) {
      this.unseen = undefined;
      this.offers.withdraw(unseen.version);
      if (past.saves) this.offers.add(vanishedFrom(past.saves));
      this.past = { base: text };
      if (this.storedPast) this.storePast();
    } else if (text !== past.base) {
      return;
    }
    this.offers.reloaded();
  }

  private undid(version: Version): void {
    this.offers.add(version);
    // The next save may lack what was undone, and so would a game that starts from it. So look further back.
    const { base, saves } = this.past;
    this.past = { base, saves: { last: saves?.last ?? base, start: version.replaced?.start ?? version.base } };
  }

  private storePast(): void {
    if (this.storedPast !== this.past) this.store.writePast((this.storedPast = this.past));
  }

  private inTurn(job: () => void | Promise<void>): Promise<void> {
    this.work = this.work.then(job).catch((error: unknown) => {
      this.log.error(`Could not compare ${this.document.fileName} with the disk: ${messageOf(error)}`);
    });
    return this.work;
  }
}
