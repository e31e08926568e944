// The section "History" of docs/protocol.md.

import { NotificationType, RequestType, type TextDocumentIdentifier, type TextEdit } from "vscode-languageclient/node";

/** A notice's button or a version's choice may hold kinds and keys that only the server knows. */
export interface Change {
  kind: string;
}

export type SyncEvent = "look" | "willSave" | "willAutoSave" | "undo" | "savedForGame" | "applied" | { change: Change };

export interface Notice {
  kind: string;
  warning: boolean;
  text: string;
  details: string[];
  button?: { title: string; change?: Change; open?: string; command?: string };
}

export interface Game {
  text: string;
  detail: string;
}

export interface Synced {
  version?: number;
  edits: TextEdit[];
  reload: boolean;
  game?: Game;
  notices: Notice[];
}

export interface History {
  versions: { number: number; title: string; summary: string }[];
  message?: string;
}

export interface Version {
  title: string;
  page: string;
  choices: { title: string; detail: string; line: number; change: Change }[];
}

interface OfFile {
  textDocument: TextDocumentIdentifier;
}

export const NEEDS_SYNC = new NotificationType<OfFile>("sudoku/needsSync");
export const SYNC = new RequestType<OfFile & { dirty: boolean; hasFile: boolean; event: SyncEvent }, Synced, void>("sudoku/sync");
export const HISTORY = new RequestType<OfFile, History, void>("sudoku/history");
export const VERSION = new RequestType<OfFile & { number: number }, Version, void>("sudoku/version");
