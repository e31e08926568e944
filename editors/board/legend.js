/** @import { Mark, Picture } from "./picture.js" */
import { html, svg } from "./dom.js";
import { linkShape, markShape, REGIONS, regionShape } from "./shapes.js";
import { word } from "./words.js";

/** One item for each kind of mark and link in the picture. @param {Picture} picture */
export function legendOf({ marks, links }) {
  const items = [...new Set(marks.map(({ label }) => label))].map((label) => {
    // A role may be on cells and on candidates at once. Its label then has both swatches.
    const kinds = new Map(marks.filter((mark) => mark.label === label).map((mark) => [!mark.digit, mark]));
    return html("li", {}, ...Array.from(kinds.values(), swatchOf), label);
  });
  for (const strong of new Set(links.map((link) => link.strong))) {
    const arrow = linkShape([0, 56, 68].map((x) => ({ x, y: 0 })), strong);
    items.push(html("li", {}, swatch("0 -20 72 40", arrow, "wide"), strong ? word("strong-link") : word("weak-link")));
  }
  return items;
}

/** @param {Mark} mark */
function swatchOf({ role, digit }) {
  if (!digit && REGIONS.includes(role)) return swatch("-5 -5 110 110", regionShape(role, [0]), "large");
  const shape = markShape(role, Boolean(digit), { x: 0, y: 0 });
  return digit ? swatch("-24 -24 48 48", shape) : swatch("-55 -55 110 110", shape, "large");
}

/** @param {string} viewBox @param {SVGElement} shape */
function swatch(viewBox, shape, size = "") {
  return svg("svg", { viewBox, class: size, "aria-hidden": "true" }, shape);
}
