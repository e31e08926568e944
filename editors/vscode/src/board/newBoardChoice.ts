import * as vscode from "vscode";
import { t } from "../language";

/** Without a difficulty, the board is empty. */
export interface NewBoard {
  difficulty?: "easy" | "medium" | "hard" | "diabolical";
}

export async function chooseNewBoard(): Promise<NewBoard | undefined> {
  const choices: (vscode.QuickPickItem & NewBoard)[] = [
    { label: t("Empty"), description: t("type the givens yourself") },
    { label: t("Easy"), description: t("scanning the boxes is enough"), difficulty: "easy" },
    { label: t("Medium"), description: t("singles of every kind"), difficulty: "medium" },
    { label: t("Hard"), description: t("needs pencil marks"), difficulty: "hard" },
    { label: t("Diabolical"), description: t("needs large wings or chains"), difficulty: "diabolical" },
  ];
  return vscode.window.showQuickPick(choices, { title: t("New Board") });
}
