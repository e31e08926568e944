import assert from "node:assert/strict";
import { BoardPanel } from "./harness/boardPanel";
import { drawn, FRESH, gameFile, NEWSPAPER, PLAYED, STUCK } from "./harness/boards";
import { eventually } from "./harness/eventually";
import { CHAIN, WING } from "./harness/hardBoards";
import { inVsCode } from "./harness/session";
import type { Workbench } from "./harness/workbench";

const test = inVsCode();

const rows = (ui: Workbench) => ui.quickInput.locator(".monaco-list-row");
const chosenRow = (ui: Workbench) => ui.quickInput.locator(".monaco-list-row.focused");
const titleButton = (ui: Workbench, name: string) => ui.page.locator(".editor-group-container.active .editor-actions").getByRole("button", { name });

async function expectRows(ui: Workbench, ...titles: string[]): Promise<void> {
  await eventually(async () => {
    assert.deepEqual(await rows(ui).locator(".label-name").allTextContents(), titles);
  });
}

/** The same puzzle under other digits, so that the server has to rate each. */
function relabelled(id: number): string {
  const digits = ["1", "2", "3", "4", "5", "6", "7", "8", "9"];
  const order: string[] = [];
  for (let rest = id; digits.length > 0; rest = Math.floor(rest / (digits.length + 1))) order.push(...digits.splice(rest % digits.length, 1));
  return drawn(id, NEWSPAPER.replace(/\d/g, (digit) => order[Number(digit) - 1] ?? digit));
}

test("Go to Board filters by words in any order, and finds a board whose line has moved", async (session) => {
  const { host, ui, openNew } = session;
  const board = new BoardPanel(session, "sudoku.data");
  await openNew(board.file, gameFile(FRESH, WING, CHAIN, PLAYED));
  await titleButton(ui, "Go to Board").click();
  await expectRows(ui, "Board 12", "Board 1", "Board 3", "Board 7");
  await ui.type("diab START");
  await expectRows(ui, "Board 3");
  await ui.screenshot("go to board");
  host.write("sudoku.data", gameFile(CHAIN, STUCK, FRESH, WING, PLAYED));
  await ui.editor.locator(".line-numbers", { hasText: "6" }).waitFor();
  await ui.press("Enter");
  await board.expectTitle("Board 3");
  await board.focused();

  await titleButton(ui, "Go to Board").click();
  await rows(ui).first().waitFor();
  await ui.type("7");
  await ui.press("Enter");
  await board.expectTitle("Board 7");
});

test("ratings fill in while the list is open, and do not move the selection", async (session) => {
  const { ui, openNew } = session;
  await openNew("sudoku-many.data", gameFile(...Array.from({ length: 2000 }, (_, at) => relabelled(at + 1))));
  await titleButton(ui, "Go to Board").click();
  await rows(ui).first().waitFor();
  await ui.press(...Array<string>(5).fill("ArrowDown"));
  await chosenRow(ui).filter({ hasText: /hard \d/ }).waitFor();
  await ui.press("Enter");
  await new BoardPanel(session, "sudoku-many.data").expectTitle("Board 6");
});

test("Print Boards writes the chosen boards to a new file, and names an id that is not there", async (session) => {
  const { host, ui, openNew } = session;
  const board = new BoardPanel(session, "sudoku-print.data");
  const text = gameFile(FRESH, WING, CHAIN, PLAYED);
  const print = async (size: string, solutions: string) => {
    await board.choose(size);
    await board.choose(solutions);
  };
  const printed = async (name: string) => {
    await ui.message(new RegExp(`saved as ${name}`));
    return host.bytes(name).match(/Board \d+/g);
  };
  host.write("sudoku-1.html", "mine");
  await openNew("sudoku-print.data", text);
  await titleButton(ui, "Print Boards…").click();
  await board.choose("Chosen boards…");
  await ui.quickInput.getByPlaceholder("such as").fill("3 99");
  await ui.quickInput.getByText("no board with the id 99").waitFor();
  await ui.quickInputBox.fill("#3, 007,");
  await ui.quickInput.getByText("2 boards").waitFor();
  await ui.press("Enter");
  await print("2 on a sheet", "Without solutions");
  assert.deepEqual(await printed("sudoku-2.html"), ["Board 3", "Board 7"]);

  await ui.editor.click();
  await ui.goTo(2, 1);
  await board.open("Open Board", "Board 1");
  await titleButton(ui, "Print Boards…").click();
  await board.choose("This board");
  await print("6 on a sheet", "With solutions");
  assert.deepEqual(await printed("sudoku-3.html"), ["Board 1", "Board 1"]);
  await ui.screenshot("print");
  assert.deepEqual([host.bytes("sudoku-1.html"), host.bytes("sudoku-print.data")], ["mine", text]);
});

test("the list has a key, and its buttons act on the boards that it finds", async (session) => {
  const { ui, openNew } = session;
  const board = new BoardPanel(session, "sudoku-arrange.data");
  await openNew(board.file, gameFile(FRESH, PLAYED, CHAIN, WING));
  await ui.press("Control+Shift+L");
  await ui.quickInput.getByText("4 boards").waitFor();
  await ui.type("nowe");
  await expectRows(ui, "Board 12");
  await ui.screenshot("list buttons");
  await ui.quickInput.getByRole("button", { name: "Delete Boards" }).click();
  await ui.message(/Removed 1 board/);
  await ui.runCommand("Sudoku: Sort Boards…");
  await board.choose("By id");
  await ui.message(/Sorted/);
  await board.expectSaved(WING, CHAIN, PLAYED);
});
