import assert from "node:assert/strict";
import * as fs from "node:fs";
import * as path from "node:path";
import type { FrameLocator, Locator, Page } from "playwright-core";
import type { CodeServer } from "./codeServer";
import { eventually } from "./eventually";

const SCREENSHOTS = path.resolve(__dirname, "../../screenshots");
const KEEP_ALIVE_BYTES = 13;
/** VS Code asks for the bulb's actions 250 ms after a change. */
const QUIET_MS = 400;

export type Severity = "error" | "warning" | "info";

/** What a user does in VS Code's window, and sees there. */
export class Workbench {
  private lastTraffic = 0;

  /** Make it before the page loads. */
  constructor(
    readonly page: Page,
    private readonly host: CodeServer,
  ) {
    const note = ({ payload }: { payload: string | Buffer }) => payload.length > KEEP_ALIVE_BYTES && (this.lastTraffic = Date.now());
    page.on("websocket", (socket) => socket.on("framesent", note).on("framereceived", note));
  }

  get editor(): Locator {
    return this.page.locator(".editor-instance .monaco-editor").first();
  }

  /** A page such as the repair's report. */
  get shownPage(): FrameLocator {
    return this.page.frameLocator("iframe.webview").frameLocator("#active-frame");
  }

  get quickInput(): Locator {
    return this.page.locator(".quick-input-widget");
  }

  get quickInputBox(): Locator {
    return this.quickInput.locator(".quick-input-box input");
  }

  /** The rows of the open code action menu. */
  get actions(): Locator {
    return this.page.locator(".action-widget .monaco-list-row.action");
  }

  async press(...keys: string[]): Promise<void> {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  async type(text: string): Promise<void> {
    await this.page.keyboard.type(text);
  }

  async paste(text: string): Promise<void> {
    await this.copy(text);
    await this.press("Control+v");
  }

  async copy(text: string): Promise<void> {
    await this.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await this.page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  }

  /** Filters the open list, and chooses the row with that label. */
  async pick(query: string, label: string): Promise<void> {
    await this.quickInputBox.fill(query);
    await this.quickInput.locator(".label-name").getByText(label, { exact: true }).first().click();
  }

  private async pickFromPalette(query: string, label: string): Promise<void> {
    await this.press("F1");
    await this.quickInput.getByPlaceholder("Type the name of a command").waitFor();
    await this.pick(query, label);
  }

  async runCommand(title: string): Promise<void> {
    await this.pickFromPalette(`>${title}`, title);
  }

  async open(file: string): Promise<void> {
    await this.pickFromPalette(file, path.basename(file));
    await this.page.locator(`.monaco-editor.focused[data-uri$="${file.split("/").map(encodeURIComponent).join("/")}"]`).waitFor();
  }

  async openBinary(file: string): Promise<void> {
    await this.pickFromPalette(file, path.basename(file));
    await this.page.getByRole("button", { name: "Open Anyway" }).waitFor();
  }

  /** Both count from 1. */
  async goTo(line: number, column: number): Promise<void> {
    await this.press("Control+g");
    await this.quickInputBox.fill(`:${line}:${column}`);
    await this.quickInput.getByText(`line ${line}`).waitFor();
    await this.press("Enter");
    await this.expectStatus("selection", `Ln ${line}, Col ${column}`);
  }

  async save(): Promise<void> {
    await this.page.locator(".tab.active.dirty").waitFor();
    await this.press("Control+s");
    await this.saved();
  }

  /** For a page that closes itself. The next test would otherwise try to close it too. */
  async pageClosed(): Promise<void> {
    await this.page.locator('.tabs-container .tab[data-resource-name^="webview"]').waitFor({ state: "detached" });
  }

  async saved(): Promise<void> {
    await this.page.locator(".tab.active.dirty").waitFor({ state: "detached" });
  }

  /** The command stores the window's layout first. A reload of the page may bring back one that is seconds old. */
  async reloadWindow(): Promise<void> {
    const { activations } = this.host;
    await Promise.all([this.page.waitForEvent("load"), this.runCommand("Developer: Reload Window")]);
    await this.started(activations);
  }

  /** VS Code starts its file watcher when it is idle, which on a busy machine is seconds after the window works. */
  async started(earlierActivations: number): Promise<void> {
    await eventually(() => assert.ok(this.host.activations > earlierActivations, "The extension has not loaded."));
    const probes: string[] = [];
    const listNewFile = () => {
      const name = `.probe-${probes.length}`;
      probes.push(name);
      fs.writeFileSync(this.host.path(name), "");
      return this.page.getByRole("treeitem", { name, exact: true }).waitFor({ timeout: 1500 });
    };
    // The first may come with the folder's first reading, which needs no watcher.
    await eventually(listNewFile);
    await eventually(listNewFile);
    for (const name of probes) fs.rmSync(this.host.path(name));
  }

  /** Throws away unsaved changes, and leaves the window as it started. */
  async reset(): Promise<void> {
    await this.press("Escape");
    // A page that comes to the front takes the keyboard a moment later, which would shut the palette.
    const pages = this.page.locator('.tabs-container .tab[data-resource-name^="webview"]');
    for (let open = await pages.count(); open > 0; open--) {
      await pages.last().click({ button: "middle" });
      await pages.nth(open - 1).waitFor({ state: "detached" });
    }
    const tabs = this.page.locator(".tabs-container .tab");
    for (let open = await tabs.count(); open > 0; open--) {
      await this.runCommand("View: Revert and Close Editor");
      await tabs.nth(open - 1).waitFor({ state: "detached" });
    }
    if (await this.page.locator(".notification-toast").count()) {
      await this.runCommand("Notifications: Clear All Notifications");
    }
  }

  async expectStatus(item: "mode" | "eol" | "encoding" | "selection", text: string): Promise<void> {
    await this.page.locator(`[id="status.editor.${item}"]`).getByText(text, { exact: true }).waitFor();
  }

  /** Waits for a line's label with the id and the progress. */
  async expectLabel(text: string): Promise<void> {
    await eventually(async () => {
      assert.ok((await this.labels()).some((label) => label.includes(text)), `No label has ${text}.`);
    });
  }

  async expectNoLabels(): Promise<void> {
    await eventually(async () => {
      assert.deepEqual(await this.labels(), []);
    });
  }

  private async labels(): Promise<string[]> {
    // Found and read in one step, since a span that was redrawn in between has no style.
    const contents = await this.editor.evaluate((editor) =>
      Array.from(editor.querySelectorAll('.view-line span[class*="TextEditorDecorationType"]'), (span) => getComputedStyle(span, "::before").content),
    );
    return contents.filter((content) => content.includes("#")).map((content) => content.replace(/\s+/g, " "));
  }

  underline(severity: Severity): Locator {
    return this.editor.locator(`.squiggly-${severity}`).first();
  }

  async expectNoProblems(): Promise<void> {
    await this.page.locator('[id="status.problems"][aria-label*="No Problems"]').waitFor();
  }

  async expectNoErrors(): Promise<void> {
    await this.page.locator('[id="status.problems"]:not([aria-label*="Errors"])').waitFor();
  }

  async expectProblems(): Promise<void> {
    await this.page.locator('[id="status.problems"]:not([aria-label*="No Problems"])').waitFor();
  }

  /** Waits for a notification, and returns its text. */
  async message(text: RegExp): Promise<string> {
    return this.page.locator(".notification-list-item-message", { hasText: text }).first().innerText();
  }

  messages(): Promise<string[]> {
    return this.page.locator(".notification-list-item-message").allInnerTexts();
  }

  /** Waits for a notification that asks nothing, and is the only one. */
  async expectOnlyMessage(text: RegExp): Promise<void> {
    const message = await this.message(text);
    assert.deepEqual(await this.messages(), [message]);
    assert.match((await this.page.locator(".notification-list-item .monaco-button").allInnerTexts()).join(), /^(OK|Show the List)$/);
  }

  /** Waits for a notification that asks something, and says yes. */
  async answer(text: RegExp): Promise<void> {
    const buttons = this.page.locator(".notification-list-item", { hasText: text }).locator(".monaco-button");
    await buttons.filter({ hasNotText: /^(OK|Show the List)$/ }).first().click();
  }

  /** Waits until the server has answered for the text, and VS Code asks no more. Its own request for the bulb would cancel a user's. */
  async settled(): Promise<void> {
    // In the stacked view the label is part of the line.
    await eventually(async () => assert.ok((await this.labels()).length + (await this.editor.getByText(/#\d/).count()) > 0, "No line has a label."));
    const start = Date.now();
    await eventually(() => assert.ok(Date.now() - Math.max(start, this.lastTraffic) > QUIET_MS, "The window is still busy."));
  }

  /** Shows the hover at the cursor. */
  async hoverBoard(): Promise<{ hover: Locator; image: Locator; svg: string }> {
    const hover = this.editor.locator(".monaco-resizable-hover .monaco-hover:not(.hidden)");
    const image = hover.locator('img[src^="data:image/svg+xml"]');
    // A hover that opens under the pointer closes when it moves away from it.
    await this.page.mouse.move(0, 0);
    await this.settled();
    await this.press("Escape", "Control+k", "Control+i");
    await image.evaluate((element: HTMLImageElement) => element.decode());
    const source = await image.getAttribute("src");
    assert.ok(source);
    return { hover, image, svg: await (await fetch(source)).text() };
  }

  async openLightbulb(title: RegExp): Promise<void> {
    await this.settled();
    // Near the line when there is room, else in the margin.
    await this.editor.locator('.lightBulbWidget, [class*="codicon-gutter-lightbulb"]').filter({ visible: true }).first().click();
    await this.action(title).waitFor();
  }

  /** The same menu, by keyboard. */
  async openQuickFix(title: RegExp): Promise<void> {
    await this.settled();
    await this.press("Control+.");
    await this.action(title).waitFor();
  }

  async applyFromLightbulb(title: RegExp): Promise<void> {
    await this.openLightbulb(title);
    await this.chooseAction(title);
  }

  async applyQuickFix(title: RegExp): Promise<void> {
    await this.openQuickFix(title);
    await this.chooseAction(title);
  }

  private action(title: RegExp): Locator {
    return this.actions.filter({ hasText: title }).first();
  }

  private async chooseAction(title: RegExp): Promise<void> {
    const row = this.action(title);
    // The menu ignores the pointer until it has moved.
    await row.hover({ force: true });
    await row.click();
  }

  async screenshot(name: string): Promise<void> {
    await this.page.screenshot({ path: path.join(SCREENSHOTS, `${name.replace(/\W+/g, "-")}.png`), animations: "disabled" });
  }
}
