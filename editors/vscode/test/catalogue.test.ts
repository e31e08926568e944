import assert from "node:assert/strict";
import * as fs from "node:fs";
import * as path from "node:path";
import { test } from "node:test";
import english from "../package.nls.json";
import polish from "../package.nls.pl.json";
import { search } from "../src/collection/search";
import { POLISH } from "../src/language/polish";

const read = (name: string) => fs.readFileSync(path.resolve(__dirname, "..", name), "utf8");
const matches = (text: string, pattern: RegExp) => new Set(Array.from(text.matchAll(pattern), (match) => match.at(-1)));

test("Polish has exactly the messages that the code uses, with the same placeholders", () => {
  const files = fs.readdirSync(path.resolve(__dirname, "../src"), { recursive: true, encoding: "utf8" }).filter((name) => name.endsWith(".ts"));
  const source = files.map((name) => read(`src/${name}`)).join("\n");
  assert.deepEqual(new Set(Object.keys(POLISH)), matches(source, /\bt\((["'])(.*?)\1/g));
  assert.doesNotMatch(source, /l10n\.t\(/);
  for (const [message, translation] of Object.entries(POLISH)) {
    assert.notEqual(translation, "", message);
    assert.deepEqual(matches(translation, /\{\d\}/g), matches(message, /\{\d\}/g), message);
  }
});

test("both languages have every text of the manifest", () => {
  const manifest = read("package.json");
  for (const texts of [english, polish]) assert.deepEqual(new Set(Object.keys(texts)), matches(manifest, /"%(.+)%"/g));
  assert.deepEqual(matches(manifest, /"(?:title|description|markdownDescription)": "([^%].*)"/g), new Set(["Sudoku"]));
});

test("Polish words are found without their accents", () => {
  const boards = ["nowa, łatwa 1,2", "rozpoczęta 40%, łatwa 1,5", "rozpoczęta 9%, średnia 2,3"].map((facts, line) => ({ line, id: `${line}`, title: `Plansza ${line}`, facts }));
  const found = (query: string) => search(boards, query).map(({ line }) => line);
  assert.deepEqual(["latwa rozpoczeta", "ŁAT", "sred", "1.5", "2,3", "1", "trudna"].map(found), [[1], [0, 1], [2], [1], [2], [1, 0], []]);
});
