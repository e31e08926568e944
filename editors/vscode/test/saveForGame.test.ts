import assert from "node:assert/strict";
import * as fs from "node:fs";
import { COLUMN, FRESH, gameFile, PLAYED } from "./harness/boards";
import { eventually } from "./harness/eventually";
import { inVsCode, type Session } from "./harness/session";

// Off, so that the last line end is the command's doing.
const test = inVsCode({ settings: { "[sudoku]": { "files.insertFinalNewline": false } } });

const GOOD = gameFile(PLAYED, FRESH);
const BOM = "\uFEFF";
const FAULTY = {
  lf: `${PLAYED}\n${FRESH}\n`,
  mixed: `${PLAYED}\r\n${FRESH}\n`,
  "no-last-line-end": `${PLAYED}\r\n${FRESH}`,
  bom: BOM + GOOD,
  utf16le: Buffer.from(BOM + GOOD, "utf16le"),
  "utf16be-lf": Buffer.from(`${BOM}${PLAYED}\n${FRESH}`, "utf16le").swap16(),
};

function expectBytes({ host }: Session, name: string, bytes: string): Promise<void> {
  return eventually(() => {
    assert.equal(host.bytes(name), bytes);
  });
}

/** Waits for the buffer to follow the disk, then checks that a plain save keeps the file good. */
async function expectLaterSavesStayGood({ host, ui }: Session, name: string, id: string): Promise<void> {
  await ui.expectNoProblems();
  await ui.expectStatus("eol", "CRLF");
  await ui.expectStatus("encoding", "UTF-8");
  await ui.editor.locator(".line-numbers").getByText("3").waitFor();
  await ui.goTo(1, COLUMN.id);
  await ui.type("9");
  await ui.save();
  assert.equal(host.bytes(name), gameFile(`${PLAYED.slice(0, -1)}9${id}`, FRESH));
}

for (const [fault, content] of Object.entries(FAULTY)) {
  test(`${fault}: the quick fix mends an unchanged file`, async (session) => {
    const { ui, openNew } = session;
    const name = `${fault}.sudoku.data`;
    await openNew(name, content);
    await ui.expectProblems();
    await ui.press("F8");
    await ui.editor.locator(".marker-widget").waitFor();
    await ui.applyQuickFix(/Save/);
    await expectBytes(session, name, GOOD);
    await expectLaterSavesStayGood(session, name, "7");
  });

  test(`${fault}: the command keeps unsaved changes`, async (session) => {
    const { ui, openNew } = session;
    const name = `${fault}-changed.sudoku.data`;
    await openNew(name, content);
    await ui.expectProblems();
    await ui.press("End");
    await ui.type("5");
    await ui.runCommand("Sudoku: Save for the Game");
    await expectBytes(session, name, gameFile(`${PLAYED}5`, FRESH));
    await expectLaterSavesStayGood(session, name, "75");
  });
}

test("a file outside the workspace is mended too", async (session) => {
  const name = "../game/sudoku.data";
  await session.openNew(name, FAULTY.lf);
  await session.ui.expectProblems();
  await session.ui.runCommand("Sudoku: Save for the Game");
  await expectBytes(session, name, GOOD);
  await expectLaterSavesStayGood(session, name, "7");
});

test("bytes that are not UTF-8 are kept", async (session) => {
  const title = "\xA3atwe";
  await session.openNew("sudoku-cp1250.data", Buffer.from(`${title}\n${PLAYED}\n`, "latin1"));
  await session.ui.runCommand("Sudoku: Save for the Game");
  await expectBytes(session, "sudoku-cp1250.data", gameFile(title, PLAYED));
});

test("a read-only file is left alone, with the reason", async ({ host, ui, openNew }) => {
  await openNew("sudoku-locked.data", FAULTY.lf);
  fs.chmodSync(host.path("sudoku-locked.data"), 0o444);
  await ui.runCommand("Sudoku: Save for the Game");
  await ui.message(/sudoku-locked\.data.*read-only/);
  assert.equal(host.bytes("sudoku-locked.data"), FAULTY.lf);
});

test("a broken line is saved, and offered a repair", async ({ host, ui, openNew }) => {
  await openNew("sudoku-broken.data", GOOD);
  await ui.expectLabel("#7");
  await ui.goTo(1, COLUMN.type + 3);
  await ui.type("xx");
  await ui.runCommand("Sudoku: Save for the Game");
  await ui.answer(/sudoku-broken\.data/);
  await ui.shownPage.getByRole("button", { name: "Save for the Game" }).click();
  await eventually(() => {
    assert.equal(host.bytes("sudoku-broken.data"), GOOD);
  });
});
