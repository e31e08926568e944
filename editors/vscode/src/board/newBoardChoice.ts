import { t } from "../language";
import { choose } from "../notifications";

/** Without a difficulty, the board is empty. */
export function chooseNewBoard(): Thenable<{ difficulty?: string } | undefined> {
  const choices = [
    { label: t("empty"), description: t("empty-means") },
    { label: t("easy"), description: t("easy-means"), difficulty: "easy" },
    { label: t("medium"), description: t("medium-means"), difficulty: "medium" },
    { label: t("hard"), description: t("hard-means"), difficulty: "hard" },
    { label: t("diabolical"), description: t("diabolical-means"), difficulty: "diabolical" },
  ];
  return choose(choices, { title: t("new-board") });
}
