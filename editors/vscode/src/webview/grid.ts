import type { Candidate, Cell } from "../board/protocol";
import { fill } from "../language/fill";
import { html } from "./dom";
import { LAST_CELL, SIDE } from "./geometry";
import type { LabelledMark } from "./picture";
import { candidateRole } from "./shapes";
import { strings } from "./strings";

/** The 81 cells on the page, and which of them is selected. */
export class Grid {
  private readonly elements: HTMLElement[] = [];
  private readonly contents: string[] = [];
  private cells: Cell[] = [];
  private selection = 0;

  constructor(
    private readonly root: HTMLElement,
    private readonly onSelect: () => void,
  ) {
    for (let row = 0; row < SIDE; row++) {
      const line = root.appendChild(document.createElement("div"));
      line.role = "row";
      for (let column = 0; column < SIDE; column++) {
        const element = line.appendChild(document.createElement("div"));
        element.role = "gridcell";
        element.addEventListener("focus", () => {
          this.select(row * SIDE + column);
        });
        this.elements.push(element);
      }
    }
  }

  get selected(): number {
    return this.selection;
  }

  get isSelectionEmpty(): boolean {
    return !this.cells[this.selection]?.digit;
  }

  get hasFocus(): boolean {
    return this.root.contains(document.activeElement);
  }

  select(cell: number): void {
    this.selection = Math.max(0, Math.min(cell, LAST_CELL));
    const digit = this.cells[this.selection]?.digit;
    this.elements.forEach((element, at) => {
      element.tabIndex = at === this.selection ? 0 : -1;
      element.ariaSelected = String(at === this.selection);
      element.classList.toggle("alike", Boolean(digit) && this.cells[at]?.digit === digit);
    });
    this.onSelect();
  }

  focus(cell = this.selection): void {
    this.select(cell);
    this.elements[this.selection]?.focus();
  }

  candidateAt({ target }: MouseEvent): Candidate | undefined {
    if (!(target instanceof HTMLElement) || !target.dataset.candidate || !target.parentElement) return undefined;
    return { cell: this.elements.indexOf(target.parentElement), digit: Number(target.dataset.candidate) };
  }

  /** A marked candidate is drawn even when the others are not. */
  draw(cells: Cell[], struck: Candidate[], marks: LabelledMark[], showCandidates: boolean): void {
    this.cells = cells;
    this.elements.forEach((element, at) => {
      const cell = cells[at];
      const own = marks.filter((mark) => mark.cell === at);
      const legal = showCandidates ? (cell?.candidates ?? []) : [];
      const gone = legal.filter((digit) => struck.some((each) => each.cell === at && each.digit === digit));
      // A click is lost if its element is replaced between press and release.
      const content = JSON.stringify([cell, own, legal, gone]);
      if (content === this.contents[at]) return;
      this.contents[at] = content;

      element.className = cell?.kind ?? "";
      element.classList.toggle("conflict", cell?.conflict ?? false);
      element.ariaLabel = labelOf(cell, legal, gone, own);
      if (cell?.kind === "unreadable") element.replaceChildren("?");
      else if (cell?.digit) element.replaceChildren(String(cell.digit));
      else {
        const digits = new Set([...legal, ...own.flatMap(({ digit }) => (digit ? [digit] : []))]);
        element.replaceChildren(...[...digits].map((digit) => candidateElement(digit, gone.includes(digit), own)));
      }
      const badges = own.map(({ badge }) => badge).join("");
      if (badges) element.append(html("b", "badge", badges));
    });
    this.select(this.selection);
  }
}

function labelOf(cell: Cell | undefined, legal: number[], struck: number[], marks: LabelledMark[]): string {
  const left = legal.filter((digit) => !struck.includes(digit));
  return [
    cell?.label ?? strings.noBoard,
    left.length > 0 && fill(strings.candidates, left.join(" ")),
    struck.length > 0 && fill(strings.struck, struck.join(" ")),
    ...marks.map(({ digit, label }) => (digit ? fill(strings.markedDigit, digit, label) : label)),
  ]
    .filter(Boolean)
    .join(", ");
}

function candidateElement(digit: number, isStruck: boolean, marks: LabelledMark[]): HTMLElement {
  const roles = marks.filter((mark) => mark.digit === digit).map(({ role }) => `marked ${candidateRole(role)}`);
  const element = html(isStruck && roles.length === 0 ? "s" : "small", roles.join(" "), String(digit));
  element.dataset.candidate = String(digit);
  element.style.gridArea = `${Math.ceil(digit / 3)} / ${((digit - 1) % 3) + 1}`;
  return element;
}
