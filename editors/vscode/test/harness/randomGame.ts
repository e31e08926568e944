import assert from "node:assert/strict";
import * as fs from "node:fs";
import { COLUMN, entered, FRESH, gameFile, PLAYED } from "./boards";
import { eventually } from "./eventually";
import { Player } from "./game";
import { CELLS } from "./model";
import type { Dice } from "./randomKeys";
import type { Session } from "./session";

const NAME = "sudoku-random.data";
const LINES = [PLAYED, FRESH];
const TAKE = /^(Merge|Bring (It|Them) Back)$/;

interface Entry {
  line: number;
  cell: number;
  digit: string;
}

function has(file: string, { line, cell, digit }: Entry): boolean {
  return file.split("\r\n")[line]?.charAt(COLUMN.state - 1 + cell) === digit;
}

/**
 * A stand-in for the game reads the file when it starts, and writes it back at the same size with one more entry. No two
 * entries share a cell, so none has to give way: once every offer is taken, all must be in the file.
 */
export async function playBesideTheGame(session: Session, dice: Dice, steps: number): Promise<void> {
  const { host, ui } = session;
  const player = await Player.opening(session, `../game/${NAME}`, gameFile(...LINES));
  const reminder = ui.page.locator(".statusbar-item", { hasText: `${NAME}: progress to merge` });
  const free = LINES.flatMap((text, line) =>
    Array.from({ length: CELLS }, (_, cell) => ({ line, cell })).filter(({ cell }) => text.charAt(COLUMN.state - 1 + cell) === " "),
  );
  const story: string[] = [];
  const games: Entry[] = [];
  let mine: Entry[] = [];
  let inGame = host.bytes(player.name);

  const newEntry = (): Entry => {
    const [place] = free.splice(dice.below(free.length), 1);
    assert.ok(place, "The boards are full.");
    return { ...place, digit: dice.among("123456789") };
  };
  const moves = {
    async type() {
      const entry = newEntry();
      mine.push(entry);
      await player.enter(entry.line + 1, entry.cell, entry.digit);
    },
    async save() {
      // With no changes there is no sign of when a save has ended.
      if (await player.isDirty()) await ui.save();
    },
    async undo() {
      const before = await player.text();
      if (before === gameFile(...LINES)) return;
      await ui.press("Control+z");
      const after = await eventually(async () => {
        const text = await player.text();
        assert.notEqual(text, before);
        return text;
      });
      // The user took these back, in plain sight.
      mine = mine.filter((entry) => has(after, entry) || !has(before, entry));
    },
    play() {
      const entry = newEntry();
      games.push(entry);
      inGame = inGame.split("\r\n").map((text, line) => (line === entry.line ? entered(text, entry.cell, entry.digit) : text)).join("\r\n");
      // In place, so that VS Code never sees another size and holds a save back.
      fs.writeFileSync(host.path(player.name), inGame, { flag: "r+" });
    },
    restart() {
      inGame = host.bytes(player.name);
    },
  };

  const odds = ["type", "type", "type", "save", "save", "undo", "undo", "play", "play", "play", "restart"] as const;
  for (let step = 0; step < steps; step++) {
    const move = odds[dice.below(odds.length)] ?? "type";
    story.push(move);
    // A reload moves the cursor and the undo stack, so it must be over before the next key.
    if (!(await player.isDirty())) await player.reloaded();
    await moves[move]();
  }

  if (!(await player.isDirty())) await player.reloaded();
  await eventually(async () => {
    await ui.press("Control+s");
    await ui.saved();
    const file = host.bytes(player.name);
    const lost = [...games, ...mine].filter((entry) => !has(file, entry));
    if (lost.length > 0 && (await reminder.isVisible())) {
      await reminder.click({ timeout: 2000 });
      await player.tryToAnswer(/./, TAKE);
    }
    assert.deepEqual(lost, [], `${story.join(" ")}: lost ${JSON.stringify(lost)}`);
  });
  await player.backToText();
}
