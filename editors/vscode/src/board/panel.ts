import * as vscode from "vscode";
import { isSudoku, renamed } from "../documents";
import { t } from "../language";
import type { Message, Place } from "./messages";
import type { NewBoard } from "./newBoardChoice";
import { boardTabs, VIEW_TYPE, watchForOrphans } from "./orphans";
import { pageHtml } from "./page";
import type { Services } from "./services";
import { BoardSession } from "./session";

/** The one board panel of the window, and the events that it follows. */
export class BoardPanel implements vscode.Disposable {
  private shown: { panel: vscode.WebviewPanel; session: BoardSession } | undefined;
  private readonly listeners: vscode.Disposable;

  constructor(private readonly services: Services) {
    const serializer = vscode.window.registerWebviewPanelSerializer(VIEW_TYPE, {
      deserializeWebviewPanel: (panel, state?: { place?: Place } | null) => {
        if (this.shown || !state?.place) panel.dispose();
        else this.attach(panel, state.place);
        return Promise.resolve();
      },
    });
    const orphans = watchForOrphans(
      () => this.shown !== undefined,
      ({ group }) => {
        const place = services.lastPlace.get();
        if (place) this.create(place, group.viewColumn, !group.isActive);
      },
    );
    this.listeners = vscode.Disposable.from(serializer, orphans);
  }

  get isActive(): boolean {
    return this.shown?.panel.active ?? false;
  }

  get session(): BoardSession | undefined {
    return this.shown?.session;
  }

  open(editor: vscode.TextEditor): void {
    this.reveal(editor.document.uri.toString(), editor.viewColumn).open(editor);
  }

  openNew({ document: { uri }, viewColumn }: vscode.TextEditor, choice: NewBoard): void {
    this.reveal(uri.toString(), viewColumn).openNew(uri, choice);
  }

  teach(place: Place, cell: number): void {
    this.reveal(place.uri, vscode.window.activeTextEditor?.viewColumn).teach(place, cell);
  }

  refresh(): void {
    this.shown?.session.refresh();
  }

  /** Draws the panel anew, in the language that is now set. */
  reword(): void {
    if (!this.shown) return;
    this.shown.session.forgetWords();
    this.load(this.shown.panel);
  }

  /** The panel is left open, for VS Code to bring back after a reload. */
  dispose(): void {
    this.listeners.dispose();
  }

  private reveal(uri: string, textColumn: vscode.ViewColumn | undefined): BoardSession {
    if (!this.shown) return this.create({ uri, anchor: undefined }, vscode.ViewColumn.Beside, false);
    const { panel, session } = this.shown;
    panel.reveal(panel.viewColumn === textColumn ? vscode.ViewColumn.Beside : panel.viewColumn);
    return session;
  }

  private create(place: Place, viewColumn: vscode.ViewColumn, preserveFocus: boolean): BoardSession {
    const leftovers = boardTabs();
    const panel = vscode.window.createWebviewPanel(VIEW_TYPE, t("Sudoku Board"), { viewColumn, preserveFocus }, { retainContextWhenHidden: true });
    if (leftovers.length > 0) void vscode.window.tabGroups.close(leftovers, true);
    return this.attach(panel, place);
  }

  private attach(panel: vscode.WebviewPanel, place: Place): BoardSession {
    const session = new BoardSession(this.services, panel, place);
    const listeners = vscode.Disposable.from(session, ...this.listen(panel, session));
    panel.onDidDispose(() => {
      listeners.dispose();
      this.shown = undefined;
    });
    this.load(panel);
    this.shown = { panel, session };
    return session;
  }

  private load(panel: vscode.WebviewPanel): void {
    const assets = vscode.Uri.joinPath(this.services.extensionUri, "webview");
    panel.title = t("Sudoku Board");
    panel.webview.options = { enableScripts: true, enableForms: false, localResourceRoots: [assets] };
    panel.webview.html = pageHtml(panel.webview, assets);
  }

  private listen(panel: vscode.WebviewPanel, session: BoardSession): vscode.Disposable[] {
    const refresh = () => {
      session.refresh();
    };
    const refreshIfShown = ({ uri }: vscode.TextDocument) => {
      if (session.file.is(uri)) refresh();
    };
    return [
      panel.webview.onDidReceiveMessage((message: Message) => {
        session.handle(message);
      }),
      this.services.server.onDidChangeState(refresh),
      vscode.window.tabGroups.onDidChangeTabs(refresh),
      // Another window may have changed the marks.
      vscode.window.onDidChangeWindowState(refresh),
      vscode.workspace.onDidOpenTextDocument(refreshIfShown),
      vscode.workspace.onDidCloseTextDocument(refreshIfShown),
      vscode.workspace.onDidChangeTextDocument(({ document }) => {
        refreshIfShown(document);
      }),
      vscode.workspace.onDidRenameFiles(({ files }) => {
        const uri = renamed(session.file.uri, files);
        if (uri) session.rename(uri);
      }),
      vscode.window.onDidChangeActiveTextEditor((editor) => {
        if (editor && !session.file.is(editor.document.uri) && isSudoku(editor.document)) session.follow(editor);
      }),
      vscode.window.onDidChangeTextEditorSelection(({ textEditor, kind }) => {
        // A cursor that an edit pushed, or that the panel itself placed, does not choose a board.
        const isOwn = kind === vscode.TextEditorSelectionChangeKind.Command && (panel.active || textEditor !== vscode.window.activeTextEditor);
        if (kind !== undefined && !isOwn && isSudoku(textEditor.document)) session.follow(textEditor);
      }),
    ];
  }
}
