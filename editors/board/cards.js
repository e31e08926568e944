// The words that stand beside the grid: a step of the help, the likely typos, and messages.

/** @import { Board, Report } from "./protocol.js" */
/** @import { Picture } from "./picture.js" */
import { button, group, html, setText } from "./dom.js";
import { legendOf } from "./legend.js";
import { letterOf } from "./picture.js";
import { word } from "./words.js";

/** @param {Report} report */
export function createHelpCard(report) {
  const technique = Object.assign(button("", word("guide-purpose"), "T", () => report({ kind: "guide" })), { role: "link" });
  const [stage, text] = [html("span"), html("p", { role: "status" })];
  const legend = html("ul", { className: "legend", ariaLabel: word("legend") });
  const element = html("section", { className: "card help" }, html("p", { className: "heading" }, technique, stage), text, legend);

  /** @param {Board} board @param {Picture} picture */
  function draw({ help }, picture) {
    element.hidden = !help;
    technique.hidden = !help?.name;
    technique.disabled = !help?.guide;
    setText(technique, help?.name);
    setText(stage, help?.heading);
    setText(text, help?.text);
    legend.replaceChildren(...(help?.stage ? legendOf(picture) : []));
  }
  return { element, draw };
}

/** @param {Report} report @param {(fix?: number) => void} point Hears of the fix that has the pointer or the focus. */
export function createTypoCard(report, point) {
  const verdict = html("p", { role: "status" });
  const fixes = group("fixes", word("fixes"));
  const legend = html("ul", { className: "legend" });
  const element = html("section", { className: "card typos" }, verdict, fixes, legend);
  let drawn = "";

  /** @param {Board} board @param {Picture} picture */
  function draw({ typos }, { marks }) {
    // New buttons would take the focus from the old.
    if (JSON.stringify([typos]) === drawn) return;
    drawn = JSON.stringify([typos]);
    element.hidden = !typos?.message;
    setText(verdict, typos?.message);
    legend.replaceChildren(...legendOf({ marks: marks.filter(({ role }) => role === "open"), links: [] }));
    const buttons = (typos?.fixes ?? []).map(({ title, givens }, at) => {
      const fix = html("button", { onclick: () => report({ kind: "correct", givens }) }, html("b", { className: "badge" }, letterOf(at)), " ", title);
      fix.onfocus = fix.onpointerenter = () => point(at);
      fix.onblur = fix.onpointerleave = () => point();
      return fix;
    });
    fixes.replaceChildren(...buttons);
    if (document.hasFocus()) buttons[typos?.chosen ?? -1]?.focus();
  }
  return { element, draw };
}

/** @param {Report} report */
export function createMessageCard(report) {
  const [problem, text] = [html("p", { role: "alert" }), html("p", { role: "status" })];
  const offered = html("button", { className: "primary", ariaKeyShortcuts: "O" });
  const element = html("section", { className: "card message" }, problem, text, offered);

  /** @param {Board} board */
  function draw({ offer, ...board }) {
    const sentences = new Set([board.message, offer?.text, board.warning].filter((each) => each && each !== board.problem));
    setText(problem, board.problem);
    setText(text, [...sentences].join("\n"));
    setText(offered, offer?.title);
    offered.hidden = !offer;
    // While a task is open, its button only skips it.
    offered.className = board.practice && offer?.text ? "" : "primary";
    offered.title = `${offer?.title ?? ""} (O)`;
    offered.onclick = offer ? () => report(offer.move ?? { kind: "command" }) : null;
  }
  return { element, offered, draw };
}
