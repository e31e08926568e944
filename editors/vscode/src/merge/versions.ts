/** The saves since another program last wrote the file. A game that was running meanwhile knows nothing of them. */
export interface Saves {
  last: string;
  /** The text before them. */
  start: string;
}

export type Cause =
  /** It is on disk, and the text has unsaved edits. */
  | "changed"
  /** It was on disk until a save. */
  | "overwritten"
  /** It was saved, and another program wrote over it. */
  | "vanished"
  /** It was in the text until an undo. */
  | "undone";

/** A version of the file that may hold progress which the text lacks. */
export interface Version {
  cause: Cause;
  text: string;
  /** What it and the text both came from. */
  base: string;
  /** Those that it replaced. Merging it takes out whatever of them it lacks. */
  replaced?: Saves | undefined;
}

/** What is known of the file's past. It outlasts the window, as unsaved edits and a running game do. */
export interface Past {
  /** The text last loaded, saved or merged from the disk. */
  base: string;
  saves?: Saves | undefined;
}

export function vanishedFrom({ last, start }: Saves): Version {
  return { cause: "vanished", text: last, base: start };
}

/** VS Code and Save for the Game change line ends, which makes no new version. */
export function withPlainEnds(text: string): string {
  const plain = text.replace(/\r\n?/g, "\n");
  return plain === "" || plain.endsWith("\n") ? plain : `${plain}\n`;
}
