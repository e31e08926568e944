import { randomUUID } from "node:crypto";
import * as fs from "node:fs";
import * as path from "node:path";
import type { Candidate } from "../board/protocol";

const VERSION = 1;

/** Why a puzzle's marks are not what the disk should hold. */
export type Trouble = "damaged" | "newer" | "inaccessible";

export interface Marks {
  struck: Candidate[];
  trouble?: Trouble;
}

export interface MarkChange {
  /** The 81 givens row by row, with "." for the other cells. */
  givens: string;
  strike: Candidate[];
  restore: Candidate[];
}

export function includes(all: Candidate[], { cell, digit }: Candidate): boolean {
  return all.some((each) => each.cell === cell && each.digit === digit);
}

/**
 * The struck candidates, in one file a puzzle, as docs/vscode.md describes it. Each change is made to what the
 * file holds just then, so that it keeps what another window wrote.
 */
export class MarkStore {
  /** Marks that could not be written serve until the window closes. */
  private readonly unsaved = new Map<string, Marks>();

  constructor(private readonly folder: string) {}

  read(givens: string): Marks {
    const unsaved = this.unsaved.get(givens);
    if (unsaved) return unsaved;
    try {
      return parse(fs.readFileSync(this.fileOf(givens), "utf8"));
    } catch (error) {
      return (error as NodeJS.ErrnoException).code === "ENOENT" ? { struck: [] } : { struck: [], trouble: "inaccessible" };
    }
  }

  change({ givens, strike, restore }: MarkChange): void {
    const { struck: before, trouble } = this.read(givens);
    const struck = [...before.filter((each) => !includes(restore, each)), ...strike.filter((each) => !includes(before, each))];
    if (trouble === "newer" || trouble === "inaccessible") this.unsaved.set(givens, { struck, trouble });
    else if (!this.write(givens, struck)) this.unsaved.set(givens, { struck, trouble: "inaccessible" });
  }

  private write(givens: string, struck: Candidate[]): boolean {
    const draft = path.join(this.folder, `${randomUUID()}.new`);
    try {
      if (struck.length === 0) {
        fs.rmSync(this.fileOf(givens), { force: true });
      } else {
        fs.mkdirSync(this.folder, { recursive: true });
        fs.writeFileSync(draft, JSON.stringify({ version: VERSION, struck }));
        fs.renameSync(draft, this.fileOf(givens));
      }
      return true;
    } catch {
      fs.rm(draft, () => undefined);
      return false;
    }
  }

  private fileOf(givens: string): string {
    return path.join(this.folder, `${givens.replaceAll(".", "0")}.json`);
  }
}

function parse(text: string): Marks {
  try {
    const { version, struck } = JSON.parse(text) as { version?: unknown; struck?: unknown };
    if (typeof version === "number" && version > VERSION) return { struck: [], trouble: "newer" };
    if (version === VERSION && Array.isArray(struck) && struck.every(isCandidate)) return { struck };
  } catch {
    // What is not JSON is as damaged as JSON of another shape.
  }
  return { struck: [], trouble: "damaged" };
}

function isCandidate(value: unknown): value is Candidate {
  const { cell, digit } = value as Partial<Candidate>;
  const isBetween = (number: unknown, low: number, high: number) => Number.isInteger(number) && Number(number) >= low && Number(number) <= high;
  return isBetween(cell, 0, 80) && isBetween(digit, 1, 9);
}
