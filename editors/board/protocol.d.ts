// The parts of "Board views" in docs/protocol.md that are drawn or reported.

export interface Board {
  anchor?: unknown;
  id?: string;
  line?: number;
  title: string;
  facts: string[];
  problem?: string;
  cells?: Cell[];
  selected: number;
  mode: Mode;
  showsCandidates?: boolean;
  digitFirst?: boolean;
  highlight?: number;
  remaining?: number[];
  canUndo?: boolean;
  canRedo?: boolean;
  message?: string;
  warning?: string;
  offer?: { text?: string; title: string; move?: Move; command?: string };
  help?: Help;
  practice?: { name: string; guide: string };
  typos?: { message?: string; fixes: { title: string; givens: Candidate[] }[]; open: number[]; chosen?: number };
}

export type Mode = "play" | "pencil" | "givens";

export interface Cell {
  digit: number;
  kind: "empty" | "given" | "entry" | "hint" | "unreadable";
  conflict: boolean;
  wrong?: true;
  candidates: number[];
  struck: number[];
  notes: number[];
  label: string;
}

export interface Candidate {
  cell: number;
  digit: number;
}

export interface Help {
  stage: number;
  stages: number;
  name?: string;
  guide?: string;
  heading: string;
  next: string;
  text: string;
  marks: { cell: number; digit?: number; role: string }[];
  links: { from: Candidate; to: Candidate; strong: boolean; old?: true }[];
  legend: { role: string; label: string }[];
}

export type Move =
  | { kind: "type" | "pad" | "highlight"; digit: number }
  | { kind: "mark"; digit: number; cell?: number }
  | { kind: "select" | "tap" | "teach"; cell: number }
  | { kind: "go"; to: "left" | "right" | "up" | "down" | "home" | "end" }
  | { kind: "mode" | "toggle"; mode: Mode }
  | { kind: "turn"; step: -1 | 1 }
  | { kind: "practise"; technique: string }
  | { kind: "paste"; text: string }
  | { kind: "correct"; givens: Candidate[] }
  | { kind: "erase" | "backspace" | "undo" | "redo" | "candidates" | "digitFirst" | "nextFix" | "endPractice" }
  | { kind: "help" | "back" | "nudge" | "apply" | "dismiss" | "check" | "rewind" | "clearHints" | "solve" | "reset" };

/** A move for the server, or what only the host can do: run the offer's command, open the guide or the list, ask for a new board. */
export type Intent = Move | { kind: "command" } | { kind: "guide" } | { kind: "list" } | { kind: "newBoard" };

export interface Guide {
  sections: { link?: string; title: string; html: string; techniques: Practisable[] }[];
}

export interface Practisable {
  technique: string;
  name: string;
  difficulty: string;
  title: string;
}

export type Report = (intent: Intent) => void;
