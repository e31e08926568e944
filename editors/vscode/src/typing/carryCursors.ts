import type { Position, TextEdit } from "vscode-languageclient/node";

/** How far a cursor may have moved, unknown to us, and still keep its distance from where it was. */
const MARGIN = 12;

export interface Move {
  from: Position;
  to: Position;
}

/**
 * Cuts the edits anew, so that VS Code's own tracking takes each cursor to its place. Setting the selection would
 * race with the next key, as only edits are checked against the version. Near a cursor, characters are overwritten
 * one for one, and the line changes its length further off.
 * Returns nothing for edits that join or split a cursor's line.
 */
export function carryCursors(edits: TextEdit[], moves: Move[], lineAt: (line: number) => string): TextEdit[] | undefined {
  const movesByLine = groupBy(moves, ({ from }) => from.line);
  const spansCursor = ({ range: { start, end } }: TextEdit) =>
    start.line !== end.line && moves.some(({ from }) => start.line <= from.line && from.line <= end.line);
  if (edits.some(spansCursor)) return undefined;

  const editsByLine = groupBy(edits, ({ range }) => range.start.line);
  const carrying = edits.filter(({ range }) => !movesByLine.has(range.start.line));
  for (const [line, lineMoves] of movesByLine) {
    const old = lineAt(line);
    const mended = (editsByLine.get(line) ?? []).reduceRight(
      (text, { range, newText }) => text.slice(0, range.start.character) + newText + text.slice(range.end.character),
      old,
    );
    // Whole lines may come in above the cursor's.
    const above = mended.slice(0, mended.lastIndexOf("\n") + 1);
    const staysBelow = ({ to }: Move) => to.line === line + linesAdded(edits, line);
    const cuts = lineMoves.every(staysBelow) ? cutLine(line, old, mended.slice(above.length), lineMoves) : undefined;
    if (!cuts) return undefined;
    if (above) carrying.push(replace(line, 0, 0, above));
    carrying.push(...cuts);
  }
  return carrying;
}

function linesAdded(edits: TextEdit[], lastLine: number): number {
  return edits
    .filter(({ range }) => range.start.line <= lastLine)
    .reduce((sum, { range, newText }) => sum + newText.split("\n").length - 1 - (range.end.line - range.start.line), 0);
}

function cutLine(line: number, old: string, mended: string, moves: Move[]): TextEdit[] | undefined {
  // A cut must not fall inside a surrogate pair.
  if (/[\uD800-\uDFFF]/.test(old + mended)) return undefined;
  const stops = moves.map(({ from, to }) => ({ from: from.character, to: to.character })).sort((a, b) => a.from - b.from);
  const edits: TextEdit[] = [];
  let last = { from: 0, to: 0 };
  for (const [index, stop] of [...stops, { from: old.length, to: mended.length }].entries()) {
    if (stop.to < last.to) return undefined;
    const was = old.slice(last.from, stop.from);
    const now = mended.slice(last.to, stop.to);
    const common = Math.min(was.length, now.length);
    let head = Math.ceil(common / 2);
    if (index === 0) head = Math.max(0, common - MARGIN);
    if (index === stops.length) head = Math.min(common, MARGIN);
    const wasTail = was.length - (common - head);
    const nowTail = now.length - (common - head);

    edits.push(...overwrite(line, last.from, was.slice(0, head), now.slice(0, head)));
    if (wasTail !== nowTail) edits.push(replace(line, last.from + head, last.from + wasTail, now.slice(head, nowTail)));
    edits.push(...overwrite(line, last.from + wasTail, was.slice(wasTail), now.slice(nowTail)));
    last = stop;
  }
  return edits;
}

/** Leaves equal characters alone, so that they keep their colours. */
function overwrite(line: number, column: number, was: string, now: string): TextEdit[] {
  const edits: TextEdit[] = [];
  for (let at = 0; at < was.length; at++) {
    const start = at;
    while (at < was.length && was[at] !== now[at]) at++;
    if (at > start) edits.push(replace(line, column + start, column + at, now.slice(start, at)));
  }
  return edits;
}

function replace(line: number, start: number, end: number, newText: string): TextEdit {
  return { range: { start: { line, character: start }, end: { line, character: end } }, newText };
}

function groupBy<T>(items: T[], keyOf: (item: T) => number): Map<number, T[]> {
  const groups = new Map<number, T[]>();
  for (const item of items) groups.set(keyOf(item), [...(groups.get(keyOf(item)) ?? []), item]);
  return groups;
}
