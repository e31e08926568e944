import { t } from "../language";
import type { Trouble } from "./store";

export function wordsFor(trouble: Trouble): string {
  switch (trouble) {
    case "damaged":
      return t("This board's saved pencil marks were damaged, so they start afresh. Its digits are not affected.");
    case "newer":
      return t("A newer version of the extension saved this board's pencil marks. They are left alone, and marks made here last only until the window closes.");
    case "inaccessible":
      return t("This board's pencil marks cannot be saved, so they last only until the window closes.");
  }
}
