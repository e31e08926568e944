// A webview may not print, so the page goes to the user's browser as a file.

import { spawn } from "node:child_process";
import { once } from "node:events";
import * as fs from "node:fs/promises";
import * as path from "node:path";
import * as vscode from "vscode";
import { t } from "../language";
import { choose, tell } from "../notifications";
import type { Server } from "../server";
import type { Selection } from "./selection";

export async function printBoards(server: Server, uri: vscode.Uri, selection: Selection): Promise<void> {
  const sizes = [
    { label: t("print-6"), perSheet: 6 },
    { label: t("print-4"), perSheet: 4 },
    { label: t("print-2"), description: t("print-2-means"), perSheet: 2 },
    { label: t("print-1"), description: t("print-1-means"), perSheet: 1 },
  ];
  const extras = [
    { label: t("print-plain"), solutions: false },
    { label: t("print-solutions"), description: t("print-solutions-means"), solutions: true },
  ];
  const size = await choose(sizes, { title: t("print"), placeHolder: t("print-size-prompt") });
  const extra = size && (await choose(extras, { title: t("print"), placeHolder: t("print-solutions-prompt") }));
  if (!extra) return;

  // A browser cannot open a file of another machine, but VS Code can download one from the workspace.
  const isRemote = vscode.env.remoteName !== undefined;
  const workspace = isRemote ? vscode.workspace.workspaceFolders?.[0]?.uri.fsPath : undefined;
  const params = { ...selection, perSheet: size.perSheet, solutions: extra.solutions, save: !workspace };
  const page = await server.request<{ html: string; message?: string; path?: string }>("sudoku/print", uri, params);
  if (page.message) void tell({ text: page.message, warning: true });
  const file = page.path ?? (await writeNew(workspace ?? "", page.html));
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
