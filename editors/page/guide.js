/** @import { Screen } from "./protocol.js" */
import { html } from "../board/dom.js";
import { ask, t } from "./server.js";
import { complain, link, row, screen } from "./widgets.js";

/** @param {string} wanted The section to unfold, as a help names it. @returns {Screen} */
export function guideScreen(wanted) {
  const element = screen(t("nav-guide"), t("guide-lead"));
  void ask("guide").then(({ sections }) => {
    for (const [at, { link: name, title, html: text, techniques }] of sections.entries()) {
      // It is the program's own text.
      const lesson = html("div", { className: "lesson", innerHTML: text });
      for (const diagram of lesson.querySelectorAll("pre")) diagram.tabIndex = 0;
      const buttons = row(...techniques.map((each) => Object.assign(link(each.name, `practice/${each.technique}`), { ariaLabel: each.title })));
      const details = html("details", { open: name === wanted }, html("summary", {}, t("read")), lesson);
      const section = html("section", { className: "panel family" }, html("h2", {}, at === 0 ? t("guide-terms") : title), buttons, details);
      element.append(section);
      if (name === wanted) section.scrollIntoView();
    }
  }, complain);
  return { element };
}
