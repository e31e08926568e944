import type { Version } from "./versions";

/** The oldest are forgotten once their texts have this many characters in all. */
const BUDGET = 100_000_000;

/** The reloads and merges on a document's undo stack. An extension cannot read that, so they are known by the text before them. */
export class Arrivals {
  private readonly versions = new Map<number, Version>();

  add(fingerprintBefore: number, version: Version): void {
    this.versions.delete(fingerprintBefore);
    let size = 0;
    for (const [fingerprint, { text, base }] of [...this.versions].reverse()) {
      size += text.length + base.length;
      if (size > BUDGET) this.versions.delete(fingerprint);
    }
    this.versions.set(fingerprintBefore, { ...version, cause: "undone" });
  }

  /** What an undo took back, if it led to the text with this fingerprint. */
  undoneAt(fingerprint: number): Version | undefined {
    return this.versions.get(fingerprint);
  }
}
