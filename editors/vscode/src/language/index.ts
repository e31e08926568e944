// `vscode.l10n` follows only VS Code's own language, and many Polish players run an English VS Code.

import * as vscode from "vscode";
import { fill } from "../../../board/words.js";
import englishManifest from "../../package.nls.json";
import polishManifest from "../../package.nls.pl.json";
import { WITHOUT_SERVER } from "./withoutServer";

type Language = "pl" | "en";
type CommandOf<Key> = Key extends `command.${infer Name}` ? Name : never;
export type Words = Record<string, string>;

/** The server's answers to `sudoku/words`. They outlast it. */
export const served: { vscode: Words; board: Words } = { vscode: {}, board: {} };

function displayLanguage(): Language {
  return /^pl\b/i.test(vscode.env.language) ? "pl" : "en";
}

export function language(): Language {
  const setting = vscode.workspace.getConfiguration("sudoku").get<unknown>("language");
  return setting === "pl" || setting === "en" ? setting : displayLanguage();
}

/** The message in the user's language. That can change, so do not keep the result in a constant of the module. */
export function t(id: string, values: Record<string, string | number> = {}): string {
  return fill(WITHOUT_SERVER[id]?.[language()] ?? served.vscode[id] ?? id, values);
}

/** A command as the palette shows it, whatever the setting. */
export function commandTitle(name: CommandOf<keyof typeof englishManifest>): string {
  return `Sudoku: ${(displayLanguage() === "pl" ? polishManifest : englishManifest)[`command.${name}`]}`;
}
