// Merging the file of another computer.
/** @import { Screen } from "./protocol.js" */
import { html } from "../board/dom.js";
import { comparison } from "./pictures.js";
import { ask, t } from "./server.js";
import { announce, button, dropZone, messageOf, row, screen } from "./widgets.js";

/** @returns {Screen} */
export function copyScreen() {
  const offered = html("section", { className: "offered", ariaLive: "polite" });
  const element = screen(t("nav-copy"), t("copy-lead"));

  async function merge() {
    const done = await ask("merge");
    offered.replaceChildren();
    await announce(done);
  }

  /** @param {File} file */
  async function take(file) {
    try {
      const [compared, bringsAny] = await ask("offer-copy", file);
      const boards = bringsAny ? [row(button(t("merge"), merge, "primary large")), comparison(compared, [t("now"), t("after-merge")])] : [html("p", {}, t("nothing-to-merge"))];
      offered.replaceChildren(...boards);
    } catch (error) {
      offered.replaceChildren(html("p", {}, `${file.name}: ${messageOf(error)}`));
    }
  }

  element.append(dropZone(t("drop-copy"), element, take), offered);
  return { element };
}
