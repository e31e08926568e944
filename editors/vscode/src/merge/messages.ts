import { t } from "../language";
import type { Merge } from "./request";
import type { Cause } from "./versions";

export interface Wording {
  message: string;
  take: string;
  leave: string;
}

export function wordingOf(cause: Cause, name: string, preview: Merge | undefined): Wording {
  const gain = gainOf(preview);
  switch (cause) {
    case "changed":
      return {
        message: t("The game, or another program, changed {0} while you were editing it. Merge to keep both your work and theirs.", name) + gain,
        take: t("Merge"),
        leave: t("Keep Only Mine"),
      };
    case "overwritten":
      return {
        message: t("Your save replaced newer progress in {0}, from the game or another program. A copy was kept, so you can still merge it in.", name) + gain,
        take: t("Merge"),
        leave: t("Keep Only Mine"),
      };
    case "vanished":
      return {
        message: t("Changes that you saved in {0} are gone. The game writes over them if it was open when you saved.", name) + gain,
        take: t("Bring Them Back"),
        leave: t("Leave Them Out"),
      };
    case "undone":
      return {
        message: t("Undo also took out progress that had come into {0} from the game or from a merge.", name) + gain,
        take: t("Bring It Back"),
        leave: t("Leave It Out"),
      };
  }
}

function gainOf(preview: Merge | undefined): string {
  if (!preview) return "";
  if (preview.edits.length === 0) return ` ${t("The two versions disagree.")} ${asSentence(preview.notes[0] ?? "")}`;
  return ` ${preview.preview}`;
}

export function asSentence(note: string): string {
  return `${note.charAt(0).toUpperCase()}${note.slice(1)}${note.endsWith(".") ? "" : "."}`;
}

export function sizeAdvice(): string {
  return t("If VS Code then says that the file is newer, choose Overwrite: both versions are in here now.");
}
