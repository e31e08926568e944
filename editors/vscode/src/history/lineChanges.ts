/** What became of one line. It has no `before` if it was added, and no `after` if it was deleted. */
export interface LineChange {
  before?: string;
  after?: string;
  /** Where it was, from 0. */
  line: number;
}

/**
 * The changes that turn the lines `before` into `after`, both starting at line `first`. A line that only moved has
 * not changed. Where it is unclear which line became which, there are none.
 */
export function lineChanges(before: string[], after: string[], first: number): LineChange[] {
  const only = (these: string[], others: string[]) => {
    const known = new Set(others);
    return these.map((text, at) => ({ text, line: first + at })).filter(({ text }) => text !== "" && !known.has(text));
  };
  const [removed, added] = [only(before, after), only(after, before)];
  if (removed.length === 0) return added.map(({ text, line }) => ({ after: text, line }));
  if (added.length !== 0 && added.length !== removed.length) return [];
  return removed.map(({ text, line }, at) => ({ before: text, after: added[at]?.text, line }));
}

/** One list for two in a row, such as a key and its mend. */
export function compose(earlier: LineChange[], later: LineChange[]): LineChange[] {
  const byResult = new Map(earlier.map((change) => [change.after, change]));
  const continued = new Set<LineChange>();
  const joined = later.map((change) => {
    const start = change.before === undefined ? undefined : byResult.get(change.before);
    if (!start) return change;
    continued.add(start);
    return { ...change, before: start.before };
  });
  return [...earlier.filter((change) => !continued.has(change)), ...joined].filter(({ before, after }) => before !== after);
}
