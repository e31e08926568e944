import type * as vscode from "vscode";
import type { Update } from "./messages";

/** Updates for the page. On a slow start VS Code would deliver them before its script listens. */
export class Outbox {
  private held: Update[] | undefined = [];

  constructor(private webview: vscode.Webview | undefined) {}

  post(update: Update): void {
    if (this.held) this.held.push(update);
    else void this.webview?.postMessage(update);
  }

  release(): void {
    const held = this.held ?? [];
    this.held = undefined;
    for (const update of held) this.post(update);
  }

  /** Keys that are still queued when the panel closes are played all the same. */
  close(): void {
    this.webview = undefined;
  }
}
