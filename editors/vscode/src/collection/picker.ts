import * as vscode from "vscode";
import { t } from "../language";
import { findAgain, type List, type Listed } from "./list";
import { search } from "./search";

/** VS Code redraws every row for each key, and nobody scrolls further. */
const MOST_ROWS = 500;

/** Ratings wait this long after a key, since new rows could take back the next one. */
const CALM_MS = 1000;

export interface Choice {
  board: Listed;
  /** The list that it is from. */
  list: List;
}

/** A quick pick of boards, whose list can be replaced while the user chooses. */
export class BoardPicker implements vscode.Disposable {
  /** Nothing, if the user closes the picker. */
  readonly choice: Promise<Choice | undefined>;
  isOpen = true;
  private readonly pick = vscode.window.createQuickPick();
  private list: List = { version: 0, boards: [], unrated: 0 };
  /** The board that each row stands for now. A row is older than the list when no update changed its words. */
  private boards = new Map<vscode.QuickPickItem, Listed | undefined>();
  /** A newer list, which waits for a pause in the keys or for a new query. */
  private waiting?: List;
  private pause?: NodeJS.Timeout;
  /** Tells the user's moves from the echo of a redraw. */
  private lastActive?: vscode.QuickPickItem;

  constructor() {
    const { pick } = this;
    pick.title = t("Go to Board");
    pick.placeholder = t("Type an id, or words such as: started hard");
    pick.busy = true;
    pick.onDidChangeValue(() => {
      pick.keepScrollPosition = false;
      this.takeWaiting();
      this.draw(this.find());
      this.awaitPause();
    });
    pick.onDidChangeActive(([row]) => {
      if (!row || row === this.lastActive) return;
      this.lastActive = row;
      this.awaitPause();
    });
    this.choice = new Promise((resolve) => {
      pick.onDidAccept(() => {
        // A fast Enter comes before the rows for the last letters.
        const [found, active] = [this.find(), this.active];
        const board = active && found.includes(active) ? active : found[0];
        if (!board) return;
        resolve({ board, list: this.list });
        pick.hide();
      });
      pick.onDidHide(() => {
        this.isOpen = false;
        resolve(undefined);
      });
    });
    pick.show();
  }

  update(list: List): void {
    this.waiting = list;
    if (!this.pause || this.list.boards.length === 0) this.showWaiting();
  }

  dispose(): void {
    this.isOpen = false;
    clearTimeout(this.pause);
    this.pick.dispose();
  }

  private awaitPause(): void {
    clearTimeout(this.pause);
    this.pause = setTimeout(() => {
      this.pause = undefined;
      this.showWaiting();
    }, CALM_MS);
  }

  private takeWaiting(): void {
    if (!this.waiting) return;
    this.list = this.waiting;
    this.pick.busy = this.list.unrated > 0;
    this.waiting = undefined;
  }

  private showWaiting(): void {
    const { pick, waiting } = this;
    if (!waiting) return;
    const active = this.active && findAgain(this.active, this.list, waiting);
    this.takeWaiting();
    const found = this.find();
    // New rows could take back an arrow key that is on its way, so they are sent only when they read differently.
    if (found.length > 0 && Math.min(found.length, MOST_ROWS) === pick.items.length && pick.items.every((row, at) => readsAs(row, found[at]))) {
      this.boards = new Map(pick.items.map((row, at) => [row, found[at]]));
      return;
    }
    pick.keepScrollPosition = true;
    this.draw(found, active);
  }

  private get active(): Listed | undefined {
    const [row] = this.pick.activeItems;
    return row && this.boards.get(row);
  }

  private find(): Listed[] {
    return search(this.list.boards, this.pick.value);
  }

  private draw(found: Listed[], active?: Listed): void {
    const { pick } = this;
    const shown = found.slice(0, MOST_ROWS);
    if (active && !shown.includes(active) && found.includes(active)) shown.push(active);
    // `alwaysShow` turns off VS Code's own filter, which wants the letters in order.
    const rows = shown.map((board) => ({ label: board.title, description: board.facts, alwaysShow: true }));
    this.boards = new Map(rows.map((row, at) => [row, shown[at]]));
    pick.items = rows;
    const kept = active && rows[shown.indexOf(active)];
    if (kept) pick.activeItems = [kept];
    this.lastActive = kept ?? rows[0];
    pick.title = titleFor(found.length);
  }
}

function readsAs({ label, description }: vscode.QuickPickItem, board: Listed | undefined): boolean {
  return label === board?.title && description === board.facts;
}

function titleFor(found: number): string {
  if (found === 0) return t("Go to Board: none found");
  return found > MOST_ROWS ? t("Go to Board: only the start of the list is shown, so type to narrow it") : t("Go to Board");
}
