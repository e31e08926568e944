import * as vscode from "vscode";

/** Opens a page that ships with the extension, such as `techniques.md#wings`, at its heading. */
export async function openGuide(extensionUri: vscode.Uri, guide: string): Promise<void> {
  const [page = "", fragment] = guide.split("#");
  await vscode.commands.executeCommand("markdown.showPreviewToSide", vscode.Uri.joinPath(extensionUri, "docs", page).with({ fragment }));
}
