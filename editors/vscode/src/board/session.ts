import * as vscode from "vscode";
import { messageOf } from "../errors";
import type { Server } from "../server";
import type { TypingAid } from "../typing/aid";
import { stepHistory } from "./history";
import type { Intent, Note } from "./messages";
import { Outbox } from "./outbox";
import type { Board, Played } from "./protocol";
import { BoardRequests } from "./requests";
import { chooseNewBoard, type NewBoard } from "./newBoardChoice";

const NO_BOARD: Board = { title: "Board", facts: [] };

/** Which board a panel shows, and what is done to it. */
export class BoardSession {
  private readonly page: Outbox;
  private requests: BoardRequests;
  private board = NO_BOARD;
  private note: Note | undefined;
  /** The version of the document that the note speaks of. */
  private noteVersion = 0;
  /** Everything runs in turn, so that no key is lost and each meets the board that the one before left. */
  private lastTask = Promise.resolve();
  private isRefreshQueued = false;

  constructor(
    private readonly server: Server,
    private readonly typing: TypingAid,
    private readonly panel: vscode.WebviewPanel,
    document: vscode.TextDocument,
  ) {
    this.page = new Outbox(panel.webview);
    this.requests = new BoardRequests(server, document);
  }

  get document(): vscode.TextDocument {
    return this.requests.document;
  }

  /** Shows the board at the editor's cursor. */
  follow(editor: vscode.TextEditor): void {
    this.enqueue(() => this.goToCursor(editor));
  }

  open(editor: vscode.TextEditor): void {
    this.enqueue(async () => {
      await this.goToCursor(editor);
      this.page.post({ type: "start", cell: this.board.cursor ?? 0, editGivens: false });
    });
  }

  openNew(document: vscode.TextDocument, choice: NewBoard): void {
    this.page.post({ type: "start", cell: 0, editGivens: !choice.difficulty });
    this.enqueue(() => {
      this.switchTo(document);
      return this.addBoard(choice);
    });
  }

  refresh(): void {
    if (this.isRefreshQueued) return;
    this.isRefreshQueued = true;
    this.enqueue(async () => {
      this.isRefreshQueued = false;
      const { anchor } = this.board;
      if (anchor !== undefined) this.board = await this.requests.board({ anchor });
      // A line without an id has no anchor, but it may have just been mended.
      else if (this.editor) await this.goToCursor(this.editor);
    });
  }

  handle(intent: Intent): void {
    // The page also starts afresh when its tab moves to another window. Each task ends by drawing it.
    if (intent.type === "ready") this.page.release();
    this.enqueue(() => this.carryOut(intent));
  }

  private async carryOut(intent: Intent): Promise<void> {
    // Moves that overtook the typing aid would share one undo step.
    await this.typing.settled(this.document);
    const isHintShown = this.currentNote?.target !== undefined;
    if (intent.type !== "save" && intent.type !== "ready") this.note = undefined;
    switch (intent.type) {
      case "move":
        return this.adopt(await this.requests.play(this.anchor, intent.move));
      case "hint":
        return isHintShown ? this.adopt(await this.requests.play(this.anchor, { kind: "hint" })) : this.advise("hint");
      case "nudge":
        return this.advise("nudge");
      case "new": {
        const choice = await chooseNewBoard();
        if (choice) this.openNew(this.document, choice);
        return;
      }
      case "step":
        return this.step(intent.step);
      case "undo":
      case "redo":
        return this.typing
          .stepHistory(this.document, intent.type, (direction) => stepHistory(direction, this.document, this.panel))
          .finally(() => {
            this.page.post({ type: "historyStepped" });
          });
      case "save":
        await this.document.save();
    }
  }

  private async addBoard(choice: NewBoard): Promise<void> {
    // If this fails, the givens that are typed next must not go to the old board.
    this.board = NO_BOARD;
    await this.adopt(await this.requests.newBoard(choice));
  }

  private async advise(kind: "hint" | "nudge"): Promise<void> {
    const { version } = this.document;
    const { nudge, area, explanation, cells, eliminate, place } = await this.requests.hint(this.anchor);
    this.noteVersion = version;
    this.note =
      kind === "hint" && explanation
        ? { text: explanation, area: cells, eliminate, target: place?.cell }
        : { text: nudge, area };
  }

  private async step(step: -1 | 1): Promise<void> {
    const { anchor, line = 0 } = this.board;
    const from = anchor === undefined ? { position: { line, character: 0 } } : { anchor };
    this.board = await this.requests.board({ ...from, step });
    this.bringCursor();
  }

  private async adopt({ anchor, message }: Played): Promise<void> {
    const { line } = this.board;
    this.say(message);
    this.board = { ...this.board, anchor };
    this.board = await this.requests.board({ anchor });
    if (this.board.line !== line) this.bringCursor();
  }

  private async goToCursor(editor: vscode.TextEditor): Promise<void> {
    this.switchTo(editor.document);
    const { line, character } = editor.selection.active;
    if (line !== this.board.line) this.note = undefined;
    this.board = await this.requests.board({ position: { line, character } });
  }

  private switchTo(document: vscode.TextDocument): void {
    if (document === this.document) return;
    this.requests = new BoardRequests(this.server, document);
    // An anchor of the old document could name a board in this one.
    this.board = NO_BOARD;
    this.note = undefined;
  }

  /** Keeps the cursor on the board that is shown, so that the palette's commands act on it too. */
  private bringCursor(): void {
    const { line } = this.board;
    const { editor } = this;
    if (line === undefined || !editor) return;
    editor.selection = new vscode.Selection(line, 0, line, 0);
    editor.revealRange(editor.selection);
  }

  private get editor(): vscode.TextEditor | undefined {
    return vscode.window.visibleTextEditors.find((editor) => editor.document === this.document);
  }

  private get anchor(): unknown {
    if (this.board.anchor === undefined) throw new Error("Put the cursor on a board first, or start a new one.");
    return this.board.anchor;
  }

  private get currentNote(): Note | undefined {
    return this.noteVersion === this.document.version ? this.note : undefined;
  }

  private say(text: string | undefined): void {
    this.note = text ? { text } : undefined;
    this.noteVersion = this.document.version;
  }

  private enqueue(task: () => Promise<void>): void {
    this.lastTask = this.lastTask
      .then(task)
      .catch((error: unknown) => {
        this.say(messageOf(error));
      })
      .then(() => {
        this.page.post({ type: "show", board: this.board, note: this.currentNote });
        // The cursor's cell is news only once.
        this.board = { ...this.board, cursor: undefined };
      });
  }
}
