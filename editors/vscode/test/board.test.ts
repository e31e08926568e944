import assert from "node:assert/strict";
import { BoardPanel } from "./harness/boardPanel";
import { COLUMN, entered, FRESH, gameFile, NEWSPAPER, overwrite, PLAYED, SOLVED } from "./harness/boards";
import { eventually } from "./harness/eventually";
import { inVsCode, type Session } from "./harness/session";

const test = inVsCode();

/** Saves from wherever the keyboard is, once, and compares the bytes. */
async function expectSaved({ host, ui }: Session, name: string, ...lines: string[]): Promise<void> {
  await ui.press("Control+s");
  await eventually(() => {
    assert.equal(host.bytes(name), gameFile(...lines));
  });
}

test("enter a newspaper's puzzle, play, undo, redo and save, by keyboard alone", async (session) => {
  const { ui, openNew } = session;
  const board = new BoardPanel(ui);
  const puzzle = FRESH.replace(/12$/, "1");
  await openNew("sudoku.data", "");
  await board.open("New Board", "Board 1");
  await ui.type(NEWSPAPER.replace(/[^\d.]/g, ""));
  await board.frame.getByText("one solution").waitFor();
  await expectSaved(session, "sudoku.data", puzzle);

  await ui.press("g", "Home", ...Array<string>(8).fill("ArrowUp"), "1", "ArrowRight", "4", "ArrowDown", "7");
  await board.cell(2, 2, "entry 7").waitFor();
  await board.stepHistory("Control+z", board.cell(2, 2, "empty"));
  await expectSaved(session, "sudoku.data", entered(puzzle, 0, "14"));
  await board.stepHistory("Control+z", board.cell(1, 2, "empty"));
  await board.stepHistory("Control+y", board.cell(1, 2, "entry 4"));
  await board.stepHistory("Control+Shift+z", board.cell(2, 2, "entry 7"));
  await ui.press("ArrowUp", "Delete");
  await expectSaved(session, "sudoku.data", entered(entered(puzzle, 0, "1"), 4, "7"));
});

test("undo from the panel types nothing into the text, and leaves other files alone", async (session) => {
  const { ui, openNew } = session;
  const board = new BoardPanel(ui);
  await openNew("sudoku-undo.data", gameFile(FRESH));
  await board.open("Open Board", "Board 12");
  for (const delay of [0, 5, 15]) {
    await ui.press("1");
    await board.cell(1, 1, "entry 1").waitFor();
    await ui.press("Control+z");
    // The board ignores this letter, but it would damage the line.
    await ui.page.keyboard.type("x".repeat(20), { delay });
    await board.cell(1, 1, "empty").waitFor();
    await board.focused();
  }
  await expectSaved(session, "sudoku-undo.data", FRESH);

  await ui.runCommand("View: Focus First Editor Group");
  await openNew("notes.txt", "");
  await ui.type("mine");
  await board.cell(1, 1).click();
  await ui.press("1", "ArrowRight", "4");
  await board.cell(1, 2, "entry 4").waitFor();
  await board.stepHistory("Control+z", board.cell(1, 2, "empty"));
  await expectSaved(session, "sudoku-undo.data", entered(FRESH, 0, "1"));
  await ui.page.locator(".tab.dirty", { hasText: "notes.txt" }).waitFor();
});

test("Candidates changes nothing; Solve and Reset do", async (session) => {
  const { ui, openNew } = session;
  const board = new BoardPanel(ui);
  await openNew("sudoku-hints.data", gameFile(PLAYED));
  await ui.page.getByRole("button", { name: "Open Board" }).click();
  await board.expectTitle("Board 7");
  await board.button("Candidates").click();
  await board.cell(1, 1, "empty, candidates 1").waitFor();
  assert.equal(await ui.page.locator(".tab.dirty").count(), 0);
  await board.button("Solve").click();
  await expectSaved(session, "sudoku-hints.data", SOLVED);
  await board.button("Reset").click();
  const [pattern = "", type = ""] = PLAYED.split("|");
  await expectSaved(session, "sudoku-hints.data", [pattern, type.replace(/[uh]/g, "p"), pattern, "7"].join("|"));
});

test("the panel follows the cursor and its board, and never writes to another", async (session) => {
  const { ui, openNew } = session;
  const board = new BoardPanel(ui);
  await openNew("sudoku-follow.data", gameFile(PLAYED, FRESH));
  await board.open("Open Board", "Board 7");
  await ui.press("PageDown", "1", "PageUp", "6");
  await board.cell(1, 1, "entry 6, in conflict").waitFor();
  await expectSaved(session, "sudoku-follow.data", entered(PLAYED, 0, "6"), entered(FRESH, 0, "1"));

  await ui.runCommand("View: Focus First Editor Group");
  await ui.goTo(2, COLUMN.state + 9);
  await board.expectTitle("Board 12");
  await board.cell(1, 4).and(board.frame.getByRole("gridcell", { selected: true })).waitFor();
  await ui.press("Alt+ArrowUp");
  await board.cell(1, 2).click();
  await ui.press("4");
  await expectSaved(session, "sudoku-follow.data", entered(FRESH, 0, "14"), entered(PLAYED, 0, "6"));

  await ui.runCommand("View: Focus First Editor Group");
  await ui.runCommand("Delete Line");
  await board.problem(/deleted/).waitFor();
  await board.frame.getByRole("gridcell").first().click();
  await ui.press("9");
  await expectSaved(session, "sudoku-follow.data", entered(PLAYED, 0, "6"));
  await board.stepHistory("Control+z", board.cell(1, 2, "entry 4"));

  await ui.runCommand("View: Focus First Editor Group");
  await ui.goTo(1, COLUMN.type);
  await ui.press("Delete");
  await ui.type("x");
  await board.problem(/damaged/).waitFor();
  await board.frame.getByRole("gridcell").first().click();
  await ui.press("9");
  await expectSaved(session, "sudoku-follow.data", overwrite(entered(FRESH, 0, "14"), COLUMN.type, "x"), entered(PLAYED, 0, "6"));
});

test("a new board has the difficulty asked for", async ({ ui, openNew }) => {
  const board = new BoardPanel(ui);
  await openNew("sudoku-generated.data", "");
  await board.open("New Board", "Board 1", "Easy");
  await board.frame.getByText(/one solution · easy 1\./).waitFor();
  await board.frame.getByRole("button", { name: "New board" }).click();
  await board.choose("Hard");
  await board.expectTitle("Board 2");
  await board.frame.getByText(/one solution · hard/).waitFor();
});

test("changing the givens of a played board makes a new board", async (session) => {
  const { ui, openNew } = session;
  const board = new BoardPanel(ui);
  await openNew("sudoku-givens.data", gameFile(PLAYED));
  await board.open("Open Board", "Board 7");
  await board.button("Edit givens").click();
  await ui.type("13");
  await board.expectTitle("Board 8");
  await board.cell(1, 2, "given 3").waitFor();
  await ui.press("Control+s");
  await eventually(() => {
    const lines = session.host.bytes("sudoku-givens.data").split("\r\n");
    assert.deepEqual(lines.map((line) => line.split("|")[3]).sort(), ["7", "8", undefined]);
    assert.ok(lines.includes(PLAYED));
  });
});

test("the stacked view puts an empty cell's three highlights one above another", async ({ ui, openNew }) => {
  await openNew("sudoku-stacked.data", gameFile(FRESH, PLAYED));
  await ui.expectLabel("#12");
  const marks = ui.editor.locator('.cdr[class*="wordHighlight"]');
  const expectMarks = (columns: number, rows: number) =>
    eventually(async () => {
      // VS Code asks for highlights only when the cursor moves, and a change of view can drop them.
      if ((await marks.count()) === 0) await ui.press("ArrowRight", "ArrowLeft");
      await marks.first().waitFor({ state: "attached", timeout: 2000 });
      const boxes = await marks.evaluateAll((all) => all.map((mark) => mark.getBoundingClientRect()).map(({ x, y }) => ({ x, y })));
      assert.equal(boxes.length, 3);
      assert.equal(new Set(boxes.map(({ x }) => Math.round(x / 4))).size, columns);
      assert.equal(new Set(boxes.map(({ y }) => y)).size, rows);
    });
  await ui.runCommand("Sudoku: Toggle Stacked View");
  await ui.editor.getByText("#12").waitFor();
  await ui.goTo(1, 3);
  await expectMarks(1, 3);
  await ui.runCommand("Sudoku: Toggle Stacked View");
  await expectMarks(3, 1);
});

test("sudoku.codeLens shows a lens that opens its board", async ({ host, ui, openNew }) => {
  await openNew("sudoku-lens.data", gameFile(PLAYED, FRESH));
  const lenses = ui.editor.locator(".codelens-decoration").getByText("Open board");
  host.setSettings({ "sudoku.codeLens": true });
  await lenses.nth(1).click();
  await new BoardPanel(ui).expectTitle("Board 12");
  host.setSettings({});
  await lenses.first().waitFor({ state: "detached" });
});

test("the text and the panel tell the kinds of digit apart in each theme", async ({ host, ui, openNew }) => {
  const board = new BoardPanel(ui);
  const others = ["3", "4", "5"].map((id, at) => entered(FRESH, 0, "145".slice(0, at)).replace(/12$/, id));
  await openNew("sudoku-themes.data", gameFile(entered(PLAYED, 0, "6"), SOLVED.replace(/7$/, "8"), ...others));
  await board.open("Open Board", "Board 7");
  const themes = { "Light Modern": "vs", "Dark Modern": "vs-dark", "Default High Contrast": "hc-black" };
  const papers = new Set<string>();
  for (const [theme, windowClass] of Object.entries(themes)) {
    host.setSettings({ "workbench.colorTheme": theme, "[sudoku]": { "editor.wordWrap": "wordWrapColumn" } });
    await ui.page.locator(`.monaco-workbench.${windowClass}`).waitFor();
    await eventually(async () => {
      const paper = await board.frame.locator("body").evaluate((body) => getComputedStyle(body).backgroundColor);
      assert.ok(!papers.has(paper));
      const kinds = [/given \d$/, /entry \d$/, /hint \d$/, /in conflict/];
      const inks = kinds.map((name) => board.frame.getByRole("gridcell", { name }).first().evaluate((cell) => getComputedStyle(cell).color));
      assert.equal(new Set(await Promise.all(inks)).size, kinds.length);

      // The grammar gives State one colour, so more are the work of semantic tokens.
      const colours = await ui.editor.locator(".view-line").evaluateAll((lines) =>
        lines
          .filter((line) => /^6\s64.*7283/.test(line.textContent))
          .flatMap((line) => [...line.querySelectorAll("span > span")])
          .filter((span) => /\d/.test(span.textContent))
          .map((span) => getComputedStyle(span).color),
      );
      assert.equal(new Set(colours).size, kinds.length);
      const shades = await ui.editor.locator(".cdr").evaluateAll((all) => all.map((each) => getComputedStyle(each).backgroundColor));
      assert.ok(shades.filter((shade) => shade !== "rgba(0, 0, 0, 0)").length >= 5 * 3 * 4);
      papers.add(paper);
    });
    await ui.screenshot(`board ${theme}`);
  }
  host.setSettings({});
});
