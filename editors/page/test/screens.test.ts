// Every screen, in both languages and themes, wide and narrow. Each leaves a screenshot.

import assert from "node:assert/strict";
import * as fs from "node:fs";
import * as path from "node:path";
import { entered, FRESH, gameFile, NEWSPAPER } from "../../vscode/test/harness/boards";
import { faults, screenshot } from "./harness";
import { inBrowser } from "./session";

const test = inBrowser();
const SAMPLE = fs.readFileSync(path.resolve(__dirname, "../../../sudoku.data"), "latin1");
const [WIDE, NARROW] = [{ width: 1280, height: 800 }, { width: 360, height: 740 }];

for (const [locale, colorScheme, viewport] of [["pl", "light", WIDE], ["en", "dark", WIDE], ["pl", "dark", NARROW], ["en", "light", NARROW]] as const) {
  test(`every screen is accessible and fits: ${locale}, ${colorScheme}, ${viewport.width} px`, async (player) => {
    const page = await player.start(undefined, { locale, colorScheme, viewport });
    const found: string[] = [];
    const check = async (name: string, ready: string) => {
      await page.locator(ready).first().waitFor();
      await screenshot(page, `${name} ${locale} ${colorScheme}`);
      found.push(...(await faults(page)).map((fault) => `${name}: ${fault}`));
      const text = await page.locator("body").innerText();
      if (/sudoku-lsp |--\w+|\|p|\[[a-z-]+\]|\{\w+\}/.test(text)) found.push(`${name} shows a command, a line or a code: ${text}`);
    };
    const go = (route: string) => page.evaluate((hash) => location.assign(hash), `#/${route}`);

    await check("no file", ".paths li");
    await go("files");
    await check("files", ".entries button");
    await go("");
    const lines = SAMPLE.split("\r\n");
    fs.writeFileSync(player.file, ["Moje sudoku", lines[0]?.replace("  ", " "), lines[1]?.replace("p", "pp"), ...lines.slice(2)].join("\r\n"));
    await check("damaged", ".pair");
    await page.locator(".primary").click();
    await check("collection", ".tile a");
    await page.locator(".toast .quiet").click();
    for (const at of [0, 1, 3]) await page.locator(".tile input").nth(at).check();
    await check("selection", ".selection");
    await page.locator(".selection .primary").click();
    await page.frameLocator(".paper").locator("table").first().waitFor();
    await check("print", "dialog[open]");
    await go("board/1");
    await check("board", ".given");
    await page.keyboard.type("hh");
    await check("help", ".help .legend li");
    await go("add");
    await page.locator(".panel .primary").click();
    await check("generate", ".tile");
    await go("add/type");
    await page.locator('[data-mode="givens"]').waitFor();
    await page.keyboard.type("53..7....6..195");
    await check("type", "#sudoku-cell-14.given");
    await go("add/paste");
    await page.locator("textarea").fill(NEWSPAPER.trim());
    await check("paste", ".tile");
    await go("copy");
    await page.locator("[type=file]").setInputFiles({ name: "laptop.data", mimeType: "", buffer: Buffer.from(gameFile(entered(FRESH, 0, "1"))) });
    await check("copy", ".pair");
    await page.locator(".offered .primary").click();
    await page.locator(".toast").waitFor();
    await go("history");
    await page.locator("[aria-expanded]:visible").first().click();
    await check("history", ".version .pair");
    await go("guide");
    await check("guide", ".family .button");
    await go("practice/X-wing");
    await check("practice", ".practising");
    await player.kill();
    await check("lost", "[role=alertdialog][open]");
    assert.deepEqual(found, []);
  });
}
