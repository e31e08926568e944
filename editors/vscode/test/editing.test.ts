import assert from "node:assert/strict";
import { CLASHING, COLUMN, FRESH, gameFile, overwrite, PLAYED, SOLVED } from "./harness/boards";
import { inVsCode } from "./harness/session";

const test = inVsCode();

test("type a mistake, see it, hover, solve and save", async ({ host, ui, openNew }) => {
  await openNew("sudoku.data", gameFile(PLAYED, FRESH));
  await ui.hoverBoard();
  await ui.expectNoProblems();

  await ui.goTo(1, COLUMN.type + 2);
  await ui.press("Delete");
  await ui.type("x");
  await ui.underline("error").waitFor();
  await ui.press("ArrowLeft");
  const { hover } = await ui.hoverBoard();
  await hover.getByText("invalid-character").waitFor();

  await ui.press("Escape", "Delete");
  await ui.type("w");
  await ui.expectNoProblems();
  await ui.save();
  await ui.applyFromLightbulb(/Solve/);
  await ui.save();
  assert.equal(host.bytes("sudoku.data"), gameFile(SOLVED, FRESH));
});

test("Solve and Hint are offered with a bare cursor anywhere on the line", async ({ ui, openNew }) => {
  await openNew("sudoku-bulb.data", gameFile(PLAYED, FRESH));
  await ui.hoverBoard();
  // Column 3 is among spaces, where VS Code by default shows no bulb. Far right, the bulb has scrolled away.
  for (const column of [COLUMN.pattern, 3, 6, COLUMN.type, COLUMN.state, COLUMN.id]) {
    await ui.goTo(2, column);
    await (column < COLUMN.type ? ui.openLightbulb(/Solve/) : ui.openQuickFix(/Solve/));
    await ui.actions.filter({ hasText: /Hint/ }).waitFor();
    await ui.press("Escape");
  }
});

test("the palette's Solve covers every selected board", async ({ host, ui, openNew }) => {
  await openNew("sudoku-solve.data", gameFile(PLAYED, `${PLAYED}0`));
  await ui.press("Control+a");
  await ui.runCommand("Sudoku: Solve");
  await ui.save();
  assert.equal(host.bytes("sudoku-solve.data"), gameFile(SOLVED, `${SOLVED}0`));
});

for (const from of ["palette", "lightbulb"]) {
  test(`Hint from the ${from} places one right digit and gives the reason`, async ({ host, ui, openNew }) => {
    const name = `sudoku-hint-${from}.data`;
    await openNew(name, gameFile(PLAYED));
    await (from === "palette" ? ui.runCommand("Sudoku: Hint") : ui.applyFromLightbulb(/Hint/));
    await ui.message(/r\dc\d/);
    await ui.save();

    const saved = host.bytes(name);
    const cell = PLAYED.split("").findIndex((character, at) => saved[at] !== character) + 1 - COLUMN.type;
    const digit = SOLVED.charAt(COLUMN.state - 1 + cell);
    assert.equal(saved, gameFile(overwrite(overwrite(PLAYED, COLUMN.type + cell, "h"), COLUMN.state + cell, digit)));
  });
}

for (const from of ["palette", "lightbulb"]) {
  test(`Renormalize from the ${from} repairs the line`, async ({ host, ui, openNew }) => {
    const name = `sudoku-renormalize-${from}.data`;
    await openNew(name, gameFile(PLAYED.replaceAll(" ", "0"), FRESH));
    await ui.expectProblems();
    await (from === "palette" ? ui.runCommand("Sudoku: Renormalize") : ui.applyFromLightbulb(/Renormalize/));
    await ui.save();
    assert.equal(host.bytes(name), gameFile(PLAYED, FRESH));
  });
}

test("a command that cannot apply says why", async ({ ui, openNew }) => {
  await openNew("sudoku-solved.data", gameFile(SOLVED));
  await ui.runCommand("Sudoku: Solve");
  await ui.message(/already/i);
  await ui.saved();
});

test("sudoku.severity takes effect without a restart", async ({ host, ui, openNew }) => {
  await openNew("sudoku-severity.data", gameFile(CLASHING));
  await ui.goTo(1, COLUMN.state);
  await ui.underline("warning").waitFor();
  host.setSettings({ "sudoku.severity": { "entry-conflict": "error" } });
  await ui.underline("error").waitFor();
  host.setSettings({ "sudoku.severity": { "entry-conflict": "off" } });
  await ui.expectNoProblems();
  host.setSettings({});
  await ui.underline("warning").waitFor();
});

test("a board is copied out in row order, and converts back when pasted", async ({ host, ui, openNew }) => {
  await openNew("sudoku-copy.data", gameFile(FRESH));
  await ui.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await ui.runCommand("Sudoku: Copy as a Row-Order Line");
  await ui.page.getByText("Copied the puzzle").waitFor();
  await ui.press("Control+End", "Control+v");
  await ui.editor.getByText(".......2...6..9....3....9.1").waitFor();
  await ui.press("Enter", "ArrowUp");
  await ui.expectProblems();
  await ui.applyFromLightbulb(/Convert to a board/);
  await ui.save();
  assert.equal(host.bytes("sudoku-copy.data"), gameFile(FRESH, overwrite(FRESH, COLUMN.id, "13")));
});
