// Checks that need no editor.

import assert from "node:assert/strict";
import * as fs from "node:fs";
import * as path from "node:path";
import { test } from "node:test";
import english from "../package.nls.json";
import polish from "../package.nls.pl.json";
import { WITHOUT_SERVER } from "../src/language/withoutServer";

const read = (name: string) => fs.readFileSync(path.resolve(__dirname, "..", name), "utf8");
const matches = (text: string, pattern: RegExp) => new Set(Array.from(text.matchAll(pattern), (match) => match.at(-1) ?? ""));

function sourcesIn(folder: string): string[] {
  const root = path.resolve(__dirname, "..", folder);
  return fs.readdirSync(root, { recursive: true, encoding: "utf8" }).flatMap((name) => (/\.[jt]s$/.test(name) && !name.startsWith("test") ? path.join(root, name) : []));
}

function wordsOf(part: string, language: "en" | "pl"): Map<string, Set<string>> {
  const served = Array.from(read(`../../src/messages/words/${part}.${language}.ftl`).matchAll(/^([\w-]+) = (.+)/gm), ([, id = "", text = ""]) => ({ id, text }));
  const own = Object.entries(part === "vscode" ? WITHOUT_SERVER : {}).map(([id, texts]) => ({ id, text: texts[language] }));
  return new Map([...served, ...own].map(({ id, text }) => [id, matches(text, /\{ ?\$?(\w+)/g)]));
}

for (const [part, folder] of Object.entries({ vscode: "src", board: "../board", page: "../page" })) {
  test(`${part} has exactly the words that it uses, in both languages and with the same places for values`, () => {
    const used = matches(sourcesIn(folder).map(read).join("\n"), /\b(?:t|word)\("([^"]+)"/g);
    assert.deepEqual(new Set(wordsOf(part, "en").keys()), used);
    assert.deepEqual(wordsOf(part, "pl"), wordsOf(part, "en"));
  });
}

test("both languages have every text of the manifest", () => {
  const manifest = read("package.json");
  for (const texts of [english, polish]) assert.deepEqual(new Set(Object.keys(texts)), matches(manifest, /"%(.+)%"/g));
  assert.deepEqual(matches(manifest, /"(?:title|description|markdownDescription)": "([^%].*)"/g), new Set(["Sudoku"]));
});
