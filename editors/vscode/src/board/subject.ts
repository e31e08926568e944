import type * as vscode from "vscode";
import { messageOf } from "../errors";
import { t } from "../language";
import type { Board } from "./protocol";
import type { Services } from "./services";
import { ViewedBoard } from "./viewedBoard";
import { Obstacle, ViewedFile } from "./viewedFile";

export function unknownBoard(anchor?: unknown): Board {
  return { anchor, title: t("Board"), facts: [] };
}

/** The file and the board that the panel is on. It keeps hold of them while the file is closed or the server is down. */
export class Subject implements vscode.Disposable {
  file: ViewedFile;
  obstacle: Obstacle | undefined;
  private viewed: ViewedBoard | undefined;
  /** Stands in until the document has been reached. */
  private expected: Board;

  constructor(
    private readonly services: Services,
    uri: vscode.Uri,
    anchor: unknown,
    private readonly onDiskChange: () => void,
  ) {
    this.file = new ViewedFile(uri, onDiskChange);
    this.expected = unknownBoard(anchor);
  }

  get board(): Board {
    return this.viewed?.board ?? this.expected;
  }

  /** The board, if it can be played now. */
  get live(): ViewedBoard | undefined {
    return !this.obstacle && this.services.server.isRunning && this.viewed?.isLive ? this.viewed : undefined;
  }

  /** An anchor of one file could name a board in another, so the board is always given anew. */
  moveTo(uri: vscode.Uri, board: Board): void {
    if (!this.file.is(uri)) {
      this.file.dispose();
      this.file = new ViewedFile(uri, this.onDiskChange);
    }
    this.viewed = undefined;
    this.expected = board;
  }

  /** Brings the board up to date, or notes and throws what is in the way. */
  async reach(): Promise<ViewedBoard> {
    try {
      const document = await this.file.document();
      await this.reachServer();
      if (this.viewed?.document !== document) this.viewed = new ViewedBoard(this.services, document, this.board);
      await this.viewed.catchUp();
      this.obstacle = undefined;
      return this.viewed;
    } catch (error) {
      throw (this.obstacle = error instanceof Obstacle ? error : new Obstacle(messageOf(error)));
    }
  }

  dispose(): void {
    this.file.dispose();
  }

  private async reachServer(): Promise<void> {
    const { server } = this.services;
    await server.runningClient().catch(() => {
      const remedy = { label: t("Restart the server"), run: () => server.restart() };
      throw new Obstacle(t("The sudoku server is not running, so the board cannot be played. Your digits are safe in the text."), remedy);
    });
  }
}
