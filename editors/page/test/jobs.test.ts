// Each job from an empty start, checked in the file's bytes.

import assert from "node:assert/strict";
import { once } from "node:events";
import * as fs from "node:fs";
import * as path from "node:path";
import type { Page } from "playwright-core";
import { drawn, entered, FRESH, gameFile, NEWSPAPER, PLAYED, STUCK } from "../../vscode/test/harness/boards";
import { eventually } from "../../vscode/test/harness/eventually";
import { button, cell, heading, link } from "./harness";
import { inBrowser } from "./session";

const test = inBrowser();
const FILE = gameFile(PLAYED, FRESH, STUCK);

async function openBoard(page: Page, id: number): Promise<void> {
  await page.locator(".shelf").getByRole("link", { name: `Board ${id} ` }).click();
  await page.locator('[role="grid"]:focus').waitFor();
}

/** Into one of the first two cells, which are empty on `PLAYED`. */
async function enter(page: Page, column: number, digit: string): Promise<void> {
  await cell(page, 1, column).click();
  await page.keyboard.press(digit);
  await cell(page, 1, column, `entry ${digit}`).waitFor();
}

test("one press repairs a damaged file, in the browser's language, and can be taken back", async (player) => {
  const damaged = gameFile(PLAYED.replace("  ", " "), "<img src=x>", FRESH, STUCK);
  const page = await player.start(damaged, { locale: "pl-PL" });
  await page.getByRole("img", { name: /^Po naprawie/ }).waitFor();
  assert.equal(player.bytes, damaged);
  await button(page, "Napraw").click();
  await heading(page, "Twoje plansze");
  assert.equal(player.bytes, FILE);
  await button(page, "Cofnij").click();
  await player.expectBytes(damaged);
  await button(page, "English").click();
  await heading(page, "sudoku.data is damaged");
  await page.reload();
  await heading(page, "sudoku.data is damaged");
});

test("each kind of bad file is named, and stays as it is until the button is pressed", async (player) => {
  const page = await player.start(Buffer.from(Array.from({ length: 999 }, (_, at) => (at * 7) % 256)));
  await page.getByText("It holds no text").waitFor();
  for (const [bytes, words] of [["Dear diary\r\n", "It has no board"], ["", "This file is empty"]] as const) {
    fs.writeFileSync(player.file, bytes);
    await page.getByText(words).waitFor();
    assert.equal(player.bytes, bytes);
  }
  const cases = [[Buffer.from(`\ufeff${FILE}`, "utf16le"), 'saved as "Unicode"'], [FILE.slice(0, 400), "broken off"], ["", "has lost its boards"]] as const;
  for (const [bytes, words] of cases) {
    fs.writeFileSync(player.file, bytes);
    await page.getByText(words).first().waitFor();
    assert.deepEqual(fs.readFileSync(player.file), Buffer.from(bytes));
    await button(page, "Repair").click();
    await heading(page, "Your boards");
    assert.equal(player.bytes, FILE);
  }
});

test("with no file, a new one takes a typed puzzle, by the keyboard alone", async (player) => {
  const page = await player.start();
  await page.getByText(player.folder, { exact: true }).waitFor();
  await button(page, "Start a new file").press("Enter");
  await link(page, "Add boards").press("Enter");
  await link(page, "Type one in").press("Enter");
  await page.locator('[data-mode="givens"] [role="grid"]:focus').waitFor();
  await page.keyboard.type("9h");
  await page.keyboard.press("Backspace");
  await page.keyboard.type(NEWSPAPER.replace(/[^\d.]/g, ""));
  await page.getByText("one solution").waitFor();
  assert.equal(player.bytes, "");
  await button(page, "Add this board").press("Enter");
  await heading(page, "Board 1");
  assert.equal(player.bytes, gameFile(drawn(1, NEWSPAPER)));
});

test("another file is chosen folder by folder, and its name stays text", async (player) => {
  const other = path.join(player.root, "<b>Żółte", "<i>.data");
  fs.mkdirSync(path.dirname(other));
  fs.writeFileSync(other, FILE);
  const page = await player.start();
  await link(page, "Choose another file").click();
  for (const name of ["Up one folder", "<b>Żółte", "<i>.data"]) await button(page, name).click();
  await openBoard(page, 7);
  await enter(page, 1, "1");
  await link(page, "<i>.data").waitFor();
  assert.deepEqual([fs.readFileSync(other, "latin1"), fs.existsSync(player.file)], [gameFile(entered(PLAYED, 0, "1"), FRESH, STUCK), false]);
});

test("pasted, dropped and generated puzzles are shown first, and none is added twice", async (player) => {
  const page = await player.start(gameFile(PLAYED));
  const add = async (way: string, offer: () => Promise<void>, count: string) => {
    const before = player.bytes;
    await link(page, "Add").click();
    await link(page, way).click();
    await offer();
    await button(page, `Add ${count}`).waitFor();
    assert.equal(player.bytes, before);
    await button(page, `Add ${count}`).click();
    await page.getByRole("grid").waitFor();
  };
  await add("Paste or drop", () => page.getByRole("textbox").fill(NEWSPAPER), "1 board");
  assert.equal(player.bytes, gameFile(PLAYED, drawn(8, NEWSPAPER)));
  const drop = async () => {
    const dataTransfer = await page.evaluateHandle((text) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], "more.data"));
      return transfer;
    }, FILE);
    await page.locator(".drop").dispatchEvent("drop", { dataTransfer });
    await page.getByText("already: 2 boards").waitFor();
  };
  await add("Paste or drop", drop, "1 board");
  assert.equal(player.bytes, gameFile(PLAYED, drawn(8, NEWSPAPER), STUCK.replace(/27$/, "9")));
  await add("Generate", () => button(page, "Generate").click(), "6 boards");
  assert.match(player.bytes, /^(.{246}\d+\r\n){9}$/);
});

test("a move by touch is in the file at once, and outlasts Back, a reload and the next start", async (player) => {
  const page = await player.start(gameFile(STUCK, PLAYED), { hasTouch: true, viewport: { width: 360, height: 740 } });
  await openBoard(page, 7);
  await cell(page, 1, 1).tap();
  await button(page, /^1: /).tap();
  await cell(page, 1, 1, "entry 1").waitFor();
  assert.equal(player.bytes, gameFile(STUCK, entered(PLAYED, 0, "1")));
  await page.reload();
  await cell(page, 1, 1, "entry 1").waitFor();
  await page.goBack();
  await heading(page, "Your boards");
  await player.kill();
  await page.goto(await player.run());
  await link(page, "Go on playing").tap();
  await button(page, "Undo").tap();
  await player.expectBytes(gameFile(STUCK, PLAYED));
});

test("selected boards are printed, exported, reset and deleted", async (player) => {
  const page = await player.start(FILE);
  await page.getByRole("searchbox").fill("rozpoczęte");
  await page.getByText("2 boards", { exact: true }).waitFor();
  await button(page, "Select all").click();
  await button(page, "Print…").click();
  await page.getByLabel("Boards on a sheet").selectOption("1");
  const paper = page.frameLocator(".paper");
  await paper.getByText("Sheet 2 of 2").waitFor();
  assert.equal(await paper.locator("td").first().evaluate((td) => Math.round(td.getBoundingClientRect().height / 10)), 7);
  await paper.locator("body").evaluate((body) => addEventListener("beforeprint", () => body.append("printing")));
  await button(page, "Print").click();
  await paper.getByText("printing").waitFor();
  await page.keyboard.press("Escape");

  await button(page, "Export…").click();
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, /with my progress/).click()]);
  assert.equal(fs.readFileSync(await download.path(), "latin1"), gameFile(PLAYED, STUCK));

  await page.getByLabel("Select: Board 27").uncheck();
  await button(page, "Delete").click();
  await player.expectBytes(gameFile(FRESH, STUCK));
  await page.getByLabel("Select: Board 27").check();
  await button(page, "Reset").click();
  await page.getByText("0 boards", { exact: true }).waitFor();
  assert.doesNotMatch(player.bytes, /[uh]/);
});

test("another copy is merged, and the history restores one board and undoes a change", async (player) => {
  const page = await player.start(gameFile(PLAYED, FRESH));
  const played = entered(PLAYED, 0, "1");
  await link(page, "Another copy").click();
  await page.locator("[type=file]").setInputFiles({ name: "sudoku.data", mimeType: "", buffer: Buffer.from(gameFile(played, FRESH, STUCK)) });
  await page.getByText("would bring in 1 digit and 1 new board").waitFor();
  assert.equal(player.bytes, gameFile(PLAYED, FRESH));
  await button(page, "Merge").click();
  await player.expectBytes(gameFile(played, FRESH, STUCK));
  await page.locator(".toast").waitFor();
  await link(page, "History").click();
  await button(page, "See the boards").click();
  await button(page, "Restore this board").click();
  await player.expectBytes(FILE);
  await eventually(async () => assert.equal(await page.locator(".changes > li").count(), 3));
  await button(page.locator(".changes > li").first(), "Undo").click();
  await player.expectBytes(gameFile(played, FRESH, STUCK));
});

test("a technique is practised from the guide, and the file stays as it is", async (player) => {
  const page = await player.start(FILE);
  await link(page, "Practice").click();
  await link(page, "Practise: X-wing").click();
  await heading(page, "Practice: X-wing");
  const position = await page.getByRole("grid").innerText();
  await button(page, "About the technique").click();
  await page.locator("details[open]").getByText("Swordfish").first().waitFor();
  await page.goBack();
  await page.locator('[role="grid"]:focus').waitFor();
  assert.equal(await page.getByRole("grid").innerText(), position);
  await page.keyboard.press("a");
  await button(page, "Next position").click();
  await button(page, "Skip this position").waitFor();
  assert.equal(player.bytes, FILE);
});

test("a second tab, a second program and an editor each see the others' digits", async (player) => {
  const page = await player.start(FILE);
  await openBoard(page, 7);
  const [tab, other] = [await player.newTab(), await player.newTab()];
  await tab.goto(page.url());
  await other.goto(`${await player.run()}#/board/7`);
  await Promise.all([enter(tab, 1, "1"), enter(other, 2, "3")]);
  const both = entered(PLAYED, 0, "13");
  await player.expectBytes(gameFile(both, FRESH, STUCK));
  fs.writeFileSync(player.file, gameFile(FRESH, entered(both, 4, "2")));
  for (const each of [page, tab, other]) for (const [row, column, digit] of [[1, 1, 1], [1, 2, 3], [2, 2, 2]] as const) await cell(each, row, column, `entry ${digit}`).waitFor();
});

test("what the game writes over as it exits comes back, beside the game's own digits", async (player) => {
  const page = await player.start(FILE);
  await openBoard(page, 7);
  const game = await player.startGame();
  await page.getByText("The game is running").waitFor();
  await enter(page, 1, "1");
  fs.writeFileSync(player.file, gameFile(entered(PLAYED, 1, "3"), FRESH, STUCK));
  game.kill();
  await once(game, "exit");
  await page.getByText("It is all back").waitFor();
  await cell(page, 1, 2, "entry 3").waitFor();
  await cell(page, 1, 1, "entry 1").waitFor();
  assert.equal(player.bytes, gameFile(entered(PLAYED, 0, "13"), FRESH, STUCK));
});

test("after a kill in mid-play the file has every move that was shown, and the tab takes no more", async (player) => {
  const page = await player.start(gameFile(drawn(1, ".".repeat(81))));
  await openBoard(page, 1);
  for (const digit of "123456789") for (const key of [digit, "ArrowRight"]) await page.keyboard.press(key);
  await cell(page, 1, 2, "entry 2").waitFor();
  await player.kill();
  await page.getByRole("alertdialog", { name: "The program has ended" }).waitFor();
  for (const key of ["Escape", "Escape", "5"]) await page.keyboard.press(key);
  const shown = (await page.locator(".entry").allInnerTexts()).join("");
  assert.ok(player.bytes.split("|")[2]?.replaceAll(" ", "").startsWith(shown) && shown.startsWith("12"), shown);
  await page.getByRole("alertdialog").waitFor();
});

test("a file that cannot be written is told of before the first move", async (player) => {
  fs.writeFileSync(player.file, FILE, { mode: 0o444 });
  const page = await player.start();
  await page.getByText("is read-only, so you can look and print").waitFor();
  await openBoard(page, 7);
  await page.keyboard.press("1");
  await page.getByText("the move is not made").waitFor();
  assert.equal(player.bytes, FILE);
  fs.chmodSync(player.file, 0o644);
  await page.locator(".notice").waitFor({ state: "detached" });
  await enter(page, 1, "1");
});
