import * as vscode from "vscode";
import { nameOf } from "../documents";
import { messageOf } from "../errors";
import { t } from "../language";
import { sizeAdvice, wordingOf } from "./messages";
import { tellOutcome } from "./outcome";
import type { Merge, Merger, Sides } from "./request";
import type { Store } from "./store";
import { vanishedFrom, type Version } from "./versions";

export interface OfferEvents {
  /** The text is about to take the version in. */
  willMerge(version: Version): void;
  /** The user merged it, or chose to do without. */
  decided(version: Version): void;
}

/** The versions that one document may lack, each kept until the user has decided on it. */
export class Offers implements vscode.Disposable {
  private readonly open = new Set<Version>();
  /** Those that were found to matter, and shown. */
  private readonly shown = new Set<Version>();
  /** In the text, but not yet saved. */
  private readonly merged = new Set<Version>();
  /** A notification soon hides, and this does not. */
  private readonly reminder = vscode.window.createStatusBarItem(vscode.StatusBarAlignment.Left);
  private work = Promise.resolve();

  constructor(
    private readonly document: vscode.TextDocument,
    private readonly merger: Merger,
    private readonly store: Store,
    private readonly events: OfferEvents,
  ) {
    this.reminder.backgroundColor = new vscode.ThemeColor("statusBarItem.warningBackground");
    this.reminder.command = { command: "sudoku.showMergeOffer", title: t("Show the offer"), arguments: [document.uri] };
  }

  /** It is safe on disk when this returns. */
  add(version: Version, bytes?: Uint8Array): void {
    if (this.open.has(version)) return;
    this.store.keep(version, bytes);
    this.merged.delete(version);
    this.open.add(version);
    this.review();
  }

  withdraw(version: Version): void {
    this.close(version);
    this.store.discard(version);
  }

  /** Shows it anew, as its cause has changed. */
  renew(version: Version): void {
    this.shown.delete(version);
    this.review();
  }

  showAgain(): void {
    this.shown.clear();
    this.review();
  }

  saved(): void {
    for (const version of this.merged) this.store.decide(version);
    this.merged.clear();
    this.review();
  }

  /** A merge that was never saved went with the old text. */
  reloaded(): void {
    for (const version of this.merged) this.open.add(version);
    this.merged.clear();
    this.review();
  }

  /** Drops what the text has by now, and shows the oldest offer that is news. */
  review(): void {
    this.inTurn(async () => {
      for (const version of [...this.open]) {
        const { version: before } = this.document;
        // Without an answer, the user is asked all the same.
        const preview = await this.preview(version).catch(() => undefined);
        if (!this.open.has(version) || this.document.isClosed) continue;
        if (preview?.edits.length === 0 && preview.notes.length === 0) {
          if (this.document.version === before) this.settle(version);
          else this.review();
        } else if (!this.shown.has(version)) {
          this.shown.add(version);
          void this.ask(version, preview);
          return;
        }
      }
    });
  }

  dispose(): void {
    this.open.clear();
    this.shown.clear();
    this.reminder.dispose();
  }

  private async preview(version: Version): Promise<Merge> {
    const merge = await this.merger.preview(this.document, sidesOf(version));
    if (merge.edits.length > 0 || merge.notes.length === 0) return merge;
    // Notes on the text's own damage are no reason to ask.
    const own = new Set((await this.merger.preview(this.document, { theirs: { text: this.document.getText() } })).notes);
    return { ...merge, notes: merge.notes.filter((note) => !own.has(note)) };
  }

  /** The text has all of it. */
  private settle(version: Version): void {
    this.shown.delete(version);
    // That one matters again if an undo comes before the save.
    if (version.cause === "changed") return;
    this.close(version);
    if (this.document.isDirty) this.merged.add(version);
    else this.store.discard(version);
  }

  private async ask(version: Version, preview: Merge | undefined): Promise<void> {
    const { message, take, leave } = wordingOf(version.cause, nameOf(this.document), preview);
    const choice = await vscode.window.showWarningMessage(message, take, leave);
    if (!choice) return;
    this.inTurn(async () => {
      if (this.document.isClosed) {
        void vscode.window.showInformationMessage(t("Open {0} again, and you will be asked once more.", nameOf(this.document)));
      } else if (!this.open.has(version)) {
        // An extension cannot take a notification back, so an old one may stand for its successor.
        const successor = [...this.open].find(({ cause }) => cause === version.cause);
        if (choice === take && successor) await this.merge(successor);
        else if (this.shown.size > 0) this.shown.clear();
        else vscode.window.setStatusBarMessage(t("There is nothing left to merge."), 5000);
      } else if (choice === take) {
        await this.merge(version);
      } else {
        this.close(version);
        this.store.decide(version);
        this.events.decided(version);
      }
      this.review();
    });
  }

  private async merge(version: Version): Promise<void> {
    let merge: Merge;
    try {
      merge = await this.merger.apply(this.document, sidesOf(version), () => {
        this.events.willMerge(version);
      });
    } catch (error) {
      const copy = this.store.copyOf(version);
      throw new Error(`${messageOf(error)}${copy ? ` ${t("The other version is kept as {0}", copy)}` : ""}`, { cause: error });
    }
    const isResized = version.cause === "changed" && version.text.length !== version.base.length;
    void tellOutcome(merge, isResized ? sizeAdvice() : "");
    this.close(version);
    if (this.document.isDirty) this.merged.add(version);
    else this.store.decide(version);
    this.events.decided(version);
    if (version.replaced) this.add(vanishedFrom(version.replaced));
  }

  private close(version: Version): void {
    this.open.delete(version);
    this.shown.delete(version);
    this.remind();
  }

  private remind(): void {
    this.reminder.text = `$(warning) ${t("{0}: progress to merge", nameOf(this.document))}`;
    if (this.shown.size > 0) this.reminder.show();
    else this.reminder.hide();
  }

  private inTurn(job: () => Promise<void>): void {
    this.work = this.work
      .then(job)
      .catch((error: unknown) => void vscode.window.showErrorMessage(messageOf(error)))
      .then(() => {
        if (!this.document.isClosed) this.remind();
      });
  }
}

function sidesOf({ text, base }: Version): Sides {
  return { theirs: { text }, base: { text: base } };
}
