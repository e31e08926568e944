import * as vscode from "vscode";
import { CloseAction, type ErrorHandler, LanguageClient, MessageType, type Middleware, ShowMessageNotification, type StaticFeature } from "vscode-languageclient/node";
import { shadeBoxes } from "./boxShading";
import { SUDOKU_DOCUMENTS } from "./documents";
import { linkCodes } from "./explain";
import { placeHints } from "./inlayHints";
import { commandTitle, language, t } from "./language";
import { tell } from "./notifications";
import { copyToLog, environmentFor } from "./serverLog";

/** Tells the server which of its client commands this extension implements, and that it drives `sudoku/sync`. */
const clientCommands: StaticFeature = {
  fillClientCapabilities(capabilities) {
    const commands = ["sudoku.saveForGame", "sudoku.copyText", "sudoku.openBoard", "sudoku.showHint"];
    capabilities.experimental = { sudoku: { commands, sync: true } };
  },
  initialize: () => undefined,
  getState: () => ({ kind: "static" }),
  clear: () => undefined,
};

/** VS Code applies a resolved edit whatever was typed meanwhile, which would put digits in the wrong cells. */
const dropStaleEdits: Middleware["resolveCodeAction"] = async (action, token, next) => {
  const document = vscode.window.activeTextEditor?.document;
  const version = document?.version;
  const resolved = await next(action, token);
  return document?.version === version ? resolved : action;
};

export function serverIsDown(): string {
  return t("server-down", { restart: commandTitle("restartServer"), log: commandTitle("showLog") });
}

/** The client decides when to give up on a server that crashes, but would say so only in English. */
function inOurWords(stock: () => ErrorHandler): ErrorHandler {
  return {
    error: async (...report) => ({ ...(await stock().error(...report)), handled: true }),
    closed: async () => {
      const result = await stock().closed();
      if (result.action === CloseAction.DoNotRestart) void tell({ text: serverIsDown(), warning: true });
      return { ...result, handled: true };
    },
  };
}

export function serverSettings(): object {
  const settings = vscode.workspace.getConfiguration("sudoku");
  return { sudoku: { severity: settings.get<unknown>("severity"), codeLens: settings.get<unknown>("codeLens"), language: language() } };
}

export function createClient(program: string, storage: string, log: vscode.LogOutputChannel): LanguageClient {
  const client: LanguageClient = new LanguageClient(
    "sudoku",
    "Sudoku",
    { command: program, args: ["--stdio"], options: { env: environmentFor(log) } },
    {
      documentSelector: SUDOKU_DOCUMENTS,
      outputChannel: log,
      errorHandler: inOurWords(() => stockHandler),
      stdioOptions: { stdout: copyToLog, stderr: copyToLog },
      initializationOptions: () => ({ ...serverSettings(), formerStorage: storage }),
      middleware: {
        handleDiagnostics: linkCodes,
        resolveCodeAction: dropStaleEdits,
        // That is for editors without a plugin. Here the typing aid has the key already.
        provideOnTypeFormattingEdits: () => [],
        provideInlayHints: placeHints,
        provideDocumentRangeSemanticTokens: async (document, range, token, next) => {
          const tokens = await next(document, range, token);
          const legend = client.initializeResult?.capabilities.semanticTokensProvider?.legend;
          if (tokens && legend && !token.isCancellationRequested) shadeBoxes(document, range, tokens, legend);
          return tokens;
        },
        // With no answer, VS Code would highlight every like digit in the file.
        provideDocumentHighlights: async (document, position, token, next) => (await next(document, position, token)) ?? [],
      },
    },
  );
  const stockHandler = client.createDefaultErrorHandler();
  client.registerFeature(clientCommands);
  client.onNotification(ShowMessageNotification.type, ({ type, message }) => void tell({ text: message, warning: type <= MessageType.Warning }));
  return client;
}
