import { execFile } from "node:child_process";
import * as fs from "node:fs";
import * as os from "node:os";
import * as path from "node:path";
import { promisify } from "node:util";
import * as vscode from "vscode";
import { messageOf } from "./notifications";
import { t } from "./language";

const BUNDLED_NAME = process.platform === "win32" ? "sudoku-lsp.exe" : "sudoku-lsp";

/** The program that `sudoku.serverPath` names, else the bundled one. An error says what to do. */
export function findServer(extensionPath: string): string {
  // In an untrusted workspace VS Code leaves out the workspace's value: see `restrictedConfigurations`.
  const setting = vscode.workspace.getConfiguration("sudoku").get<unknown>("serverPath");
  if (typeof setting === "string" && setting.trim() !== "") {
    const program = absolute(setting.trim());
    if (isProgram(program)) return program;
    throw new Error(t("no-program", { program }));
  }
  const bundled = path.join(extensionPath, "server", BUNDLED_NAME);
  if (isProgram(bundled)) return bundled;
  throw new Error(t("no-built-in-program", { program: bundled }));
}

/** Asked first, because the language client waits for ever on a program that is not a server. */
export async function serverVersion(program: string): Promise<string> {
  try {
    const { stdout } = await promisify(execFile)(program, ["--version"], { timeout: 20_000, windowsHide: true });
    if (!stdout.startsWith("sudoku-lsp")) throw new Error(t("another-program"));
    return stdout.trim();
  } catch (cause) {
    throw new Error(t("did-not-start", { program, cause: messageOf(cause).trim() }), { cause });
  }
}

function absolute(setting: string): string {
  if (/^~[/\\]/.test(setting)) return path.join(os.homedir(), setting.slice(2));
  if (path.isAbsolute(setting)) return setting;
  // Even from the user's own settings, a relative path lets the workspace supply the program.
  const folder = vscode.workspace.workspaceFolders?.[0];
  if (folder && vscode.workspace.isTrusted) return path.resolve(folder.uri.fsPath, setting);
  throw new Error(t("relative-path"));
}

function isProgram(file: string): boolean {
  try {
    fs.accessSync(file, fs.constants.X_OK);
    return fs.statSync(file).isFile();
  } catch {
    return false;
  }
}
