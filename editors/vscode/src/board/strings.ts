import { commandTitle, t } from "../language";

/** The words that the page's script writes. It fills in `{0}` and `{1}` itself. */
export function pageStrings() {
  return {
    keys: {
      play: t("Arrows move, a digit fills the cell, Delete clears it. Shift with a digit strikes a candidate."),
      pencil: t("A digit, or a click on a candidate, strikes it or restores it. Delete restores the whole cell."),
      givens: t("Type the puzzle row by row. Space, 0 or a dot leaves a cell empty."),
    },
    hint: t("Hint"),
    explain: t("Explain"),
    next: t("Next"),
    apply: t("Apply hint"),
    asking: t("Looking for the next step…"),
    waiting: t("Waiting for the server. The board may be out of date."),
    lost: t('The extension does not answer, so this board may be out of date. If that lasts, run "{0}" from the text.', commandTitle("openBoard")),
    whereToLook: t("Where to look"),
    partOf: t("Part {0} of {1}"),
    strongLink: t("if not this, then that"),
    weakLink: t("if this, then not that"),
    noBoard: t("no board"),
    candidates: t("candidates {0}"),
    struck: t("struck {0}"),
    inArea: t("part of the hint"),
    markedDigit: t("{0}: {1}"),
    open: t("the solutions differ here"),
    fix: t("changed by fix {0}"),
  };
}

export type Strings = ReturnType<typeof pageStrings>;
