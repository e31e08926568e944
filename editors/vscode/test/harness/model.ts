import { COLUMN, gameFile, overwrite } from "./boards";

export const CELLS = 81;

/** What keys mean for boards, with no thought of text edits. Its cursors stand at one cell of neighbouring lines. */
export class Model {
  field: "pattern" | "state" = "state";
  /** Both count from 0. */
  line = 0;
  cell = 0;
  cursors = 1;
  /** How many cells are selected from `cell` on. */
  selected = 0;

  constructor(public lines: string[]) {}

  get file(): string {
    return gameFile(...this.lines);
  }

  get column(): number {
    return COLUMN[this.field] + this.cell;
  }

  get selection(): string {
    return this.lines[this.line]?.slice(this.column - 1, this.column - 1 + this.selected) ?? "";
  }

  /** Typing or pasting digits and blanks. */
  write(text: string): void {
    this.clearSelection();
    for (const character of text.slice(0, CELLS - this.cell)) this.set(this.cell++, character);
  }

  backspace(): void {
    if (this.selected) this.clearSelection();
    else this.set(--this.cell, " ");
  }

  delete(): void {
    if (this.selected) this.clearSelection();
    else this.set(this.cell, " ");
  }

  private clearSelection(): void {
    for (; this.selected > 0; this.selected--) this.set(this.cell + this.selected - 1, " ");
  }

  private set(cell: number, character: string): void {
    const digit = /[1-9]/.test(character) ? character : " ";
    this.lines = this.lines.map((line, at) => {
      if (at < this.line || at >= this.line + this.cursors) return line;
      if (this.field === "state" && line[COLUMN.type - 1 + cell] === "w") return line;
      const isGiven = this.field === "pattern";
      const type = digit === " " ? "p" : isGiven ? "w" : "u";
      const typed = overwrite(overwrite(line, COLUMN.state + cell, digit), COLUMN.type + cell, type);
      return isGiven ? overwrite(typed, COLUMN.pattern + cell, digit) : typed;
    });
  }
}
