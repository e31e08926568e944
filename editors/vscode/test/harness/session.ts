import assert from "node:assert/strict";
import * as fs from "node:fs";
import { after, test } from "node:test";
import { type Browser, chromium } from "playwright-core";
import { CodeServer, type Settings } from "./codeServer";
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

interface WindowOptions {
  settings?: Settings;
  /** Opens the workspace in Restricted Mode. */
  untrusted?: boolean;
}

let browser: Browser | undefined;
let running: CodeServer | undefined;
let open: { options: WindowOptions; session: Session } | undefined;

after(async () => {
  await browser?.close();
  await running?.stop();
});

/**
 * Returns a `test` whose body gets the calling file's window. The files of one run share VS Code, each with its own
 * folder and settings. Each test begins with no editor open, and one that fails leaves a screenshot and describes the window.
 */
export function inVsCode(options: WindowOptions = {}) {
  return (name: string, body: (session: Session) => Promise<void>): void => {
    test(name, async (context) => {
      if (open?.options !== options) open = { options, session: await openWindow(options) };
      const { ui } = open.session;
      try {
        await ui.reset();
        await body(open.session);
      } catch (error) {
        await ui.screenshot(`failed ${name}`);
        context.diagnostic(await windowInWords(ui.page));
        throw error;
      }
    });
  };
}

async function openWindow({ settings = {}, untrusted = false }: WindowOptions): Promise<Session> {
  // Leaving the page ends its extension host, which closing it would not.
  await open?.session.ui.page.goto("about:blank");
  await open?.session.ui.page.close();
  open = undefined;
  if (running?.isTrusting !== !untrusted) {
    await running?.stop();
    running = new CodeServer(!untrusted);
    await running.start();
  }
  const host = running;
  const { activations } = host;
  browser ??= await chromium.launch({ executablePath: chromiumProgram() });
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  page.setDefaultTimeout(PATIENCE_MS);
  const ui = new Workbench(page, host);
  await page.goto(host.newWorkspace(settings));
  await ui.started(activations);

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

  return { host, ui, openNew, saveNow };
}
