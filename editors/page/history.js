/** @import { Answers, Screen } from "./protocol.js" */
import { html } from "../board/dom.js";
import { comparison } from "./pictures.js";
import { ask, known, t } from "./server.js";
import { announce, button, complain, row, screen } from "./widgets.js";

const FIRST_SHOWN = 50;

/** @returns {Screen} */
export function historyScreen() {
  const list = html("ol", { className: "changes" });
  let most = FIRST_SHOWN;
  const more = button(t("older"), () => ((most *= 2), refresh()));

  async function refresh() {
    const changes = await ask("history");
    list.replaceChildren(...changes.slice(0, most).map((change, at) => drawChange(change, at === 0, at === changes.length - 1)));
    more.hidden = changes.length <= most;
  }

  refresh().catch(complain);
  return { element: screen(t("nav-history"), t("history-lead"), list, Object.assign(more, { hidden: true })), refresh };
}

/** @param {Answers["history"][number]} change @param {boolean} isLatest @param {boolean} isOldest */
function drawChange({ number, time, author, summary }, isLatest, isOldest) {
  const when = new Date(time).toLocaleString(known.words.language === "en" ? "en-GB" : known.words.language, { dateStyle: "medium", timeStyle: "short" });
  const restore = (/** @type {string | undefined} */ id) => async () => announce(await ask("restore", { number, id }));
  const version = html("div", { className: "version", hidden: true });
  const toggle = Object.assign(button(t("look"), unfold), { ariaExpanded: "false", hidden: isLatest && known.status.isSound });
  const undo = Object.assign(button(t("undo"), async () => announce(await ask("undo", { number }))), { hidden: isOldest });

  async function unfold() {
    if (version.hidden) {
      const compared = await ask("version", { number });
      const boards = comparison(compared, [t("now"), t("then")], (id) => button(t("restore-board"), restore(id)));
      version.replaceChildren(html("p", {}, compared.boards.length > 0 ? t("version-differs") : t("version-same")), boards, row(button(t("restore-file"), restore(undefined), "primary")));
    }
    version.hidden = !version.hidden;
    toggle.ariaExpanded = String(!version.hidden);
  }

  const words = html("div", { className: "what" }, html("strong", {}, summary), html("span", {}, html("time", { dateTime: time }, when), ` · ${author}`));
  return html("li", { className: "panel" }, row(words, toggle, undo), version);
}
