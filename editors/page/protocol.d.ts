// What src/web/requests.rs answers.
import type { Board, Guide } from "../board/protocol.js";

export interface Thumbnail {
  digits: string;
  kinds: string;
  marked: number[];
}

export interface Card {
  id: string | null;
  title: string;
  picture: Thumbnail;
  stage: "new" | "started" | "solved";
  progress: number;
  status: string;
  difficulty: string;
}

export interface Status {
  revision: number;
  name: string;
  path: string;
  isSound: boolean;
  boards: number;
  warnings: string[];
  loss: string | null;
  twin: string | null;
  news: string | null;
  last: Card | null;
}

export interface Done {
  message: string;
  change: number | null;
}

export interface Comparison {
  remarks: string[];
  boards: { id: string | null; title: string; remarks: string[]; before: Thumbnail | null; after: Thumbnail | null }[];
  more: string | null;
}

export interface Offer {
  cards: Card[];
  notes: string[];
  accept: string | null;
}

export interface Entry {
  name: string;
  path: string;
  isFolder: boolean;
}

export interface Answers {
  words: { language: string; page: Record<string, string>; board: Record<string, string>; limit: { bytes: number; message: string } };
  guide: Guide;
  status: Status | null;
  trouble: { title: string; text: string; lookedIn: string[]; repair: Comparison | null; isMissing: boolean };
  repair: Done;
  create: Done;
  settle: Done | null;
  browse: { path: string; parent: string | null; entries: Entry[]; starts: Entry[] };
  choose: true;
  list: { cards: Card[]; matches: number; unrated: number; summary: string; practice: Guide["sections"][number]["techniques"] };
  ids: string[];
  arrange: Done;
  print: { text: string; message: string | null };
  export: { text: string };
  play: Board;
  draft: Board;
  "offer-draft": Offer;
  "offer-text": Offer;
  generate: Offer;
  add: [Done, string];
  history: { number: number; time: string; author: string; summary: string }[];
  version: Comparison;
  undo: Done;
  restore: Done;
  "offer-copy": [Comparison, boolean];
  merge: Done;
}

export interface Screen {
  element: HTMLElement;
  /** The file has changed. */
  refresh?: () => unknown;
  /** Without it, the heading takes the keyboard. */
  focus?: () => void;
}
