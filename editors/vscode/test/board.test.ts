// Keys and clicks reach the server, and its views are drawn. What a move does is tested in Rust.

import assert from "node:assert/strict";
import * as fs from "node:fs";
import * as path from "node:path";
import { BoardPanel } from "./harness/boardPanel";
import { drawn, entered, FRESH, gameFile, NEWSPAPER, PLAYED, SOLVED } from "./harness/boards";
import { CHAIN, WING } from "./harness/hardBoards";
import { inVsCode } from "./harness/session";

const test = inVsCode();

const TYPO = drawn(12, NEWSPAPER.replace("4 9 .", "4 4 ."));

// The server takes these over when it starts, so this comes first.
test("marks that version 0.1.0 stored open whole, and new ones outlast a reload", async (session) => {
  const { host, ui } = session;
  fs.cpSync(path.join(__dirname, "../../../tests/data/marks-v1/vscode/marks"), host.path("../profile/User/globalStorage/sudoku-lsp.sudoku-lsp/marks"), { recursive: true });
  const board = await BoardPanel.on(session, "sudoku-former.data", FRESH, PLAYED);
  await board.cell(1, 1, "empty, candidates 1 5 7 8 9, struck 4").waitFor();
  await board.cell(9, 9, "empty, candidates 3, struck 7").waitFor();
  await ui.press("PageDown", "1");
  await board.expectSaved(FRESH, entered(PLAYED, 0, "1"));

  await ui.reloadWindow();
  await board.expectTitle("Board 7");
  await board.button("Undo").click();
  await board.expectSaved(FRESH, PLAYED);
});

test("a puzzle is typed at full speed with slips, played, undone and saved, by keyboard alone", async (session) => {
  const { ui, openNew } = session;
  const board = new BoardPanel(session, "sudoku.data");
  const [puzzle, cells] = [FRESH.replace(/12$/, "1"), NEWSPAPER.replace(/[^\d.]/g, "")];
  await openNew("sudoku.data", "");
  await board.open("New Board", "Board 1");
  await ui.type(`${cells.slice(0, 11)}59`);
  await ui.press("Backspace", "Backspace");
  await ui.type(`${cells.slice(11).replaceAll(".", " ")}7`);
  await board.note(/past the last cell/).waitFor();
  await board.expectSaved(puzzle);

  await ui.press("g", "Home", ...Array<string>(8).fill("ArrowUp"), "1", "ArrowRight", "4", "ArrowDown", "7", "Control+z", "Control+z", "Control+y");
  await board.expectSaved(entered(puzzle, 0, "14"));
  await ui.press("Control+Shift+z");
  await board.cell(2, 2, "entry 7").waitFor();
});

test("a pasted puzzle with a typo leads to its fix", async (session) => {
  const { ui, openNew } = session;
  const board = new BoardPanel(session, "sudoku-pasted.data");
  await openNew("sudoku-pasted.data", "");
  await board.open("New Board", "Board 1");
  await ui.paste(NEWSPAPER.replace("4 9 .", "4 4 ."));
  await board.cell(4, 5, "given 4").waitFor();
  await board.button("Play").click();
  await board.offer.click();
  const fix = board.frame.getByRole("button", { name: /r4c5 to 9/ });
  await fix.waitFor();
  await board.expectInView("[role=grid], .typos");
  await ui.screenshot("typo fixes");
  await ui.press("f", "f");
  await fix.and(board.frame.locator(":focus")).waitFor();
  await board.cell(4, 5, "given 4, in conflict, changed by fix B").waitFor();
  await ui.press("Enter");
  await board.expectSaved(FRESH.replace(/12$/, "1"));
  await board.focused();
});

test("notes and candidates are marked by key and mouse, light up, and go with Reset in the text", async (session) => {
  const { ui } = session;
  const board = await BoardPanel.on(session, "sudoku-marks.data", FRESH.replace("|12", "|5").replace(/^ (.{81})p(.{81}) /, "9$1w$29"));
  const mark = (digit: number) => board.cell(1, 2).getByText(String(digit));
  await ui.press("ArrowRight", "Shift+Digit1", "Shift+Numpad4", "p", "8", "p", "Alt+Digit4");
  await board.cell(1, 2, "empty, notes 1 4 8").waitFor();
  await mark(4).and(board.frame.locator(".note.lit")).waitFor();
  assert.equal(await board.frame.locator("[role=gridcell].lit").count(), 2);
  assert.equal(await board.frame.locator(".in-line").count(), 21);

  await board.button("Candidates").click();
  await mark(7).click({ button: "right" });
  // Shift with the numpad's 5, as Windows reports it.
  await board.cell(1, 2).dispatchEvent("keydown", { key: "Clear", code: "Numpad5", modifierNumLock: true });
  await board.button("Pencil").click();
  await board.frame.locator(".striking").waitFor();
  await mark(1).click();
  const struck = board.frame.getByRole("gridcell", { name: /struck 1 5 7/ });
  await struck.waitFor();

  await ui.press("p", "ArrowRight", "1");
  await board.cell(1, 3, "entry 1").waitFor();
  await ui.runCommand("View: Focus First Editor Group");
  await ui.applyQuickFix(/Reset/);
  await board.cell(1, 2, "empty, candidates 1 4 5 7 8").waitFor();
  assert.deepEqual(await ui.messages(), []);
  await board.button("Undo").click();
  await board.cell(1, 3, "entry 1").waitFor();
  await board.frame.getByRole("gridcell", { name: /struck .*5 7/ }).waitFor();
});

test("a board is played by mouse alone, with the keypad and each aid", async (session) => {
  const board = await BoardPanel.on(session, "sudoku-mouse.data", PLAYED, FRESH);
  await board.button("Digit first").click();
  await board.button("5: 9 to place").click();
  await board.cell(1, 5).click();
  await board.cell(2, 2).click();
  await board.button("5: 7 to place").waitFor();
  await board.button("Digit first").click();
  await board.button("Check").click();
  await board.note(/wrong/).waitFor();
  await board.button("Check").click();
  await board.cell(2, 2).and(board.frame.locator(".wrong")).waitFor();
  await session.ui.screenshot("check");
  await board.button("Rewind").click();
  await board.cell(2, 2, "empty").waitFor();
  await board.cell(1, 5).click();
  await board.button("Clear the cell").click();
  await board.button("Solve").click();
  await board.expectSaved(SOLVED, FRESH);
  await board.button("Clear hints").click();
  await board.cell(4, 3, "empty").waitFor();
  await board.button("Reset").click();
  await board.cell(2, 7, "empty").waitFor();
  await board.button("Undo").click();
  await board.button("Undo").click();
  await board.offer.click();
  await board.expectTitle("Board 12");
});

test("the help is drawn a part at a time, applies its step, and leads to the guide", async (session) => {
  const { ui } = session;
  const board = await BoardPanel.on(session, "sudoku-wing.data", WING, CHAIN);
  await ui.press("h");
  await board.frame.locator(".drawing .area .outline").waitFor();
  const parts = await board.walkHelp();
  await ui.screenshot("step wing");
  await ui.press("b");
  await board.stage(new RegExp(`${parts - 1} of`)).waitFor();
  await ui.press("a");
  await board.frame.getByRole("gridcell", { name: /, struck \d/ }).first().waitFor();

  await ui.press("Control+z", "n");
  const guide = await board.readAbout("XY-wing", "Wings");
  await ui.screenshot("guide");
  await guide.getByRole("button", { name: "Practise: XYZ-wing" }).click();
  await board.expectTitle("Practice: XYZ-wing");
  await board.note(/Strike a candidate/).waitFor();
  await ui.screenshot("practice");
  await board.button("Hint").click();
  await board.button("Apply now").click();
  await board.note(/That was the step/).waitFor();
  await board.button("End practice").click();
  await board.expectTitle("Board 1");
});

test("Hint in the text leads to the steps on the board", async (session) => {
  const { ui, openNew } = session;
  const board = new BoardPanel(session, "sudoku-reason.data");
  await openNew("sudoku-reason.data", gameFile(FRESH, WING));
  await ui.goTo(2, 1);
  await ui.runCommand("Sudoku: Hint");
  await ui.page.getByRole("button", { name: "Show the Steps" }).waitFor();
  await ui.press("Alt+ArrowUp");
  await ui.page.getByRole("button", { name: "Show the Steps" }).click();
  await board.expectTitle("Board 1");
  await board.frame.getByRole("link", { name: "XY-wing" }).waitFor();
  assert.equal(await board.frame.getByRole("gridcell", { name: /: hint \d/ }).count(), 0);
});

test("at 300 px all is in view and readable in each theme, and Tab shows where it is", async (session) => {
  const { host, ui } = session;
  const board = await BoardPanel.on(session, "sudoku-narrow.data", entered(PLAYED, 0, "6"));
  await board.resize(300);
  await board.cell(1, 2).click();
  await ui.press("Shift+Digit3", "c", "Shift+Digit5", "Alt+Digit9");
  await board.frame.locator("small.lit").first().waitFor();
  for (const theme of ["Solarized Light", "Solarized Dark", "Light Modern", "Dark Modern", "Default High Contrast", "Default High Contrast Light"]) {
    host.setSettings({ "workbench.colorTheme": theme });
    await board.frame.locator(`body[data-vscode-theme-id="${theme}"]`).waitFor();
    await ui.screenshot(`narrow ${theme}`);
    await board.expectInView("button, [role=grid], header");
    assert.deepEqual(await board.faintTexts(), [], theme);
  }
  for (const name of ["Hint", "Nudge", "Check", "Play", "Pencil", "Edit givens", "Undo", "Redo", "Candidates", "Digit first", "Rewind", "Clear hints", "Solve", "Reset"]) {
    await ui.press("Tab");
    assert.match(await board.button(name).evaluate((button) => getComputedStyle(button).outline), /solid 2px/, name);
  }
});

test("the setting turns the open panel to Polish, which fits in 300 px and has its own guide", async (session) => {
  const { host, ui } = session;
  const board = await BoardPanel.on(session, "sudoku-polish.data", TYPO, WING);
  await board.resize(300);
  host.setSettings({ "sudoku.language": "pl" });
  await board.expectTitle("Plansza 12");
  await board.button("Edytuj wzorzec").click();
  await board.frame.locator(".fixes button").first().waitFor();
  await ui.screenshot("polish givens");
  await ui.press("PageDown");
  await board.expectTitle("Plansza 1");
  await ui.screenshot("polish play");
  await board.expectInView("button, [role=grid]");
  await board.button("Podpowiedz").click();
  await board.walkHelp();
  await ui.screenshot("polish step");
  await board.readAbout(/XY/, "Skrzydła");
});
