import * as fs from "node:fs";
import * as vscode from "vscode";
import { isSudoku, nameOf } from "../documents";
import { t } from "../language";

/** Why no board can be shown as live, with a cure if there is one. */
export class Obstacle extends Error {
  constructor(
    message: string,
    readonly remedy?: { label: string; run: () => Thenable<unknown> },
  ) {
    super(message);
  }
}

/** The file that the panel is on, whether or not it is open. */
export class ViewedFile implements vscode.Disposable {
  private readonly watcher: vscode.FileSystemWatcher | undefined;

  constructor(
    readonly uri: vscode.Uri,
    onDiskChange: () => void,
  ) {
    if (uri.scheme !== "file") return;
    this.watcher = vscode.workspace.createFileSystemWatcher(new vscode.RelativePattern(vscode.Uri.joinPath(uri, ".."), "*"), false, true);
    this.watcher.onDidCreate(onDiskChange);
    this.watcher.onDidDelete(onDiskChange);
  }

  is(uri: vscode.Uri): boolean {
    return uri.toString() === this.uri.toString();
  }

  /** Two copies of the game's file have one name, so the folder tells them apart. */
  get label(): { name: string; path: string } {
    const hasNamesake = vscode.workspace.textDocuments.some((other) => !this.is(other.uri) && isSudoku(other) && nameOf(other) === nameOf(this));
    return { name: this.uri.path.split("/").slice(hasNamesake ? -2 : -1).join("/"), path: this.uri.fsPath };
  }

  get warning(): string | undefined {
    if (this.uri.scheme !== "file" || fs.existsSync(this.uri.fsPath)) return undefined;
    return t("{0} was deleted, moved or renamed on the disk. This is the editor's copy, and saving writes it again.", nameOf(this));
  }

  get editor(): vscode.TextEditor | undefined {
    return vscode.window.visibleTextEditors.find(({ document }) => this.is(document.uri));
  }

  /** VS Code keeps a document for minutes after its tab has closed, and loads a hidden tab's only when asked. */
  async document(): Promise<vscode.TextDocument> {
    if (!this.hasTab) {
      const remedy = { label: t("Open the file"), run: () => this.show() };
      throw new Obstacle(t("{0} is closed. Open it to go on.", nameOf(this)), remedy);
    }
    const document = vscode.workspace.textDocuments.find(({ uri }) => this.is(uri)) ?? (await vscode.workspace.openTextDocument(this.uri));
    if (!isSudoku(document)) {
      const remedy = { label: t("Treat it as one"), run: () => vscode.languages.setTextDocumentLanguage(document, "sudoku") };
      throw new Obstacle(t("VS Code no longer takes {0} for a sudoku file.", nameOf(this)), remedy);
    }
    return document;
  }

  /** Opens the text without covering the panel, which is in the active group. */
  private show(): Thenable<vscode.TextEditor> {
    const beside = vscode.window.tabGroups.activeTabGroup.viewColumn === vscode.ViewColumn.One ? vscode.ViewColumn.Two : vscode.ViewColumn.One;
    return vscode.window.showTextDocument(this.uri, { viewColumn: this.editor?.viewColumn ?? beside, preserveFocus: true, preview: false });
  }

  get hasTab(): boolean {
    return vscode.window.tabGroups.all
      .flatMap(({ tabs }) => tabs)
      .some(({ input }) => (input instanceof vscode.TabInputText && this.is(input.uri)) || (input instanceof vscode.TabInputTextDiff && this.is(input.modified)));
  }

  dispose(): void {
    this.watcher?.dispose();
  }
}
