import assert from "node:assert/strict";
import * as fs from "node:fs";
import { COLUMN, FRESH, gameFile, PLAYED, STUCK } from "./harness/boards";
import { eventually } from "./harness/eventually";
import { inVsCode, type Session } from "./harness/session";

// Off, so that the last line end is the command's doing.
const test = inVsCode({ settings: { "[sudoku]": { "files.insertFinalNewline": false } } });

const GOOD = gameFile(PLAYED, FRESH);
const BOM = "\uFEFF";
const FAULTY = {
  mixed: `${PLAYED}\r\n${FRESH}\n`,
  bom: `${BOM}${PLAYED}\r\n${FRESH}`,
  "utf16be-lf": Buffer.from(`${BOM}${PLAYED}\n${FRESH}`, "utf16le").swap16(),
};
const JUNK = "<b>Sent from my phone</b>";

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

test("the quick fix mends an unchanged file outside the workspace", async (session) => {
  const { ui, openNew } = session;
  const name = "../game/sudoku.data";
  await openNew(name, FAULTY.mixed);
  await ui.expectProblems();
  await ui.press("F8");
  await ui.editor.locator(".marker-widget").waitFor();
  await ui.applyQuickFix(/Save/);
  await expectBytes(session, name, GOOD);
  await expectLaterSavesStayGood(session, name, "7");
});

for (const [fault, content] of Object.entries(FAULTY)) {
  test(`${fault}: Save for the Game keeps unsaved changes`, async (session) => {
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

test("a read-only file is left alone, with the reason", async ({ host, ui, openNew }) => {
  await openNew("sudoku-locked.data", FAULTY.mixed);
  fs.chmodSync(host.path("sudoku-locked.data"), 0o444);
  await ui.runCommand("Sudoku: Save for the Game");
  await ui.message(/sudoku-locked\.data.*read-only/);
  assert.equal(host.bytes("sudoku-locked.data"), FAULTY.mixed);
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

test("a damaged file is offered a repair, which reports, undoes in one step and saves for the game", async ({ host, ui, openNew }) => {
  const name = "sudoku.data";
  await openNew(name, `${PLAYED}${FRESH}\n${JUNK}\n${STUCK.replace(/ +/g, " ")}\n`);
  await ui.message(/sudoku\.data.*damaged/);
  await ui.screenshot("repair offer");
  await ui.page.getByRole("button", { name: "Repair File" }).click();

  const report = ui.shownPage;
  await report.getByRole("listitem").filter({ hasText: JUNK }).waitFor();
  await ui.screenshot("repair report");
  await ui.editor.click();
  await ui.press("Control+z");
  await ui.saved();
  await ui.press("Control+y");
  await report.getByText("has changed since").waitFor();

  await report.getByRole("button", { name: "Save for the Game" }).click();
  await eventually(() => {
    assert.equal(host.bytes(name), gameFile(PLAYED, FRESH, STUCK));
  });
  await ui.expectNoErrors();
});

test("sound boards with the wrong line ends are offered Save for the Game", async ({ host, ui, openNew }) => {
  await openNew("sudoku-lf.data", `${PLAYED}\n`);
  await ui.message(/sudoku-lf\.data/);
  await ui.page.getByRole("button", { name: "Save for the Game" }).click();
  await eventually(() => {
    assert.equal(host.bytes("sudoku-lf.data"), gameFile(PLAYED));
  });
});
