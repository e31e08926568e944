// A grid of any number of cards. Only those near the window exist.
/** @import { Answers, Card } from "./protocol.js" */
import { html } from "../board/dom.js";
import { complain } from "./widgets.js";

const PAGE = 60;
const SPARE_ROWS = 2;

/** @param {(offset: number, limit: number) => Promise<Answers["list"]>} fetchPage @param {(card: Card) => HTMLElement} drawCard */
export function createShelf(fetchPage, drawCard) {
  const element = html("ul", { className: "shelf" });
  /** @type {Map<number, Card[]>} */
  let pages = new Map();
  /** @type {Map<number, { item: HTMLElement, drawn: string }>} */
  const items = new Map();
  let count = 0;

  /** The style sheet decides the columns and a row's height. */
  function measure() {
    const { gridTemplateColumns, gridAutoRows, rowGap } = getComputedStyle(element);
    return { columns: gridTemplateColumns.split(" ").length, pitch: parseFloat(gridAutoRows) + parseFloat(rowGap) };
  }

  function draw() {
    if (!element.isConnected) return removeEventListener("scroll", draw);
    const { columns, pitch } = measure();
    const rows = Math.ceil(count / columns);
    const firstRow = Math.max(0, Math.min(rows - 1, Math.floor(-element.getBoundingClientRect().top / pitch)) - SPARE_ROWS);
    const [first, end] = [firstRow * columns, Math.min(count, (firstRow + Math.ceil(innerHeight / pitch) + 2 * SPARE_ROWS + 1) * columns)];
    Object.assign(element.style, { paddingTop: `${firstRow * pitch}px`, height: `${rows * pitch}px` });
    for (const [at, { item }] of items) if ((at < first || at >= end) && items.delete(at)) item.remove();
    for (let at = end - 1; at >= first; at--) place(at);
  }

  /** A card that stays is left alone, so that it keeps the keyboard. @param {number} at */
  function place(at) {
    const page = Math.floor(at / PAGE);
    if (!pages.has(page)) void load(page, pages).then(draw, complain);
    const entry = items.get(at) ?? { item: html("li", { className: "tile", ariaPosInSet: String(at + 1) }), drawn: "" };
    if (!items.has(at)) element.insertBefore(entry.item, items.get(at + 1)?.item ?? null);
    items.set(at, entry);
    entry.item.ariaSetSize = String(count);
    const card = pages.get(page)?.[at % PAGE];
    if (card && entry.drawn !== (entry.drawn = JSON.stringify(card))) entry.item.replaceChildren(drawCard(card));
  }

  /** @param {number} page @param {Map<number, Card[]>} into */
  async function load(page, into) {
    into.set(page, []);
    const list = await fetchPage(page * PAGE, PAGE);
    into.set(page, list.cards);
    return list;
  }

  let latest = pages;
  /** Asks again for the cards in view. Nothing is returned if a later call has overtaken this one. */
  async function reload() {
    /** @type {Map<number, Card[]>} */
    const fresh = new Map();
    latest = fresh;
    const list = await load(Math.floor(Math.min(count, ...items.keys()) / PAGE), fresh);
    if (latest !== fresh) return undefined;
    [pages, count] = [fresh, list.matches];
    draw();
    return list;
  }

  addEventListener("scroll", draw, { passive: true });
  new ResizeObserver(() => requestAnimationFrame(draw)).observe(element);
  return { element, reload };
}
