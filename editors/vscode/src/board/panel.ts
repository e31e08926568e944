import * as vscode from "vscode";
import { isSudoku } from "../documents";
import type { Server } from "../server";
import type { TypingAid } from "../typing/aid";
import type { Intent } from "./messages";
import { pageHtml } from "./page";
import { BoardSession } from "./session";
import type { NewBoard } from "./newBoardChoice";

/** The one board panel of the window, and the events that it follows. */
export class BoardPanel implements vscode.Disposable {
  private shown: { panel: vscode.WebviewPanel; session: BoardSession } | undefined;

  constructor(
    private readonly server: Server,
    private readonly typing: TypingAid,
    private readonly extensionUri: vscode.Uri,
  ) {}

  open(editor: vscode.TextEditor): void {
    this.reveal(editor).open(editor);
  }

  openNew(editor: vscode.TextEditor, choice: NewBoard): void {
    this.reveal(editor).openNew(editor.document, choice);
  }

  dispose(): void {
    this.shown?.panel.dispose();
  }

  private reveal({ document, viewColumn }: vscode.TextEditor): BoardSession {
    const panel = this.shown?.panel;
    panel?.reveal(panel.viewColumn === viewColumn ? vscode.ViewColumn.Beside : panel.viewColumn);
    this.shown ??= this.create(document);
    return this.shown.session;
  }

  private create(document: vscode.TextDocument): { panel: vscode.WebviewPanel; session: BoardSession } {
    const assets = vscode.Uri.joinPath(this.extensionUri, "webview");
    const panel = vscode.window.createWebviewPanel("sudoku.board", "Sudoku Board", vscode.ViewColumn.Beside, {
      enableScripts: true,
      enableForms: false,
      localResourceRoots: [assets],
      retainContextWhenHidden: true,
    });
    const session = new BoardSession(this.server, this.typing, panel, document);
    const refreshIfShown = (changed: vscode.TextDocument) => {
      if (changed === session.document) session.refresh();
    };
    const listeners = vscode.Disposable.from(
      panel.webview.onDidReceiveMessage((intent: Intent) => {
        session.handle(intent);
      }),
      vscode.workspace.onDidChangeTextDocument((change) => {
        refreshIfShown(change.document);
      }),
      vscode.workspace.onDidCloseTextDocument(refreshIfShown),
      vscode.window.onDidChangeActiveTextEditor((editor) => {
        if (editor && editor.document !== session.document && isSudoku(editor.document)) session.follow(editor);
      }),
      vscode.window.onDidChangeTextEditorSelection(({ textEditor, kind }) => {
        // A cursor that an edit pushed, or that the panel itself placed, does not choose a board.
        const isOwn = panel.active && kind === vscode.TextEditorSelectionChangeKind.Command;
        if (kind !== undefined && !isOwn && isSudoku(textEditor.document)) session.follow(textEditor);
      }),
    );
    panel.onDidDispose(() => {
      listeners.dispose();
      this.shown = undefined;
    });
    panel.webview.html = pageHtml(panel.webview, assets);
    return { panel, session };
  }
}
