import assert from "node:assert/strict";
import * as fs from "node:fs";
import { BoardPanel } from "./harness/boardPanel";
import { COLUMN, drawn, entered, FRESH, gameFile, overwrite, PLAYED } from "./harness/boards";
import { eventually } from "./harness/eventually";
import { HeldServer } from "./harness/heldServer";
import { inVsCode, type Session } from "./harness/session";

const test = inVsCode();

/** Opens the second board of a new file. */
async function openBoard({ ui, openNew }: Session, name: string): Promise<BoardPanel> {
  const board = new BoardPanel(ui);
  await openNew(name, gameFile(PLAYED, FRESH));
  await board.open("Open Board", "Board 7");
  await ui.press("PageDown");
  await board.expectTitle("Board 12");
  await board.expectFile(name);
  return board;
}

async function expectSaved({ host, ui }: Session, name: string, ...lines: string[]): Promise<void> {
  await ui.press("Control+s");
  await eventually(() => {
    assert.equal(host.bytes(name), gameFile(...lines));
  });
  await ui.saved();
}

test("the panel follows a change, damage and a rename, and says when the file is gone or closed", async (session) => {
  const { host, ui } = session;
  const board = await openBoard(session, "sudoku.data");
  host.write("sudoku.data", gameFile(entered(FRESH, 0, "1"), PLAYED));
  await board.cell(1, 1, "entry 1").waitFor();
  // What the game wrote is not the panel's to take back.
  await board.stepHistory("Control+z", board.note(/nothing to undo/));
  host.write("sudoku.data", gameFile(overwrite(FRESH, COLUMN.type, "x"), PLAYED));
  await board.problem(/damaged/).waitFor();
  host.write("sudoku.data", gameFile(FRESH, PLAYED));
  await board.problem(/./).waitFor({ state: "detached" });

  fs.renameSync(host.path("sudoku.data"), host.path("away"));
  await board.note(/deleted, moved or renamed/).waitFor();
  fs.renameSync(host.path("away"), host.path("sudoku.data"));
  await board.note(/deleted, moved or renamed/).waitFor({ state: "detached" });

  await ui.press("PageDown", "1");
  await expectSaved(session, "sudoku.data", FRESH, entered(PLAYED, 0, "1"));
  await ui.runCommand("View: Focus First Editor Group");
  await ui.page.getByRole("treeitem", { name: "sudoku.data" }).click();
  await ui.press("F2");
  await ui.page.locator(".explorer-item input").fill("sudoku-moved.data");
  await ui.press("Enter");
  await board.expectFile("sudoku-moved.data");
  await board.cell(1, 1, "entry 1").click();
  await board.expectTitle("Board 7");
  await board.stepHistory("Control+z", board.cell(1, 1, "empty"));
  await expectSaved(session, "sudoku-moved.data", FRESH, PLAYED);

  await ui.page.locator(".tabs-container .tab", { hasText: "sudoku-moved.data" }).click({ button: "middle" });
  await board.problem(/sudoku-moved.data is closed/).waitFor();
  await board.frame.getByRole("gridcell", { name: "no board" }).first().click();
  await ui.press("9");
  await board.button("Open the file").click();
  await board.cell(1, 1, "empty").click();
  await ui.press("ArrowRight", "3");
  await expectSaved(session, "sudoku-moved.data", FRESH, entered(PLAYED, 1, "3"));
});

test("a change that VS Code misses is loaded, and the board keeps the keyboard", async (session) => {
  const { host, ui } = session;
  const name = "sudoku-missed.data";
  // VS Code takes a file of the same size and time for unchanged.
  const writeUnnoticed = (content: string) => {
    host.write("copy", content);
    fs.utimesSync(host.path("copy"), 1e9, 1e9);
    fs.renameSync(host.path("copy"), host.path(name));
  };
  const board = new BoardPanel(ui);
  writeUnnoticed(gameFile(FRESH, PLAYED));
  await ui.open(host.path(name));
  await board.open("Open Board", "Board 12");

  writeUnnoticed(gameFile(PLAYED, entered(FRESH, 0, "1")));
  await board.cell(1, 1, "entry 1").waitFor();
  await board.focused();
  await ui.press("ArrowRight", "4");
  await expectSaved(session, name, PLAYED, entered(FRESH, 0, "14"));
});

test("the panel says when the server or the extension is slow or down, and recovers", async (session) => {
  const { host, ui } = session;
  const board = await openBoard(session, "sudoku-server.data");
  host.setSettings({ "sudoku.serverPath": host.path("missing") });
  await board.problem(/server is not running/).waitFor();
  await board.button("Restart the server").waitFor();
  host.write("sudoku-server.data", gameFile(PLAYED, entered(FRESH, 0, "1")));
  const server = await HeldServer.of(host);
  await board.cell(1, 1, "entry 1").waitFor();

  await board.cell(1, 2).click();
  await server.whileStopped(async () => {
    await ui.press("4");
    await board.problem(/Waiting for the server/).waitFor();
  });
  await board.cell(1, 2, "entry 4").waitFor();

  await server.whileStarting(async () => {
    server.crash();
    await board.problem(/server/).waitFor();
  });
  await board.problem(/./).waitFor({ state: "detached" });
  await board.stepHistory("Control+z", board.cell(1, 2, "empty"));
  await expectSaved(session, "sudoku-server.data", PLAYED, entered(FRESH, 0, "1"));

  (await HeldServer.of(host)).crashExtension();
  await board.problem(/extension does not answer/).waitFor();
  await eventually(async () => {
    assert.deepEqual(await board.frame.locator("#title, #problem").allTextContents(), ["Board 12", ""]);
  });
  await board.cell(1, 2).click();
  await ui.press("5");
  await expectSaved(session, "sudoku-server.data", PLAYED, entered(FRESH, 0, "15"));
});

test("a move that is answered after its file has closed lands on no other board", async (session) => {
  const { host, ui } = session;
  const board = await openBoard(session, "sudoku-closed.data");
  const server = await HeldServer.of(host);
  await board.cell(1, 1).click();
  await ui.press("1");
  await expectSaved(session, "sudoku-closed.data", PLAYED, entered(FRESH, 0, "1"));
  await server.whileStopped(async () => {
    await ui.press("4");
    await board.problem(/Waiting for the server/).waitFor();
    await ui.runCommand("View: Focus First Editor Group");
    await ui.runCommand("View: Close Editor");
    await ui.page.locator(".tab", { hasText: "sudoku-closed.data" }).waitFor({ state: "detached" });
    host.write("sudoku-closed.data", gameFile(entered(FRESH, 0, "1"), PLAYED));
  });
  await board.button("Open the file").click();
  await board.cell(1, 1, "entry 1").waitFor();
  assert.equal(await ui.page.locator(".tab.dirty").count(), 0);
});

test("marks are made by key and mouse, go with Reset, and come back with the panel after a reload", async (session) => {
  const { ui } = session;
  const board = await openBoard(session, "sudoku-marks.data");
  const first = (content: string) => board.frame.getByRole("gridcell", { name: `row 1, column 1: ${content}`, exact: true });
  const candidate = (digit: number) => board.cell(1, 1).getByText(String(digit));
  await ui.press("Shift+Digit1", "Shift+Numpad4");
  // Shift with the numpad's 5, as Windows reports it.
  await board.cell(1, 1).dispatchEvent("keydown", { key: "Clear", code: "Numpad5", modifierNumLock: true });
  await first("empty, candidates 7 8 9, struck 1 4 5").waitFor();
  await candidate(4).click({ button: "right" });
  await ui.press("p", "7");
  await candidate(1).click();
  await ui.press("p", "ArrowRight", "4");
  const marked = first("empty, candidates 1 8 9, struck 5 7");
  await marked.waitFor();

  await board.button("Reset").click();
  await first("empty, candidates 1 4 5 7 8 9").waitFor();
  await board.stepHistory("Control+z", marked);

  await ui.runCommand("View: Focus First Editor Group");
  await ui.applyQuickFix(/Reset/);
  await first("empty, candidates 1 4 5 7 8 9").waitFor();
  await ui.press("Control+z");
  await marked.waitFor();
  await board.cell(1, 2).click();
  await expectSaved(session, "sudoku-marks.data", PLAYED, entered(FRESH, 1, "4"));

  await ui.reloadWindow();
  await board.expectTitle("Board 12");
  await board.expectFile("sudoku-marks.data");
  await marked.click();
  await ui.press("1");
  await expectSaved(session, "sudoku-marks.data", PLAYED, entered(FRESH, 0, "14"));
});

test("the palette's commands for the file work from the panel, on its file", async (session) => {
  const { host, ui, openNew } = session;
  await openNew("sudoku-other.data", gameFile(PLAYED));
  const board = await openBoard(session, "sudoku-palette.data");
  await ui.runCommand("Sudoku: Repair File");
  await ui.message(/No line of this file needs a repair/);
  await board.cell(1, 1).click();
  await board.open("New Board", "Board 13");
  await ui.runCommand("Sudoku: Save for the Game");
  await eventually(() => {
    assert.equal(host.bytes("sudoku-palette.data"), gameFile(PLAYED, FRESH, drawn(13, ".".repeat(81))));
  });
  await ui.runCommand("Sudoku: Merge with Another Copy…");
  await ui.quickInput.getByText("merge into sudoku-palette.data").waitFor();
});

test("at 300 px, in each theme, all is in view and readable, and Tab shows where it is", async (session) => {
  const { host, ui } = session;
  const board = await openBoard(session, "sudoku-narrow.data");
  await board.resize(300);
  await board.cell(1, 1).click();
  await ui.press("Shift+Digit9", "ArrowRight", "4", "ArrowRight", "4");
  const themes = { "Light Modern": "light", "Dark Modern": "dark", "Default High Contrast": "high-contrast", "Default High Contrast Light": "high-contrast-light" };
  for (const [theme, kind] of Object.entries(themes)) {
    host.setSettings({ ...HeldServer.settings, "workbench.colorTheme": theme });
    await board.frame.locator(`body[data-vscode-theme-kind="vscode-${kind}"]`).waitFor();
    await board.expectInView("button, #grid, #title, #file, #facts");
    assert.deepEqual(await board.faintTexts(), [], theme);

    await board.button("Previous board").focus();
    const reached: string[] = [];
    while (reached.at(-1) !== "reset" && reached.length < 20) {
      await ui.press("Tab");
      const { id, outline } = await board.frame.locator(":focus").evaluate((element) => ({ id: element.id || element.role, outline: getComputedStyle(element).outline }));
      assert.match(outline, /solid [23]px/, `${String(id)} in ${theme}`);
      reached.push(String(id));
    }
    assert.deepEqual(reached, ["next", "new", "gridcell", "hint", "nudge", "candidates", "play", "pencil", "givens", "solve", "reset"]);
    await ui.screenshot(`narrow ${theme}`);
  }
});
