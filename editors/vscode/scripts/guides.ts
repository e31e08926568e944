// The pages that a technique's name links to, as VS Code's preview needs them.

import * as fs from "node:fs";
import * as path from "node:path";

/** The preview wraps code, which scrambles a diagram in a narrow column. */
const UNWRAPPED = "\n<style>body.wordWrap pre { white-space: pre; }</style>\n";

export function stageGuides(repository: string, stage: string): void {
  for (const page of ["docs/techniques.md", "docs/pl/techniki.md"]) {
    const lines = withoutLinks(fs.readFileSync(path.join(repository, page), "utf8")).split("\n");
    fs.mkdirSync(path.dirname(path.join(stage, page)), { recursive: true });
    fs.writeFileSync(path.join(stage, page), lines.map(withReachableHeading).join("\n") + UNWRAPPED);
  }
}

/** The other pages stay behind, so links to them become plain words. */
function withoutLinks(text: string): string {
  return text.replace(/\[([^\]]+)\]\([\w./-]+\.md(#[^)]*)?\)/g, "$1");
}

/** The preview seeks an anchor in its escaped form, but leaves a heading's own id unescaped, and so misses Polish letters. */
function withReachableHeading(text: string, line: number): string {
  const heading = /^## (.*\P{ASCII}.*)/u.exec(text)?.[1];
  if (!heading) return text;
  const id = encodeURIComponent(heading.toLowerCase().replaceAll(" ", "-"));
  return `<h2 id="${id}" class="code-line" data-line="${line}">${heading}</h2>`;
}
