// The real program and a real browser, on a folder of the test's own.

import axe from "axe-core";
import assert from "node:assert/strict";
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import * as fs from "node:fs";
import * as os from "node:os";
import * as path from "node:path";
import { createInterface } from "node:readline";
import { type Browser, type BrowserContextOptions, chromium, type Locator, type Page } from "playwright-core";
import { eventually, PATIENCE_MS } from "../../vscode/test/harness/eventually";
import { chromiumProgram } from "../../vscode/test/harness/programs";

const SCREENSHOTS = path.resolve(__dirname, "../../vscode/screenshots/page");
export const PROGRAM = process.env.SUDOKU_LSP ?? "sudoku-lsp";

export function launchBrowser(): Promise<Browser> {
  return chromium.launch({ executablePath: chromiumProgram() });
}

export class Player {
  readonly root = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), "sudoku-page-")));
  readonly folder = path.join(this.root, "Sudoku Killer");
  readonly file = path.join(this.folder, "sudoku.data");
  readonly env = { ...process.env, SUDOKU_LSP_HOME: path.join(this.root, "store") };
  /** What the browser has complained of. */
  readonly errors: string[] = [];
  private readonly processes: ChildProcess[] = [];
  private readonly pages: Page[] = [];

  constructor(private readonly browser: Browser) {
    fs.mkdirSync(this.folder);
  }

  /** With `bytes` as the file, if any. */
  async start(bytes?: string | Buffer, options: BrowserContextOptions = {}): Promise<Page> {
    if (bytes !== undefined) fs.writeFileSync(this.file, bytes);
    const page = await this.newTab(options);
    await page.goto(await this.run());
    return page;
  }

  /** Returns the address. */
  async run(): Promise<string> {
    const program = spawn(PROGRAM, ["open", "--no-browser"], { cwd: this.folder, env: this.env, stdio: ["ignore", "pipe", "ignore"] });
    this.processes.push(program);
    const [address] = (await once(createInterface(program.stdout), "line")) as [string];
    return address;
  }

  async newTab(options: BrowserContextOptions = {}): Promise<Page> {
    const page = await this.browser.newPage({ viewport: { width: 1280, height: 800 }, locale: "en-GB", ...options });
    page.setDefaultTimeout(PATIENCE_MS);
    page.on("pageerror", (error) => this.errors.push(error.message));
    page.on("console", (message) => message.type() === "error" && !message.text().startsWith("Failed to load") && this.errors.push(message.text()));
    page.on("request", (request) => !/^(http:\/\/127\.0\.0\.1:|blob:)/.test(request.url()) && this.errors.push(request.url()));
    this.pages.push(page);
    return page;
  }

  /** It runs until it is killed. */
  async startGame(): Promise<ChildProcess> {
    const program = path.join(this.folder, "SudokuKiller.exe");
    fs.symlinkSync("/bin/cat", program);
    const game = spawn(program, { cwd: this.folder });
    this.processes.push(game);
    await once(game, "spawn");
    return game;
  }

  get bytes(): string {
    return fs.readFileSync(this.file, "latin1");
  }

  async expectBytes(bytes: string): Promise<void> {
    await eventually(() => assert.equal(this.bytes, bytes));
  }

  async kill(): Promise<void> {
    for (const each of this.processes.splice(0)) if (each.kill("SIGKILL")) await once(each, "exit");
  }

  async end(): Promise<void> {
    for (const page of this.pages) await page.close();
    await this.kill();
    fs.rmSync(this.root, { recursive: true, force: true });
  }
}

export const button = (page: Page | Locator, name: string | RegExp) => page.getByRole("button", { name, exact: true });
export const link = (page: Page, name: string | RegExp) => page.getByRole("link", { name, exact: true });
export const heading = (page: Page, name: string | RegExp) => page.getByRole("heading", { name, exact: true }).waitFor();
export const cell = (page: Page, row: number, column: number, content = "") => page.getByRole("gridcell", { name: `row ${row}, column ${column}: ${content}` });

export async function screenshot(page: Page, name: string): Promise<void> {
  await page.screenshot({ path: path.join(SCREENSHOTS, `${name.replace(/\W+/g, "-")}.png`) });
}

/** What axe-core finds, and anything that is wider than the window. */
export async function faults(page: Page): Promise<string[]> {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate<axe.AxeResults>("axe.run({ iframes: false, preload: false })");
  const isTooWide = await page.evaluate(() => document.documentElement.scrollWidth > innerWidth);
  return [...violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 160)}`)), ...(isTooWide ? ["it scrolls sideways"] : [])];
}
