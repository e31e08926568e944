// Choosing another file. A browser's own dialog would give a copy of it, and not its place.
/** @import { Entry, Screen } from "./protocol.js" */
import { html } from "../board/dom.js";
import { ask, look, t } from "./server.js";
import { button, complain, field, row, screen } from "./widgets.js";

/** @returns {Screen} */
export function filesScreen() {
  const path = html("input", { type: "text", spellcheck: false });
  const [starts, entries] = [row(), html("ul", { className: "entries panel", tabIndex: -1 })];
  const form = html("form", { className: "row place" }, field(t("folder"), path), html("button", {}, t("go")));
  form.onsubmit = (event) => {
    event.preventDefault();
    open({ name: "", path: path.value, isFolder: !/\.data"?\s*$/i.test(path.value) }).catch(complain);
  };

  /** @param {Entry} entry */
  async function open(entry) {
    if (entry.isFolder) return browse(entry.path).then(() => entries.focus());
    await ask("choose", { path: entry.path });
    await look();
    location.assign("#/");
  }

  /** @param {string} [place] */
  async function browse(place) {
    const folder = await ask("browse", { path: place });
    path.value = folder.path;
    starts.replaceChildren(...folder.starts.map((entry) => button(entry.name, () => open(entry), "quiet")));
    const up = folder.parent === null ? [] : [{ name: t("folder-up"), path: folder.parent, isFolder: true }];
    const items = [...up, ...folder.entries].map((entry) => button(entry.name, () => open(entry), entry.isFolder ? "folder" : "data"));
    if (folder.entries.every(({ isFolder }) => isFolder)) items.push(button(t("new-file-here"), () => startIn(folder.path), "create"));
    entries.replaceChildren(...items.map((item) => html("li", {}, item)));
  }

  /** @param {string} folder */
  async function startIn(folder) {
    await open({ name: "", path: folder, isFolder: false });
    await ask("create");
    await look();
  }

  browse().catch(complain);
  return { element: screen(t("files-title"), t("files-lead"), form, starts, entries) };
}
