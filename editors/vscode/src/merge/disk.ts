import * as fs from "node:fs";
import * as path from "node:path";
import * as vscode from "vscode";
import { withPlainEnds } from "./versions";

/** A writer that pauses for this long is taken to be done. */
const QUIET_MS = 150;

/**
 * Sees each content that a file has. VS Code's watchers gather events for a while, and would miss a version that
 * a save replaces within moments, so this one reads at once.
 */
export class Disk implements vscode.Disposable {
  private contents: Buffer[] = [];
  private last: Buffer | undefined;
  private watcher: fs.FSWatcher | undefined;
  private timer: NodeJS.Timeout | undefined;

  constructor(
    private readonly uri: vscode.Uri,
    onQuiet: () => void,
  ) {
    try {
      const file = fs.realpathSync.native(uri.fsPath);
      // The folder, because a writer may put a new file in the old one's place.
      this.watcher = fs.watch(path.dirname(file), (_, name) => {
        if (name && name !== path.basename(file)) return;
        this.read();
        clearTimeout(this.timer);
        this.timer = setTimeout(onQuiet, QUIET_MS);
      });
      this.watcher.on("error", () => this.watcher?.close());
    } catch {
      // Not every drive can be watched. The file is still read before each save.
    }
  }

  /** The new contents since the last call, oldest first. Writers empty the file first, so that counts only on request. */
  take(mayBeEmpty: boolean): Buffer[] {
    this.read(mayBeEmpty);
    return this.contents.splice(0);
  }

  /** As VS Code would show it. */
  async textOf(bytes: Buffer): Promise<string> {
    try {
      return withPlainEnds(await vscode.workspace.decode(bytes, { uri: this.uri }));
    } catch {
      // Binary. It still needs telling apart from other versions.
      return withPlainEnds(bytes.toString("latin1"));
    }
  }

  dispose(): void {
    clearTimeout(this.timer);
    this.watcher?.close();
  }

  private read(mayBeEmpty = false): void {
    let bytes: Buffer;
    try {
      bytes = fs.readFileSync(this.uri.fsPath);
    } catch {
      // Gone, or held by its writer, who will cause another event.
      return;
    }
    if ((bytes.length === 0 && !mayBeEmpty) || this.last?.equals(bytes)) return;
    // A writer may have been caught halfway.
    const previous = this.contents.at(-1);
    if (previous?.equals(bytes.subarray(0, previous.length))) this.contents.pop();
    this.contents.push((this.last = bytes));
  }
}
