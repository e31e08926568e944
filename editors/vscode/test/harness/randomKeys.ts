import { CELLS, type Model } from "./model";

/** A seeded source of numbers (mulberry32). */
export class Dice {
  constructor(private state: number) {}

  below(limit: number): number {
    this.state = (this.state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(this.state ^ (this.state >>> 15), this.state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) % limit;
  }

  among(characters: string): string {
    return characters.charAt(this.below(characters.length));
  }
}

export interface Burst {
  keys: string[];
  /** The file after each key. */
  files: string[];
}

/**
 * Plays random keys on the model, between the lines `top` and `bottom`. It leaves out keys that cross a separator,
 * and those whose meaning depends on whether a mend has come: arrows after a dropped character, which takes up a
 * column until then, and pasting what was cut from an unmended line.
 */
export function randomBurst(dice: Dice, model: Model, top: number, bottom: number, pasted: string): Burst {
  const burst: Burst = { keys: [], files: [] };
  let clipboard: string | undefined = pasted;
  let isEdited = false;
  let hasDropped = false;

  const edit = (key: string, apply: () => void) => {
    apply();
    isEdited = true;
    burst.keys.push(key);
    burst.files.push(model.file);
  };
  const write = (key: string, text: string) => {
    hasDropped ||= model.cell + text.length > CELLS;
    edit(key, model.write.bind(model, text));
  };
  const mayMove = () => !hasDropped && !model.selected;
  const digit = () => {
    const key = dice.among("123456789123456789 0");
    write(key === " " ? "Space" : key, key);
  };

  const moves = [
    digit,
    digit,
    digit,
    () => {
      if (model.selected) return;
      hasDropped = true;
      edit(dice.among("xqwu|,"), () => undefined);
    },
    () => {
      if (model.cell > 0 || model.selected) edit("Backspace", model.backspace.bind(model));
    },
    () => {
      // Until they are mended, earlier deletions have brought the separator nearer.
      if (model.cell < CELLS - 40) edit("Delete", model.delete.bind(model));
    },
    () => {
      const step = dice.below(2) ? 1 : -1;
      if (!mayMove() || model.cell + step < 0 || model.cell + step > CELLS) return;
      if (step > 0 && model.cell >= CELLS - 40) return;
      model.cell += step;
      burst.keys.push(step > 0 ? "ArrowRight" : "ArrowLeft");
    },
    () => {
      const step = dice.below(2) ? 1 : -1;
      if (!mayMove() || model.line + step < top || model.line + step + model.cursors - 1 > bottom) return;
      model.line += step;
      burst.keys.push(step > 0 ? "ArrowDown" : "ArrowUp");
    },
    () => {
      if (!mayMove() || model.cell >= CELLS - 40) return;
      model.selected = 1 + dice.below(4);
      burst.keys.push(...Array<string>(model.selected).fill("Shift+ArrowRight"));
      if (dice.below(2)) return;
      clipboard = isEdited || model.cursors > 1 ? undefined : model.selection;
      edit("Control+x", model.delete.bind(model));
    },
    () => {
      if (clipboard) write("Control+v", clipboard);
    },
  ];

  while (model.line + model.cursors <= bottom && dice.below(3) === 0) {
    model.cursors++;
    burst.keys.push("Control+Shift+ArrowDown");
  }
  for (let count = 4 + dice.below(16); count > 0 || !burst.files.length || model.selected; count--) moves[dice.below(moves.length)]?.();
  return burst;
}
