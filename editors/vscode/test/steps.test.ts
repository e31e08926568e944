import assert from "node:assert/strict";
import { BoardPanel } from "./harness/boardPanel";
import { drawn, entered, FRESH, gameFile, NEWSPAPER } from "./harness/boards";
import { eventually } from "./harness/eventually";
import { CHAIN, FISH, WING } from "./harness/hardBoards";
import { inVsCode, type Session } from "./harness/session";

const TYPO = entered(drawn(12, NEWSPAPER.replace("4 9 .", "4 4 .")), 0, "9");
const CORRECTED = entered(FRESH, 0, "9");

const test = inVsCode();

async function openBoard({ ui, openNew }: Session, name: string, line: string): Promise<BoardPanel> {
  const board = new BoardPanel(ui);
  await openNew(name, gameFile(line));
  await board.open("Open Board", `Board ${line.split("|")[3] ?? ""}`);
  return board;
}

/** Presses H for each part of the step whose nudge is shown, and checks that each can be followed. */
async function walk({ ui }: Session, board: BoardPanel, picture: string): Promise<number> {
  for (let part = 1; ; part++) {
    await ui.press("h");
    await board.stage(new RegExp(`Part ${part} of`)).waitFor();
    await board.expectInView("#grid, #lesson, #advice button");
    const labels = await board.labels();
    const legend = await board.frame.getByRole("list", { name: "Legend" }).getByRole("listitem").allTextContents();
    for (const [, row, column] of (await board.frame.locator("#text").innerText()).matchAll(/r(\d)c(\d)/g)) {
      const label = labels[9 * (Number(row) - 1) + Number(column) - 1] ?? "";
      assert.ok(legend.some((role) => label.includes(role)), `"${label}" has none of ${legend.join(", ")}`);
    }
    if (await board.button("Apply hint").isVisible()) {
      await ui.screenshot(`step ${picture}`);
      return part;
    }
  }
}

test("help comes in stages, and an applied step joins the marks and their undo", async (session) => {
  const { ui } = session;
  const board = await openBoard(session, "sudoku-wing.data", WING);
  const struck = board.frame.getByRole("gridcell", { name: /, struck \d/ });
  await ui.press("h");
  await board.stage(/Where to look/).waitFor();
  await board.frame.getByRole("gridcell", { name: "part of the hint" }).first().waitFor();
  const parts = await walk(session, board, "wing");
  await ui.press("b");
  await board.stage(new RegExp(`Part ${parts - 1} of`)).waitFor();
  assert.equal(await struck.count(), 0);
  await ui.press("h", "h");
  await struck.first().waitFor();
  await board.button("Hint").waitFor();
  assert.equal(await ui.page.locator(".tab.dirty").count(), 0);
  await ui.press("Control+z");
  await struck.first().waitFor({ state: "detached" });

  await ui.press("n");
  await board.readAbout("XY-wing", "Wings");
});

test("a step is dropped when the board changes, and mistakes come before it", async (session) => {
  const { host, ui } = session;
  const board = await openBoard(session, "sudoku-mistakes.data", FRESH);
  const lesson = board.frame.locator("#lesson");
  // The key does not wait for the step.
  await ui.press("h", "4");
  await board.cell(1, 1, "entry 4").waitFor();
  await lesson.waitFor({ state: "hidden" });
  await ui.press("h");
  await board.stage(/Where to look/).waitFor();
  await ui.press("a");
  await board.cell(1, 1, "empty").waitFor();

  await ui.press("Shift+Digit9", "h");
  await board.stage(/Where to look/).waitFor();
  await walk(session, board, "struck by mistake");
  await ui.press("h");
  await board.cell(1, 1, "empty, candidates 1 4 5 7 8 9").waitFor();

  await ui.press("h");
  await board.stage(/Where to look/).waitFor();
  await walk(session, board, "single");
  await ui.press("h", "h", "Control+s");
  await eventually(() => {
    assert.equal(host.bytes("sudoku-mistakes.data").match(/h/g)?.length, 1);
  });
  await board.stage(/Where to look/).waitFor();
  host.write("sudoku-mistakes.data", gameFile(FRESH));
  await lesson.waitFor({ state: "hidden" });
});

test("a fish and a long chain are drawn beside their words, also at 300 px", async (session) => {
  const { host, ui } = session;
  const board = new BoardPanel(ui);
  await session.openNew("sudoku-chain.data", gameFile(FISH, CHAIN));
  await board.open("Open Board", "Board 2");
  await ui.press("h");
  await board.frame.getByRole("link", { name: "X-wing" }).waitFor();
  await walk(session, board, "fish");

  await ui.press("PageDown");
  await board.expectTitle("Board 3");
  for (;;) {
    await ui.press("h");
    await board.stage(/Where to look/).waitFor();
    if (await board.frame.getByRole("link", { name: "chain" }).isVisible()) break;
    await ui.press("a");
    await board.button("Hint").waitFor();
  }
  assert.ok((await walk(session, board, "chain")) > 4);
  for (const style of ["strong", "weak"]) assert.ok((await board.frame.locator(`#drawing .${style}`).count()) > 1, style);

  await board.resize(300);
  host.setSettings({ "workbench.colorTheme": "Default High Contrast" });
  await board.frame.locator("body.vscode-high-contrast").waitFor();
  await board.button("Close the help").click();
  await ui.press("h");
  await board.stage(/Where to look/).waitFor();
  await walk(session, board, "chain narrow");
  host.setSettings({});
});

test("Hint in the text leads to the steps on the board", async ({ ui, openNew }) => {
  const board = new BoardPanel(ui);
  await openNew("sudoku-reason.data", gameFile(FRESH, WING));
  await ui.goTo(2, 1);
  await ui.runCommand("Sudoku: Hint");
  await ui.page.locator(".tab.dirty").waitFor();
  await ui.press("Alt+ArrowUp");
  await ui.page.getByRole("button", { name: "Show the Steps" }).click();
  await board.expectTitle("Board 1");
  await board.frame.getByRole("link", { name: "XY-wing" }).waitFor();
  assert.deepEqual((await board.labels()).filter((label) => /: hint \d/.test(label)), []);
});

test("the mode for givens offers fixes for a typo, and shows where solutions differ", async (session) => {
  const { host, ui } = session;
  const board = await openBoard(session, "sudoku-typo.data", TYPO);
  await ui.press("g");
  const fix = board.frame.getByRole("button", { name: /r4c5 to 9/ });
  await fix.waitFor();
  await board.expectInView("#grid, #typos");
  await ui.screenshot("typo fixes");
  await ui.press("f");
  await board.frame.locator("#fixes :focus").waitFor();
  await fix.focus();
  await eventually(async () => {
    assert.deepEqual((await board.labels()).filter((label) => label.includes("fix")).map((label) => label.split(":")[0]), ["row 4, column 5"]);
  });
  await ui.press("Enter", "Control+s");
  await eventually(() => {
    assert.equal(host.bytes("sudoku-typo.data"), gameFile(CORRECTED));
  });
  await fix.waitFor({ state: "detached" });

  await ui.press("Delete", "ArrowLeft", "Delete");
  await board.cell(4, 4, "empty").waitFor();
  await board.frame.getByRole("gridcell", { name: "the solutions differ here" }).first().waitFor();
  await ui.screenshot("typo open cells");
});

test("a typo's quick fix in the text keeps the board and its entries", async ({ host, ui, openNew }) => {
  await openNew("sudoku-quick-fix.data", gameFile(TYPO));
  await ui.expectProblems();
  await ui.goTo(1, 38);
  await ui.applyQuickFix(/r4c5 to 9/);
  await ui.save();
  assert.equal(host.bytes("sudoku-quick-fix.data"), gameFile(CORRECTED));
  const board = new BoardPanel(ui);
  await board.open("Open Board", "Board 12");
  await board.stepHistory("Control+z", board.cell(4, 5, "given 4"));
});
