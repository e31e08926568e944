import { t } from "../language";
import { tell } from "../notifications";
import type { Merge } from "./request";

/** A notification runs its lines together, so it holds only this many notes. */
const NOTES_IN_MESSAGE = 2;

/** Says what a merge brought in, and what gave way. */
export function tellOutcome({ edits, summary, notes }: Merge): void {
  const next = edits.length > 0 ? t("Save to keep this, or Undo to take it back.") : "";
  const hidden = notes.length - NOTES_IN_MESSAGE;
  const text = [summary, ...notes.slice(0, NOTES_IN_MESSAGE).map(asSentence), hidden > 0 ? t("(And {0} more.)", hidden) : "", next].filter(Boolean).join(" ");
  void tell({ text, warning: notes.length > 0, details: notes });
}

function asSentence(note: string): string {
  return `${note.charAt(0).toUpperCase()}${note.slice(1)}${note.endsWith(".") ? "" : "."}`;
}
