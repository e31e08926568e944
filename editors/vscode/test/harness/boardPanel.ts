import assert from "node:assert/strict";
import type { FrameLocator, Locator } from "playwright-core";
import { gameFile } from "./boards";
import { eventually } from "./eventually";
import type { Session } from "./session";
import type { Workbench } from "./workbench";

/** What a user sees in the board panel, found as a screen reader would find it. */
export class BoardPanel {
  readonly frame: FrameLocator;
  private readonly ui: Workbench;

  constructor(
    private readonly session: Session,
    public file: string,
  ) {
    this.ui = session.ui;
    this.frame = this.ui.page.locator('iframe.webview[src*="sudoku-lsp"]').first().contentFrame().frameLocator("#active-frame");
  }

  /** Opens a new file of these lines, and its first board. */
  static async on(session: Session, file: string, ...lines: string[]): Promise<BoardPanel> {
    const board = new BoardPanel(session, file);
    await session.openNew(file, gameFile(...lines));
    await board.open("Open Board", `Board ${lines[0]?.split("|")[3] ?? ""}`);
    return board;
  }

  /** Runs the command, and waits until the board has the keyboard. */
  async open(command: "Open Board" | "New Board", title: string, choice = "Empty"): Promise<void> {
    await this.ui.runCommand(`Sudoku: ${command}`);
    if (command === "New Board") await this.choose(choice);
    await this.expectTitle(title);
    await this.focused();
  }

  async choose(newBoard: string): Promise<void> {
    await this.ui.quickInput.locator(".label-name").getByText(newBoard, { exact: true }).click();
  }

  /** Saves from wherever the keyboard is, once, and compares the bytes. */
  async expectSaved(...lines: string[]): Promise<void> {
    await this.ui.press("Control+s");
    await eventually(() => assert.equal(this.session.host.bytes(this.file), gameFile(...lines)));
  }

  async focused(): Promise<void> {
    await this.frame.locator('[role="grid"]:focus').waitFor();
  }

  async expectTitle(name: string): Promise<void> {
    await this.frame.getByRole("heading", { name, exact: true }).waitFor();
  }

  /** Presses H for each part of the step, checks that its words are in view, and returns their count. */
  async walkHelp(): Promise<number> {
    for (let part = 1; ; part++) {
      await this.ui.press("h");
      const parts = Number(/\d+$/.exec(await this.stage(new RegExp(` ${part} \\D+\\d+$`)).innerText())?.[0]);
      await this.expectInView("[role=grid], .help, .advice button");
      assert.notEqual(await this.frame.locator(".help .legend li").count(), 0);
      if (part === parts) return parts;
    }
  }

  /** Clicks a technique's name, and waits for the guide to open at that heading. */
  async readAbout(technique: string | RegExp, heading: string): Promise<FrameLocator> {
    await this.frame.getByRole("link", { name: technique }).click();
    await this.ui.page.locator('iframe.webview[src*="sudoku-lsp"]').nth(1).waitFor();
    const guide = this.ui.page.locator('iframe.webview[src*="sudoku-lsp"]').last().contentFrame().frameLocator("#active-frame");
    await guide.locator("details[open] summary").getByText(heading, { exact: true }).waitFor();
    return guide;
  }

  /** Drags the edge between the text and the panel. */
  async resize(width: number): Promise<void> {
    const { page } = this.ui;
    const box = await page.locator(".editor-group-container").last().boundingBox();
    if (!box) throw new Error("The panel is not open.");
    await page.mouse.move(box.x, box.y + 200);
    await page.mouse.down();
    await page.mouse.move(box.x + box.width - width, box.y + 200, { steps: 3 });
    await page.mouse.up();
    await eventually(async () => {
      assert.ok(Math.abs((await this.frame.locator("body").evaluate(() => innerWidth)) - width) <= 2);
    });
  }

  /** Fails if any of these would have to be scrolled to. */
  async expectInView(selector: string): Promise<void> {
    const outside = await this.frame.locator(selector).evaluateAll((all) =>
      all
        .map((element) => ({ name: element.ariaLabel ?? element.textContent, box: element.getBoundingClientRect() }))
        .filter(({ box }) => box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight)
        .map(({ name }) => name),
    );
    assert.deepEqual(outside, []);
  }

  /** The texts whose contrast with what is behind them is under WCAG's 4.5. The drawing does not count. */
  faintTexts(): Promise<string[]> {
    return this.frame.locator(".sudoku-board *").evaluateAll((all) => {
      const canvas = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
      if (!canvas) throw new Error("There is no canvas.");
      const texts = all.filter((element) => element.checkVisibility({ opacityProperty: true }) && Array.from(element.childNodes).some((node) => node instanceof Text && node.data.trim()));
      return texts.flatMap((element) => {
        const behind: string[] = [];
        for (let each: Element | null = element; each; each = each.parentElement) behind.unshift(getComputedStyle(each).backgroundColor);
        const [paper = 0, ink = 0] = [behind, [getComputedStyle(element).color]].map((layers) => {
          for (canvas.fillStyle of layers) canvas.fillRect(0, 0, 1, 1);
          const [r = 0, g = 0, b = 0] = Array.from(canvas.getImageData(0, 0, 1, 1).data, (value) => (value <= 10 ? value / 3294 : ((value / 255 + 0.055) / 1.055) ** 2.4));
          return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
        });
        const contrast = Math.max(paper / ink, ink / paper);
        return contrast < 4.5 ? [`${element.ariaLabel ?? element.textContent}: ${contrast.toFixed(1)}`] : [];
      });
    });
  }

  cell(row: number, column: number, content = ""): Locator {
    return this.frame.getByRole("gridcell", { name: `row ${row}, column ${column}: ${content}` });
  }

  button(name: string): Locator {
    return this.frame.getByRole("button", { name, exact: true });
  }

  get offer(): Locator {
    return this.frame.locator(".message button");
  }

  stage(text: RegExp): Locator {
    return this.frame.locator(".heading span").filter({ hasText: text });
  }

  note(text: RegExp): Locator {
    return this.frame.getByRole("status").filter({ hasText: text });
  }

  problem(text: RegExp): Locator {
    return this.frame.getByRole("alert").filter({ hasText: text });
  }
}
