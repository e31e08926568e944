// The section "History" of docs/protocol.md.

import type { Edited } from "../edits";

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

export interface Synced extends Edited {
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
