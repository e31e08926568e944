import assert from "node:assert/strict";
import { BoardPanel } from "./harness/boardPanel";
import { CLASHING, drawn, FRESH, gameFile, NEWSPAPER, PLAYED, STUCK } from "./harness/boards";
import { eventually } from "./harness/eventually";
import { CHAIN, FISH, WING } from "./harness/hardBoards";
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

test("Go to Board filters by words in any order, and finds a board whose line has moved", async ({ host, ui, openNew }) => {
  const board = new BoardPanel(ui);
  await openNew("sudoku.data", gameFile(FRESH, WING, CHAIN, PLAYED));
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

test("Go to Board opens on 10,000 boards, and ratings do not move the selection", async ({ ui, openNew }) => {
  await openNew("sudoku-many.data", gameFile(...Array.from({ length: 10_000 }, (_, at) => relabelled(at + 1))));
  await ui.expectLabel("#1");
  await titleButton(ui, "Go to Board").click();
  await rows(ui).first().waitFor();
  // The last boards get their ratings last, while the arrows come.
  await ui.quickInputBox.fill("99 new");
  await rows(ui).nth(1).filter({ hasText: "Board 990" }).waitFor();
  await ui.press(...Array<string>(100).fill("ArrowDown"));
  await chosenRow(ui).filter({ hasText: /hard \d/ }).waitFor();
  assert.match(await chosenRow(ui).innerText(), /Board 9989/);
  await ui.press("Enter");
  await new BoardPanel(ui).expectTitle("Board 9989");

  await titleButton(ui, "Go to Board").click();
  await rows(ui).first().waitFor();
  await ui.type("1000");
  await expectRows(ui, "Board 1000", "Board 10000");
  await ui.press("ArrowDown");
  await rows(ui).first().filter({ hasText: /hard \d/ }).waitFor();
  assert.match(await chosenRow(ui).innerText(), /Board 10000/);
  await ui.press("Enter");
  await new BoardPanel(ui).expectTitle("Board 10000");
});

test("Print Boards writes the chosen boards to a new file, and names an id that is not there", async ({ host, ui, openNew }) => {
  const board = new BoardPanel(ui);
  const text = gameFile(FRESH, WING, CHAIN, PLAYED);
  const print = async (which: string, ids: string, solutions: string) => {
    await titleButton(ui, "Print Boards…").click();
    await board.choose(which);
    if (ids) {
      await ui.quickInput.getByText("Type the ids").waitFor();
      await ui.type(`${ids}\n`);
    }
    await board.choose(solutions);
  };
  const printed = async (name: string) => {
    await ui.message(new RegExp(`saved as ${name}`));
    return host.bytes(name).match(/Board \d+/g);
  };
  host.write("sudoku-1.html", "mine");
  await openNew("sudoku-print.data", text);
  await print("Chosen boards…", "3,99", "Without solutions");
  await ui.message(/99/);
  await print("Chosen boards…", "3,7", "Without solutions");
  assert.deepEqual(await printed("sudoku-2.html"), ["Board 3", "Board 7"]);

  await ui.editor.click();
  await ui.goTo(2, 1);
  await board.open("Open Board", "Board 1");
  await print("This board", "", "With solutions");
  assert.deepEqual(await printed("sudoku-3.html"), ["Board 1", "Board 1"]);
  await ui.screenshot("print");
  assert.deepEqual([host.bytes("sudoku-1.html"), host.bytes("sudoku-print.data")], ["mine", text]);
});

test("the setting turns the open panel and the server to Polish, and it all fits in 300 px", async ({ host, ui, openNew }) => {
  const board = new BoardPanel(ui);
  const fits = async (picture: string, selector: string) => {
    await ui.screenshot(`polish ${picture}`);
    await board.expectInView(selector);
    assert.ok(await board.frame.locator("html").evaluate((page) => page.scrollWidth <= page.clientWidth));
  };
  await openNew("sudoku-polish.data", gameFile(WING, FISH, drawn(12, NEWSPAPER.replace("4 9 .", "4 4 ."))));
  await board.open("Open Board", "Board 1");
  await board.resize(300);
  host.setSettings({ "sudoku.language": "pl" });
  await board.expectTitle("Plansza 1");
  await board.button("Zacznij od nowa").waitFor();
  await fits("play", "#grid, button");
  assert.equal((await board.button("Kandydaci").boundingBox())?.y, (await board.button("Podpowiedz").boundingBox())?.y);

  await board.button("Podpowiedz").click();
  await board.stage(/Gdzie szukać/).waitFor();
  for (let part = 1; !(await board.button("Wykonaj krok").isVisible()); part++) {
    await ui.press("h");
    await board.stage(new RegExp(`Część ${part} z`)).waitFor();
    await fits(`wing ${part}`, "#grid, #lesson, #advice button");
  }

  await titleButton(ui, "Go to Board").click();
  await expectRows(ui, "Plansza 1", "Plansza 2", "Plansza 12");
  await ui.type("nowa");
  await expectRows(ui, "Plansza 12");
  await ui.press("Enter");
  await board.expectTitle("Plansza 12");
  await board.focused();
  await ui.press("g");
  await board.frame.locator("#fixes button").first().waitFor();
  await fits("givens", "#grid, #tools button");
});

test("a technique's name opens the Polish guide at its heading", async ({ host, ui, openNew }) => {
  const board = new BoardPanel(ui);
  host.setSettings({ "sudoku.language": "pl" });
  await openNew("sudoku-guide.data", gameFile(WING));
  await board.open("Open Board", "Plansza 1");
  await ui.press("n");
  await board.readAbout(/XY/, "Skrzydła");
  await ui.screenshot("polish guide");
});

test("Sudoku.DATA is checked, and a click on a diagnostic's code opens its explanation", async ({ host, ui, openNew }) => {
  host.setSettings({ "sudoku.language": "pl" });
  await openNew("game/Sudoku.DATA", gameFile(CLASHING));
  await ui.expectProblems();
  await ui.press("Control+Shift+m");
  await ui.page.locator(".markers-panel").getByText("entry-conflict", { exact: true }).first().click();
  await ui.page.locator('.monaco-editor[data-uri*="entry-conflict"] .view-line', { hasText: /wpis/i }).first().waitFor();
  // Plain text would not wrap.
  await ui.expectStatus("mode", "Markdown");
  await ui.screenshot("explanation");
});
