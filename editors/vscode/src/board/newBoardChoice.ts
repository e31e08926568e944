import * as vscode from "vscode";

/** Without a difficulty, the board is empty. */
export interface NewBoard {
  difficulty?: "easy" | "medium" | "hard" | "diabolical";
}

export async function chooseNewBoard(): Promise<NewBoard | undefined> {
  const { l10n } = vscode;
  const choices: (vscode.QuickPickItem & NewBoard)[] = [
    { label: l10n.t("Empty"), description: l10n.t("type the givens yourself") },
    { label: l10n.t("Easy"), description: l10n.t("scanning the boxes is enough"), difficulty: "easy" },
    { label: l10n.t("Medium"), description: l10n.t("singles of every kind"), difficulty: "medium" },
    { label: l10n.t("Hard"), description: l10n.t("needs pencil marks"), difficulty: "hard" },
    { label: l10n.t("Diabolical"), description: l10n.t("needs large wings or chains"), difficulty: "diabolical" },
  ];
  return vscode.window.showQuickPick(choices, { title: l10n.t("New Board") });
}
