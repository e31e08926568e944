// What can be done to the selected boards.
import { html, setText } from "../board/dom.js";
import { ask, t } from "./server.js";
import { announce, button, complain, dialog, field, row, select } from "./widgets.js";

/** @param {Set<string>} chosen The ids. @param {() => void} onChange */
export function createSelectionBar(chosen, onChange) {
  const query = () => [...chosen].join(" ");
  const clear = () => {
    chosen.clear();
    onChange();
  };
  const arrange = (/** @type {string} */ kind) => async () => {
    const done = await ask("arrange", { query: query(), with: { kind } });
    clear();
    await announce(done);
  };
  const count = html("strong", { role: "status" });
  const element = html(
    "section",
    { className: "selection", ariaLabel: t("selection"), hidden: true },
    count,
    button(t("print"), () => openPrinting(query()), "primary"),
    button(t("export"), () => openExport(query())),
    button(t("reset"), arrange("reset")),
    button(t("delete"), arrange("remove"), "danger"),
    button(t("deselect"), clear, "quiet"),
  );
  function draw() {
    element.hidden = chosen.size === 0;
    setText(count, t("selected", { count: chosen.size }));
  }
  return { element, draw };
}

/** @param {string} query */
export async function openPrinting(query) {
  const perSheet = select([["6", "6"], ["4", "4"], ["2", "2"], ["1", "1"]], query.includes(" ") ? "6" : "1");
  const [solutions, state] = [html("input", { type: "checkbox" }), html("input", { type: "checkbox" })];
  const [frame, message] = [html("iframe", { title: t("print-preview"), className: "paper" }), html("p", { role: "status" })];
  const options = row(field(t("per-sheet"), perSheet), html("label", {}, solutions, t("with-solutions")), html("label", {}, state, t("with-entries")));
  let drawn = Promise.resolve();
  async function draw() {
    const page = await ask("print", { query, with: { perSheet: Number(perSheet.value), solutions: solutions.checked, state: state.checked } });
    setText(message, page.message ?? "");
    await new Promise((onload) => Object.assign(frame, { onload, srcdoc: page.text }));
  }
  options.oninput = () => void (drawn = drawn.then(draw).catch(complain));
  const print = button(t("print-now"), () => drawn.then(() => frame.contentWindow?.print()), "primary");
  dialog(t("print-title"), [options, message, html("div", { className: "preview" }, frame)], [print]);
  await (drawn = draw());
}

/** @param {string} query */
function openExport(query) {
  const formats = [
    { format: "data", name: "sudoku-export.data", label: t("export-data") },
    { format: "line", name: "sudoku.txt", label: t("export-line") },
    { format: "sdk", name: "sudoku.sdk", label: t("export-sdk") },
    { format: "opensudoku", name: "sudoku.opensudoku", label: t("export-opensudoku") },
  ];
  const buttons = formats.map(({ format, name, label }) =>
    button(label, async () => {
      const { text } = await ask("export", { query, with: format });
      html("a", { href: URL.createObjectURL(new Blob([text])), download: name }).click();
      element.close();
    }),
  );
  const element = dialog(t("export-title"), [html("div", { className: "choices" }, ...buttons)], []);
}
