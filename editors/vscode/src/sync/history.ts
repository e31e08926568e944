import * as vscode from "vscode";
import { nameOf } from "../documents";
import { t } from "../language";
import { choose, tell } from "../notifications";
import { commandButton, element, openPage, type Page } from "../pages";
import type { Server } from "../server";
import type { Change, History, Version } from "./protocol";
import type { Syncs } from "./syncs";

/** Takes a file's URI and a `Change`. */
export const RESTORE = "sudoku.restoreVersion";
const CHOOSE = "sudoku.history";

/** The command History: a list of the file's versions, and a page for the chosen one. */
export class HistoryView implements vscode.Disposable {
  private page: Page | undefined;

  constructor(
    private readonly server: Server,
    private readonly syncs: Syncs,
  ) {}

  async choose(uri: vscode.Uri): Promise<void> {
    const { versions, message } = await this.server.request<History>("sudoku/history", uri);
    if (message) void tell({ text: message });
    if (versions.length === 0) return;
    const title = t("history-title", { file: nameOf({ uri }) });
    const rows = versions.map(({ number, title: label, summary }) => ({ number, label, detail: summary }));
    const chosen = await choose(rows, { title, matchOnDetail: true, placeHolder: t("history-prompt") });
    if (!chosen) return;
    const version = await this.server.request<Version>("sudoku/version", uri, { number: chosen.number });
    const page = this.page ?? this.openPage(title);
    page.panel.title = title;
    page.draw(bodyOf(version, uri));
    page.panel.reveal();
  }

  /** The page closes, as it compares with a file that is no more. */
  async restore(uri: vscode.Uri, change: Change): Promise<void> {
    await this.syncs.change(uri, change);
    this.dispose();
  }

  dispose(): void {
    this.page?.panel.dispose();
  }

  private openPage(title: string): Page {
    // Two boards side by side need the width of the text.
    this.page = openPage("sudoku.version", title, [RESTORE, CHOOSE], { viewColumn: vscode.ViewColumn.One, preserveFocus: false });
    this.page.panel.onDidDispose(() => (this.page = undefined));
    return this.page;
  }
}

/** Each choice is a button above its part of the page. */
function bodyOf({ title, page, choices }: Version, uri: vscode.Uri): string {
  const lines = page.split("\n");
  const part = (start: number, end: number | undefined) => {
    const text = lines.slice(start, end).filter((line) => line !== title).join("\n").trimEnd();
    return text ? element(text.trim().includes("\n") ? "pre" : "p", text) : "";
  };
  const parts = choices.map((choice, at) => {
    // The page itself says what the first choice, the whole file, would change.
    const detail = at > 0 ? element("span", choice.detail) : "";
    return `<p>${commandButton(choice.title, RESTORE, uri.toString(), choice.change)}${detail}</p>${part(choice.line, choices[at + 1]?.line)}`;
  });
  const back = `<p>${commandButton(t("history-another"), CHOOSE, uri.toString())}</p>`;
  return element("h1", title) + back + part(0, choices[0]?.line) + parts.join("");
}
