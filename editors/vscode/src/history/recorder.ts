import * as vscode from "vscode";
import { applyEdit } from "../documents";
import { t } from "../language";
import type { MarkChange, MarkStore } from "../marks/store";
import type { TypingAid } from "../typing/aid";
import type { Direction } from "../typing/journal";
import type { BoardHistory, Change, LineState } from "./boardHistory";
import { compose, type LineChange, lineChanges } from "./lineChanges";

/** Keeps the histories of one document's boards, and undoes in them. Reloads, merges and repairs are left out. */
export class Recorder {
  private lines: string[];
  /** Edits that may still get a mend. */
  private pending: LineChange[] = [];
  private isPendingRetraced = false;
  /** A change of a saved text. It was an edit if the document turns dirty next, and else a reload. */
  private doubtful: LineChange[] = [];
  /** The lines that the latest recorded edit changed. */
  lastEdited: number[] = [];

  constructor(
    private readonly document: vscode.TextDocument,
    private readonly history: BoardHistory,
    private readonly typing: TypingAid,
    private readonly marks: MarkStore,
  ) {
    this.lines = this.linesBetween(0, document.lineCount);
  }

  changed({ contentChanges, reason }: vscode.TextDocumentChangeEvent): void {
    const { document, doubtful } = this;
    const isEdit = contentChanges.length > 0;
    if (!isEdit && !document.isDirty) return;
    const changes = isEdit ? this.catchUp(contentChanges) : doubtful;
    this.doubtful = [];
    if (this.typing.isPlainText(document)) return;
    if (!reason && !document.isDirty) {
      this.doubtful = changes;
      return;
    }
    this.pending = compose(this.pending, changes);
    if (isEdit) this.isPendingRetraced = reason !== undefined;
    void this.settled();
  }

  /** Waits until every edit so far has its mend, and is in the history. */
  async settled(): Promise<void> {
    await this.typing.settled(this.document);
    if (this.pending.length > 0) this.lastEdited = this.pending.map(({ line }) => line);
    for (const change of this.pending.splice(0)) {
      if (!this.isPendingRetraced) this.history.record(change);
      else this.changeMarks(this.history.retrace(change));
    }
  }

  /** Changes a board's marks as a step of its own. */
  mark(text: string, line: number, marks: MarkChange): void {
    this.marks.change(marks);
    this.history.record({ before: text, after: text, line, marks });
  }

  /** Changes a board's marks as part of its last step. */
  markWithLastStep(text: string, marks: MarkChange): void {
    this.marks.change(marks);
    this.history.amend(text, marks);
  }

  /** Undoes or redoes on the board at `line`. Returns the change made, if there was one to make. */
  async step(direction: Direction, state: LineState, line: number | undefined): Promise<Change | undefined> {
    const next = this.history.next(state, direction);
    if (!next) return undefined;
    const change = { ...next, line: line ?? Math.min(next.line, this.document.lineCount - 1) };
    if (change.before !== change.after) await this.write(change);
    this.history.took(change, direction);
    this.changeMarks(change.marks);
    return change;
  }

  private async write({ before, after, line }: LineChange): Promise<void> {
    const { document } = this;
    const { text, range, rangeIncludingLineBreak } = document.lineAt(line);
    const edit = new vscode.WorkspaceEdit();
    if (before === undefined) edit.insert(document.uri, range.start, `${after ?? ""}\n`);
    else if (after === undefined) edit.delete(document.uri, rangeIncludingLineBreak);
    else edit.replace(document.uri, range, after);
    const isCurrent = before === undefined || before === text;
    if (isCurrent && (await this.typing.asPlainText(document, () => applyEdit(document, edit)))) return;
    throw new Error(t("Nothing was changed: the file is read-only, or something else keeps editing it."));
  }

  private changeMarks(marks: MarkChange | undefined): void {
    if (marks) this.marks.change(marks);
  }

  /** Compares only the lines between the first and the last change, so a key costs only its own line. */
  private catchUp(changes: readonly vscode.TextDocumentContentChangeEvent[]): LineChange[] {
    const first = changes.reduce((line, { range }) => Math.min(line, range.start.line), Infinity);
    const end = changes.reduce((line, { range }) => Math.max(line, range.end.line), 0) + 1;
    const before = this.lines.slice(first, end);
    const after = this.linesBetween(first, end + this.document.lineCount - this.lines.length);
    if (after.length === before.length) after.forEach((text, at) => (this.lines[first + at] = text));
    else this.lines = this.lines.slice(0, first).concat(after, this.lines.slice(end));
    return lineChanges(before, after, first);
  }

  private linesBetween(first: number, end: number): string[] {
    return this.document.getText(new vscode.Range(first, 0, end, 0)).split(/\r?\n/, end - first);
  }
}
