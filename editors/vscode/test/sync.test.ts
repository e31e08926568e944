import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import * as fs from "node:fs";
import { drawn, entered, FRESH, gameFile, NEWSPAPER, PLAYED, STUCK } from "./harness/boards";
import { whileGameRuns } from "./harness/game";
import { HeldServer } from "./harness/heldServer";
import { Player } from "./harness/player";
import { inVsCode, type Session } from "./harness/session";

const test = inVsCode();

const START = gameFile(PLAYED, FRESH);
const MINE = gameFile(entered(PLAYED, 0, "1"), FRESH);
const GAMES = gameFile(PLAYED, entered(FRESH, 0, "9"));
const BOTH = gameFile(entered(PLAYED, 0, "1"), entered(FRESH, 0, "9"));

/** One puzzle with its digits renamed in twenty ways. */
const TWENTY = Array.from({ length: 20 }, (_, at) => {
  const step = [1, 2, 4][Math.floor(at / 9)] ?? 1;
  return drawn(at + 1, NEWSPAPER.replace(/\d/g, (digit) => String(((Number(digit) * step + at) % 9) + 1)));
});

async function edited(session: Session, name: string): Promise<Player> {
  const player = await Player.opening(session, name, START);
  await player.enter(1, 0, "1");
  return player;
}

/** Counts from 0, the newest. */
async function showVersion({ ui }: Session, row: number): Promise<void> {
  await ui.runCommand("Sudoku: History");
  await ui.quickInput.getByText(/^History of/).waitFor();
  await ui.screenshot("history list");
  await ui.quickInput.locator(`.monaco-list-row[data-index="${row}"]`).click();
}

test("a crashed file that VS Code calls binary starts the extension, and is offered a repair", async ({ host, ui }) => {
  const name = "crashed/sudoku.data";
  host.write(name, START + "\0".repeat(200));
  await ui.openBinary(host.path(name));
  await ui.message(/sudoku\.data/);
  await ui.screenshot("binary offer");
  await ui.answer(/sudoku\.data/);
  await ui.expectLabel("#12");
  assert.equal(host.bytes(name), START);
});

test("a binary file has History on its tab, and Repair after Open Anyway", async (session) => {
  const { host, ui } = session;
  const player = await Player.opening(session, "zeroed/sudoku.data", START);
  await ui.reset();
  host.write(player.name, "\0".repeat(START.length));
  await ui.openBinary(host.path(player.name));
  await ui.runCommand("Sudoku: History");
  await ui.quickInput.getByText("History of sudoku.data").waitFor();
  await ui.press("Escape");
  await ui.page.getByRole("button", { name: "Open Anyway" }).click();
  await ui.quickInput.getByText("Text Editor").click();
  await ui.expectStatus("mode", "Sudoku");
  await ui.runCommand("Sudoku: Repair File");
  await ui.shownPage.getByRole("button", { name: "Save for the Game" }).click();
  await player.expectOnDisk(START);
});

test("a solve, and a merge on the wrong base, are undone from the editor", async (session) => {
  const { host, ui } = session;
  const player = await Player.opening(session, "solved/sudoku.data", START);
  host.write("solved/other.data", gameFile(PLAYED));
  host.write("solved/base.data", START);
  for (const command of [["solve", player.name], ["merge", player.name, "solved/other.data", "--base", "solved/base.data"]]) {
    await host.runSudokuLsp(...command, "--write");
    assert.notEqual(host.bytes(player.name), START);
    await player.expectText(host.bytes(player.name));
    await ui.runCommand("Sudoku: Undo Last Change to the File");
    await player.expectOnDisk(START);
    await player.expectText(START);
  }
  await ui.screenshot("undo last change");
});

test("while the game runs a command is refused, and saves that its exit wrote over come back", async (session) => {
  const { host, ui } = session;
  const player = await Player.opening(session, "../game/sudoku.data", START);
  await whileGameRuns(session, player.name, GAMES, async () => {
    await player.enter(1, 0, "1");
    await ui.save();
    await assert.rejects(host.runSudokuLsp("generate", "--into", player.name), { code: 2 });
    await ui.screenshot("game runs");
  });
  await player.expectOnDisk(BOTH);
  await player.expectText(BOTH);
  await ui.expectOnlyMessage(/1 digit/);
  await ui.screenshot("came back");
});

test("they also come back when the file was closed before the game", async (session) => {
  const { host, ui } = session;
  const player = await Player.opening(session, "closed/sudoku.data", START);
  await whileGameRuns(session, player.name, GAMES, async () => {
    await player.enter(1, 0, "1");
    await ui.save();
    await ui.reset();
  });
  await ui.open(host.path(player.name));
  await player.expectText(BOTH);
  await player.expectOnDisk(BOTH);
});

test("a board that was reset and saved, then played in the game, brings no offer", async (session) => {
  const { host, ui } = session;
  const player = await Player.opening(session, "reset/sudoku.data", gameFile(entered(FRESH, 0, "15")));
  await ui.applyQuickFix(/Reset/);
  await ui.save();
  const replayed = gameFile(entered(FRESH, 0, "14"));
  await whileGameRuns(session, player.name, replayed);
  await player.expectText(replayed);
  assert.deepEqual(await ui.messages(), []);
  assert.equal(host.bytes(player.name), replayed);
});

for (const lines of [8, 0]) {
  test(`the game leaves ${lines} of 20 lines, and one button brings all back`, async (session) => {
    const { ui } = session;
    const player = await Player.opening(session, `cut-${lines}/sudoku.data`, gameFile(...TWENTY));
    await whileGameRuns(session, player.name, gameFile(...TWENTY.slice(0, lines)));
    await ui.message(/cut/);
    await ui.screenshot(`cut to ${lines}`);
    await ui.answer(/cut/);
    await player.expectText(gameFile(...TWENTY));
    await player.expectOnDisk(gameFile(...TWENTY));
  });
}

test("saved and unsaved edits meet one exit with one message, and the save is not called older", async (session) => {
  const { ui } = session;
  const player = await Player.opening(session, "both/sudoku.data", START);
  await whileGameRuns(session, player.name, GAMES + gameFile(STUCK), async () => {
    await player.enter(1, 0, "1");
    await ui.save();
    await player.enter(1, 1, "3");
  });
  const all = gameFile(entered(PLAYED, 0, "13"), entered(FRESH, 0, "9"), STUCK);
  await player.expectText(all);
  await ui.expectOnlyMessage(/digit/);
  await ui.screenshot("merged under edits");
  await ui.save();
  await player.expectOnDisk(all);
});

test("a save takes in a version that was written a moment before", async (session) => {
  const player = await edited(session, "raced/sudoku.data");
  session.host.write(player.name, GAMES + gameFile(STUCK));
  await session.ui.press("Control+s");
  await player.expectOnDisk(BOTH + gameFile(STUCK));
});

test("an undo that takes out the game's progress is offered it back", async (session) => {
  const { host, ui } = session;
  const player = await edited(session, "undone/sudoku.data");
  host.write(player.name, GAMES);
  await player.expectText(BOTH);
  await ui.press("Control+z");
  await player.expectText(MINE);
  await ui.answer(/undo/i);
  await player.expectText(BOTH);
});

test("History shows what differs, and restores one board", async (session) => {
  const { ui } = session;
  const player = await edited(session, "history #1/sudoku.data");
  await player.enter(2, 0, "9");
  await ui.save();
  await showVersion(session, 1);
  const restore = ui.shownPage.getByRole("button", { name: /board 12/i });
  await restore.waitFor();
  await ui.screenshot("history version");
  await restore.click();
  await ui.pageClosed();
  await player.expectOnDisk(MINE);
  await player.expectText(MINE);
});

test("a copy that version 0.1.0 kept is in History", async (session) => {
  const { host, ui } = session;
  const name = "former/sudoku.data";
  const ofFile = createHash("sha256").update(host.path(name)).digest("hex").slice(0, 16);
  host.write(`../profile/User/globalStorage/sudoku-lsp.sudoku-lsp/kept/v1/${ofFile}/2025-03-01T10-00-00-000Z-ab12/sudoku.data`, GAMES);
  const player = await Player.opening(session, name, START);
  await showVersion(session, 1);
  await ui.shownPage.getByRole("button", { name: /file/i }).click();
  await ui.pageClosed();
  await player.expectOnDisk(GAMES);
});

test("Merge with Another Copy names what gave way, and refuses another program's file", async (session) => {
  const { host, ui } = session;
  const player = await Player.opening(session, "copies/sudoku.data", gameFile(entered(PLAYED, 0, "2")));
  const mergeWith = async (name: string, content: string) => {
    host.write(`copies/${name}`, content);
    await ui.runCommand("Sudoku: Merge with Another Copy…");
    const input = ui.quickInputBox;
    await ui.quickInput.getByText(name, { exact: true }).waitFor();
    await input.fill(host.path(`copies/${name}`));
    await ui.press("Enter");
  };
  await mergeWith("laptop.data", MINE);
  await player.expectText(MINE);
  await ui.message(/1 new board.*what gave way/);
  await ui.screenshot("merge outcome");
  await ui.page.getByRole("button", { name: "Show the List" }).click();
  await ui.shownPage.getByRole("listitem").filter({ hasText: "your 2 gives way" }).waitFor();
  await mergeWith("letter.txt", "Dear Ann,\n\nthe weather is fine.\n");
  await ui.message(/letter\.txt/);
  await ui.editor.click();
  await ui.press("Control+z");
  await player.expectText(gameFile(entered(PLAYED, 0, "2")));
});

// These change the server's setting, so they come last.
test("a save that the server does not answer leaves the replaced version in History", async (session) => {
  const { host, ui } = session;
  const server = await HeldServer.of(host);
  const player = await edited(session, "held/sudoku.data");
  await server.whileStarting(async () => {
    server.crash();
    host.write(player.name, GAMES);
    await ui.save();
  });
  await showVersion(session, 1);
  await ui.shownPage.getByRole("button", { name: /file/i }).click();
  await ui.pageClosed();
  await player.expectOnDisk(GAMES);
});

test("a save without the program shows what it replaced, and the next starts the server", async (session) => {
  const { host, ui } = session;
  const player = await edited(session, "down/sudoku.data");
  fs.renameSync(host.path("held-server"), host.path("away"));
  await ui.runCommand("Sudoku: Restart Server");
  await ui.message(/no program at/);
  fs.rmSync(host.path("held-server.pid"));
  host.write(player.name, GAMES);
  await ui.press("Control+s");
  await player.expectOnDisk(MINE);
  await ui.message(/That version is open beside it/);
  await ui.page.locator('[data-uri^="untitled:"] .view-line', { hasText: /\|9.*\|12$/ }).waitFor();
  await ui.screenshot("saved without the program");
  fs.renameSync(host.path("away"), host.path("held-server"));
  await ui.press("Control+s");
  await HeldServer.of(host);
});
