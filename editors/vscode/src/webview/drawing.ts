import type { Candidate, Cell } from "../board/protocol";
import { svg } from "./dom";
import { CANDIDATE_RADIUS, CELL, centreOf, placeOf, SIDE } from "./geometry";
import type { Picture } from "./picture";
import { type Obstruction, route } from "./route";
import { candidateShape, cellShape, isRegion, linkShape, regionShape } from "./shapes";

/** The marks and links. They lie beneath the cells, so that they hide no digit. */
export class Drawing {
  private drawn = "";

  constructor(private readonly root: Element) {}

  draw(picture: Picture, cells: Cell[], candidates: Candidate[]): void {
    // Routing a long chain is too slow to repeat for each key.
    const wanted = JSON.stringify([picture, picture.links.length > 0 && candidates]);
    if (wanted === this.drawn) return;
    this.drawn = wanted;

    const onCells = picture.marks.filter(({ digit }) => !digit);
    const regions = [...new Set(onCells.map(({ role }) => role))].filter(isRegion);
    this.root.replaceChildren(
      ...regions.map((role) => regionShape(role, onCells.filter((mark) => mark.role === role).map(({ cell }) => cell))),
      ...onCells.filter(({ role }) => !isRegion(role)).map(({ cell, role }) => cellShape(role, centreOf(cell))),
      ...linksOf(picture, cells, candidates),
      ...picture.marks.flatMap(({ cell, digit, role }) => (digit ? [candidateShape(role, placeOf({ cell, digit }))] : [])),
    );
  }
}

function linksOf({ links, marks }: Picture, cells: Cell[], candidates: Candidate[]): SVGElement[] {
  if (links.length === 0) return [];
  const digits: Obstruction[] = [
    ...cells.flatMap(({ digit }, cell) => (digit ? [{ ...centreOf(cell), radius: 26, weight: 1 }] : [])),
    ...candidates.map((candidate) => ({ ...placeOf(candidate), radius: CANDIDATE_RADIUS - 1, weight: 4 })),
  ];
  // A line through a marked candidate would seem to end there.
  const marked = marks.flatMap(({ cell, digit }) => (digit ? [{ ...placeOf({ cell, digit }), radius: CANDIDATE_RADIUS + 1, weight: 10 }] : []));
  const obstructions = [...digits, ...marked];
  const arrows = links.map(({ from, to, strong, isOld }) => {
    const points = route(placeOf(from), placeOf(to), obstructions);
    obstructions.push(...points.filter((_, at) => at % 2 === 0).map((point) => ({ ...point, radius: 10, weight: 0.7 })));
    return svg("g", { class: isOld ? "old" : "" }, linkShape(points, strong));
  });
  return [gapsAt(digits), ...arrows];
}

/** A link that finds no way around a digit breaks off there. */
function gapsAt(digits: Obstruction[]): SVGElement {
  const board = { x: 0, y: 0, width: SIDE * CELL, height: SIDE * CELL };
  const gaps = digits.map(({ x, y, radius }) => svg("ellipse", { cx: x, cy: y, rx: 0.75 * radius, ry: radius }));
  return svg("mask", { id: "gaps", maskUnits: "userSpaceOnUse", ...board }, svg("rect", { ...board, fill: "white" }), ...gaps);
}
