import assert from "node:assert/strict";
import * as fs from "node:fs";
import { entered, FRESH, gameFile, PLAYED, STUCK } from "./harness/boards";
import { eventually } from "./harness/eventually";
import { Player } from "./harness/game";
import { playBesideTheGame } from "./harness/randomGame";
import { Dice } from "./harness/randomKeys";
import { inVsCode, type Session } from "./harness/session";

const SEED = Number(process.env.SEED ?? 1);
const STEPS = Number(process.env.STEPS ?? 30);

const test = inVsCode();

const START = gameFile(PLAYED, FRESH);
const MINE = gameFile(entered(PLAYED, 0, "1"), FRESH);
const GAMES = gameFile(PLAYED, entered(FRESH, 0, "9"));
const BOTH = gameFile(entered(PLAYED, 0, "1"), entered(FRESH, 0, "9"));

const CHANGED = /while you were editing/;
const OVERWRITTEN = /Your save replaced/;

async function edited(session: Session, name: string): Promise<Player> {
  const player = await Player.opening(session, name, START);
  await player.enter(1, 0, "1");
  return player;
}

function keptCopies({ host }: Session, name: string): string[] {
  const kept = "../profile/User/globalStorage/sudoku-lsp.sudoku-lsp/kept/v1";
  const files = fs.readdirSync(host.path(kept), { recursive: true, encoding: "utf8" });
  return files.filter((file) => file.endsWith(`/${name}`)).map((file) => host.bytes(`${kept}/${file}`));
}

test("the game's write under unsaved edits is offered as a merge, which is one undo step", async (session) => {
  const { host, ui } = session;
  const player = await edited(session, "../game/sudoku.data");
  // Neither the size nor the time gives it away.
  const { atime, mtime } = fs.statSync(host.path(player.name));
  host.write(player.name, GAMES);
  fs.utimesSync(host.path(player.name), atime, mtime);
  assert.match(await ui.message(CHANGED), /1 digit/);
  await ui.screenshot("merge changed");
  await player.answer(CHANGED, "Merge");
  await player.expectText(BOTH);
  await ui.press("Control+z");
  await player.expectText(MINE);
  await ui.message(/Undo also took out/);
  await ui.press("Control+y");
  await player.expectText(BOTH);
  await ui.save();
  await player.expectOnDisk(BOTH);
  await ui.page.getByText("progress to merge").waitFor({ state: "hidden" });
});

test("every way to save keeps the game's version, and offers it", async (session) => {
  const { host, ui } = session;
  const player = await Player.opening(session, "../game/sudoku-ways.data", START);
  const ways = [
    () => ui.press("Control+s"),
    () => ui.runCommand("File: Save All Files"),
    () => ui.runCommand("File: Save without Formatting"),
    () => ui.runCommand("Sudoku: Save for the Game"),
  ];
  const cells = [0, 1, 4, 5];
  let [mine, theirs] = [PLAYED, FRESH];
  for (const [at, save] of ways.entries()) {
    const cell = cells[at] ?? 0;
    await player.enter(1, cell, "5");
    const games = gameFile(mine, (theirs = entered(theirs, at, "9")));
    mine = entered(mine, cell, "5");
    host.write(player.name, games);
    await save();
    await ui.saved();
    await eventually(() => {
      assert.ok(keptCopies(session, "sudoku-ways.data").includes(games));
    });
    if (at === 0) await ui.message(OVERWRITTEN).then(() => ui.screenshot("merge overwritten"));
    await player.answer(OVERWRITTEN, "Merge");
    await player.expectText(gameFile(mine, theirs));
    await ui.press("Control+s");
    await player.expectOnDisk(gameFile(mine, theirs));
    await ui.saved();
  }
});

test("overwriting is a choice", async (session) => {
  const { host, ui } = session;
  const player = await edited(session, "sudoku-mine.data");
  host.write(player.name, GAMES);
  await player.answer(CHANGED, "Keep Only Mine");
  await ui.page.getByText("progress to merge").waitFor({ state: "hidden" });
  await ui.save();
  await player.expectOnDisk(MINE);
  assert.deepEqual(keptCopies(session, player.name), [GAMES]);
});

test("an unanswered offer outlasts the window", async (session) => {
  const { host, ui } = session;
  const player = await edited(session, "sudoku-later.data");
  host.write(player.name, GAMES);
  await ui.save();
  await ui.message(OVERWRITTEN);
  await ui.reloadWindow();
  await ui.open(host.path(player.name));
  await ui.message(OVERWRITTEN);
  await ui.runCommand("Notifications: Clear All Notifications");
  await ui.page.getByText("progress to merge").click();
  await player.answer(OVERWRITTEN, "Merge");
  await player.expectText(BOTH);
});

test("saves that the game wrote over come back, and so does a reload that was undone", async (session) => {
  const { host, ui } = session;
  const player = await edited(session, "sudoku-vanished.data");
  await ui.save();
  host.write(player.name, GAMES);
  await player.reloaded();
  assert.match(await ui.message(/you saved .* are gone/), /1 digit/);
  await ui.screenshot("merge vanished");
  await ui.press("Control+z");
  await player.expectText(MINE);
  await ui.message(/Undo also took out/);
  await ui.screenshot("merge undone");
  await player.answer(/Undo also took out/, "Bring It Back");
  await player.expectText(GAMES);
  await player.answer(/are gone/, "Bring Them Back");
  await player.expectText(BOTH);
});

test("saves are missed also when the game wrote while the file was closed", async (session) => {
  const { host, ui } = session;
  const player = await edited(session, "sudoku-closed.data");
  await ui.save();
  await ui.reset();
  await session.openNew(player.name, GAMES);
  await player.reloaded();
  await player.answer(/are gone/, "Bring Them Back");
  await player.expectText(BOTH);
  assert.equal(host.bytes(player.name), GAMES);
});

test("a write of another size is merged, and can then be saved", async (session) => {
  const { host, ui } = session;
  const player = await edited(session, "sudoku-grown.data");
  host.write(player.name, START + gameFile(STUCK));
  await player.answer(CHANGED, "Merge");
  await player.expectText(MINE + gameFile(STUCK));
  await ui.press("Control+s");
  await player.answer(/Failed to save/, "Overwrite");
  await player.expectOnDisk(MINE + gameFile(STUCK));
});

test("Merge with Another Copy names what gave way, and refuses another program's file", async (session) => {
  const { host, ui } = session;
  const player = await Player.opening(session, "sudoku-home.data", gameFile(entered(PLAYED, 0, "2")));
  const mergeWith = async (name: string, content: string) => {
    host.write(name, content);
    await ui.runCommand("Sudoku: Merge with Another Copy…");
    const input = ui.quickInputBox;
    await ui.quickInput.getByText(name, { exact: true }).waitFor();
    await input.fill(host.path(name));
    await ui.press("Enter");
  };
  await mergeWith("laptop.data", MINE);
  await player.expectText(MINE);
  await ui.message(/Took .*1 new board.*gave way/);
  await ui.screenshot("merge outcome");
  await mergeWith("letter.txt", "Dear Ann,\n\nthe weather is fine.\n");
  await ui.message(/letter\.txt/);
  await player.backToText();
  await ui.press("Control+z");
  await player.expectText(gameFile(entered(PLAYED, 0, "2")));
});

test(`no entry is lost when the game writes at random among edits, saves and undos (seed ${SEED})`, async (session) => {
  await playBesideTheGame(session, new Dice(SEED), STEPS);
});

// Last, as the setting stays.
test("auto-save keeps the game's version too", async (session) => {
  const { host } = session;
  const player = await edited(session, "sudoku-auto.data");
  host.write(player.name, GAMES);
  await session.ui.runCommand("File: Toggle Auto Save");
  await player.answer(OVERWRITTEN, "Merge");
  await player.expectOnDisk(BOTH);
});
