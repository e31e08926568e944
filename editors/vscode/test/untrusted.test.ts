import assert from "node:assert/strict";
import * as fs from "node:fs";
import { gameFile, PLAYED } from "./harness/boards";
import { inVsCode } from "./harness/session";

const test = inVsCode({ untrusted: true });

test("an untrusted workspace gets the built-in server, whatever it asks for", async ({ host, ui, openNew }) => {
  fs.writeFileSync(host.path("own-server"), '#!/bin/sh\ntouch "$0.ran"\n', { mode: 0o755 });
  host.write(".vscode/settings.json", JSON.stringify({ "sudoku.serverPath": host.path("own-server") }));
  await ui.reloadWindow();
  await ui.page.locator('[id="status.workspaceTrust"]').getByText("Restricted Mode").waitFor();
  await openNew("sudoku.data", gameFile(PLAYED));
  await ui.hoverBoard();

  // Nor may the workspace supply the program that the user's relative path names.
  host.setSettings({ "sudoku.serverPath": "./own-server" });
  await ui.message(/needs a trusted folder/);
  assert.ok(!fs.existsSync(host.path("own-server.ran")));
});
