/** @import { Card, Screen } from "./protocol.js" */
import { html, setText } from "../board/dom.js";
import { cardFace, thumbnail } from "./pictures.js";
import { createSelectionBar } from "./selection.js";
import { ask, known, t } from "./server.js";
import { createShelf } from "./shelf.js";
import { button, complain, difficulties, field, link, row, screen, select } from "./widgets.js";

/** It is as the player left it when they come back from a board. */
const kept = { search: "", status: "", difficulty: "", order: "", scroll: 0 };

/** @returns {Screen} */
export function collectionScreen() {
  const search = html("input", { type: "search", value: kept.search, placeholder: t("search-example") });
  const status = select([["", t("any")], ["unsolved", t("unsolved")], ["new", t("new")], ["started", t("started")], ["solved", t("solved")], ["duplicates", t("duplicates")]], kept.status);
  const difficulty = select([["", t("any")], ...difficulties()], kept.difficulty);
  const order = select([["", t("order-file")], ["id", t("order-id")], ["-id", t("order-newest")], ["rating", t("order-easiest")], ["-rating", t("order-hardest")], ["-progress", t("order-progress")]], kept.order);
  const query = () => `${status.value} ${difficulty.value} ${search.value}`;
  const filters = html("search", { className: "filters" }, field(t("search"), search), field(t("status"), status), field(t("difficulty"), difficulty), field(t("order"), order));

  /** @type {Set<string>} */
  const chosen = new Set();
  const bar = createSelectionBar(chosen, drawChosen);
  const sorting = () => ({ sort: order.value.replace("-", "") || undefined, reverse: order.value.startsWith("-") });
  const shelf = createShelf((offset, limit) => ask("list", { query: query(), ...sorting(), offset, limit }), drawCard);
  const selectAll = button(t("select-all"), selectListed, "quiet");
  const [next, summary, practice] = [html("section", { className: "next panel" }), html("p", { role: "status" }), row()];
  const element = screen(t("your-boards"), "", next, filters, html("div", { className: "row summary" }, summary, practice, selectAll), shelf.element, bar.element);

  async function selectListed() {
    for (const id of await ask("ids", { query: query() })) chosen.add(id);
    drawChosen();
  }

  /** @param {Card} card */
  function drawCard(card) {
    const id = card.id ?? "";
    const box = html("input", { type: "checkbox", value: id, checked: chosen.has(id), ariaLabel: t("select", { board: card.title }) });
    box.onchange = () => {
      if (!chosen.delete(id)) chosen.add(id);
      drawChosen();
    };
    return html("div", {}, html("a", { href: `#/board/${id}`, className: "face", onclick: () => (kept.scroll = scrollY) }, ...cardFace(card)), html("label", {}, box));
  }

  function drawChosen() {
    for (const box of shelf.element.querySelectorAll("input")) box.checked = chosen.has(box.value);
    bar.draw();
  }

  function drawNext() {
    const { last, boards } = known.status;
    filters.hidden = boards === 0;
    const text = last ? `${last.status} · ${last.difficulty}` : boards === 0 ? t("no-boards") : t("all-solved");
    const action = last ? link(last.stage === "new" ? t("start") : t("go-on"), `board/${last.id ?? ""}`, "button primary") : link(t("add-title"), "add", "button primary");
    next.replaceChildren(...(last ? [thumbnail(last.picture)] : []), html("div", {}, html("h2", {}, last?.title ?? t("nothing-to-play")), html("p", {}, text), action));
  }

  async function reload() {
    const list = await shelf.reload();
    if (!list) return;
    // Only a difficulty, a technique or an order by rating makes the list itself wait for ratings.
    const isGrowing = list.unrated > 0 && `${query()}${order.value}`.trim() !== "";
    setText(summary, isGrowing ? t("still-rating", { found: list.summary }) : list.summary);
    selectAll.hidden = list.matches === 0;
    practice.replaceChildren(...list.practice.map(({ title, technique }) => link(title, `practice/${technique}`)));
    if (isGrowing) setTimeout(() => element.isConnected && void reload().catch(complain), 20);
  }

  filters.oninput = () => {
    Object.assign(kept, { search: search.value, status: status.value, difficulty: difficulty.value, order: order.value });
    // What is out of sight must not be deleted with the rest.
    chosen.clear();
    drawChosen();
    void reload().catch(complain);
  };
  drawNext();
  void reload().then(() => {
    scrollTo(0, kept.scroll);
    kept.scroll = 0;
  }, complain);
  return {
    element,
    refresh() {
      drawNext();
      return reload();
    },
  };
}
