// The Windows program as a double click starts it: alone in a console, with no arguments. scripts/platforms runs this.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import * as fs from "node:fs";
import * as path from "node:path";
import { entered, FRESH, gameFile, PLAYED } from "../../vscode/test/harness/boards";
import { eventually } from "../../vscode/test/harness/eventually";
import { button, PROGRAM } from "./harness";
import { inBrowser } from "./session";

const test = inBrowser();

for (const isDropped of [false, true]) {
  test(isDropped ? "a file that is dropped on the program opens" : "a double click opens the page, which repairs and plays", async (player) => {
    const [browser, address] = [path.join(player.root, "browser"), path.join(player.root, "address")];
    fs.writeFileSync(browser, `#!/bin/sh\necho "$1" >${address}\n`, { mode: 0o755 });
    execFileSync("wine", ["reg", "add", "HKCU\\Software\\Wine\\WineBrowser", "/v", "Browsers", "/d", browser, "/f"]);
    const folder = isDropped ? player.root : player.folder;
    fs.copyFileSync(PROGRAM, path.join(folder, "sudoku-lsp.exe"));
    fs.writeFileSync(player.file, gameFile(PLAYED.replace("  ", " "), FRESH));
    // Wine makes a console only on a terminal.
    const command = `exec wine sudoku-lsp.exe ${isDropped ? `'Z:${player.file.replaceAll("/", "\\")}'` : ""}`;
    const terminal = spawn("script", ["--quiet", "--command", command, "/dev/null"], { cwd: folder, env: player.env });
    try {
      const page = await player.newTab({ locale: "pl-PL" });
      await page.goto(await eventually(() => /^http\S+(?=\n)/.exec(fs.readFileSync(address, "utf8"))?.[0] ?? assert.fail()));
      await button(page, "Napraw").click();
      await player.expectBytes(gameFile(PLAYED, FRESH));
      await page.locator(".next a").click();
      await page.locator('[role="grid"]:focus').waitFor();
      await page.keyboard.press("1");
      await player.expectBytes(gameFile(entered(PLAYED, 0, "1"), FRESH));
      terminal.stdin.write("\x03");
      await page.getByRole("alertdialog").waitFor();
    } finally {
      terminal.kill();
    }
  });
}

test("the program has an icon and version details", () => {
  const bytes = fs.readFileSync(PROGRAM);
  assert.ok(bytes.includes(Buffer.from("ProductVersion", "utf16le")));
  assert.ok(bytes.includes(fs.readFileSync(path.resolve(__dirname, "../icon.ico")).subarray(-4000)));
  return Promise.resolve();
});
