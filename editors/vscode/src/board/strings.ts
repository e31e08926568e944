import { l10n } from "vscode";

/** The words that the page's script writes. It fills in `{0}` and `{1}` itself. */
export function pageStrings() {
  return {
    keys: {
      play: l10n.t("Arrows move, a digit fills the cell, Delete clears it. Shift with a digit strikes a candidate."),
      pencil: l10n.t("A digit, or a click on a candidate, strikes it or restores it. Delete restores the whole cell."),
      givens: l10n.t("Type the puzzle row by row. Space, 0 or a dot leaves a cell empty."),
    },
    hint: l10n.t("Hint"),
    explain: l10n.t("Explain"),
    next: l10n.t("Next"),
    apply: l10n.t("Apply hint"),
    asking: l10n.t("Looking for the next step…"),
    waiting: l10n.t("Waiting for the server. The board may be out of date."),
    lost: l10n.t('The extension does not answer, so this board may be out of date. If that lasts, run "Sudoku: Open Board" from the text.'),
    whereToLook: l10n.t("Where to look"),
    partOf: l10n.t("Part {0} of {1}"),
    strongLink: l10n.t("if not this, then that"),
    weakLink: l10n.t("if this, then not that"),
    noBoard: l10n.t("no board"),
    candidates: l10n.t("candidates {0}"),
    struck: l10n.t("struck {0}"),
    inArea: l10n.t("part of the hint"),
    markedDigit: l10n.t("{0}: {1}"),
    open: l10n.t("the solutions differ here"),
    fix: l10n.t("changed by fix {0}"),
  };
}

export type Strings = ReturnType<typeof pageStrings>;
