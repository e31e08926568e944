// When the extension is restarted or updated, its panel stays on the screen, and VS Code never hands it back.

import * as vscode from "vscode";

export const VIEW_TYPE = "sudoku.board";

/** After a window reload, VS Code hands back a visible panel well within this time. */
const GRACE_MS = 4000;

export function boardTabs(): vscode.Tab[] {
  return vscode.window.tabGroups.all
    .flatMap(({ tabs }) => tabs)
    .filter(({ input }) => input instanceof vscode.TabInputWebview && input.viewType.endsWith(VIEW_TYPE));
}

/** Calls `replace` for a board's tab that stays visible while `isOwned` is false. */
export function watchForOrphans(isOwned: () => boolean, replace: (tab: vscode.Tab) => void): vscode.Disposable {
  const find = () => (isOwned() ? undefined : boardTabs().find(({ isActive }) => isActive));
  let timer: NodeJS.Timeout | undefined;
  const check = () => {
    clearTimeout(timer);
    if (!find()) return;
    timer = setTimeout(() => {
      const tab = find();
      if (tab) replace(tab);
    }, GRACE_MS);
  };
  check();
  const listener = vscode.window.tabGroups.onDidChangeTabs(check);
  return new vscode.Disposable(() => {
    clearTimeout(timer);
    listener.dispose();
  });
}
