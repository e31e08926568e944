import assert from "node:assert/strict";
import { BoardPanel } from "./harness/boardPanel";
import { NEWSPAPER } from "./harness/boards";
import { eventually } from "./harness/eventually";
import { HeldServer } from "./harness/heldServer";
import { BoardModel, FileModel } from "./harness/panelModel";
import { Dice } from "./harness/randomKeys";
import { inVsCode } from "./harness/session";

const SEED = Number(process.env.SEED ?? 1);
const BURSTS = Number(process.env.BURSTS ?? 10);
const KEYS_IN_BURST = 24;
/** Few cells, so that digits, marks and undos meet. */
const CELLS = 4;

const test = inVsCode();

/** Another puzzle for each `shift`, so that no two boards share their marks. */
function puzzle(shift: number): string {
  return NEWSPAPER.replace(/\d/g, (digit) => String(((Number(digit) + shift) % 9) + 1));
}

test(`random keys change only the board in view (seed ${SEED})`, async ({ host, ui, openNew }) => {
  const dice = new Dice(SEED);
  const panel = new BoardPanel(ui);
  // The same ids in both files, so that a key in the wrong file would find a board.
  const fileOf = (name: string, shift: number) => new FileModel(name, [1, 2, 3].map((id) => new BoardModel(id, puzzle(shift + id))));
  let [file, other] = [fileOf("sudoku-a.data", 0), fileOf("sudoku-b.data", 3)];
  const tab = ({ name }: FileModel) => ui.page.locator(".tabs-container .tab", { hasText: name });
  for (const { name, text } of [other, file]) await openNew(name, text);
  const server = await HeldServer.of(host);
  await panel.open("Open Board", "Board 1");
  await ui.press("c");
  const story: string[] = [];
  let cell = 0;
  let added = 0;

  const press = async (...keys: string[]) => {
    story.push(...keys);
    await ui.press(...keys);
  };

  const randomKey = async () => {
    const { board } = file;
    const roll = dice.below(20);
    const digit = board.legal(cell)[dice.below(4)] ?? 1 + dice.below(9);
    if (roll < 4) {
      board.enter(cell, digit);
      await press(String(digit));
    } else if (roll < 8) {
      board.toggle(cell, digit);
      await press(`Shift+Digit${digit}`);
    } else if (roll < 9) {
      board.enter(cell, 0);
      await press("Delete");
    } else if (roll < 12) {
      // A new board's history goes on into its making, which the model leaves out.
      if (board.id > 3 && !board.canUndo) return;
      board.undo();
      await press("Control+z");
    } else if (roll < 14) {
      board.redo();
      await press("Control+y");
    } else if (roll < 17) {
      const step = dice.below(2) ? 1 : -1;
      file.turn(step);
      await press(step > 0 ? "PageDown" : "PageUp");
    } else {
      cell = dice.below(CELLS);
      await press("Home", ...Array<string>(cell).fill("ArrowRight"));
    }
  };

  const burst = async () => {
    for (let keys = 0; keys < KEYS_IN_BURST; keys++) await randomKey();
  };

  const expectView = () =>
    eventually(async () => {
      const labels = (await panel.labels()).map((label) => label.replace(/^.*?: |, in conflict/g, ""));
      assert.deepEqual(labels, file.board.labels, story.join(" "));
      assert.deepEqual(await panel.frame.locator("#title, #file, #problem").allTextContents(), [`Board ${file.board.id}`, file.name, ""]);
    });

  const backToPanel = async () => {
    await expectView();
    await panel.cell(1, cell + 1).click();
  };

  const events: Record<string, () => Promise<void>> = {
    async "other file"() {
      [file, other] = [other, file];
      await tab(file).click();
      await panel.expectFile(file.name);
      const line = dice.below(file.boards.length);
      await ui.goTo(line + 1, 2);
      file.goTo(line);
      await backToPanel();
    },
    async "new board"() {
      await panel.button("New board").click();
      await panel.choose("Empty");
      await panel.button("Edit givens").and(panel.frame.locator('[aria-pressed="true"]')).waitFor();
      await panel.focused();
      const givens = String(++added).replaceAll("0", ".");
      file.add(`....${givens}`.padEnd(81, "."));
      await ui.type(`....${givens}`);
      await press("g", "Home");
      cell = 0;
    },
    async reset() {
      file.board.reset();
      await panel.button("Reset").click();
    },
    async "stopped server"() {
      await server.whileStopped(burst);
    },
  };

  const names = Object.keys(events);
  for (let round = 0; round < BURSTS; round++) {
    // Each event comes once before chance takes over.
    const name = names[round] ?? names[dice.below(names.length)] ?? "";
    story.push(`[${name}]`);
    await events[name]?.();
    await burst();
    await expectView();
    await press("Control+s");
    await eventually(() => {
      assert.deepEqual([host.bytes(file.name), host.bytes(other.name)], [file.text, other.text], story.join(" "));
    });
    await ui.page.locator(".tab.dirty").waitFor({ state: "detached" });
  }
});
