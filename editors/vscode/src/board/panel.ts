import * as vscode from "vscode";
import { isSudoku, renamed, sameUri } from "../documents";
import type { Services } from "../edits";
import { t } from "../language";
import { choose, tell, tellFailure } from "../notifications";
import type { Message } from "./messages";
import { boardTabs, VIEW_TYPE, watchForOrphans } from "./orphans";
import { loadPage } from "./page";
import { BoardQueue, lineAt, type Whereabouts } from "./queue";

/** The key of the panel's board, for the panel that replaces it after a reload. */
const PLACE = "board";
const KEYBOARD_MS = 700;

/** The one board panel of the window, and the events that it follows. */
export class BoardPanel implements vscode.Disposable {
  private shown: { panel: vscode.WebviewPanel; queue: BoardQueue } | undefined;
  private hasKeyboard = false;
  private onKeyboard: (() => void) | undefined;
  private readonly listeners: vscode.Disposable;

  constructor(
    private readonly services: Services,
    private readonly context: vscode.ExtensionContext,
  ) {
    const restore = (panel: vscode.WebviewPanel) => {
      const place = context.workspaceState.get<{ uri: string; where: Whereabouts }>(PLACE);
      if (this.shown || !place) panel.dispose();
      else this.attach(panel, vscode.Uri.parse(place.uri), place.where);
      return Promise.resolve();
    };
    this.listeners = vscode.Disposable.from(
      vscode.window.registerWebviewPanelSerializer(VIEW_TYPE, { deserializeWebviewPanel: restore }),
      watchForOrphans(() => this.shown !== undefined, ({ group }) => void restore(createPanel(group.viewColumn, !group.isActive))),
    );
  }

  get isActive(): boolean {
    return this.shown?.panel.active ?? false;
  }

  get queue(): BoardQueue | undefined {
    return this.shown?.queue;
  }

  /** The palette hands the keyboard back late, and would take it from a list that its command had opened by then. */
  async keyboardIsBack(): Promise<void> {
    if (!this.isActive || this.hasKeyboard) return;
    await new Promise<void>((resolve) => setTimeout((this.onKeyboard = resolve), KEYBOARD_MS));
  }

  open(editor: vscode.TextEditor): void {
    this.reveal(editor.document.uri, lineAt(editor.selection.active.line)).follow(editor, true);
  }

  async openNew(uri: vscode.Uri): Promise<void> {
    const choice = await chooseNewBoard();
    if (choice) this.reveal(uri, lineAt(0)).addBoard(choice.difficulty);
  }

  practise(uri: vscode.Uri, technique: string): void {
    const queue = this.shown?.queue;
    this.reveal(uri, queue && sameUri(queue.uri, uri) ? queue.where : lineAt(0)).play({ kind: "practise", technique });
  }

  /** Reports a hint that was placed in the text, and offers to teach it on the board. */
  async offerSteps(uri: vscode.Uri, line: number, cell: number, text: string): Promise<void> {
    // The answer may come long after, when the board is on another line.
    const { anchor } = await this.services.server.request<{ anchor: unknown }>("sudoku/board", uri, lineAt(line));
    const press = () => this.reveal(uri, { anchor }).play({ kind: "teach", cell });
    void tell({ text, button: { title: t("show-steps"), press } });
  }

  /** The panel is left open, for VS Code to bring back after a reload. */
  dispose(): void {
    this.listeners.dispose();
  }

  private reveal(uri: vscode.Uri, where: Whereabouts): BoardQueue {
    if (!this.shown) return this.attach(createPanel(vscode.ViewColumn.Beside, false), uri, where);
    const { panel, queue } = this.shown;
    panel.reveal(panel.viewColumn === vscode.window.activeTextEditor?.viewColumn ? vscode.ViewColumn.Beside : panel.viewColumn);
    queue.moveTo(uri, where);
    return queue;
  }

  private attach(panel: vscode.WebviewPanel, uri: vscode.Uri, where: Whereabouts): BoardQueue {
    const queue: BoardQueue = new BoardQueue(this.services, uri, where, (view) => {
      // Keys that are still queued when the panel closes are played all the same.
      if (this.shown?.panel !== panel) return;
      void panel.webview.postMessage(view);
      void this.context.workspaceState.update(PLACE, { uri: queue.uri.toString(), where: queue.where });
    });
    const listeners = vscode.Disposable.from(...this.listen(panel, queue));
    panel.onDidDispose(() => {
      listeners.dispose();
      this.shown = undefined;
    });
    loadPage(panel, this.context.extensionUri);
    this.shown = { panel, queue };
    return queue;
  }

  private async handle({ intent, visit }: Message, queue: BoardQueue): Promise<void> {
    switch (intent.kind) {
      case "ready":
        return queue.refresh();
      case "save":
        return queue.save();
      case "keyboard":
        this.hasKeyboard = intent.isHere;
        return intent.isHere ? this.onKeyboard?.() : undefined;
      case "newBoard":
        return this.openNew(queue.uri);
      case "command":
        return queue.takeOffer();
      case "list":
        return vscode.commands.executeCommand("sudoku.goToBoard", queue.uri);
      case "guide":
        return vscode.commands.executeCommand("sudoku.guide", queue.uri, (queue.board.help ?? queue.board.practice)?.guide);
      default:
        return queue.play(intent, visit);
    }
  }

  private listen(panel: vscode.WebviewPanel, queue: BoardQueue): vscode.Disposable[] {
    const { workspace, window } = vscode;
    const isShown = ({ uri }: vscode.TextDocument) => sameUri(uri, queue.uri);
    return [
      panel.webview.onDidReceiveMessage((message: Message) => this.handle(message, queue).catch(tellFailure)),
      this.services.server.onDidChangeWords(() => loadPage(panel, this.context.extensionUri)),
      this.services.server.onDidChangeState(() => queue.refresh()),
      window.tabGroups.onDidChangeTabs(({ opened, closed }) => opened.length + closed.length > 0 && queue.refresh()),
      // Another window or editor may have changed the marks.
      window.onDidChangeWindowState(({ focused }) => focused && queue.refresh()),
      workspace.onDidOpenTextDocument((document) => isShown(document) && queue.refresh()),
      workspace.onDidChangeTextDocument(({ document }) => isShown(document) && queue.refresh(document)),
      workspace.onDidRenameFiles(({ files }) => {
        const uri = renamed(queue.uri, files);
        if (uri) queue.moveTo(uri);
        queue.refresh();
      }),
      window.onDidChangeActiveTextEditor((editor) => editor && !isShown(editor.document) && isSudoku(editor.document) && queue.follow(editor, false)),
      window.onDidChangeTextEditorSelection(({ textEditor, kind }) => {
        // A cursor that an edit pushed, or that the panel itself placed, does not choose a board.
        const isOwn = kind === vscode.TextEditorSelectionChangeKind.Command && (panel.active || textEditor !== window.activeTextEditor);
        if (kind !== undefined && !isOwn && isSudoku(textEditor.document)) queue.follow(textEditor, false);
      }),
    ];
  }
}

function createPanel(viewColumn: vscode.ViewColumn, preserveFocus: boolean): vscode.WebviewPanel {
  const leftovers = boardTabs();
  const panel = vscode.window.createWebviewPanel(VIEW_TYPE, t("panel-title"), { viewColumn, preserveFocus }, { retainContextWhenHidden: true });
  if (leftovers.length > 0) void vscode.window.tabGroups.close(leftovers, true);
  return panel;
}

/** Without a difficulty, the board is empty. */
function chooseNewBoard(): Thenable<{ difficulty?: string } | undefined> {
  const choices = [
    { label: t("empty"), description: t("empty-means") },
    { label: t("easy"), description: t("easy-means"), difficulty: "easy" },
    { label: t("medium"), description: t("medium-means"), difficulty: "medium" },
    { label: t("hard"), description: t("hard-means"), difficulty: "hard" },
    { label: t("diabolical"), description: t("diabolical-means"), difficulty: "diabolical" },
  ];
  return choose(choices, { title: t("new-board") });
}
