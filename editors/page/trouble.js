// For a file that the game would not open, and for none.
/** @import { Screen } from "./protocol.js" */
import { html, setText } from "../board/dom.js";
import { comparison } from "./pictures.js";
import { ask, look, t } from "./server.js";
import { announce, button, complain, link, row } from "./widgets.js";

/** @returns {Screen} */
export function troubleScreen() {
  const [title, text, body] = [html("h1", { tabIndex: -1 }, t("looking")), html("p", { className: "lead" }), html("div")];

  async function refresh() {
    const trouble = await ask("trouble");
    setText(title, trouble.title);
    setText(text, trouble.text);
    const repair = button(t("repair"), async () => announce(await ask("repair")), "primary large");
    const other = link(t("other-file"), "files", trouble.repair ? "button" : "button primary large");
    const create = button(t("new-file"), () => ask("create").then(() => look()));
    body.replaceChildren(row(...(trouble.repair ? [repair] : []), other, ...(trouble.isMissing ? [create] : [])));
    if (trouble.repair) body.append(comparison(trouble.repair, [t("now"), t("after-repair")]));
    else if (trouble.lookedIn.length > 0) body.append(html("h2", {}, t("looked-in")), html("ul", { className: "paths" }, ...trouble.lookedIn.map((path) => html("li", {}, path))));
  }

  refresh().catch(complain);
  return { element: html("div", { className: "screen" }, title, text, body), refresh };
}
