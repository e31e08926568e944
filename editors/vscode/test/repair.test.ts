import assert from "node:assert/strict";
import { COLUMN, FRESH, gameFile, PLAYED, STUCK } from "./harness/boards";
import { eventually } from "./harness/eventually";
import { inVsCode } from "./harness/session";

const test = inVsCode();

const JUNK = "<b>Sent from my phone</b>";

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

test("errors made while typing bring no offer, and the command repairs them", async ({ host, ui, openNew }) => {
  const name = "sudoku-typed.data";
  await openNew(name, gameFile(PLAYED));
  await ui.runCommand("Sudoku: Repair File");
  await ui.message(/No line of this file needs a repair/);
  await ui.goTo(1, COLUMN.type + 3);
  await ui.type("xx");
  await ui.underline("error").waitFor();
  await ui.runCommand("Sudoku: Repair File");
  await ui.expectNoErrors();
  assert.equal(await ui.page.getByRole("button", { name: "Repair File" }).count(), 0);
  await ui.save();
  assert.equal(host.bytes(name), gameFile(PLAYED));
});
