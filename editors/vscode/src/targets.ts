import * as vscode from "vscode";
import type { BoardPanel } from "./board/panel";
import { activeSudokuEditor, editorOf } from "./documents";
import { fileWithoutText } from "./sync/binaryTabs";

/** What a command acts on. The server names a document by a string, VS Code's menus by a `Uri`, and the palette not at all. */
export class Targets {
  constructor(private readonly panel: BoardPanel) {}

  /** For a command that needs no text, so that it also works on a file that is closed or taken for binary. */
  file(uri?: unknown): vscode.Uri {
    if (typeof uri === "string") return vscode.Uri.parse(uri, true);
    if (this.panel.queue && this.isPanel(uri)) return this.panel.queue.uri;
    if (uri instanceof vscode.Uri) return uri;
    return fileWithoutText(vscode.window.tabGroups.activeTabGroup.activeTab) ?? activeSudokuEditor().document.uri;
  }

  async document(uri?: unknown): Promise<vscode.TextDocument> {
    return vscode.workspace.openTextDocument(this.file(uri));
  }

  /** A code lens names a line too, and the cursor goes there. */
  async editor(uri?: unknown, line?: unknown): Promise<vscode.TextEditor> {
    const document = await this.document(uri);
    const editor = editorOf(document) ?? (await vscode.window.showTextDocument(document));
    if (typeof line === "number") {
      editor.selection = new vscode.Selection(line, 0, line, 0);
      editor.revealRange(editor.selection, vscode.TextEditorRevealType.InCenterIfOutsideViewport);
    }
    return editor;
  }

  async line(uri?: unknown): Promise<number | undefined> {
    return this.isPanel(uri) ? this.panel.queue?.board.line : (await this.editor(uri)).selection.active.line;
  }

  private isPanel(uri: unknown): boolean {
    return uri instanceof vscode.Uri ? uri.scheme === "webview-panel" : this.panel.isActive;
  }
}
