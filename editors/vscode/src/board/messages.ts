// What the extension and the panel's page say to each other.

import type { Board, Intent } from "../../../board/protocol.js";

export interface Message {
  intent: Intent | { kind: "ready" } | { kind: "keyboard"; isHere: boolean } | { kind: "save" };
  /** That of the view on which the user acted. */
  visit: number | undefined;
}

export interface View {
  /** Rises when the cursor in the text brings another board into view. */
  visit: number;
  file: string;
  board: Board;
}

export interface PageWords {
  board: Record<string, string>;
  waiting: string;
}
