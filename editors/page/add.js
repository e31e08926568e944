// New boards: generated, typed in, pasted or from a file. They are shown before they are added.
/** @import { Move } from "../board/protocol.js" */
/** @import { Offer, Screen } from "./protocol.js" */
import { createBoard } from "../board/board.js";
import { html } from "../board/dom.js";
import { cardFace } from "./pictures.js";
import { ask, known, t } from "./server.js";
import { announce, button, complain, difficulties, dropZone, field, link, messageOf, paragraphs, row, screen, select } from "./widgets.js";

/** The other moves are for playing. */
const TYPING = ["type", "pad", "erase", "backspace", "go", "tap", "paste", "undo", "redo", "nextFix", "correct"];

/** @typedef {(asked: Promise<Offer>) => Promise<void>} Show */

/** @param {string} way @returns {Screen} */
export function addScreen(way) {
  const tabs = Object.entries({ "": t("add-generate"), type: t("add-type"), paste: t("add-paste") }).map(([each, label]) =>
    Object.assign(link(label, `add/${each}`, ""), { ariaCurrent: each === way ? "page" : null }),
  );
  const offered = html("section", { className: "offered", ariaLive: "polite" });
  const element = screen(t("add-title"), "", html("nav", { className: "tabs", ariaLabel: t("add-title") }, ...tabs));
  let latest = 0;

  /** @type {Show} */
  async function show(asked) {
    const ticket = ++latest;
    const { cards, notes, accept } = await asked.catch((/** @type {unknown} */ error) => ({ cards: [], notes: [messageOf(error)], accept: null }));
    if (ticket !== latest) return;
    const tiles = cards.map((card) => html("li", { className: "tile" }, html("div", { className: "face" }, ...cardFace(card))));
    offered.replaceChildren(...(accept ? [row(button(accept, add, "primary"))] : []), ...paragraphs(notes), html("ul", { className: "shelf" }, ...tiles));
  }

  if (way === "type") return typing(element);
  element.append(way === "paste" ? pasting(element, show) : generating(show), offered);
  return { element };
}

async function add() {
  const [done, first] = await ask("add");
  const arrived = new Promise((resolve) => addEventListener("hashchange", resolve, { once: true }));
  location.assign(done.change === null ? "#/" : `#/board/${first}`);
  await arrived;
  await announce(done);
}

/** @param {Show} show */
function generating(show) {
  const [difficulty, technique] = [select(difficulties(), "medium"), select([["", t("any")]])];
  const count = select([1, 2, 4, 6, 12, 24, 100].map((each) => [String(each), String(each)]), "6");
  void ask("guide").then(({ sections }) => {
    technique.append(...sections.flatMap(({ techniques }) => techniques).map((each) => html("option", { value: each.technique }, each.name)));
  }, complain);
  technique.onchange = () => (difficulty.disabled = technique.value !== "");
  const generate = () => show(ask("generate", { count: Number(count.value), difficulty: difficulty.value, technique: technique.value }));
  return html("div", { className: "panel row" }, field(t("difficulty"), difficulty), field(t("technique"), technique), field(t("how-many"), count), button(t("generate"), generate, "primary"));
}

/** @param {HTMLElement} area @param {Show} show */
function pasting(area, show) {
  const text = html("textarea", { rows: 9, spellcheck: false, placeholder: t("paste-example") });
  const nothing = Promise.resolve({ cards: [], notes: [], accept: null });
  // The program keeps the last offer that it made, so they are asked for in turn.
  let queue = Promise.resolve();
  const read = (/** @type {File} */ file) => (queue = queue.then(() => show(file.size > 0 ? ask("offer-text", file) : nothing)));
  text.oninput = () => void read(new File([text.value], t("pasted-text")));
  return html("div", { className: "sources" }, field(t("paste-here"), text), dropZone(t("drop-puzzles"), area, read));
}

/** @param {HTMLElement} element @returns {Screen} */
function typing(element) {
  let queue = Promise.resolve();
  const play = (/** @type {Move | undefined} */ move) => {
    const send = async () => board.draw({ ...(await ask("draft", { move })), title: t("new-board"), offer: undefined });
    queue = queue.then(send).catch(complain);
  };
  const board = createBoard(known.words.board, (intent) => TYPING.includes(intent.kind) && play(/** @type {Move} */ (intent)));
  const addTyped = async () => {
    const { accept, notes } = await queue.then(() => ask("offer-draft"));
    if (!accept) throw new Error(notes[0] ?? t("type-first"));
    await add();
  };
  board.element.querySelector(".tools")?.after(row(button(t("add-typed"), addTyped, "primary")));
  element.append(html("div", { className: "playing typing" }, board.element));
  play(undefined);
  return { element, focus: board.focus };
}
