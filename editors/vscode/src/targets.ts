import * as vscode from "vscode";
import type { BoardPanel } from "./board/panel";
import type { BoardSession } from "./board/session";
import { activeSudokuEditor } from "./documents";
import { fileWithoutText } from "./sync/binaryTabs";

/** What a command acts on. The server names a document by a string, VS Code's menus by a `Uri`, and the palette not at all. */
export class Targets {
  constructor(private readonly panel: BoardPanel) {}

  /** For a command that needs no text, so that it also works on a file that is closed or taken for binary. */
  file(uri?: unknown): vscode.Uri {
    const session = this.sessionOf(uri);
    if (session) return session.file.uri;
    if (typeof uri === "string") return vscode.Uri.parse(uri, true);
    if (uri instanceof vscode.Uri) return uri;
    return fileWithoutText(vscode.window.tabGroups.activeTabGroup.activeTab) ?? activeSudokuEditor().document.uri;
  }

  async document(uri?: unknown): Promise<vscode.TextDocument> {
    const session = this.sessionOf(uri);
    return session ? session.file.document() : vscode.workspace.openTextDocument(this.file(uri));
  }

  /** A code lens names a line too, and the cursor goes there. */
  async editor(uri?: unknown, line?: unknown): Promise<vscode.TextEditor> {
    const document = await this.document(uri);
    const editors = [vscode.window.activeTextEditor, ...vscode.window.visibleTextEditors];
    const editor = editors.find((each) => each?.document === document) ?? (await vscode.window.showTextDocument(document));
    if (typeof line === "number") {
      editor.selection = new vscode.Selection(line, 0, line, 0);
      editor.revealRange(editor.selection, vscode.TextEditorRevealType.InCenterIfOutsideViewport);
    }
    return editor;
  }

  async board(uri?: unknown): Promise<{ document: vscode.TextDocument; line: number | undefined }> {
    const session = this.sessionOf(uri);
    if (session) return { document: await session.file.document(), line: session.line };
    const { document, selection } = await this.editor(uri);
    return { document, line: selection.active.line };
  }

  /** The panel's, if the command came from there. */
  private sessionOf(uri: unknown): BoardSession | undefined {
    const isFromPanel = uri instanceof vscode.Uri ? uri.scheme === "webview-panel" : typeof uri !== "string" && this.panel.isActive;
    return isFromPanel ? this.panel.session : undefined;
  }
}
