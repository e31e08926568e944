// A shape for each role, so that no two differ by colour alone. Each is drawn around (0, 0).

import { svg } from "./dom";
import { CANDIDATE_RADIUS as R, CELL, distance, type Point, SIDE } from "./geometry";

const square = (half: number, rx: number) => svg("rect", { x: -half, y: -half, width: 2 * half, height: 2 * half, rx });
const circle = (r: number) => svg("circle", { r });
const path = (d: string) => svg("path", { d });
const hexagon = (r: number) => path(`M${-r} 0L${-r / 2} ${-0.87 * r}H${r / 2}L${r} 0L${r / 2} ${0.87 * r}H${-r / 2}Z`);

const CANDIDATE_SHAPES: Record<string, () => SVGElement[]> = {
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

const CELL_SHAPES: Record<string, () => SVGElement[]> = {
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

/** Whether the role is one of whole rows, columns or boxes. */
export function isRegion(role: string): boolean {
  return ["area", "base", "cover"].includes(role);
}

/** The role that stands in for one that this version does not know. */
export function candidateRole(role: string): string {
  return role in CANDIDATE_SHAPES ? role : "pattern";
}

export function candidateShape(role: string, at: Point): SVGElement {
  const known = candidateRole(role);
  return placed(`candidate ${known}`, at, CANDIDATE_SHAPES[known]?.() ?? []);
}

export function cellShape(role: string, at: Point): SVGElement {
  const known = role in CELL_SHAPES ? role : "pattern";
  return placed(`cell ${known}`, at, CELL_SHAPES[known]?.() ?? []);
}

/** A tint over the cells, and one outline around them all. */
export function regionShape(role: string, cells: number[]): SVGElement {
  const has = (column: number, row: number) => column >= 0 && column < SIDE && cells.includes(row * SIDE + column);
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

/** An arrow along the points: solid for a strong link, dashed for a weak one. */
export function linkShape(points: Point[], isStrong: boolean): SVGElement {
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

function placed(className: string, { x, y }: Point, parts: SVGElement[]): SVGElement {
  return svg("g", { class: className, transform: `translate(${x} ${y})` }, ...parts);
}
