import assert from "node:assert/strict";
import * as fs from "node:fs";
import { CLASHING, COLUMN, gameFile, PLAYED } from "./harness/boards";
import { eventually } from "./harness/eventually";
import { inVsCode } from "./harness/session";

const test = inVsCode({ settings: { "sudoku.severity": { "entry-conflict": "error" } } });

test("the settings reach the server at start", async ({ ui, openNew }) => {
  await openNew("sudoku.data", gameFile(CLASHING));
  await ui.goTo(1, COLUMN.state);
  await ui.underline("error").waitFor();
});

test("a missing built-in server says what to do, and Restart recovers", async ({ host, ui, openNew }) => {
  await openNew("sudoku-restart.data", gameFile(PLAYED));
  await ui.hoverBoard();
  const server = host.bundledServer;
  fs.renameSync(server, `${server}.away`);
  try {
    await ui.runCommand("Sudoku: Restart Server");
    await ui.message(/built-in server is missing.*Reinstall/);
    await ui.runCommand("Sudoku: Solve");
    await ui.message(/not running/);
  } finally {
    fs.renameSync(`${server}.away`, server);
  }
  await ui.runCommand("Sudoku: Restart Server");
  await ui.hoverBoard();
});

test("the outline follows the language", async ({ host, ui, openNew }) => {
  await openNew("sudoku-outline.data", gameFile(PLAYED));
  await ui.runCommand("Explorer: Focus on Outline View");
  await ui.page.locator(".outline-tree").getByText(/^Board \d/).waitFor();
  host.setSettings({ "sudoku.language": "pl" });
  await ui.page.locator(".outline-tree").getByText(/^Plansza \d/).waitFor();
  host.setSettings({});
  await ui.page.locator(".outline-tree").getByText(/^Board \d/).waitFor();
});

test("a wrong sudoku.serverPath says what to do", async ({ host, ui }) => {
  host.setSettings({ "sudoku.serverPath": host.path("nowhere") });
  await ui.message(/no program at .*nowhere.*sudoku\.serverPath/);
});

test("a program that is no server says what to do", async ({ host, ui }) => {
  fs.writeFileSync(host.path("quitter"), "#!/bin/sh\nexit 1\n", { mode: 0o755 });
  host.setSettings({ "sudoku.serverPath": host.path("quitter") });
  await ui.message(/quitter did not start.*sudoku\.serverPath/);
});

test("sudoku.serverPath chooses the program, and the log names it", async ({ host, ui, openNew }) => {
  const script = `#!/bin/sh\ntouch "$0.ran"\nexec "${host.bundledServer}" "$@"\n`;
  fs.writeFileSync(host.path("own-server"), script, { mode: 0o755 });
  host.setSettings({ "sudoku.serverPath": "./own-server" });
  await eventually(() => {
    assert.ok(fs.existsSync(host.path("own-server.ran")));
  });
  await openNew("sudoku-own.data", gameFile(PLAYED));
  await ui.hoverBoard();
  await ui.runCommand("Sudoku: Show Log");
  await ui.page.locator(".output-view .view-line", { hasText: /Starting.*own-server/ }).waitFor();
});

test("the log's level reaches the server, and its lines keep their own", async ({ host, ui }) => {
  const report = `echo "$SUDOKU_LSP_LOG" >>"$0.levels"; echo "DEBUG told $SUDOKU_LSP_LOG" >&2`;
  const script = `#!/bin/sh\n[ "$1" = --version ] || { ${report}; }\nexec "${host.bundledServer}" "$@"\n`;
  fs.writeFileSync(host.path("logging-server"), script, { mode: 0o755 });
  const expectStarts = (levels: string) =>
    eventually(() => {
      assert.equal(host.bytes("logging-server.levels"), levels);
    });
  const setLevel = async (level: string) => {
    await ui.runCommand("Developer: Set Log Level...");
    await ui.quickInput.getByPlaceholder("Set Log Level").waitFor();
    await ui.pick("Sudoku", "Sudoku");
    await ui.quickInput.getByPlaceholder(/Sudoku/).waitFor();
    await ui.pick(level, level);
  };
  host.setSettings({ "sudoku.serverPath": "./logging-server" });
  await expectStarts("warn\n");
  await setLevel("Debug");
  await expectStarts("warn\ndebug\n");
  await ui.runCommand("Sudoku: Show Log");
  await ui.page.locator(".output-view .view-line", { hasText: /\[debug\]\sDEBUG\stold\sdebug/ }).waitFor();
  await setLevel("Trace");
  await expectStarts("warn\ndebug\ntrace\n");
  await setLevel("Info");
  await expectStarts("warn\ndebug\ntrace\nwarn\n");
});

test("a server that keeps crashing is reported in the user's language", async ({ host, ui }) => {
  const script = `#!/bin/sh\n[ "$1" = --version ] && exec "${host.bundledServer}" "$@"\nexec 3<&0; timeout 1 "${host.bundledServer}" "$@" <&3\n`;
  fs.writeFileSync(host.path("crashing-server"), script, { mode: 0o755 });
  host.setSettings({ "sudoku.serverPath": "./crashing-server", "sudoku.language": "pl" });
  await ui.expectOnlyMessage(/Serwer sudoku nie działa/);
});
