// The frame round every screen, and which screen the address names.
/** @import { Screen } from "./protocol.js" */
import { html } from "../board/dom.js";
import { addScreen } from "./add.js";
import { collectionScreen } from "./collection.js";
import { copyScreen } from "./copy.js";
import { filesScreen } from "./files.js";
import { guideScreen } from "./guide.js";
import { historyScreen } from "./history.js";
import { boardScreen, practiceScreen } from "./play.js";
import { ask, keepLooking, known, look, server, speak, t } from "./server.js";
import { troubleScreen } from "./trouble.js";
import { announce, button, complain, link, toast, toasts } from "./widgets.js";

/** @type {Record<string, (argument: string) => Screen>} */
const SCREENS = { "": collectionScreen, board: boardScreen, add: addScreen, guide: guideScreen, practice: practiceScreen, history: historyScreen, copy: copyScreen, files: filesScreen };
/** These make sense for any file. */
const WITHOUT_BOARDS = ["history", "files", "guide"];
/** @type {Record<string, string>} */
const PARENTS = { board: "", practice: "guide" };

const [header, notices, main] = [html("header", { className: "top" }), html("aside", { className: "notices", ariaLive: "polite" }), html("main")];
const lost = html("dialog", { role: "alertdialog", oncancel: (event) => event.preventDefault() });
/** @type {Screen | undefined} */
let shown;
let [shownFile, shownNotices] = ["", ""];

function route() {
  const [name = "", ...rest] = location.hash.slice(2).split("/");
  return { name: Object.hasOwn(SCREENS, name) ? name : "", argument: decodeURIComponent(rest.join("/")) };
}

function drawHeader() {
  const { name } = route();
  const places = Object.entries({ "": t("nav-boards"), add: t("nav-add"), guide: t("nav-guide"), history: t("nav-history"), copy: t("nav-copy") });
  const links = places.map(([place, label]) => Object.assign(link(label, place, ""), { ariaCurrent: place === (PARENTS[name] ?? name) ? "page" : null }));
  const file = Object.assign(link(known.status.name, "files", "file"), { title: `${t("other-file")}: ${known.status.path}` });
  const other = known.words.language === "pl" ? { code: "en", name: "English" } : { code: "pl", name: "Polski" };
  const switchLanguage = async () => {
    await speak(other.code);
    shownFile = "";
    toasts.replaceChildren();
    await look(true);
  };
  const brand = html("span", { className: "brand" }, html("img", { src: "page/icon.svg", alt: "" }), "Sudoku");
  header.replaceChildren(brand, html("nav", {}, ...links), file, Object.assign(button(other.name, switchLanguage, "quiet"), { lang: other.code }));
}

function drawNotices() {
  const { warnings, loss, twin } = known.status;
  if (shownNotices === (shownNotices = JSON.stringify([warnings, loss, twin, known.words.language]))) return;
  const notice = (/** @type {string} */ text, /** @type {Node[]} */ ...buttons) => html("div", { className: "notice" }, html("p", {}, text), ...buttons);
  const settle = (/** @type {boolean} */ accepts) => async () => announce(await ask("settle", { accepts }));
  notices.replaceChildren(...warnings.map((text) => notice(text)));
  if (twin) notices.lastElementChild?.append(button(t("open-twin"), () => ask("choose", { path: twin }).then(() => look())));
  if (loss) notices.append(notice(loss, button(t("bring-back"), settle(true), "primary"), button(t("leave"), settle(false))));
}

function showScreen() {
  const { name, argument } = route();
  const create = known.status.isSound || WITHOUT_BOARDS.includes(name) ? (SCREENS[name] ?? collectionScreen) : troubleScreen;
  drawHeader();
  document.querySelectorAll("dialog[aria-label]").forEach((dialog) => dialog.remove());
  document.title = `${known.status.name} – Sudoku`;
  shown = create(argument);
  main.replaceChildren(shown.element);
  scrollTo(0, 0);
  if (shown.focus) shown.focus();
  else main.querySelector("h1")?.focus({ preventScroll: true });
}

server.addEventListener("status", () => {
  const { path, isSound, news } = known.status;
  drawNotices();
  if (news) toast(news);
  if (shownFile !== (shownFile = `${String(isSound)} ${path}`)) showScreen();
  else void Promise.resolve(shown?.refresh?.()).catch(complain);
});
server.addEventListener("lost", () => {
  lost.replaceChildren(html("h2", { id: "lost" }, t("lost-title")), html("p", {}, t("lost-text")));
  lost.setAttribute("aria-labelledby", "lost");
  lost.showModal();
});
server.addEventListener("found", () => lost.close());
// A second Escape closes any dialog.
lost.onclose = () => known.isLost && lost.showModal();
addEventListener("hashchange", () => {
  toasts.replaceChildren();
  showScreen();
});
// The browser would leave the page for a file that is dropped beside its place.
for (const kind of ["dragover", "drop"]) addEventListener(kind, (event) => event instanceof DragEvent && event.dataTransfer?.types.includes("Files") && event.preventDefault());

document.body.append(header, notices, main, toasts, lost);
await speak();
await look();
keepLooking();
