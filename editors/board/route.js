/** @import { Point } from "./geometry.js" */
import { CANDIDATE_RADIUS, CELL, distance, SIDE } from "./geometry.js";

/** @typedef {Point & { radius: number, weight: number }} Obstruction What a link should keep clear of, and how much that matters. */

/** How far a curve may bow out near each of its ends. */
const BOWS = [0, 22, -22, 45, -45, 75, -75];
const STRIDE = 6;
/** A shorter line would not show its style and its arrowhead. */
const SHORTEST = 36;

/**
 * The curve between two candidates that crosses the least, as points. It stops short of both.
 * @param {Point} from @param {Point} to @param {Obstruction[]} obstructions
 */
export function route(from, to, obstructions) {
  const curves = BOWS.flatMap((first) =>
    BOWS.map((second) => ({ points: curve(from, to, first, second), bend: Math.abs(first) + Math.abs(second) + 2 * Math.abs(first - second) })),
  );
  const reach = distance(from, to) + CELL;
  const near = obstructions.filter((each) => distance(each, from) + distance(each, to) < reach + CELL);
  const costed = curves.map(({ points, bend }) => ({ points, cost: bend / 40 + costOf(points, near) }));
  return costed.reduce((best, each) => (each.cost < best.cost ? each : best)).points;
}

/** @param {Point[]} points @param {Obstruction[]} obstructions */
function costOf(points, obstructions) {
  let [cost, length] = [0, 0];
  points.forEach((point, at) => {
    length += distance(point, points[at - 1] ?? point);
    if (Math.min(point.x, point.y) < 4 || Math.max(point.x, point.y) > SIDE * CELL - 4) cost += 50;
    for (const { x, y, radius, weight } of obstructions) {
      if ((x - point.x) ** 2 + (y - point.y) ** 2 < radius ** 2) cost += weight;
    }
  });
  return cost + 10 * Math.max(0, SHORTEST - length);
}

/** @param {Point} from @param {Point} to @param {number} firstBow @param {number} secondBow */
function curve(from, to, firstBow, secondBow) {
  const length = distance(from, to) || 1;
  const steps = Math.ceil((length + Math.abs(firstBow) + Math.abs(secondBow)) / STRIDE);
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  return Array.from({ length: steps }, (_, step) => {
    const t = step / steps;
    const aside = (3 * t * (1 - t) * ((1 - t) * firstBow + t * secondBow)) / length;
    return { x: from.x + dx * t - dy * aside, y: from.y + dy * t + dx * aside };
  }).filter((point) => Math.min(distance(point, from), distance(point, to)) > CANDIDATE_RADIUS + 1);
}
