// A webview may not print, so the page goes to the user's browser as a file.

import { spawn } from "node:child_process";
import { once } from "node:events";
import * as fs from "node:fs/promises";
import * as os from "node:os";
import * as path from "node:path";
import * as vscode from "vscode";
import { t } from "../language";
import { tell } from "../notifications";

export async function showPage(html: string): Promise<void> {
  // A browser cannot open a file of another machine, but VS Code can download one from the workspace.
  const isRemote = vscode.env.remoteName !== undefined;
  const workspace = isRemote ? vscode.workspace.workspaceFolders?.[0]?.uri.fsPath : undefined;
  const file = await writeNew(workspace ?? (await fs.mkdtemp(path.join(os.tmpdir(), "sudoku-print-"))), html);
  if (workspace) {
    void tell({ text: t("printed-remotely", { file: path.basename(file) }) });
    await vscode.commands.executeCommand("revealInExplorer", vscode.Uri.file(file));
  } else if (!isRemote && (await openInBrowser(file))) {
    void tell({ text: t("printed", { file }) });
  } else {
    void tell({ text: t("printed-no-browser", { file }), warning: true });
  }
}

/** Never replaces a file. */
async function writeNew(folder: string, html: string): Promise<string> {
  for (let number = 1; ; number++) {
    const file = path.join(folder, `sudoku-${number}.html`);
    try {
      await fs.writeFile(file, html, { flag: "wx" });
      return file;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "EEXIST") throw error;
    }
  }
}

async function openInBrowser(file: string): Promise<boolean> {
  try {
    if (process.platform !== "win32") return await vscode.env.openExternal(vscode.Uri.file(file));
    // `openExternal` percent-encodes the path, and Windows then cannot find one such as C:\Users\Łukasz.
    const explorer = path.join(process.env.SystemRoot ?? "C:\\Windows", "explorer.exe");
    await once(spawn(explorer, [`"${file}"`], { windowsVerbatimArguments: true, stdio: "ignore" }), "spawn");
    return true;
  } catch {
    return false;
  }
}
