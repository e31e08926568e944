import type { View } from "../board/messages";
import type { Candidate } from "../board/protocol";
import { byId, setText } from "./dom";
import { Drawing } from "./drawing";
import type { Grid } from "./grid";
import type { Mode } from "./keys";
import { drawLesson } from "./lessonCard";
import { pictureOf } from "./picture";
import { strings } from "./strings";
import type { TypoCard } from "./typoCard";

export const MODES: Mode[] = ["play", "pencil", "givens"];

/** Draws the whole page. */
export class Screen {
  private readonly drawing = new Drawing(byId("drawing"));

  constructor(
    private readonly grid: Grid,
    private readonly typos: TypoCard,
  ) {}

  draw(view: View, mode: Mode, wantsCandidates: boolean): void {
    const { board, struck } = view;
    const hadFocus = document.activeElement;
    this.typos.draw(view.typos);
    const picture = pictureOf(view, this.typos.chosen);
    const showCandidates = wantsCandidates || picture.needsCandidates;
    const cells = board.cells ?? [];

    setText(byId("title"), board.title);
    setText(byId("file"), view.file.name);
    byId("file").title = view.file.path;
    setText(byId("facts"), board.facts.join(" · "));
    setText(byId("problem"), board.problem ?? "");
    setText(byId("remedy"), view.remedy ?? "");
    byId("remedy").hidden = !view.remedy || view.isWaiting;
    setText(byId("note"), view.notes.join("\n"));
    setText(byId("keys"), strings.keys[mode]);
    for (const each of MODES) byId(each).ariaPressed = String(each === mode);
    byId("candidates").ariaPressed = String(wantsCandidates);
    byId("grid").ariaReadOnly = String(board.problem !== undefined);
    byId("main").dataset.mode = mode;
    byId("main").classList.toggle("teaching", view.help !== undefined);

    drawLesson(view.help, picture);
    this.grid.draw(cells, struck, picture.marks, showCandidates);
    const isLeft = ({ cell, digit }: Candidate) => !struck.some((each) => each.cell === cell && each.digit === digit);
    this.drawing.draw(picture, cells, cells.flatMap(({ candidates }, cell) => candidates.map((digit) => ({ cell, digit }))).filter(isLeft));

    // The keyboard must not be left on a button that has gone.
    if (document.hasFocus() && hadFocus && !hadFocus.checkVisibility()) this.grid.focus();
  }
}
