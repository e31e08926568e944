import * as vscode from "vscode";
import { applyAction, BOARD_ACTIONS } from "./actions";
import { chooseNewBoard } from "./board/newBoardChoice";
import { LastPlace } from "./board/orphans";
import { BoardPanel } from "./board/panel";
import { showHint } from "./board/showHint";
import { chooseBoardLine } from "./collection/goTo";
import { printBoards } from "./collection/print";
import { isSudoku, LANGUAGE } from "./documents";
import { messageOf } from "./errors";
import { Recorders } from "./history/recorders";
import { clearUnwantedLabels } from "./inlayHints";
import { t } from "./language";
import { clearMarksAfterReset, DID_RESET } from "./marks/reset";
import { MarkStore } from "./marks/store";
import { mergeWithAnotherCopy } from "./merge/command";
import { Merger } from "./merge/request";
import { startNewFilesWithCrlf } from "./newFiles";
import { tellFailure } from "./notifications";
import { saveForGame } from "./saveForGame";
import { Server } from "./server";
import { toggleStackedView } from "./stackedView";
import { MAKE_CHANGE } from "./sync/notices";
import type { Change } from "./sync/protocol";
import { Syncs } from "./sync/syncs";
import { Targets } from "./targets";
import { TypingAid } from "./typing/aid";
import { HistoryView, RESTORE } from "./versions/history";

let running: { server: Server; syncs: Syncs } | undefined;

export function activate(context: vscode.ExtensionContext): void {
  const log = vscode.window.createOutputChannel("Sudoku", { log: true });
  const server = new Server(context.extensionPath, context.globalStorageUri.fsPath, log);
  const merger = new Merger(server, () => typing);
  const syncs = new Syncs({ server, typing: () => typing, log });
  running = { server, syncs };
  const history = new HistoryView(server, syncs);
  const typing: TypingAid = new TypingAid(server, log);
  const marks = new MarkStore(vscode.Uri.joinPath(context.globalStorageUri, "marks").fsPath);
  const recorders = new Recorders(typing, marks);
  const services = { server, marks, recorders, lastPlace: new LastPlace(context.workspaceState), extensionUri: context.extensionUri };
  const board = new BoardPanel(services);
  const targets = new Targets(board);

  const command = (name: string, run: (...args: unknown[]) => unknown) =>
    vscode.commands.registerCommand(name, async (...args: unknown[]) => {
      try {
        await run(...args);
      } catch (error) {
        log.error(`${name}: ${messageOf(error)}`);
        tellFailure(error);
      }
    });

  const startServerFor = (document: vscode.TextDocument) => {
    if (isSudoku(document)) server.startOnce();
  };

  context.subscriptions.push(
    log,
    typing,
    syncs,
    history,
    recorders,
    board,
    ...BOARD_ACTIONS.map((action) => command(action.command, () => applyAction(server, action))),
    command("sudoku.saveForGame", async (uri) => {
      const document = await targets.document(uri);
      await typing.settled(document);
      await saveForGame(server, syncs, document);
    }),
    command("sudoku.repair", (uri) => syncs.change(targets.file(uri), { kind: "repair" })),
    command("sudoku.undoLastChange", (uri) => syncs.change(targets.file(uri), { kind: "undo" })),
    command("sudoku.history", (uri) => history.choose(targets.file(uri))),
    command(RESTORE, (uri, change) => history.restore(targets.file(uri), change as Change)),
    command(MAKE_CHANGE, (uri, change) => syncs.change(targets.file(uri), change as Change)),
    command("sudoku.mergeWith", async (uri) => mergeWithAnotherCopy(merger, await targets.document(uri))),
    command("sudoku.openBoard", async (uri, line) => {
      board.open(await targets.editor(uri, line));
    }),
    command("sudoku.goToBoard", async (uri) => {
      const document = await targets.document(uri);
      const line = await chooseBoardLine(server, document);
      if (line !== undefined) board.open(await targets.editor(document.uri, line));
    }),
    command("sudoku.printBoards", async (uri) => {
      const { document, line } = await targets.board(uri);
      await typing.settled(document);
      await printBoards(server, document, line);
    }),
    command("sudoku.showHint", async (uri, line, cell, message) => {
      await showHint(server, board, await targets.document(uri), { line: Number(line), cell: Number(cell), message: String(message) });
    }),
    command(DID_RESET, async (uri, first, last) => {
      await clearMarksAfterReset(services, await targets.document(uri), Number(first), Number(last));
      board.refresh();
    }),
    command("sudoku.newBoard", async () => {
      const editor = await targets.editor();
      const choice = await chooseNewBoard();
      if (choice) board.openNew(editor, choice);
    }),
    command("sudoku.toggleStackedView", toggleStackedView),
    command("sudoku.copyText", async (text) => {
      await vscode.env.clipboard.writeText(String(text));
      vscode.window.setStatusBarMessage(t("Copied the puzzle, row by row"), 4000);
    }),
    command("sudoku.restartServer", () => server.restart()),
    command("sudoku.showLog", () => {
      log.show(true);
    }),
    vscode.workspace.onDidChangeConfiguration((change) => {
      // The client reports this change too, and shows an error if it is stopped halfway through.
      if (change.affectsConfiguration("sudoku.serverPath")) setImmediate(() => void server.restart());
      else if (change.affectsConfiguration("sudoku")) server.sendSettings();
      if (change.affectsConfiguration("sudoku.language")) board.reword();
      if (change.affectsConfiguration("editor.wordWrap", { languageId: LANGUAGE })) server.refreshInlayHints();
      clearUnwantedLabels();
    }),
    vscode.workspace.onDidOpenTextDocument(clearUnwantedLabels),
    vscode.workspace.onDidOpenTextDocument(startServerFor),
    log.onDidChangeLogLevel(() => {
      server.restartIfStarted();
    }),
    vscode.window.onDidChangeActiveColorTheme(() => {
      server.sendTheme();
    }),
    startNewFilesWithCrlf(),
    // VS Code asks for highlights only on a word, so each cell is one, the empty ones too.
    vscode.languages.setLanguageConfiguration(LANGUAGE, { wordPattern: /\d+$|[^|]/ }),
  );
  vscode.workspace.textDocuments.forEach(startServerFor);
}

export async function deactivate(): Promise<void> {
  await running?.syncs.beforeQuitting();
  await running?.server.stop();
}
