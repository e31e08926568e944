import type * as vscode from "vscode";
import type { TextEdit } from "vscode-languageclient/node";
import { applyServerEdits } from "./documents";
import { t } from "./language";
import type { Server } from "./server";
import type { TypingAid } from "./typing/aid";

/** Keys or a reload may overtake the server's edits, which are then asked for again. */
export const ATTEMPTS = 8;

export interface Services {
  server: Server;
  typing: () => TypingAid;
  log: vscode.LogOutputChannel;
}

export interface Edited {
  version: number;
  edits: TextEdit[];
}

/** As one undo step, which the typing aid leaves alone. False if the text is no longer the one that they are for. */
export async function applyIfCurrent({ typing }: Services, document: vscode.TextDocument, { version, edits }: Edited): Promise<boolean> {
  return version === document.version && typing().asPlainText(document, () => applyServerEdits(document, edits));
}

/** Sends a request, and applies the edits of its answer. */
export async function requestEdits<Answer extends Edited>(services: Services, method: string, document: vscode.TextDocument, params: object): Promise<Answer> {
  for (let attempt = 0; attempt < ATTEMPTS && !document.isClosed; attempt++) {
    await services.typing().settled(document);
    const answer = await services.server.request<Answer>(method, document.uri, params);
    if (answer.edits.length === 0 || (await applyIfCurrent(services, document, answer))) return answer;
  }
  throw new Error(t("text-changed"));
}
