import assert from "node:assert/strict";
import { COLUMN, entered, FRESH, gameFile, NEWSPAPER, overwrite, PLAYED, STUCK } from "./harness/boards";
import { eventually } from "./harness/eventually";
import { HeldServer } from "./harness/heldServer";
import { CELLS, Model } from "./harness/model";
import { Dice, randomBurst } from "./harness/randomKeys";
import { inVsCode, type Session } from "./harness/session";

const test = inVsCode();

const OTHER = `${FRESH}0`;
let opened = 0;

/** Opens a file of these lines with the cursor at the start of State. */
async function play({ host, ui, openNew, saveNow }: Session, ...lines: string[]) {
  const name = `sudoku-${++opened}.data`;
  await openNew(name, gameFile(...lines));
  const server = await HeldServer.of(host);
  await ui.expectLabel("#");
  await ui.goTo(1, COLUMN.state);
  const expectFile = (...wanted: string[]) =>
    eventually(() => {
      assert.equal(host.bytes(name), gameFile(...wanted));
    });
  const expectSaved = async (...wanted: string[]) => {
    await saveNow(name);
    await expectFile(...wanted);
  };
  return { name, server, expectFile, expectSaved };
}

for (const mode of ["insert", "overtype"]) {
  test(`digits land in their cells, in ${mode} mode`, async (session) => {
    const { ui } = session;
    const { expectSaved } = await play(session, FRESH, PLAYED);
    if (mode === "overtype") await ui.press("Insert");
    try {
      // The sixth and eighth cells are givens.
      const wanted = entered(entered(entered(FRESH, 0, "14457"), 6, "2"), 8, "981");
      for (const delay of [0, 20]) {
        await ui.page.keyboard.type("144x57129981", { delay });
        await expectSaved(wanted, PLAYED);
        await ui.expectStatus("selection", `Ln 1, Col ${COLUMN.state + 11}`);
        for (let cell = 0; cell < 11; cell++) await ui.page.keyboard.press("Backspace", { delay });
        await expectSaved(FRESH, PLAYED);
      }

      await ui.goTo(1, 1);
      await ui.type("1");
      await expectSaved(overwrite(overwrite(overwrite(FRESH, 1, "1"), COLUMN.type, "w"), COLUMN.state, "1"), PLAYED);
      await ui.expectStatus("selection", "Ln 1, Col 2");
      await ui.press("Control+z");
      await expectSaved(FRESH, PLAYED);

      await ui.goTo(2, 1);
      await ui.type("13");
      await ui.expectLabel("#13");
      await ui.expectStatus("selection", "Ln 3, Col 3");
      await ui.expectNoErrors();
    } finally {
      if (mode === "overtype") await ui.press("Insert");
    }
  });
}

test("a burst that the server is late for loses no key, and is one undo step", async (session) => {
  const { ui } = session;
  const { server, expectSaved } = await play(session, FRESH, OTHER, PLAYED);
  await server.whileStopped(async () => {
    await ui.press("1", "4", "9", "Backspace", "ArrowDown", "5", "8", "Backspace");
    await ui.press("Control+Home", "Enter", "Control+End", "ArrowUp", "Control+Shift+k");
  });
  const wanted = ["", entered(FRESH, 0, "14"), entered(OTHER, 2, "5")];
  await expectSaved(...wanted);
  await ui.press("Control+z");
  await expectSaved(FRESH, OTHER, PLAYED);
  await ui.press("Control+y");
  await expectSaved(...wanted);
});

test("undo and redo ahead of the mend leave sound lines", async (session) => {
  const { ui } = session;
  const { server, expectSaved } = await play(session, FRESH);
  await server.whileStopped(() => ui.press("1", "ArrowRight", "4", "Control+z"));
  await expectSaved(entered(FRESH, 0, "1"));
  await ui.press("Control+z");
  await expectSaved(FRESH);

  await ui.goTo(1, COLUMN.state);
  await server.whileStopped(() => ui.press("7", "Control+z"));
  await expectSaved(FRESH);
  await ui.press("Control+y");
  await expectSaved(entered(FRESH, 0, "7"));
});

test("a save that could not wait for the mend is made again", async (session) => {
  const { ui, saveNow } = session;
  const { name, server, expectFile } = await play(session, FRESH);
  await server.whileStopped(async () => {
    await ui.press("1");
    await saveNow(name);
  });
  await expectFile(entered(FRESH, 0, "1"));
  await ui.saved();
});

test("keys typed while the server starts are mended once it runs", async (session) => {
  const { ui } = session;
  const { server, expectSaved } = await play(session, FRESH);
  await server.whileStarting(async () => {
    await ui.runCommand("Sudoku: Restart Server");
    await ui.press("1", "Tab", "4", "x", "9", "Backspace");
  });
  await expectSaved(entered(FRESH, 0, "14"));
});

test("Backspace on State's first cell and Delete after its last leave the line whole", async (session) => {
  const { ui } = session;
  const { expectSaved } = await play(session, FRESH, PLAYED);
  await ui.press("Backspace", "Backspace", "1");
  await expectSaved(entered(FRESH, 0, "1"), PLAYED);
  await ui.goTo(1, COLUMN.id - 1);
  await ui.press("Delete", "Delete", "Delete");
  await expectSaved(entered(FRESH, 0, "1"), PLAYED);
  await ui.goTo(1, COLUMN.state);
  await ui.press("Shift+End", "Delete");
  await expectSaved(FRESH, PLAYED);
});

test("a puzzle pasted into a line becomes a new board below it", async (session) => {
  const { expectSaved } = await play(session, PLAYED);
  await session.ui.paste(NEWSPAPER);
  await expectSaved(PLAYED, FRESH.replace(/12$/, "8"));
  await session.ui.press("Control+z");
  await expectSaved(PLAYED);
});

test("a reload is plain text", async (session) => {
  const { host, ui } = session;
  const { name, expectSaved } = await play(session, FRESH);
  const broken = overwrite(FRESH, COLUMN.state, "x");
  host.write(name, gameFile(broken));
  await ui.underline("error").waitFor();
  await expectSaved(broken);
});

test("a column selection keeps its column on lines that were never on screen", async (session) => {
  const { ui } = session;
  const lines = Array.from({ length: 120 }, (_, at) => FRESH.replace(/12$/, String(at + 1)));
  const { expectSaved } = await play(session, ...lines, "");
  await ui.runCommand("Toggle Column Selection Mode");
  try {
    await ui.page.locator('[id="status.editor.columnSelectionMode"]').waitFor();
    await ui.press(...Array<string>(5).fill("Shift+PageDown"), "Shift+ArrowUp", "Shift+ArrowUp", "1");
    await expectSaved(...lines.map((line) => entered(line, 0, "1")), "");
  } finally {
    await ui.runCommand("Toggle Column Selection Mode");
  }
});

test("editor.formatOnType turns the aid off, and editor.inlayHints.enabled the labels", async (session) => {
  const { host, ui } = session;
  const { expectSaved } = await play(session, FRESH);
  host.setSettings({ ...HeldServer.settings, "[sudoku]": { "editor.formatOnType": false, "editor.inlayHints.enabled": "off", "editor.cursorStyle": "block" } });
  // The cursor's shape shows that the settings have arrived.
  await ui.editor.locator(".cursor-block-style").waitFor({ state: "attached" });
  await ui.expectNoLabels();
  await ui.press("Delete", "x");
  await expectSaved(overwrite(FRESH, COLUMN.state, "x"));
  await ui.press("Backspace", "Space");
  await expectSaved(FRESH);

  host.setSettings(HeldServer.settings);
  await ui.expectLabel("#12");
  await ui.press("4");
  await expectSaved(entered(FRESH, 1, "4"));
});

const SEED = Number(process.env.SEED ?? 1);
const BURSTS = Number(process.env.BURSTS ?? 6);
const NAME = "sudoku.data";

/** Pattern is typed into only where there are no entries, so that no board is added. */
const LINES = [PLAYED, STUCK, FRESH, `${FRESH}0`, `${FRESH}1`];
const PLAYGROUNDS = { state: { top: 0, bottom: 2 }, pattern: { top: 3, bottom: 4 } };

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
