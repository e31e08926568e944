import type * as vscode from "vscode";
import type { Version } from "./versions";

/** How long VS Code gets to reload a file by itself. */
const RELOAD_MS = 2000;

/**
 * Tells when a saved text stays behind its file. VS Code misses a write that comes before its watcher has started, which
 * can take ten seconds on a busy computer, and one that keeps the file's size and time.
 */
export class Lag implements vscode.Disposable {
  isOverdue = false;
  private awaited: Version | undefined;
  private timer: NodeJS.Timeout | undefined;

  constructor(private readonly onChange: () => void) {}

  /** Names the version that VS Code should be loading, if there is one. */
  expect(version: Version | undefined): void {
    if (version === this.awaited) return;
    this.awaited = version;
    if (!version) {
      this.end();
      return;
    }
    this.timer ??= setTimeout(() => {
      this.isOverdue = true;
      this.onChange();
    }, RELOAD_MS);
  }

  end(): void {
    this.dispose();
    if (!this.isOverdue) return;
    this.isOverdue = false;
    this.onChange();
  }

  dispose(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
  }
}
