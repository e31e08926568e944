import { createInterface } from "node:readline";
import type { Readable } from "node:stream";
import * as vscode from "vscode";

/** Info is every channel's default, so it keeps the server as quiet as its own default. */
const SERVER_LEVELS: Record<vscode.LogLevel, string> = {
  [vscode.LogLevel.Off]: "off",
  [vscode.LogLevel.Error]: "error",
  [vscode.LogLevel.Warning]: "warn",
  [vscode.LogLevel.Info]: "warn",
  [vscode.LogLevel.Debug]: "debug",
  [vscode.LogLevel.Trace]: "trace",
};

const LINE_LEVELS = ["error", "warn", "info", "debug", "trace"] as const;

/** The environment in which the server logs as much as the channel shows. */
export function environmentFor(log: vscode.LogOutputChannel): NodeJS.ProcessEnv {
  return { ...process.env, SUDOKU_LSP_LOG: SERVER_LEVELS[log.logLevel] };
}

/** The language client would mark every line as an error. Only one that names no level, such as a panic, is. */
export function copyToLog(output: Readable, log: vscode.LogOutputChannel): void {
  createInterface({ input: output, crlfDelay: Infinity }).on("line", (line) => {
    const named = /\b[A-Z]{4,5}\b/.exec(line)?.[0].toLowerCase();
    log[LINE_LEVELS.find((level) => level === named) ?? "error"](line);
  });
}
