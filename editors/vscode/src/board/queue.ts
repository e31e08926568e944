import * as vscode from "vscode";
import type { Position } from "vscode-languageclient/node";
import type { Board, Move } from "../../../board/protocol.js";
import { editorOf, ReadOnlyError, sameUri } from "../documents";
import { type Edited, requestEdits, type Services } from "../edits";
import { t } from "../language";
import { messageOf, tellFailure } from "../notifications";
import type { View } from "./messages";
import { documentInTab, labelOf, Obstacle } from "./viewedFile";

const NO_BOARD: Board = { title: "", facts: [], selected: 0, mode: "play" };

/** A line that has no id has no anchor. */
export type Whereabouts = { anchor: unknown } | { position: Position };

export function lineAt(line: number, character = 0): Whereabouts {
  return { position: { line, character } };
}

/** Takes the panel's moves to the server one at a time, so that each meets the board that the one before left. */
export class BoardQueue {
  board = NO_BOARD;
  private visit = 0;
  private obstacle: Obstacle | undefined;
  /** Of the text that `board` shows, unless that must be asked for again. */
  private version: number | undefined;
  /** It never rejects. */
  private last = Promise.resolve();

  constructor(
    private readonly services: Services,
    public uri: vscode.Uri,
    public where: Whereabouts,
    private readonly show: (view: View) => void,
  ) {}

  moveTo(uri: vscode.Uri, where?: Whereabouts): void {
    this.inTurn(() => {
      [this.uri, this.where, this.version] = [uri, where ?? this.where, undefined];
    });
  }

  /** Shows the board at the editor's cursor. Unless the user asked for that, keys meant for the board before are dropped. */
  follow(editor: vscode.TextEditor, isAsked: boolean): void {
    this.inTurn(async () => {
      const { uri, board } = this;
      await this.services.typing().settled(editor.document);
      const { line, character } = editor.selection.active;
      [this.uri, this.where] = [editor.document.uri, lineAt(line, character)];
      if (!isAsked && (line !== board.line || !sameUri(uri, this.uri))) this.visit++;
      await this.update((document) => this.read(document));
    });
  }

  /** With `text`, only if the board in view is not of that very text. */
  refresh(text?: vscode.TextDocument): void {
    this.inTurn(async () => {
      if (!text || text.version !== this.version) await this.update((document) => this.read(document));
    });
  }

  play(move: Move, visit = this.visit): void {
    this.inTurn(() =>
      this.update(async (document) =>
        visit === this.visit ? this.change("sudoku/play", document, { ...this.where, move }) : { ...(await this.read(document)), message: t("key-too-late") },
      ),
    );
  }

  addBoard(difficulty: string | undefined): void {
    this.inTurn(() => this.update((document) => this.change("sudoku/newBoard", document, { difficulty })));
  }

  /** It needs no server. An untitled file asks for a name, which later keys do not wait for. */
  save(): void {
    this.inTurn(async () => {
      const document = await documentInTab(this.uri);
      const saved = document.save();
      if (!document.isUntitled) await saved;
    });
  }

  /** For an offer that is no move. */
  async takeOffer(): Promise<void> {
    const command = this.board.offer?.command;
    await (command ? vscode.commands.executeCommand(command, this.uri) : this.obstacle?.cure());
  }

  private inTurn(job: () => Promise<void> | void): void {
    this.last = this.last.then(job).catch(tellFailure);
  }

  private async update(ask: (document: vscode.TextDocument) => Promise<Board>): Promise<void> {
    const { server } = this.services;
    this.obstacle = this.version = undefined;
    try {
      await server.runningClient().catch((error: unknown) => {
        throw new Obstacle(messageOf(error), t("restart-server"), () => server.restart());
      });
      this.board = await ask(await documentInTab(this.uri));
      const { anchor, line } = this.board;
      if (anchor !== undefined) this.where = { anchor };
      else if (line !== undefined) this.where = lineAt(line);
    } catch (error) {
      this.obstacle = error instanceof Obstacle ? error : undefined;
      this.board = { ...NO_BOARD, title: this.board.title, problem: messageOf(error), offer: this.obstacle && { title: this.obstacle.title } };
    }
    this.show({ visit: this.visit, file: labelOf(this.uri), board: this.board });
  }

  private async read(document: vscode.TextDocument): Promise<Board> {
    await this.services.typing().settled(document);
    const { version } = document;
    const board = await this.services.server.request<Board>("sudoku/board", document.uri, this.where);
    this.version = version;
    return board;
  }

  private async change(method: string, document: vscode.TextDocument, params: object): Promise<Board> {
    const send = (readOnly: boolean) => requestEdits<Edited & { board: Board }>(this.services, method, document, { ...params, readOnly });
    const { board, version, edits } = await send(false).catch((error: unknown) => {
      if (error instanceof ReadOnlyError) return send(true);
      throw error;
    });
    this.version = edits.length > 0 ? version + 1 : version;
    // The cursor stays on the board that is shown, so that the palette's commands act on it too.
    const editor = editorOf(document);
    if (editor && board.line !== undefined && board.line !== editor.selection.active.line) {
      editor.selection = new vscode.Selection(board.line, 0, board.line, 0);
      editor.revealRange(editor.selection);
    }
    return board;
  }
}
