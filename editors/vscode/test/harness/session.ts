import assert from "node:assert/strict";
import * as fs from "node:fs";
import { after, before, test } from "node:test";
import { type Browser, chromium } from "playwright-core";
import { CodeServer, type CodeServerOptions } from "./codeServer";
import { eventually, PATIENCE_MS } from "./eventually";
import { chromiumProgram } from "./programs";
import { windowInWords } from "./windowInWords";
import { Workbench } from "./workbench";

export interface Session {
  host: CodeServer;
  ui: Workbench;
  /** Writes a file in the workspace and opens it. */
  openNew: (name: string, content: string | Buffer) => Promise<void>;
  /** Presses the key at once, changes or none, and waits until the file has been written. */
  saveNow: (name: string) => Promise<void>;
}

/**
 * Starts one VS Code window for the calling test file, and returns a `test` whose body gets it.
 * Each test begins with no editor open, and one that fails leaves a screenshot and describes the window.
 */
export function inVsCode(options: CodeServerOptions = {}) {
  const executablePath = chromiumProgram();
  const host = new CodeServer(options);
  let browser: Browser | undefined;
  let ui: Workbench;

  before(async () => {
    const address = await host.start();
    browser = await chromium.launch({ executablePath });
    const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
    page.setDefaultTimeout(PATIENCE_MS);
    ui = new Workbench(page, host);
    await page.goto(address);
    await ui.started();
  });

  after(async () => {
    await browser?.close();
    await host.stop();
  });

  const openNew: Session["openNew"] = async (name, content) => {
    host.write(name, content);
    await ui.open(host.path(name));
  };

  const saveNow: Session["saveNow"] = async (name) => {
    const written = () => fs.statSync(host.path(name), { bigint: true }).mtimeNs;
    const before = written();
    await ui.press("Control+s");
    await eventually(() => {
      assert.notEqual(written(), before);
    });
    await ui.saved();
  };

  return (name: string, body: (session: Session) => Promise<void>): void => {
    test(name, async (context) => {
      try {
        await ui.reset();
        await body({ host, ui, openNew, saveNow });
      } catch (error) {
        await ui.screenshot(`failed ${name}`);
        context.diagnostic(await windowInWords(ui.page));
        throw error;
      }
    });
  };
}
