/** @import { Done } from "./protocol.js" */
import { html } from "../board/dom.js";
import { ask, known, look, t } from "./server.js";

export const toasts = html("div", { className: "toasts", role: "status" });

/** It stays until it is closed, another comes, or the screen is left. @param {string} text @param {Node[]} buttons */
export function toast(text, ...buttons) {
  const close = html("button", { className: "quiet", ariaLabel: t("close"), onclick: () => toasts.replaceChildren() }, "✕");
  toasts.replaceChildren(html("div", { className: "toast" }, html("p", {}, text), ...buttons, close));
}

/** @param {unknown} error */
export function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}

/** @param {unknown} error */
export function complain(error) {
  if (!known.isLost) toast(messageOf(error));
}

/** Says what a change did, with a way back. @param {Done | null} done */
export async function announce(done) {
  await look();
  if (!done) return;
  const undo = button(t("undo"), async () => announce(await ask("undo", { number: done.change })));
  toast(done.message, ...(done.change === null ? [] : [undo]));
}

/** A second press does nothing while the first is at work. @param {string} label @param {() => unknown} press */
export function button(label, press, className = "") {
  const element = html("button", { type: "button", className }, label);
  element.onclick = () => {
    if (element.ariaBusy) return;
    element.ariaBusy = "true";
    void Promise.resolve().then(press).catch(complain).finally(() => (element.ariaBusy = null));
  };
  return element;
}

/** @param {string} label @param {string} route */
export function link(label, route, className = "button") {
  return html("a", { href: `#/${route}`, className }, label);
}

/** @param {(Node | string)[]} children */
export function row(...children) {
  return html("div", { className: "row" }, ...children);
}

/** @param {string[]} texts */
export function paragraphs(texts) {
  return texts.map((text) => html("p", {}, text));
}

/** @param {string} title @param {string} lead @param {Node[]} children */
export function screen(title, lead, ...children) {
  return html("div", { className: "screen" }, html("h1", { tabIndex: -1 }, title), ...(lead ? [html("p", { className: "lead" }, lead)] : []), ...children);
}

/** @param {string} label @param {HTMLElement} control */
export function field(label, control) {
  return html("label", { className: "field" }, html("span", {}, label), control);
}

/** @param {[value: string, label: string][]} options */
export function select(options, value = options[0]?.[0]) {
  const element = document.createElement("select");
  element.append(...options.map(([each, label]) => new Option(label, each, false, each === value)));
  return element;
}

export function difficulties() {
  return /** @type {[string, string][]} */ ([["easy", t("easy")], ["medium", t("medium")], ["hard", t("hard")], ["diabolical", t("diabolical")]]);
}

/** It is open from the start, and gone once it closes. @param {string} title @param {Node[]} content @param {Node[]} buttons */
export function dialog(title, content, buttons) {
  const element = html("dialog", { ariaLabel: title }, html("h2", {}, title), ...content);
  element.append(row(...buttons, button(t("close"), () => element.close())));
  element.onclose = () => element.remove();
  document.body.append(element);
  element.showModal();
  return element;
}

/** Takes a file that is chosen, or dropped anywhere on `area`. @param {string} label @param {HTMLElement} area @param {(file: File) => Promise<void>} take */
export function dropZone(label, area, take) {
  const input = html("input", { type: "file", className: "unseen" });
  input.onchange = () => {
    const [file] = input.files ?? [];
    if (file) void take(file).catch(complain).finally(() => (input.value = ""));
  };
  area.ondrop = ({ dataTransfer }) => {
    const [file] = dataTransfer?.files ?? [];
    if (file) void take(file).catch(complain);
  };
  return html("label", { className: "drop" }, input, html("strong", {}, label), html("span", {}, t("or-choose")));
}
