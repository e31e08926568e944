import { createHash } from "node:crypto";
import type * as vscode from "vscode";
import type { Change } from "./protocol";

const LINE_END = /\r\n|\r|\n/;
const HASH_BYTES = 6;
const HASHES = 2 ** (8 * HASH_BYTES);

/** A copy of a document's text, because VS Code does not say what a change removed. */
export class Mirror {
  private lines: string[];
  /** Equal for equal texts. It is a sum over the lines, so a key costs only its own line. */
  fingerprint = 0;

  constructor(text: string) {
    this.lines = text.split(LINE_END);
  }

  apply({ range: { start, end }, text }: vscode.TextDocumentContentChangeEvent): Change {
    const before = this.lines.slice(start.line, end.line + 1);
    const old = before.join("\n");
    const endOffset = old.length - (before.at(-1) ?? "").length + end.character;
    const after = (old.slice(0, start.character) + text + old.slice(endOffset)).split(LINE_END);

    if (after.length === before.length) after.forEach((line, at) => (this.lines[start.line + at] = line));
    else this.lines = this.lines.slice(0, start.line).concat(after, this.lines.slice(end.line + 1));
    this.fingerprint = (this.fingerprint + HASHES - sumOfHashes(before) + sumOfHashes(after)) % HASHES;

    return { start: { line: start.line, character: start.character }, removed: old.slice(start.character, endOffset), inserted: text };
  }
}

function sumOfHashes(lines: string[]): number {
  return lines.reduce((sum, line) => (sum + createHash("sha256").update(line).digest().readUIntBE(0, HASH_BYTES)) % HASHES, 0);
}
