import * as vscode from "vscode";
import { editorOf } from "../documents";
import { type Draft, Drafts, lineage } from "./drafts";
import { Mirror } from "./mirror";
import type { Step } from "./protocol";

export type Direction = "undo" | "redo";

/** A change event, as it was when it came. */
interface Entry {
  step: Step;
  fingerprint: number;
  direction: Direction | undefined;
  isDirty: boolean;
}

/** Follows a document's changes, and knows which of them still await their mend. */
export class Journal {
  private readonly mirror: Mirror;
  private readonly drafts = new Drafts();
  private fingerprint = 0;
  private current: Draft | undefined;
  /** A change of a saved text. It was an edit if the document turns dirty next, and else a reload. */
  private doubtful: Entry | undefined;
  /** Changes that came while a mend was being applied, and may be that mend. */
  private held: Entry[] | undefined;
  /** How the present text was reached, if by undo or redo. */
  direction: Direction | undefined;
  /** Counts the changes that were neither undo nor redo. */
  edits = 0;

  constructor(private readonly document: vscode.TextDocument) {
    this.mirror = new Mirror(document.getText());
    this.settle();
  }

  /** The present text, unless it is settled. */
  get draft(): Draft | undefined {
    return this.doubtful ? undefined : this.current;
  }

  record({ contentChanges, reason }: vscode.TextDocumentChangeEvent): void {
    // VS Code reports the change before it moves the cursors.
    const anchors = editorOf(this.document)?.selections.map(({ anchor }) => anchor) ?? [];
    const step = contentChanges.map((change) => {
      const from = change.range.isEmpty ? undefined : anchors.find((anchor) => anchor.isEqual(change.range.start) || anchor.isEqual(change.range.end));
      return { ...this.mirror.apply(change), from: from && { line: from.line, character: from.character } };
    });
    const direction = reason && (reason === vscode.TextDocumentChangeReason.Undo ? "undo" : "redo");
    const entry: Entry = { step, fingerprint: this.mirror.fingerprint, direction, isDirty: this.document.isDirty };
    if (this.held) this.held.push(entry);
    else this.enter(entry);
  }

  /** Takes the present text as meant. */
  settle(): void {
    // Also when nothing needed mending: a digit and Backspace cancel out, but the text between them is broken.
    for (const draft of this.current ? lineage(this.current) : []) draft.isSuperseded = true;
    this.current = undefined;
    this.drafts.settle(this.fingerprint);
  }

  /** Runs `apply`, which says whether it made the very next change. */
  async settleBy(apply: () => Promise<boolean>): Promise<boolean> {
    const held: Entry[] = (this.held = []);
    let isApplied = false;
    try {
      isApplied = await apply();
      return isApplied;
    } finally {
      this.held = undefined;
      if (isApplied) {
        const at = held.findIndex(({ step }) => step.length > 0);
        const [mend] = held.splice(0, at + 1).slice(-1);
        this.fingerprint = mend?.fingerprint ?? this.fingerprint;
        this.doubtful = undefined;
        this.settle();
      }
      for (const entry of held) this.enter(entry);
    }
  }

  private enter(entry: Entry): void {
    const { doubtful } = this;
    if (entry.step.length === 0) {
      if (doubtful && entry.isDirty) {
        this.doubtful = undefined;
        this.addDraft(doubtful);
      }
      return;
    }

    if (doubtful) {
      this.doubtful = this.current = undefined;
      this.fingerprint = doubtful.fingerprint;
      this.settle();
    }
    this.direction = entry.direction;
    if (entry.direction) {
      this.fingerprint = entry.fingerprint;
      this.current = this.drafts.find(entry.fingerprint);
      return;
    }
    this.edits++;
    if (entry.isDirty) this.addDraft(entry);
    else this.doubtful = entry;
  }

  private addDraft({ step, fingerprint }: Entry): void {
    this.current = { fingerprint, step, before: this.current ?? this.fingerprint, isSuperseded: false };
    this.fingerprint = fingerprint;
    this.drafts.add(this.current);
  }
}
