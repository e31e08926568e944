import assert from "node:assert/strict";
import { FRESH, gameFile, PLAYED } from "./harness/boards";
import { eventually } from "./harness/eventually";
import { inVsCode } from "./harness/session";

// Common user settings, each of which would damage the format.
const test = inVsCode({
  settings: { "files.eol": "\n", "files.encoding": "utf8bom", "files.trimTrailingWhitespace": true },
});

test("only sudoku's file names get the language", async ({ ui, openNew }) => {
  const languages = { "sudoku.data": "Sudoku", "SUDOKU3.Data": "Sudoku", "other.data": "Plain Text", "sudoku2.data": "Sudoku", "my.sudoku.data": "Sudoku" };
  for (const [name, language] of Object.entries(languages)) {
    await openNew(name, gameFile(PLAYED));
    await ui.expectStatus("mode", language);
  }
});

test("each field has its own colour", async ({ ui, openNew }) => {
  await openNew("sudoku-colours.data", "11|pp|22|33\r\n");
  await eventually(async () => {
    const colours = ["11", "pp", "22", "33"].map((field) =>
      ui.editor.locator(".view-line").getByText(field, { exact: true }).evaluate((span) => getComputedStyle(span).color),
    );
    assert.equal(new Set(await Promise.all(colours)).size, 4);
  });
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
