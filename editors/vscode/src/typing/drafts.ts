import type { Step } from "./protocol";

/** Texts that are older than this many are forgotten, and count as plain text. */
const REMEMBERED = 20_000;

/** A text as the keys left it, before its mend. */
export interface Draft {
  readonly fingerprint: number;
  readonly step: Step;
  /** The draft that the step changed, or the fingerprint of the settled text. */
  readonly before: Draft | number;
  /** A settled text came after it, so undo and redo have a better place to stop. */
  isSuperseded: boolean;
}

/** The draft and those that led to it, oldest first. */
export function lineage(draft: Draft): Draft[] {
  const drafts: Draft[] = [];
  for (let each: Draft | number = draft; typeof each !== "number"; each = each.before) drafts.push(each);
  return drafts.reverse();
}

/** Which of a document's past texts were drafts. An extension cannot read the undo stack, so they are known by content. */
export class Drafts {
  private readonly texts = new Map<number, Draft | "settled">();

  find(fingerprint: number): Draft | undefined {
    const known = this.texts.get(fingerprint);
    return known === "settled" ? undefined : known;
  }

  add(draft: Draft): void {
    // Keys may pass through a text that was once settled. Undo must still stop there.
    if (this.texts.get(draft.fingerprint) !== "settled") this.remember(draft.fingerprint, draft);
  }

  settle(fingerprint: number): void {
    this.remember(fingerprint, "settled");
  }

  private remember(fingerprint: number, text: Draft | "settled"): void {
    this.texts.delete(fingerprint);
    this.texts.set(fingerprint, text);
    const [oldest] = this.texts.keys();
    if (this.texts.size > REMEMBERED && oldest !== undefined) this.texts.delete(oldest);
  }
}
