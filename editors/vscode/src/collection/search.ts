import type { Listed } from "./list";

/** The boards in which every typed word starts a word. One whose id was typed comes first. */
export function search(boards: Listed[], query: string): Listed[] {
  const typed = wordsOf(query);
  if (typed.length === 0) return boards;
  const found = boards.filter(({ title, facts }) => {
    const words = wordsOf(`${title} ${facts}`);
    return typed.every((start) => words.some((word) => word.startsWith(start)));
  });
  return found.sort((a, b) => Number(typed.includes(b.id)) - Number(typed.includes(a.id)));
}

/** Without case or accents. Unicode does not count the stroke of ł as one. A rating may have a comma or a point. */
function wordsOf(text: string): string[] {
  const plain = text.toLowerCase().normalize("NFD").replace(/\p{M}/gu, "").replaceAll("ł", "l").replace(/(?<=\d),(?=\d)/g, ".");
  return plain.split(/[\s,#]+/).filter(Boolean);
}
