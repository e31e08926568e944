// The server's side of a board view, as docs/protocol.md describes it.

import type { TextEdit } from "vscode-languageclient";

export interface Board {
  anchor?: unknown;
  line?: number;
  title: string;
  facts: string[];
  problem?: string;
  cells?: Cell[];
  cursor?: number;
}

export interface Cell {
  digit: number;
  kind: "empty" | "given" | "entry" | "hint" | "unreadable";
  conflict: boolean;
  candidates: number[];
  label: string;
}

export interface Candidate {
  cell: number;
  digit: number;
}

export type Move =
  | ({ kind: "enter" | "give" | "reveal" } & Candidate)
  | { kind: "correct"; givens: Candidate[] }
  | { kind: "solve" | "reset" };

export interface Played {
  version: number;
  edits: TextEdit[];
  anchor: unknown;
  message?: string;
}

export interface Step {
  name?: string;
  guide?: string;
  nudge: string;
  area: number[];
  parts: Part[];
  legend: { role: string; label: string }[];
  eliminate: Candidate[];
  restore?: Candidate[];
  place?: Candidate;
}

export interface Part {
  text: string;
  marks: Mark[];
  links: Link[];
}

export interface Mark {
  cell: number;
  digit?: number;
  role: string;
}

export interface Link {
  from: Candidate;
  to: Candidate;
  strong: boolean;
}

export interface Typos {
  message?: string;
  fixes: Fix[];
  open: number[];
}

export interface Fix {
  title: string;
  givens: Candidate[];
}
