/** @import { Cell } from "./protocol.js" */
/** @import { Picture } from "./picture.js" */
import { svg } from "./dom.js";
import { CANDIDATE_RADIUS, CELL, centreOf, placeOf, SIDE } from "./geometry.js";
import { route } from "./route.js";
import { linkShape, markShape, REGIONS, regionShape } from "./shapes.js";

/** The marks and links. They lie beneath the cells, so that they hide no digit. */
export function createDrawing() {
  const element = svg("svg", { class: "drawing", viewBox: `0 0 ${SIDE * CELL} ${SIDE * CELL}`, "aria-hidden": "true" });
  let drawn = "";

  /** @param {Picture} picture @param {Cell[]} cells */
  function draw(picture, cells) {
    // Routing a long chain is too slow to repeat for each key.
    const wanted = JSON.stringify([picture, picture.links.length > 0 && cells]);
    if (wanted === drawn) return;
    drawn = wanted;
    const onCells = picture.marks.filter(({ digit }) => !digit);
    element.replaceChildren(
      ...REGIONS.map((role) => regionShape(role, onCells.filter((mark) => mark.role === role).map(({ cell }) => cell))),
      ...onCells.filter(({ role }) => !REGIONS.includes(role)).map(({ cell, role }) => markShape(role, false, centreOf(cell))),
      ...linksOf(picture, cells),
      ...picture.marks.flatMap(({ cell, digit, role }) => (digit ? [markShape(role, true, placeOf({ cell, digit }))] : [])),
    );
  }
  return { element, draw };
}

/** @param {Picture} picture @param {Cell[]} cells */
function linksOf({ links, marks }, cells) {
  if (links.length === 0) return [];
  const digits = cells.flatMap(({ digit: placed, candidates, struck }, cell) => {
    if (placed) return [{ ...centreOf(cell), radius: 26, weight: 1 }];
    return candidates.filter((digit) => !struck.includes(digit)).map((digit) => ({ ...placeOf({ cell, digit }), radius: CANDIDATE_RADIUS - 1, weight: 4 }));
  });
  // A line through a marked candidate would seem to end there.
  const marked = marks.flatMap(({ cell, digit }) => (digit ? [{ ...placeOf({ cell, digit }), radius: CANDIDATE_RADIUS + 1, weight: 10 }] : []));
  const obstructions = [...digits, ...marked];
  const arrows = links.map(({ from, to, strong, old }) => {
    const points = route(placeOf(from), placeOf(to), obstructions);
    obstructions.push(...points.filter((_, at) => at % 2 === 0).map((point) => ({ ...point, radius: 10, weight: 0.7 })));
    return svg("g", { class: old ? "old" : "" }, linkShape(points, strong));
  });
  // A link that finds no way around a digit breaks off there.
  const whole = { x: 0, y: 0, width: SIDE * CELL, height: SIDE * CELL };
  const gaps = digits.map(({ x, y, radius }) => svg("ellipse", { cx: x, cy: y, rx: 0.75 * radius, ry: radius }));
  return [svg("mask", { id: "sudoku-gaps", maskUnits: "userSpaceOnUse", ...whole }, svg("rect", { ...whole, fill: "white" }), ...gaps), ...arrows];
}
