import assert from "node:assert/strict";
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

  /** Types into State, and waits for the mend. The line counts from 1. */
  async enter(line: number, offset: number, digit: string): Promise<void> {
    await this.session.ui.goTo(line, COLUMN.state + offset);
    await this.session.ui.type(digit);
    await eventually(async () => {
      assert.equal((await this.text()).split("\r\n")[line - 1]?.charAt(COLUMN.type - 1 + offset), "u");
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
}
