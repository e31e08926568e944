import assert from "node:assert/strict";
import * as fs from "node:fs";
import * as os from "node:os";
import * as path from "node:path";
import { test, type TestContext } from "node:test";
import { MarkStore } from "../src/marks/store";
import { NEWSPAPER } from "./harness/boards";

const givens = NEWSPAPER.replace(/[^\d.]/g, "");
const SAVED = [
  { cell: 0, digit: 4 },
  { cell: 80, digit: 7 },
];
const MARK = { cell: 1, digit: 5 };

/** A copy of the store that version 1 wrote. */
function fixture(context: TestContext): { folder: string; file: string } {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "sudoku-marks-"));
  context.after(() => {
    fs.rmSync(folder, { recursive: true });
  });
  fs.cpSync(path.join(__dirname, "fixtures/marks-v1"), folder, { recursive: true });
  return { folder, file: path.join(folder, fs.readdirSync(folder)[0] ?? "") };
}

test("a store of version 1 opens", (context) => {
  assert.deepEqual(new MarkStore(fixture(context).folder).read(givens), { struck: SAVED });
});

test("two windows keep each other's marks, and the last mark takes its file along", (context) => {
  const { folder } = fixture(context);
  const [one, two] = [new MarkStore(folder), new MarkStore(folder)];
  assert.deepEqual(one.read(givens), two.read(givens));
  one.change({ givens, strike: [MARK], restore: [] });
  two.change({ givens, strike: [], restore: SAVED });
  assert.deepEqual(one.read(givens), { struck: [MARK] });
  one.change({ givens, strike: [], restore: [MARK] });
  assert.deepEqual(fs.readdirSync(folder), []);
});

test("a damaged file is reported, and replaced by the next mark", (context) => {
  const { folder, file } = fixture(context);
  for (const damage of ["", "\0\0", "null", '{"version":1,"str', '{"version":1,"struck":[null]}', '{"version":1,"struck":[{"cell":81,"digit":1}]}']) {
    fs.writeFileSync(file, damage);
    const store = new MarkStore(folder);
    assert.deepEqual(store.read(givens), { struck: [], trouble: "damaged" }, damage);
    store.change({ givens, strike: [MARK], restore: [] });
    assert.deepEqual(new MarkStore(folder).read(givens), { struck: [MARK] });
  }
});

test("a newer version's file is never written", (context) => {
  const { folder, file } = fixture(context);
  const newer = '{"version":2,"colours":[]}';
  fs.writeFileSync(file, newer);
  const store = new MarkStore(folder);
  store.change({ givens, strike: [MARK], restore: [] });
  assert.deepEqual(store.read(givens), { struck: [MARK], trouble: "newer" });
  store.change({ givens, strike: [], restore: [MARK] });
  assert.equal(fs.readFileSync(file, "utf8"), newer);
});

test("marks that cannot be written still serve", (context) => {
  const store = new MarkStore(fixture(context).file);
  store.change({ givens, strike: [MARK], restore: [] });
  assert.deepEqual(store.read(givens), { struck: [MARK], trouble: "inaccessible" });
});
