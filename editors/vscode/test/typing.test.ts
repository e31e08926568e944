import assert from "node:assert/strict";
import { BoardPanel } from "./harness/boardPanel";
import { COLUMN, entered, FRESH, gameFile, NEWSPAPER, overwrite, PLAYED } from "./harness/boards";
import { eventually } from "./harness/eventually";
import { HeldServer } from "./harness/heldServer";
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

test("the board panel undoes a paste together with its mend", async (session) => {
  const { ui } = session;
  const board = new BoardPanel(ui);
  const { expectSaved } = await play(session, FRESH);
  await ui.paste("145");
  await expectSaved(entered(FRESH, 0, "145"));
  await board.open("Open Board", "Board 12");
  await board.stepHistory("Control+z", board.cell(1, 1, "empty"));
  await ui.expectNoErrors();
  await board.stepHistory("Control+y", board.cell(1, 1, "entry 1"));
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
