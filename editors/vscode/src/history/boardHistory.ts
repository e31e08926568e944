import type { MarkChange } from "../marks/store";
import type { Direction } from "../typing/journal";
import type { LineChange } from "./lineChanges";

/** One undo step of one board. If only marks changed, `before` and `after` are equal. */
export interface Change extends LineChange {
  marks?: MarkChange;
}

/** A board's line as it is, or as it was before it was deleted. */
export interface LineState {
  text: string;
  isDeleted: boolean;
}

type Stacks = Record<Direction, Change[]>;

/**
 * An undo history for each board of a file. VS Code's own is one for the whole file, and would change boards out of view.
 * A history is found by the text that its last step left, so it never applies to a line that changed unrecorded.
 */
export class BoardHistory {
  private readonly boards = new Map<string, Stacks>();

  record(change: Change): void {
    const stacks = this.carry(change);
    stacks.undo.push(change);
    stacks.redo = [];
  }

  /** Makes the marks part of the step that left this line. */
  amend(text: string, marks: MarkChange): void {
    const step = this.boards.get(text)?.undo.at(-1);
    if (step) step.marks = marks;
  }

  /** The change that an undo or a redo would make. */
  next({ text, isDeleted }: LineState, direction: Direction): Change | undefined {
    const step = this.boards.get(keyOf(isDeleted ? undefined : text, text))?.[direction].at(-1);
    return step && reversed(step);
  }

  /** Notes that the change from `next` has been made. */
  took(change: Change, direction: Direction): void {
    const stacks = this.carry(change);
    stacks[direction].pop();
    stacks[opposite(direction)].push(change);
  }

  /** Notes an undo or redo in the text. Returns the marks that go with the step that it took. */
  retrace(change: LineChange): MarkChange | undefined {
    const stacks = this.boards.get(keyOf(change.before, change.after));
    for (const direction of ["undo", "redo"] as const) {
      const steps = stacks?.[direction] ?? [];
      const at = steps.findLastIndex(({ before, after }) => before !== after);
      const step = steps[at];
      if (!step || step.before !== change.after) continue;
      // The text's undo passes over marks, whose steps now belong to the line that it left.
      const text = change.after ?? change.before;
      const marksOnly = steps.splice(at + 1).map((each) => ({ ...each, before: text, after: text }));
      const taken = reversed(step);
      this.took(taken, direction);
      if (change.after !== undefined) steps.push(...marksOnly);
      return taken.marks;
    }
    this.record(change);
    return undefined;
  }

  /** Files the board's history under the line that the change leaves. */
  private carry({ before, after }: LineChange): Stacks {
    const stacks = this.boards.get(keyOf(before, after)) ?? { undo: [], redo: [] };
    this.boards.delete(keyOf(before, after));
    this.boards.set(keyOf(after, before), stacks);
    return stacks;
  }
}

/** No line holds a line end, so that marks one which is not in the file. */
function keyOf(text: string | undefined, otherwise = ""): string {
  return text ?? `\n${otherwise}`;
}

function opposite(direction: Direction): Direction {
  return direction === "undo" ? "redo" : "undo";
}

function reversed({ before, after, line, marks }: Change): Change {
  return { before: after, after: before, line, marks: marks && { givens: marks.givens, strike: marks.restore, restore: marks.strike } };
}
