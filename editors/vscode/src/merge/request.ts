import { setImmediate } from "node:timers/promises";
import type * as vscode from "vscode";
import { RequestType, type TextDocumentIdentifier, type TextEdit } from "vscode-languageclient/node";
import { applyServerEdits } from "../documents";
import { t } from "../language";
import type { Server } from "../server";
import type { TypingAid } from "../typing/aid";

type Source = { uri: string } | { text: string };

interface Sides {
  theirs: Source;
}

export interface Merge {
  version: number;
  edits: TextEdit[];
  summary: string;
  notes: string[];
}

const MERGE = new RequestType<Sides & { textDocument: TextDocumentIdentifier }, Merge, void>("sudoku/merge");

/** Keys or a reload may overtake a merge, which is then worked out again. */
const ATTEMPTS = 5;

/** Has the server merge another version into a document. */
export class Merger {
  constructor(
    private readonly server: Server,
    private readonly typing: () => TypingAid,
  ) {}

  private async request(document: vscode.TextDocument, sides: Sides): Promise<Merge> {
    await this.typing().settled(document);
    const client = await this.server.runningClient();
    // The client's own listener may have yet to tell the server of a change.
    await setImmediate();
    return client.sendRequest(MERGE, { textDocument: client.code2ProtocolConverter.asTextDocumentIdentifier(document), ...sides });
  }

  /** One undo step. */
  async apply(document: vscode.TextDocument, sides: Sides): Promise<Merge> {
    for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
      const merge = await this.request(document, sides);
      if (merge.version !== document.version) continue;
      if (merge.edits.length === 0) return merge;
      if (await this.typing().asPlainText(document, () => applyServerEdits(document, merge.edits))) return merge;
    }
    throw new Error(t("The text kept changing, or cannot be edited, so nothing was merged. Try again."));
  }
}
