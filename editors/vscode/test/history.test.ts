import assert from "node:assert/strict";
import { test } from "node:test";
import { BoardHistory } from "../src/history/boardHistory";
import { compose, lineChanges } from "../src/history/lineChanges";

const MARKS = { givens: "", strike: [], restore: [{ cell: 0, digit: 1 }] };
const at = (text: string) => ({ text, isDeleted: false });

test("a line that moved has not changed, and lines that cannot be paired are left out", () => {
  assert.deepEqual(lineChanges(["a", "b"], ["b", "a"], 0), []);
  assert.deepEqual(lineChanges(["a", "b"], ["b"], 3), [{ before: "a", after: undefined, line: 3 }]);
  assert.deepEqual(lineChanges([""], ["c", ""], 3), [{ after: "c", line: 3 }]);
  assert.deepEqual(lineChanges(["a", "b"], ["ab"], 0), []);
});

test("a key and its mend are one change, or none", () => {
  const key = lineChanges(["a"], ["ax"], 0);
  assert.deepEqual(compose(key, lineChanges(["ax"], ["x"], 0)), [{ before: "a", after: "x", line: 0 }]);
  assert.deepEqual(compose(key, lineChanges(["ax"], ["a"], 0)), []);
});

test("a history does not apply to a line that changed unrecorded", () => {
  const history = new BoardHistory();
  history.record({ before: "a", after: "b", line: 0 });
  assert.equal(history.next(at("b"), "undo")?.after, "a");
  assert.equal(history.next(at("from the game"), "undo"), undefined);
});

test("an undo in the text takes a step's marks along, and leaves later marks to be undone", () => {
  const history = new BoardHistory();
  history.record({ before: "played", after: "reset", line: 0, marks: MARKS });
  history.record({ before: "reset", after: "reset", line: 0, marks: MARKS });
  assert.deepEqual(history.retrace({ before: "reset", after: "played", line: 0 })?.strike, MARKS.restore);
  assert.equal(history.next(at("played"), "undo")?.after, "played");
  assert.equal(history.next(at("played"), "redo")?.after, "reset");
});
