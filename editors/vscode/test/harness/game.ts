import assert from "node:assert/strict";
import * as fs from "node:fs";
import * as path from "node:path";
import { COLUMN } from "./boards";
import { eventually } from "./eventually";
import type { Session } from "./session";

/** One file, as a player who also runs the game deals with it. */
export class Player {
  constructor(
    private readonly session: Session,
    readonly name: string,
  ) {}

  /** Returns once the extension is at work on the file. */
  static async opening(session: Session, name: string, content: string): Promise<Player> {
    await session.openNew(name, content);
    await session.ui.expectLabel("#");
    return new Player(session, name);
  }

  /** The text in the editor, as the game's file. */
  async text(): Promise<string> {
    const lines = await this.session.ui.editor.locator(".view-line").evaluateAll((all) =>
      all.map((line) => ({ top: parseInt(line.style.top), text: line.textContent })).sort((a, b) => a.top - b.top),
    );
    return lines.map(({ text }) => text.replace(/\u200c/g, "").replace(/[\u00a0\u00b7]/g, " ")).join("\r\n");
  }

  async isDirty(): Promise<boolean> {
    return (await this.session.ui.page.locator(".tab.active.dirty").count()) > 0;
  }

  /** Types into State, and waits for the mend. The line counts from 1. */
  async enter(line: number, offset: number, digit: string): Promise<void> {
    await this.session.ui.goTo(line, COLUMN.state + offset);
    await this.session.ui.type(digit);
    await eventually(async () => {
      assert.equal((await this.text()).split("\r\n")[line - 1]?.charAt(COLUMN.type - 1 + offset), "u");
    });
  }

  /** Waits until VS Code has loaded what is on disk. */
  async reloaded(): Promise<void> {
    const { host } = this.session;
    let touched = Date.now();
    await eventually(async () => {
      // VS Code skips a change that came while there were unsaved edits.
      if (Date.now() - touched > 1000) fs.utimesSync(host.path(this.name), new Date(), new Date((touched = Date.now())));
      assert.equal(await this.text(), host.bytes(this.name));
    });
  }

  async expectText(text: string): Promise<void> {
    await eventually(async () => {
      assert.equal(await this.text(), text);
    });
  }

  async expectOnDisk(bytes: string): Promise<void> {
    await eventually(() => {
      assert.equal(this.session.host.bytes(this.name), bytes);
    });
  }

  /** Presses a button of a notification. They are all in the bell's list, whereas toasts come and go. */
  async answer(message: RegExp, button: string | RegExp): Promise<void> {
    await eventually(async () => {
      await this.tryToAnswer(message, button);
    });
    await this.backToText();
  }

  async tryToAnswer(message: RegExp, button: string | RegExp): Promise<void> {
    const { page } = this.session.ui;
    const center = page.locator(".notifications-center.visible");
    const bell = page.locator('[id="status.notifications"]');
    // An open list does not scroll to what is new.
    if (await center.isVisible()) await bell.click();
    await bell.click();
    const rows = center.locator(".notification-list-item", { hasText: message }).filter({ hasText: path.basename(this.name) });
    const buttons = await rows.getByRole("button", { name: button, exact: true }).elementHandles();
    // The list reuses its rows, so the newest is the one drawn highest.
    const tops = await Promise.all(buttons.map(async (each) => (await each.boundingBox())?.y ?? Infinity));
    const newest = buttons[tops.indexOf(Math.min(...tops))];
    assert.ok(newest, `No notification says ${String(message)}.`);
    await newest.dispatchEvent("click");
  }

  async backToText(): Promise<void> {
    const { page } = this.session.ui;
    await eventually(async () => {
      if (await page.locator(".notifications-center.visible").isVisible()) await page.keyboard.press("Escape");
      await page.locator(".tab.active").click();
      await page.locator(".editor-instance .monaco-editor.focused").waitFor({ timeout: 2000 });
    });
  }
}
