import type { View } from "../board/messages";
import type { Link, Mark } from "../board/protocol";
import { fill } from "../language/fill";
import { strings } from "./strings";

export interface LabelledMark extends Mark {
  label: string;
  /** Written in the cell's corner. */
  badge?: string;
}

/** What is drawn on the board besides its digits. */
export interface Picture {
  marks: LabelledMark[];
  /** A link is old if the part before had it. It then fades, so that the one being explained stands out. */
  links: (Link & { isOld: boolean })[];
  /** Whether it can be followed only with every candidate in sight. */
  needsCandidates: boolean;
}

/** `chosenFix` is the typo fix under the pointer or the focus, which is then shown alone. */
export function pictureOf({ help, typos }: View, chosenFix: number | undefined): Picture {
  if (help && help !== "asking") {
    const { area, parts, legend, place } = help.step;
    const needsCandidates = parts.length > 0 && (!place || parts.some(({ marks }) => marks.some(({ digit, role }) => digit && role !== "place")));
    const part = parts[help.stage - 1];
    if (!part) return { marks: area.map((cell) => ({ cell, role: "area", label: strings.inArea })), links: [], needsCandidates };
    const labelOf = (role: string) => legend.find((each) => each.role === role)?.label ?? strings.inArea;
    const earlier = new Set(parts[help.stage - 2]?.links.map((link) => JSON.stringify(link)));
    const isNew = (link: Link) => !earlier.has(JSON.stringify(link));
    // A part that adds no link sums up, as the last one does.
    const fades = part !== parts.at(-1) && part.links.some(isNew);
    return {
      marks: part.marks.map((mark) => ({ ...mark, label: labelOf(mark.role) })),
      links: part.links.map((link) => ({ ...link, isOld: fades && !isNew(link) })),
      needsCandidates,
    };
  }

  const open = (typos?.open ?? []).map((cell) => ({ cell, role: "open", label: strings.open }));
  const touched = (typos?.fixes ?? []).flatMap(({ givens }, at) =>
    (chosenFix ?? at) === at ? givens.map(({ cell }) => ({ cell, role: "fix", label: fill(strings.fix, letterOf(at)), badge: letterOf(at) })) : [],
  );
  return { marks: [...open, ...touched], links: [], needsCandidates: false };
}

/** A number on the board would look like one of its digits. */
export function letterOf(fix: number): string {
  return String.fromCharCode("A".charCodeAt(0) + fix);
}
