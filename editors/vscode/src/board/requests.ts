import * as vscode from "vscode";
import type { Position } from "vscode-languageclient";
import { applyEdit } from "../documents";
import { t } from "../language";
import type { Server } from "../server";
import type { Board, Candidate, Move, Played, Step, Typos } from "./protocol";
import type { NewBoard } from "./newBoardChoice";

/** How often a move is asked for again because the text changed under it. */
const ATTEMPTS = 10;

export type Whereabouts = ({ anchor: unknown } | { position: Position }) & { step?: -1 | 1 };

/** Asks the server about the boards of one document, and applies its edits. */
export class BoardRequests {
  constructor(
    private readonly server: Server,
    readonly document: vscode.TextDocument,
  ) {}

  /** The board in the text as it is when this returns. */
  async board(where: Whereabouts): Promise<Board> {
    for (;;) {
      const { version } = this.document;
      const board = await this.ask<Board>("sudoku/board", where);
      if (version === this.document.version) return board;
    }
  }

  step(anchor: unknown, struck: Candidate[], token: vscode.CancellationToken): Promise<Step> {
    return this.ask("sudoku/step", { anchor, struck }, token);
  }

  typos(anchor: unknown, token: vscode.CancellationToken): Promise<Typos> {
    return this.ask("sudoku/typos", { anchor }, token);
  }

  play(anchor: unknown, move: Move): Promise<Played> {
    return this.change("sudoku/play", { anchor, move });
  }

  newBoard({ difficulty }: NewBoard): Promise<Played> {
    return this.change("sudoku/newBoard", { difficulty });
  }

  private async change(method: string, params: object): Promise<Played> {
    for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
      const played = await this.ask<Played>(method, params);
      const edits = await (await this.server.runningClient()).protocol2CodeConverter.asTextEdits(played.edits);
      if (played.version !== this.document.version) continue;
      const edit = new vscode.WorkspaceEdit();
      edit.set(this.document.uri, edits);
      if (edits.length === 0 || (await applyEdit(this.document, edit))) return played;
    }
    throw new Error(t("Nothing was changed: the file is read-only, or something else keeps editing it."));
  }

  private async ask<Answer>(method: string, params: object, token?: vscode.CancellationToken): Promise<Answer> {
    if (this.document.isClosed) throw new Error(t("The file is closed. Open it to go on."));
    const client = await this.server.runningClient();
    const textDocument = client.code2ProtocolConverter.asTextDocumentIdentifier(this.document);
    const all = { textDocument, ...params };
    return token ? client.sendRequest(method, all, token) : client.sendRequest(method, all);
  }
}
