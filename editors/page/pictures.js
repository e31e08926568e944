// Small boards: alone, on a card, and before and after a change.
/** @import { Card, Comparison, Thumbnail } from "./protocol.js" */
import { html, svg } from "../board/dom.js";
import { t } from "./server.js";
import { paragraphs } from "./widgets.js";

const CELLS = Array.from({ length: 81 }, (_, cell) => cell);
const x = (/** @type {number} */ cell) => (cell % 9) * 10;
const y = (/** @type {number} */ cell) => Math.floor(cell / 9) * 10;
const lines = (/** @type {number[]} */ places) => places.map((at) => `M${at} 0v90M0 ${at}h90`).join("");

/** With a `label`, a screen reader is told its rows. @param {Thumbnail} picture */
export function thumbnail({ digits, kinds, marked }, label = "") {
  // One element for each kind of digit keeps a long collection light.
  const texts = ["w", "u", "h", "p"].map((kind) => {
    const cells = CELLS.filter((cell) => kinds[cell] === kind && digits[cell] !== ".");
    const places = { x: cells.map((cell) => x(cell) + 5).join(" "), y: cells.map((cell) => y(cell) + 7.7).join(" ") };
    return cells.length > 0 && svg("text", { class: kind, ...places }, new Text(cells.map((cell) => digits[cell]).join("")));
  });
  const rows = digits.replace(/./g, "$& ").replace(/.{18}/g, "$&; ");
  return svg(
    "svg",
    { class: "thumbnail", viewBox: "-1 -1 92 92", ...(label ? { role: "img", "aria-label": `${label}: ${rows}` } : { "aria-hidden": "true" }) },
    svg("path", { class: "marked", d: marked.map((cell) => `M${x(cell)} ${y(cell)}h10v10h-10z`).join("") }),
    svg("path", { class: "thin", d: lines([10, 20, 40, 50, 70, 80]) }),
    svg("path", { class: "thick", d: lines([0, 30, 60, 90]) }),
    ...texts.filter((text) => text !== false),
  );
}

/** What a card holds. @param {Card} card */
export function cardFace({ picture, title, stage, progress, status, difficulty }) {
  const bar = html("span", { className: `bar ${stage}` });
  bar.style.setProperty("--progress", `${progress}%`);
  const facts = html("span", { className: "about" }, html("span", {}, status), " ", html("span", {}, difficulty));
  return [thumbnail(picture), html("strong", {}, title), " ", facts, bar];
}

/** @param {Comparison} comparison @param {[string, string]} captions @param {(id: string) => Node} [buttonFor] */
export function comparison({ remarks, boards, more }, captions, buttonFor) {
  const figure = (/** @type {Thumbnail | null} */ picture, /** @type {string} */ caption) =>
    html("figure", {}, picture ? thumbnail(picture, caption) : html("div", { className: "absent" }, t("absent")), html("figcaption", {}, caption));
  const items = boards.map(({ id, title, remarks, before, after }) => {
    const pictures = (before ?? after) ? [html("div", { className: "pair" }, figure(before, captions[0]), figure(after, captions[1]))] : [];
    return html("li", { className: "panel" }, html("h2", {}, title), ...pictures, html("p", {}, remarks.join(" ")), ...(id && buttonFor ? [buttonFor(id)] : []));
  });
  return html("div", { className: "comparison" }, ...paragraphs(remarks), html("ul", {}, ...items), ...paragraphs(more ? [more] : []));
}
