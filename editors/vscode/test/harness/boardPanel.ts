import assert from "node:assert/strict";
import type { FrameLocator, Locator } from "playwright-core";
import { eventually } from "./eventually";
import type { Workbench } from "./workbench";

/** What a user sees in the board panel, found as a screen reader would find it. */
export class BoardPanel {
  readonly frame: FrameLocator;

  constructor(private readonly ui: Workbench) {
    this.frame = ui.page.frameLocator("iframe.webview").frameLocator("#active-frame");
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

  /** Presses undo or redo, and waits for its result. */
  async stepHistory(key: string, result: Locator): Promise<void> {
    await this.ui.press(key);
    await result.waitFor();
  }

  async focused(): Promise<void> {
    await this.frame.locator('[role="gridcell"]:focus').waitFor();
  }

  async expectTitle(name: string): Promise<void> {
    await this.frame.getByRole("heading", { name, exact: true }).waitFor();
  }

  async expectFile(name: string): Promise<void> {
    await this.frame.locator("header").getByText(name, { exact: true }).waitFor();
  }

  /** Clicks a technique's name, and waits for the guide to open at that heading. */
  async readAbout(technique: string | RegExp, heading: string): Promise<void> {
    await this.frame.getByRole("link", { name: technique }).click();
    const guide = this.ui.page.frameLocator('iframe.webview[src*="markdown"]').frameLocator("#active-frame");
    await eventually(async () => {
      const top = await guide.getByRole("heading", { name: heading }).evaluate((element) => element.getBoundingClientRect().top);
      assert.ok(Math.abs(top) < 100, `The heading is at ${top}.`);
    });
  }

  /** What a screen reader says of each cell. */
  labels(): Promise<string[]> {
    return this.frame.getByRole("gridcell").evaluateAll((cells) => cells.map((cell) => cell.ariaLabel ?? ""));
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
        .map((element) => ({ name: element.id || element.textContent, box: element.getBoundingClientRect() }))
        .filter(({ box }) => box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight)
        .map(({ name }) => name),
    );
    assert.deepEqual(outside, []);
  }

  /** The texts whose contrast with what is behind them is under WCAG's 4.5. The drawing does not count. */
  faintTexts(): Promise<string[]> {
    return this.frame.locator("main *").evaluateAll((all) => {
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

  stage(text: RegExp): Locator {
    return this.frame.locator("#stage").filter({ hasText: text });
  }

  note(text: RegExp): Locator {
    return this.frame.getByRole("status").filter({ hasText: text });
  }

  problem(text: RegExp): Locator {
    return this.frame.getByRole("alert").filter({ hasText: text });
  }
}
