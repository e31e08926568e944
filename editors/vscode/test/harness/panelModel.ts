// What the board panel must do, told without the extension's code. Each board has snapshots of its own for undo.

import { drawn, gameFile } from "./boards";

interface Snapshot {
  /** As `drawn` takes them: ".", "5" or "5+". */
  cells: string[];
  /** Each as 10 × cell + digit. */
  struck: number[];
}

export class BoardModel {
  private now: Snapshot;
  private readonly past: Snapshot[] = [];
  private future: Snapshot[] = [];

  constructor(
    readonly id: number,
    givens: string,
  ) {
    this.now = { cells: givens.match(/[\d.]/g) ?? [], struck: [] };
  }

  get line(): string {
    return drawn(this.id, this.now.cells.join(" "));
  }

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  /** What each cell's label says after its row and column, with candidates shown. */
  get labels(): string[] {
    return this.now.cells.map((content, cell) => {
      if (content !== ".") return `${content.endsWith("+") ? "entry" : "given"} ${content.charAt(0)}`;
      const struck = this.legal(cell).filter((digit) => this.now.struck.includes(10 * cell + digit));
      const left = this.legal(cell).filter((digit) => !struck.includes(digit));
      return ["empty", left.length > 0 && `candidates ${left.join(" ")}`, struck.length > 0 && `struck ${struck.join(" ")}`].filter(Boolean).join(", ");
    });
  }

  enter(cell: number, digit: number): void {
    const { cells, struck } = this.now;
    if (!/^\d$/.test(cells[cell] ?? "")) this.become({ cells: cells.with(cell, digit ? `${digit}+` : "."), struck });
  }

  toggle(cell: number, digit: number): void {
    const { cells, struck } = this.now;
    const mark = 10 * cell + digit;
    if (cells[cell] !== "." || !this.legal(cell).includes(digit)) return;
    this.become({ cells, struck: struck.includes(mark) ? struck.filter((each) => each !== mark) : [...struck, mark] });
  }

  reset(): void {
    this.become({ cells: this.now.cells.map((content) => (content.endsWith("+") ? "." : content)), struck: [] });
  }

  undo(): void {
    this.travel(this.past, this.future);
  }

  redo(): void {
    this.travel(this.future, this.past);
  }

  legal(cell: number): number[] {
    const units = (at: number) => [Math.floor(at / 9), at % 9, Math.floor(at / 27) * 3 + Math.floor((at % 9) / 3)];
    const seen = this.now.cells.filter((_, other) => units(other).some((unit, kind) => unit === units(cell)[kind]));
    return [1, 2, 3, 4, 5, 6, 7, 8, 9].filter((digit) => !seen.some((content) => content.startsWith(String(digit))));
  }

  private become(next: Snapshot): void {
    if (JSON.stringify(next) === JSON.stringify(this.now)) return;
    this.past.push(this.now);
    this.future = [];
    this.now = next;
  }

  private travel(from: Snapshot[], to: Snapshot[]): void {
    const next = from.pop();
    if (!next) return;
    to.push(this.now);
    this.now = next;
  }
}

export class FileModel {
  private at = 0;

  constructor(
    readonly name: string,
    readonly boards: BoardModel[],
  ) {}

  get board(): BoardModel {
    const board = this.boards[this.at];
    if (!board) throw new Error(`${this.name} has no board ${this.at}.`);
    return board;
  }

  get text(): string {
    return gameFile(...this.boards.map(({ line }) => line));
  }

  turn(step: number): void {
    this.goTo(this.at + step);
  }

  goTo(line: number): void {
    this.at = Math.max(0, Math.min(line, this.boards.length - 1));
  }

  add(givens: string): void {
    this.at = this.boards.push(new BoardModel(Math.max(...this.boards.map(({ id }) => id)) + 1, givens)) - 1;
  }
}
