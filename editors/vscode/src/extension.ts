import * as vscode from "vscode";
import { applyAction, BOARD_ACTIONS } from "./actions";
import { BoardPanel } from "./board/panel";
import { arrange, chooseReset, chooseSort } from "./collection/arrange";
import { chooseBoardLine } from "./collection/picker";
import { printBoards } from "./collection/print";
import { chooseSelection, type Selection } from "./collection/selection";
import { isSudoku, LANGUAGE } from "./documents";
import { EXPLAIN, explain } from "./explain";
import { chooseTechnique, showGuide } from "./guide";
import { clearUnwantedLabels } from "./inlayHints";
import { t } from "./language";
import { mergeWithAnotherCopy } from "./merge";
import { startNewFilesWithCrlf } from "./newFiles";
import { messageOf, tellFailure } from "./notifications";
import { saveForGame } from "./saveForGame";
import { Server } from "./server";
import { toggleStackedView } from "./stackedView";
import { HistoryView, RESTORE } from "./sync/history";
import { MAKE_CHANGE } from "./sync/notices";
import type { Change } from "./sync/protocol";
import { Syncs } from "./sync/syncs";
import { Targets } from "./targets";
import { TypingAid } from "./typing/aid";

type Run = (...args: unknown[]) => unknown;

let running: { server: Server; syncs: Syncs } | undefined;

export function activate(context: vscode.ExtensionContext): void {
  const log = vscode.window.createOutputChannel("Sudoku", { log: true });
  const server = new Server(context.extensionPath, context.globalStorageUri.fsPath, log);
  const services = { server, typing: () => typing, log };
  const syncs = new Syncs(services);
  running = { server, syncs };
  const history = new HistoryView(server, syncs);
  const typing: TypingAid = new TypingAid(server, log);
  const board = new BoardPanel(services, context);
  const targets = new Targets(board);

  const command = (name: string, run: Run) =>
    vscode.commands.registerCommand(name, async (...args: unknown[]) => {
      try {
        await board.keyboardIsBack();
        await run(...args);
      } catch (error) {
        log.error(`${name}: ${messageOf(error)}`);
        tellFailure(error);
      }
    });
  // Even the prompts of these are the server's.
  const servedCommand = (name: string, run: Run) => command(name, (...args) => server.runningClient().then(() => run(...args)));
  // The list passes its query. A menu passes something else.
  const selectionIn = (given: unknown) => (given instanceof Object && "query" in given ? (given as Selection) : undefined);
  const onSelection = (name: string, title: () => string, run: (document: vscode.TextDocument, selection: Selection) => Promise<void>, offersAll = true) =>
    servedCommand(name, async (uri, given) => {
      const document = await targets.document(uri);
      await typing.settled(document);
      const selection = selectionIn(given) ?? (await chooseSelection(server, document.uri, title(), await targets.line(uri), offersAll));
      if (selection) await run(document, selection);
    });
  const startServerFor = (document: vscode.TextDocument) => isSudoku(document) && server.startOnce();

  context.subscriptions.push(
    log,
    typing,
    syncs,
    history,
    board,
    ...BOARD_ACTIONS.map((action) => command(action.command, () => applyAction(server, action))),
    command("sudoku.saveForGame", async (uri) => saveForGame(services, syncs, await targets.document(uri))),
    command("sudoku.repair", (uri) => syncs.change(targets.file(uri), { kind: "repair" })),
    command("sudoku.undoLastChange", (uri) => syncs.change(targets.file(uri), { kind: "undo" })),
    command("sudoku.history", (uri) => history.choose(targets.file(uri))),
    command(RESTORE, (uri, change) => history.restore(targets.file(uri), change as Change)),
    command(MAKE_CHANGE, (uri, change) => syncs.change(targets.file(uri), change as Change)),
    servedCommand("sudoku.mergeWith", async (uri) => mergeWithAnotherCopy(services, await targets.document(uri))),
    servedCommand("sudoku.openBoard", async (uri, line) => board.open(await targets.editor(uri, line))),
    servedCommand("sudoku.newBoard", () => board.openNew(targets.file())),
    servedCommand("sudoku.goToBoard", async (uri) => {
      const document = await targets.document(uri);
      const line = await chooseBoardLine(server, document);
      if (line !== undefined) board.open(await targets.editor(document.uri, line));
    }),
    onSelection("sudoku.printBoards", () => t("print"), (document, selection) => printBoards(server, document.uri, selection)),
    onSelection("sudoku.deleteBoards", () => t("delete"), (document, selection) => arrange(services, document, selection, { kind: "remove" }), false),
    onSelection("sudoku.resetBoards", () => t("reset"), async (document, selection) => arrange(services, document, selection, await chooseReset())),
    servedCommand("sudoku.sortBoards", async (uri, given) => arrange(services, await targets.document(uri), selectionIn(given) ?? {}, await chooseSort())),
    servedCommand("sudoku.guide", (uri, link) => showGuide(server, targets.file(uri), link)),
    servedCommand("sudoku.practise", async (uri, given) => {
      const file = targets.file(uri);
      const technique = typeof given === "string" ? given : await chooseTechnique(server, file);
      if (technique) board.practise(file, technique);
    }),
    command(EXPLAIN, async (code) => explain(await server.runningClient(), String(code))),
    command("sudoku.showHint", (uri, line, cell, message) => board.offerSteps(targets.file(uri), Number(line), Number(cell), String(message))),
    command("sudoku.toggleStackedView", toggleStackedView),
    command("sudoku.copyText", async (text) => {
      await vscode.env.clipboard.writeText(String(text));
      vscode.window.setStatusBarMessage(t("copied"), 4000);
    }),
    command("sudoku.restartServer", () => server.restart()),
    command("sudoku.showLog", () => log.show(true)),
    vscode.workspace.onDidChangeConfiguration((change) => {
      // The client reports this change too, and shows an error if it is stopped halfway through.
      if (change.affectsConfiguration("sudoku.serverPath")) setImmediate(() => void server.restart());
      else if (change.affectsConfiguration("sudoku")) server.sendSettings();
      if (change.affectsConfiguration("editor.wordWrap", { languageId: LANGUAGE })) server.refreshInlayHints();
      clearUnwantedLabels();
    }),
    vscode.workspace.onDidOpenTextDocument(clearUnwantedLabels),
    vscode.workspace.onDidOpenTextDocument(startServerFor),
    log.onDidChangeLogLevel(() => server.restartIfStarted()),
    vscode.window.onDidChangeActiveColorTheme(() => server.sendTheme()),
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
