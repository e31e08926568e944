import * as vscode from "vscode";
import type { Game } from "./protocol";

/** Says in the status bar that the game runs. */
export class GameStatus implements vscode.Disposable {
  private item: vscode.StatusBarItem | undefined;

  show(game: Game | undefined): void {
    if (!game) {
      this.dispose();
      return;
    }
    this.item ??= vscode.window.createStatusBarItem(vscode.StatusBarAlignment.Left);
    this.item.text = `$(play-circle) ${game.text}`;
    this.item.tooltip = game.detail;
    this.item.backgroundColor = new vscode.ThemeColor("statusBarItem.warningBackground");
    this.item.show();
  }

  dispose(): void {
    this.item?.dispose();
    this.item = undefined;
  }
}
