import assert from "node:assert/strict";
import { BoardPanel } from "./harness/boardPanel";
import { CLASHING, COLUMN, entered, FRESH, gameFile, overwrite, PLAYED, SOLVED } from "./harness/boards";
import { eventually } from "./harness/eventually";
import { inVsCode } from "./harness/session";

// Common user settings, each of which would damage the format.
const test = inVsCode({
  settings: { "files.eol": "\n", "files.encoding": "utf8bom", "files.trimTrailingWhitespace": true },
});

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
  for (const column of [3, COLUMN.id]) {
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
    // Without a button, VS Code would cut the reason to one line.
    await ui.expectOnlyMessage(/r\dc\d/);
    await ui.save();

    const saved = host.bytes(name);
    const cell = PLAYED.split("").findIndex((character, at) => saved[at] !== character) + 1 - COLUMN.type;
    const digit = SOLVED.charAt(COLUMN.state - 1 + cell);
    assert.equal(saved, gameFile(overwrite(overwrite(PLAYED, COLUMN.type + cell, "h"), COLUMN.state + cell, digit)));
  });
}

test("Renormalize repairs the line", async ({ host, ui, openNew }) => {
  await openNew("sudoku-renormalize.data", gameFile(PLAYED.replaceAll(" ", "0"), FRESH));
  await ui.expectProblems();
  await ui.runCommand("Sudoku: Renormalize");
  await ui.save();
  assert.equal(host.bytes("sudoku-renormalize.data"), gameFile(PLAYED, FRESH));
});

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

test("only sudoku's file names get the language", async ({ ui, openNew }) => {
  const languages = { "SUDOKU3.Data": "Sudoku", "other.data": "Plain Text", "my.sudoku.data": "Sudoku" };
  for (const [name, language] of Object.entries(languages)) {
    await openNew(name, gameFile(PLAYED));
    await ui.expectStatus("mode", language);
  }
});

test("in plain text, Enter, Backspace and saving leave spaces alone", async ({ host, ui, openNew }) => {
  await openNew("sudoku-keys.data", gameFile(`${FRESH}x`, PLAYED));
  await ui.goTo(1, 5);
  await ui.press("Backspace", "End", "Enter");
  await ui.type("pp");
  await ui.press("Enter");
  await ui.type("1  ");
  await ui.save();
  assert.equal(host.bytes("sudoku-keys.data"), gameFile(`${FRESH.slice(1)}x`, "pp", "1  ", PLAYED));
});

test("a new file is saved with CRLF and no BOM", async ({ host, ui, openNew }) => {
  await openNew("sudoku-new.data", "");
  await ui.page.keyboard.insertText(PLAYED);
  await ui.save();
  assert.equal(host.bytes("sudoku-new.data"), gameFile(PLAYED));
});

test("an untitled file gets CRLF and diagnostics with the language, and saves for the game", async ({ host, ui }) => {
  await ui.runCommand("File: New Untitled Text File");
  await ui.expectStatus("eol", "LF");
  await ui.runCommand("Change Language Mode");
  await ui.quickInput.getByPlaceholder("Select Language Mode").waitFor();
  await ui.pick("Sudoku", "Sudoku");
  await ui.expectStatus("eol", "CRLF");
  await ui.page.keyboard.insertText(PLAYED.slice(0, -1));
  await ui.expectProblems();
  await ui.type("7");
  await ui.expectNoProblems();

  await ui.runCommand("Sudoku: Save for the Game");
  await ui.quickInput.getByText("Save As").waitFor();
  const input = ui.quickInputBox;
  await eventually(async () => {
    assert.ok((await input.inputValue()).startsWith(host.workspace));
  });
  await input.fill(host.path("sudoku-untitled.data"));
  await ui.press("Enter");
  await eventually(() => {
    assert.equal(host.bytes("sudoku-untitled.data"), gameFile(PLAYED));
  });
});

test("the stacked view puts an empty cell's three highlights one above another", async ({ ui, openNew }) => {
  await openNew("sudoku-stacked.data", gameFile(FRESH, PLAYED));
  const marks = ui.editor.locator('.cdr[class*="wordHighlight"]');
  const expectMarks = (columns: number, rows: number) =>
    eventually(async () => {
      const boxes = await marks.evaluateAll((all) => all.map((mark) => mark.getBoundingClientRect()).map(({ x, y }) => ({ x, y })));
      assert.equal(boxes.length, 3);
      assert.equal(new Set(boxes.map(({ x }) => Math.round(x / 4))).size, columns);
      assert.equal(new Set(boxes.map(({ y }) => y)).size, rows);
    });
  await ui.settled();
  await ui.runCommand("Sudoku: Toggle Stacked View");
  await ui.editor.getByText("#12").waitFor();
  await ui.goTo(1, 2);
  await ui.press("ArrowRight");
  await expectMarks(1, 3);
  await ui.runCommand("Sudoku: Toggle Stacked View");
  await ui.settled();
  await ui.press("ArrowRight");
  await expectMarks(3, 1);
});

test("sudoku.codeLens shows a lens that opens its board", async (session) => {
  const { host, ui, openNew } = session;
  await openNew("sudoku-lens.data", gameFile(PLAYED, FRESH));
  const lenses = ui.editor.locator(".codelens-decoration").getByText("Open board");
  host.setSettings({ "sudoku.codeLens": true });
  await lenses.nth(1).click();
  await new BoardPanel(session, "sudoku-lens.data").expectTitle("Board 12");
  host.setSettings({});
  await lenses.first().waitFor({ state: "detached" });
});

test("the hover fits under a mistake and has each theme's palette, and the text has four inks", async ({ host, ui, openNew }) => {
  await openNew("sudoku-themes.data", gameFile(entered(PLAYED, 0, "6")));
  await ui.goTo(1, COLUMN.state);
  const seen = new Set<string>();
  for (const [theme, windowClass] of Object.entries({ "Dark Modern": "vs-dark", "Default High Contrast": "hc-black" })) {
    host.setSettings({ "workbench.colorTheme": theme, "[sudoku]": { "editor.wordWrap": "wordWrapColumn" } });
    await ui.page.locator(`.monaco-workbench.${windowClass}`).waitFor();
    await eventually(async () => {
      // The grammar gives State one colour, so more are the work of semantic tokens.
      const state = ui.editor.locator(".view-line", { hasText: /^6\s64.*7283/ }).locator("span > span", { hasText: /\d/ });
      assert.equal(new Set(await state.evaluateAll((spans) => spans.map((span) => getComputedStyle(span).color))).size, 4);
    });
    const { hover, image, svg } = await ui.hoverBoard();
    assert.ok(!seen.has(svg), `${theme} has another theme's palette`);
    seen.add(svg);
    await hover.getByText("entry-conflict").waitFor();
    await eventually(async () => {
      const [frame, board] = [await hover.boundingBox(), await image.boundingBox()];
      assert.ok(frame && board && board.y + board.height <= frame.y + frame.height);
    });
    await ui.screenshot(`hover ${theme}`);
  }
});

test("Sudoku.DATA is checked, and a click on a diagnostic's code opens its explanation", async ({ host, ui, openNew }) => {
  host.setSettings({ "sudoku.language": "pl" });
  await openNew("game/Sudoku.DATA", gameFile(CLASHING));
  await ui.expectProblems();
  await ui.press("Control+Shift+m");
  await ui.page.locator(".markers-panel").getByText("entry-conflict", { exact: true }).first().click();
  await ui.shownPage.getByText(/Cyfra wpisana podczas gry/).waitFor();
  await ui.screenshot("explanation");
});
