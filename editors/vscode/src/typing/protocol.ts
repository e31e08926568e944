import { type Position, RequestType, type TextDocumentIdentifier, type TextEdit } from "vscode-languageclient/node";

export interface Change {
  start: Position;
  removed: string;
  inserted: string;
  /** Where the cursor stood before a deletion, or where its selection was begun. */
  from?: Position;
}

/** What one key or command did, in the order applied. */
export type Step = Change[];

export interface MendParams {
  textDocument: TextDocumentIdentifier;
  steps: Step[];
  cursors: Position[];
}

export interface Mend {
  version: number;
  edits: TextEdit[];
  cursors: Position[];
  message?: string;
}

export const MEND = new RequestType<MendParams, Mend, void>("sudoku/mend");
