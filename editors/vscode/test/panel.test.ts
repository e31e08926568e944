// How the panel keeps to its board while things change around it.

import assert from "node:assert/strict";
import * as fs from "node:fs";
import { BoardPanel } from "./harness/boardPanel";
import { COLUMN, entered, FRESH, gameFile, PLAYED } from "./harness/boards";
import { HeldServer } from "./harness/heldServer";
import { inVsCode } from "./harness/session";

const test = inVsCode();

test("it follows the cursor and a moved line, and never writes to another board", async (session) => {
  const { ui } = session;
  const board = await BoardPanel.on(session, "sudoku-follow.data", PLAYED, FRESH);
  await ui.runCommand("View: Focus First Editor Group");
  await ui.goTo(2, COLUMN.state + 9);
  await board.expectTitle("Board 12");
  await board.cell(1, 4).and(board.frame.getByRole("gridcell", { selected: true })).waitFor();
  await ui.press("Alt+ArrowUp");
  await board.cell(1, 2).click();
  await ui.press("4");
  await board.expectSaved(entered(FRESH, 1, "4"), PLAYED);

  await ui.runCommand("View: Focus First Editor Group");
  await ui.runCommand("Delete Line");
  await board.problem(/deleted/).click();
  await ui.press("9");
  await board.expectSaved(PLAYED);
});

test("a damaged line and a file of NULs each have a button", async (session) => {
  const { host, ui } = session;
  const board = await BoardPanel.on(session, "sudoku-damaged.data", FRESH, PLAYED);
  host.write(board.file, gameFile(FRESH.replaceAll(" ", "0"), PLAYED));
  await board.problem(/damaged/).waitFor();
  await ui.screenshot("damaged line");
  await ui.runCommand("Notifications: Clear All Notifications");
  await board.offer.click();
  await board.expectSaved(FRESH, PLAYED);

  host.write(board.file, "\0".repeat(500));
  await board.button("Repair File").waitFor();
  await ui.screenshot("file of NULs");
  await board.button("Repair File").press("Enter");
  await ui.expectLabel("#12");
});

test("it follows a rename, and offers to open a closed file", async (session) => {
  const { ui } = session;
  const board = await BoardPanel.on(session, "sudoku.data", FRESH, PLAYED);
  await ui.press("PageDown");
  await board.expectTitle("Board 7");
  await ui.runCommand("View: Focus First Editor Group");
  await ui.page.getByRole("treeitem", { name: "sudoku.data" }).click();
  await ui.press("F2");
  await ui.page.locator(".explorer-item input").fill((board.file = "sudoku-moved.data"));
  await ui.press("Enter");
  await board.frame.locator("header").getByText(board.file).waitFor();

  await ui.page.locator(".tabs-container .tab", { hasText: board.file }).click({ button: "middle" });
  await board.problem(/sudoku-moved.data is closed/).click();
  await ui.press("9");
  await board.button("Open the file").click();
  await board.cell(1, 2, "empty").click();
  await ui.press("3");
  await board.expectSaved(FRESH, entered(PLAYED, 1, "3"));
});

test("a change that VS Code misses is loaded, and the board keeps the keyboard", async (session) => {
  const { host, ui } = session;
  const board = new BoardPanel(session, "sudoku-missed.data");
  // VS Code takes a file of the same size and time for unchanged.
  const writeUnnoticed = (content: string) => {
    host.write("copy", content);
    fs.utimesSync(host.path("copy"), 1e9, 1e9);
    fs.renameSync(host.path("copy"), host.path(board.file));
  };
  writeUnnoticed(gameFile(FRESH, PLAYED));
  await ui.open(host.path(board.file));
  await board.open("Open Board", "Board 12");
  writeUnnoticed(gameFile(PLAYED, entered(FRESH, 0, "1")));
  await board.cell(1, 1, "entry 1").waitFor();
  await ui.press("ArrowRight", "4");
  await board.expectSaved(PLAYED, entered(FRESH, 0, "14"));
});

test("a file that VS Code holds read-only takes notes, and no digit", async (session) => {
  const { ui } = session;
  const board = await BoardPanel.on(session, "sudoku-locked.data", FRESH);
  await ui.runCommand("View: Focus First Editor Group");
  await ui.runCommand("File: Set Active Editor Read-only in Session");
  await board.cell(1, 1).click();
  await ui.press("1");
  await board.note(/read-only/).waitFor();
  await ui.press("Shift+Digit4");
  await board.cell(1, 1, "empty, notes 4").waitFor();

  await ui.runCommand("View: Focus First Editor Group");
  await ui.runCommand("Sudoku: Solve");
  await ui.message(/sudoku-locked.data is read-only/);
  await ui.runCommand("File: Set Active Editor Writeable in Session");
  await board.cell(1, 2).click();
  await ui.press("4");
  await board.expectSaved(entered(FRESH, 1, "4"));
});

test("a list from the palette stays open over the panel, and has the keyboard", async (session) => {
  const { ui } = session;
  const board = await BoardPanel.on(session, "sudoku-palette.data", FRESH);
  for (let id = 13; id < 19; id++) {
    await ui.runCommand("Sudoku: New Board");
    await ui.quickInput.getByText("Diabolical").waitFor();
    await ui.page.keyboard.type("Easy", { delay: 60 });
    await ui.press("Enter");
    await board.expectTitle(`Board ${id}`);
    await board.frame.getByText(/one solution · easy/).waitFor();
    await board.focused();
  }
});

test("it says when the server or the extension is slow or down, and recovers", async (session) => {
  const { host, ui } = session;
  const board = await BoardPanel.on(session, "sudoku-server.data", FRESH, PLAYED);
  host.setSettings({ "sudoku.serverPath": host.path("missing") });
  await board.problem(/server is not running/).waitFor();
  await board.button("Restart the server").waitFor();
  const server = await HeldServer.of(host);
  await board.cell(1, 1, "empty").click();
  await server.whileStopped(async () => {
    await ui.press("1", "ArrowRight", "4");
    await board.problem(/No answer yet/).waitFor();
  });
  await board.expectSaved(entered(FRESH, 0, "14"), PLAYED);

  server.crashExtension();
  await ui.press("ArrowRight");
  await board.problem(/No answer yet/).waitFor({ state: "attached" });
  await board.frame.locator(".sudoku-board:not(.unplayable)").getByRole("gridcell", { name: "entry 4" }).click();
  await ui.press("5");
  await board.expectSaved(entered(FRESH, 0, "15"), PLAYED);
});

test("a move that is answered after its file has closed lands on no other board", async (session) => {
  const { host, ui } = session;
  const board = await BoardPanel.on(session, "sudoku-closed.data", FRESH, PLAYED);
  const server = await HeldServer.of(host);
  await server.whileStopped(async () => {
    await ui.press("4");
    await board.problem(/No answer yet/).waitFor();
    await ui.page.locator(".tabs-container .tab", { hasText: board.file }).click({ button: "middle" });
    await ui.page.locator(".tab", { hasText: board.file }).waitFor({ state: "detached" });
    host.write(board.file, gameFile(PLAYED, entered(FRESH, 0, "1")));
  });
  await board.button("Open the file").click();
  await board.cell(1, 1, "entry 1").waitFor();
  assert.equal(await ui.page.locator(".tab.dirty").count(), 0);
});
