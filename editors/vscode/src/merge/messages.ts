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
        message: `The game, or another program, changed ${name} while you were editing it. Merge to keep both your work and theirs.${gain}`,
        take: "Merge",
        leave: "Keep Only Mine",
      };
    case "overwritten":
      return {
        message: `Your save replaced newer progress in ${name}, from the game or another program. A copy was kept, so you can still merge it in.${gain}`,
        take: "Merge",
        leave: "Keep Only Mine",
      };
    case "vanished":
      return {
        message: `Changes that you saved in ${name} are gone. The game writes over them if it was open when you saved.${gain}`,
        take: "Bring Them Back",
        leave: "Leave Them Out",
      };
    case "undone":
      return {
        message: `Undo also took out progress that had come into ${name} from the game or from a merge.${gain}`,
        take: "Bring It Back",
        leave: "Leave It Out",
      };
  }
}

function gainOf(preview: Merge | undefined): string {
  if (!preview) return "";
  if (preview.edits.length === 0) return ` The two versions disagree. ${asSentence(preview.notes[0] ?? "")}`;
  return ` ${preview.preview}`;
}

export function asSentence(note: string): string {
  return `${note.charAt(0).toUpperCase()}${note.slice(1)}${note.endsWith(".") ? "" : "."}`;
}

export const SIZE_ADVICE = "If VS Code then says that the file is newer, choose Overwrite: both versions are in here now.";
