import { html, svg } from "./dom";
import type { LabelledMark, Picture } from "./picture";
import { candidateShape, cellShape, isRegion, linkShape, regionShape } from "./shapes";
import { strings } from "./strings";

const ORIGIN = { x: 0, y: 0 };

/** One item for each kind of mark and link in the picture. */
export function legendOf({ marks, links }: Pick<Picture, "marks" | "links">): HTMLElement[] {
  const swatches = new Map<string, Map<string, SVGElement>>();
  for (const mark of marks) {
    // A role may be on cells and on candidates at once. Its label then has both swatches.
    const shapes = swatches.get(mark.label) ?? new Map<string, SVGElement>();
    swatches.set(mark.label, shapes.set(`${mark.role} ${String(!mark.digit)}`, swatchOf(mark)));
  }
  const styles = [true, false].filter((strong) => links.some((link) => link.strong === strong));
  return [
    ...[...swatches].map(([label, shapes]) => html("li", "", ...shapes.values(), label)),
    ...styles.map((strong) => {
      const arrow = linkShape([0, 56, 68].map((x) => ({ x, y: 0 })), strong);
      return html("li", "", swatch("0 -20 72 40", arrow, "wide"), strong ? strings.strongLink : strings.weakLink);
    }),
  ];
}

function swatchOf({ role, digit }: LabelledMark): SVGElement {
  if (digit) return swatch("-24 -24 48 48", candidateShape(role, ORIGIN));
  return isRegion(role) ? swatch("-5 -5 110 110", regionShape(role, [0]), "large") : swatch("-55 -55 110 110", cellShape(role, ORIGIN), "large");
}

function swatch(viewBox: string, shape: SVGElement, size = ""): SVGElement {
  return svg("svg", { viewBox, class: size, "aria-hidden": "true" }, shape);
}
