// A shape for each role, so that no two differ by colour alone. Each is drawn around (0, 0).

/** @import { Point } from "./geometry.js" */
import { svg } from "./dom.js";
import { CANDIDATE_RADIUS as R, CELL, distance, SIDE } from "./geometry.js";

const square = (half = R, rx = 3) => svg("rect", { x: -half, y: -half, width: 2 * half, height: 2 * half, rx });
const circle = (r = R) => svg("circle", { r });
const path = (d = "") => svg("path", { d });
const hexagon = (r = R) => path(`M${-r} 0L${-r / 2} ${-0.87 * r}H${r / 2}L${r} 0L${r / 2} ${0.87 * r}H${-r / 2}Z`);

/** @type {Record<string, () => SVGElement[]>} */
const CANDIDATE_SHAPES = {
  pattern: () => [circle(R)],
  spot: () => [path(`M${-R} ${R}V0a${R} ${R} 0 0 1 ${2 * R} 0V${R}Z`)],
  either: () => [hexagon(R + 4)],
  extra: () => [path(`M0 ${-R - 5}L${R + 3} 0L0 ${R + 5}L${-R - 3} 0Z`)],
  on: () => [circle(R)],
  off: () => [square(R - 1, 3)],
  assumed: () => [circle(R + 7)],
  eliminate: () => [circle(R), path(`M${-R} ${R}L${R} ${-R}`)],
  place: () => [square(R + 1, 3)],
  restore: () => [square(R, 3), square(R + 6, 6)],
};

/** @type {Record<string, () => SVGElement[]>} */
const CELL_SHAPES = {
  pattern: () => [square(48, 4)],
  pivot: () => [square(49, 0)],
  wing: () => [square(48, 24)],
  either: () => [path("M-36-48H36L48-36V36L36 48H-36L-48 36V-36Z")],
  reason: () => [circle(38)],
  wrong: () => [square(45, 8), path("M-40 40L40-40")],
  open: () => [path("M-50-50h26l-26 26Z"), square(50, 0)],
  fix: () => [square(44, 8)],
};

/** An outline runs this far inside its cells, clear of the box lines. */
const INSET = 3;

/** The roles of whole rows, columns or boxes. */
export const REGIONS = ["area", "base", "cover"];

/** The shape on a candidate, or else on a cell. @param {string} role @param {boolean} isOnCandidate @param {Point} at */
export function markShape(role, isOnCandidate, { x, y }) {
  const shapes = isOnCandidate ? CANDIDATE_SHAPES : CELL_SHAPES;
  const known = role in shapes ? role : "pattern";
  return svg("g", { class: `${isOnCandidate ? "candidate" : "cell"} ${known}`, transform: `translate(${x} ${y})` }, ...(shapes[known]?.() ?? []));
}

/** A tint over the cells, and one outline around them all. @param {string} role @param {number[]} cells */
export function regionShape(role, cells) {
  const has = (column = 0, row = 0) => column >= 0 && column < SIDE && cells.includes(row * SIDE + column);
  let [tint, outline] = ["", ""];
  for (const cell of new Set(cells)) {
    const [column, row] = [cell % SIDE, Math.floor(cell / SIDE)];
    const [x, y] = [column * CELL, row * CELL];
    tint += `M${x} ${y}h${CELL}v${CELL}h${-CELL}Z`;
    if (!has(column, row - 1)) outline += `M${x} ${y + INSET}h${CELL}`;
    if (!has(column, row + 1)) outline += `M${x} ${y + CELL - INSET}h${CELL}`;
    if (!has(column - 1, row)) outline += `M${x + INSET} ${y}v${CELL}`;
    if (!has(column + 1, row)) outline += `M${x + CELL - INSET} ${y}v${CELL}`;
  }
  return svg("g", { class: `region ${role}` }, svg("path", { class: "tint", d: tint }), svg("path", { class: "outline", d: outline }));
}

/** An arrow along the points: solid for a strong link, dashed for a weak one. @param {Point[]} points @param {boolean} isStrong */
export function linkShape(points, isStrong) {
  const tip = points.at(-1) ?? { x: 0, y: 0 };
  const shaft = points.filter((point, at) => at === 0 || distance(point, tip) > 9);
  const neck = shaft.at(-1) ?? tip;
  const angle = (Math.atan2(tip.y - neck.y, tip.x - neck.x) * 180) / Math.PI;
  return svg(
    "g",
    { class: `link ${isStrong ? "strong" : "weak"}` },
    svg("polyline", { points: shaft.map(({ x, y }) => `${x.toFixed(1)},${y.toFixed(1)}`).join(" ") }),
    svg("path", { d: "M2 0L-15 8V-8Z", transform: `translate(${tip.x} ${tip.y}) rotate(${angle})` }),
  );
}
