import * as vscode from "vscode";
import { t } from "../language";
import type { Server } from "../server";
import type { BoardPanel } from "./panel";
import { BoardRequests } from "./requests";

interface PlacedHint {
  line: number;
  cell: number;
  message: string;
}

/** Reports a hint that was placed in the text, and offers to teach it on the board. */
export async function showHint(server: Server, panel: BoardPanel, document: vscode.TextDocument, hint: PlacedHint): Promise<void> {
  // The answer may come long after, when the board is on another line.
  const { anchor } = await new BoardRequests(server, document).board({ position: { line: hint.line, character: 0 } });
  void vscode.window.showInformationMessage(hint.message, t("Show the Steps")).then((choice) => {
    if (choice) panel.teach({ uri: document.uri.toString(), anchor }, hint.cell);
  });
}
