import assert from "node:assert/strict";
import { FRESH, gameFile, PLAYED, STUCK } from "./harness/boards";
import { eventually } from "./harness/eventually";
import { HeldServer } from "./harness/heldServer";
import { CELLS, Model } from "./harness/model";
import { Dice, randomBurst } from "./harness/randomKeys";
import { inVsCode } from "./harness/session";

const SEED = Number(process.env.SEED ?? 1);
const BURSTS = Number(process.env.BURSTS ?? 12);
const NAME = "sudoku.data";

/** Pattern is typed into only where there are no entries, so that no board is added. */
const LINES = [PLAYED, STUCK, FRESH, `${FRESH}0`, `${FRESH}1`];
const PLAYGROUNDS = { state: { top: 0, bottom: 2 }, pattern: { top: 3, bottom: 4 } };

const test = inVsCode();

test(`random keys at full speed agree with a model of the boards (seed ${SEED})`, async ({ host, ui, openNew, saveNow }) => {
  const dice = new Dice(SEED);
  const model = new Model(LINES);
  const past = new Set([model.file]);
  await openNew(NAME, gameFile(...LINES));
  const server = await HeldServer.of(host);
  await ui.expectLabel("#12");

  /** How many keys make one undo step depends on timing, so any earlier file will do. */
  const travel = async (story: string, ...keys: string[]) => {
    await ui.press(...keys);
    await saveNow(NAME);
    await eventually(() => {
      assert.ok(past.has(host.bytes(NAME)), `${story}, ${keys.join(" ")}: never was\n${host.bytes(NAME)}`);
    });
    model.lines = host.bytes(NAME).split("\r\n").slice(0, -1);
  };

  for (let round = 0; round < BURSTS; round++) {
    model.field = dice.below(4) ? "state" : "pattern";
    const { top, bottom } = PLAYGROUNDS[model.field];
    model.line = top + dice.below(bottom - top + 1);
    model.cell = dice.below(5) ? dice.below(CELLS / 3) : CELLS - dice.below(4);
    model.cursors = 1;
    const pasted = dice.among("123456789") + Array.from({ length: dice.below(5) }, () => dice.among("123456789 ._")).join("");
    await ui.copy(pasted);
    await ui.goTo(model.line + 1, model.column);

    const start = `burst ${round} at ${model.line + 1}:${model.column} with "${pasted}"`;
    const { keys, files } = randomBurst(dice, model, top, bottom, pasted);
    const story = `${start}: ${keys.join(" ")}`;
    for (const file of files) past.add(file);

    // Half of the bursts race with their mends. The others get none until they are over.
    const press = (...all: string[]) => (dice.below(2) ? ui.press(...all) : server.whileStopped(() => ui.press(...all)));
    if (round % 4 === 3) {
      await press(...keys, "Control+z");
      await travel(story);
      await travel(story, "Control+z", "Control+z", "Control+y");
      continue;
    }
    await press(...keys);
    await saveNow(NAME);
    await eventually(() => {
      assert.equal(host.bytes(NAME), model.file, `${story}\n${host.bytes(NAME)}is not\n${model.file}`);
    });
    if (model.cursors === 1) await ui.expectStatus("selection", `Ln ${model.line + 1}, Col ${model.column}`);
    if (round % 4 === 1) {
      const typed = model.file;
      for (const key of ["Control+z", "Control+z", "Control+y", "Control+y"]) await travel(story, key);
      assert.equal(model.file, typed, story);
    }
  }
});
