// Talking to the program, and what it last said of the file and in which words.
/** @import { Answers, Status } from "./protocol.js" */
import { fill } from "../board/words.js";

const TAB = crypto.randomUUID();
const BETWEEN_LOOKS_MS = 400;

/** Its events are "status", and "lost" and "found" for the program. */
export const server = new EventTarget();

/** @type {{ status: Status, words: Answers["words"], isLost: boolean }} */
export const known = {
  status: { revision: 0, name: "", path: "", isSound: false, boards: 0, warnings: [], loss: null, twin: null, news: null, last: null },
  words: { language: /language=(\w+)/.exec(document.cookie)?.[1] ?? navigator.language, page: {}, board: {}, limit: { bytes: Infinity, message: "" } },
  isLost: false,
};

/** @param {string} id @param {Record<string, string | number>} values */
export function t(id, values = {}) {
  return fill(known.words.page[id] ?? id, values);
}

/** @param {boolean} isLost */
function noteContact(isLost) {
  if (known.isLost === isLost) return;
  known.isLost = isLost;
  server.dispatchEvent(new Event(isLost ? "lost" : "found"));
}

/**
 * Rejects with a message for the user.
 * @template {keyof Answers} Name
 * @param {Name} name @param {object} params A file is uploaded as it is. @returns {Promise<Answers[Name]>}
 */
export async function ask(name, params = {}) {
  const upload = params instanceof File ? params : undefined;
  if (upload && upload.size > known.words.limit.bytes) throw new Error(known.words.limit.message);
  const fields = { tab: TAB, language: known.words.language, file: known.status.path, upload: upload?.name ?? "" };
  const headers = Object.fromEntries(Object.entries(fields).map(([field, value]) => [`sudoku-${field}`, encodeURIComponent(value)]));
  // Read first, so that a folder or a file that is gone is not taken for a lost program.
  const body = await (upload?.arrayBuffer().catch(() => Promise.reject(new Error(t("unreadable-upload")))) ?? JSON.stringify(params));
  const response = await fetch(`api/${name}`, { method: "POST", headers, body }).catch(() => undefined);
  noteContact(!response || response.status === 403);
  if (!response || known.isLost) throw new Error(t("lost-title"));
  if (!response.ok) throw new Error(await response.text());
  /** @type {unknown} */
  const answer = await response.json();
  return /** @type {Answers[Name]} */ (answer);
}

/** Asks how the file stands, and tells the listeners if that is news. */
export async function look(isForced = false) {
  const status = await ask("status", isForced ? {} : { revision: known.status.revision });
  if (!status || (status.revision <= known.status.revision && !isForced)) return;
  known.status = status;
  server.dispatchEvent(new Event("status"));
}

/** A cookie, unlike the other kinds of storage, outlasts the port. @param {string} [chosen] */
export async function speak(chosen) {
  if (chosen) document.cookie = `language=${(known.words.language = chosen)}; path=/; max-age=31536000; samesite=strict`;
  known.words = await ask("words");
  document.documentElement.lang = known.words.language;
}

export function keepLooking() {
  const again = () => void setTimeout(() => void look().then(again, again), BETWEEN_LOOKS_MS);
  again();
  // A browser freezes no tab that holds a lock, and the program ends when no tab asks.
  void navigator.locks.request(TAB, () => new Promise(() => undefined));
}
