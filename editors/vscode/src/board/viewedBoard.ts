import * as vscode from "vscode";
import type { Recorder } from "../history/recorder";
import { t } from "../language";
import { givensOf } from "../marks/givens";
import { includes, type MarkChange, type Marks } from "../marks/store";
import type { Direction } from "../typing/journal";
import type { NewBoard } from "./newBoardChoice";
import type { Board, Candidate, Move, Played, Step } from "./protocol";
import { BoardRequests, type Whereabouts } from "./requests";
import type { Services } from "./services";

/** The board in view in an open document, and the changes that can be made to it. A change returns what to tell the user. */
export class ViewedBoard {
  readonly requests: BoardRequests;
  /** Its line as last seen. */
  text = "";
  private version: number | undefined;

  constructor(
    private readonly services: Services,
    readonly document: vscode.TextDocument,
    public board: Board,
  ) {
    this.requests = new BoardRequests(services.server, document);
  }

  /** Whether it can be played. */
  get isLive(): boolean {
    return this.board.cells !== undefined && this.board.problem === undefined;
  }

  get givens(): string {
    return givensOf(this.board.cells ?? []);
  }

  get marks(): Marks {
    return this.isLive ? this.services.marks.read(this.givens) : { struck: [] };
  }

  async goTo(where: Whereabouts): Promise<void> {
    await this.recorder.settled();
    this.board = await this.requests.board(where);
    this.version = this.document.version;
    if (this.board.line !== undefined && this.board.line < this.document.lineCount) this.text = this.document.lineAt(this.board.line).text;
  }

  /** Reads the board again if the text has changed. */
  async catchUp(): Promise<void> {
    await this.recorder.settled();
    if (this.version !== this.document.version && this.board.anchor !== undefined) await this.goTo({ anchor: this.board.anchor });
  }

  turn(step: -1 | 1): Promise<void> {
    const { anchor, line = 0 } = this.board;
    return this.goTo(anchor === undefined ? { position: { line, character: 0 }, step } : { anchor, step });
  }

  async add(choice: NewBoard): Promise<string | undefined> {
    return this.adopt(await this.requests.newBoard(choice));
  }

  async play(move: Move): Promise<string | undefined> {
    const { text, givens } = this;
    const message = await this.adopt(await this.requests.play(this.anchor, move));
    const { struck } = this.marks;
    if (move.kind !== "reset" || struck.length === 0 || givens !== this.givens) return message;
    if (text === this.text) this.mark({ restore: struck });
    else this.recorder.markWithLastStep(this.text, { givens, strike: [], restore: struck });
    return undefined;
  }

  toggle(candidate: Candidate): string | undefined {
    const cell = this.board.cells?.[candidate.cell];
    if (!cell || !this.isLive) return undefined;
    const { struck } = this.marks;
    if (cell.digit !== 0) return t("Only an empty cell has pencil marks.");
    if (candidate.digit === 0) this.mark({ restore: struck.filter((each) => each.cell === candidate.cell) });
    else if (!cell.candidates.includes(candidate.digit)) return t("{0} is not a candidate here: the row, column or box has it already.", candidate.digit);
    else this.mark(includes(struck, candidate) ? { restore: [candidate] } : { strike: [candidate] });
    return undefined;
  }

  async take({ place, eliminate, restore }: Step): Promise<string | undefined> {
    if (place) return this.play({ kind: "reveal", ...place });
    this.mark({ strike: eliminate, restore });
    return undefined;
  }

  async stepHistory(direction: Direction): Promise<string | undefined> {
    const { line, anchor } = this.board;
    const change = await this.recorder.step(direction, { text: this.text, isDeleted: line === undefined }, line);
    if (!change) {
      return direction === "undo" ? t("There is nothing to undo on this board.") : t("There is nothing to redo on this board.");
    }
    // The step may have changed the id or many givens, and the anchor would take that for another board.
    await this.goTo(change.after === undefined ? { anchor } : { position: { line: change.line, character: 0 } });
    return change.after === undefined && direction === "undo" ? t("The undo took this board away. Redo brings it back.") : undefined;
  }

  private mark({ strike = [], restore = [] }: Partial<MarkChange>): void {
    if (strike.length + restore.length > 0) this.recorder.mark(this.text, this.board.line ?? 0, { givens: this.givens, strike, restore });
  }

  private async adopt({ anchor, message }: Played): Promise<string | undefined> {
    // Should the server stop just now, this is still the board to come back to.
    this.board = { ...this.board, anchor };
    await this.goTo({ anchor });
    return message;
  }

  private get anchor(): unknown {
    if (this.board.anchor === undefined) throw new Error(t("Put the cursor on a board first, or start a new one."));
    return this.board.anchor;
  }

  private get recorder(): Recorder {
    return this.services.recorders.of(this.document);
  }
}
