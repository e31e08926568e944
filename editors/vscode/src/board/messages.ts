// What the extension and the panel's page say to each other.

import type { Board, Candidate, Move, Step, Typos } from "./protocol";

/** What the user asked for. */
export type Intent =
  | { type: "move"; move: Move }
  | { type: "mark"; candidate: Candidate }
  | { type: "fix"; title: string }
  | { type: "turn"; step: -1 | 1 }
  | { type: "mode"; isEditingGivens: boolean }
  | { type: "hint" | "nudge" | "back" | "apply" | "dismiss" | "guide" }
  | { type: "ready" | "ping" | "new" | "undo" | "redo" | "save" | "remedy" };

export interface Message {
  intent: Intent;
  /** That of the view on which the user acted. */
  visit: number;
}

/** A board of a file, in a form that outlasts a window reload. */
export interface Place {
  uri: string;
  anchor: unknown;
}

export interface Help {
  step: Step;
  /** 0 for the nudge, and then the number of the part. */
  stage: number;
}

export interface View {
  /** Rises whenever something other than the panel's own keys brings another board into view. */
  visit: number;
  place?: Place;
  file: { name: string; path: string };
  board: Board;
  /** The label of a button that cures the board's problem. */
  remedy?: string;
  /** The server is slow, so the board may be out of date. */
  isWaiting: boolean;
  struck: Candidate[];
  help?: Help | "asking";
  typos?: Typos;
  notes: string[];
}

export type Update =
  | { type: "show"; view: View }
  | { type: "pong" }
  /** A board has been opened: take the keyboard, at this cell. */
  | { type: "start"; cell: number; editGivens: boolean }
  /** The cursor in the text is on this cell. */
  | { type: "cursor"; cell: number };
