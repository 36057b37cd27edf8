/** Which entry of a list or a table, after some edits, is which from before them. It goes by content, and says when it is unsure. */

const MOST_PAIRS = 250_000;

export interface Item {
  /** Empty if it has none. */
  readonly name: string;
  /** All of it but its name, as one text. */
  readonly content: string;
  /** The same, as each value by where it stands. */
  parts(): ReadonlyMap<string, unknown>;
}

export interface Alignment {
  /** For each earlier item, its later index, or -1 if it is gone. */
  readonly places: number[];
  /** For an earlier item whose place is only a guess: the earlier items that the one in that place could be. */
  readonly doubts: Map<number, number[]>;
}

/** `known` has the places that need no finding out, and `isNew` the later items that are known to be none of the earlier. */
export function align(
  before: readonly Item[],
  after: readonly Item[],
  known: readonly number[] = [],
  isNew = (_: number) => false,
): Alignment {
  const places = before.map((_, index) => known[index] ?? -1);
  const taken = new Set([...places, ...[...after.keys()].filter(isNew)]);
  const pair = (from: number, to: number) => {
    if (places[from] !== -1 || taken.has(to)) return;
    places[from] = to;
    taken.add(to);
  };
  const gone = () => [...before.keys()].filter((index) => places[index] === -1);
  const come = () => [...after.keys()].filter((index) => !taken.has(index));

  const [old, now] = [before, after].map((items) => items.map(({ name, content }) => `${name}\0${content}`)) as [
    string[],
    string[],
  ];
  pairEnds(old, now, pair);
  const unchanged = Map.groupBy(come().reverse(), (index) => now[index]);
  for (const from of gone()) {
    const to = unchanged.get(old[from])?.pop();
    if (to !== undefined) pair(from, to);
  }

  const named = Map.groupBy(come(), (index) => after[index]?.name);
  for (const [name, [from, ...namesakes]] of Map.groupBy(gone(), (index) => before[index]?.name)) {
    const [to, ...others] = named.get(name) ?? [];
    if (name && from !== undefined && to !== undefined && !namesakes.length && !others.length) pair(from, to);
  }

  const doubts = new Map<number, number[]>();
  const fits = fitsBetween(before, after, gone(), come());
  for (const fit of fits) {
    if (places[fit.from] !== -1 || taken.has(fit.to)) continue;
    const isOpen = ({ from, to }: Fit) => places[from] === -1 && !taken.has(to);
    const isRival = (other: Fit) => other !== fit && (other.from === fit.from || other.to === fit.to);
    const rivals = fits.filter((other) => isRival(other) && isOpen(other) && other.differences <= fit.differences);
    pair(fit.from, fit.to);
    // With other words in two places, or another name and other content, it may as well be a new one in the place of the old.
    if (rivals.length || fit.inWords > 1 || (fit.isRenamed && fit.differences > 1))
      doubts.set(fit.from, [...new Set([fit.from, ...rivals.map(({ from }) => from)])]);
  }
  return { places, doubts };
}

interface Fit {
  readonly from: number;
  readonly to: number;
  readonly isRenamed: boolean;
  readonly differences: number;
  /** Of those, the ones in words. They say what a thing is, where numbers say only how much. */
  readonly inWords: number;
}

/** The pairs that have half of their parts in common, or all their words. The closest come first. */
function fitsBetween(before: readonly Item[], after: readonly Item[], gone: number[], come: number[]): Fit[] {
  if (gone.length * come.length > MOST_PAIRS) return [];
  const later = come.map((to) => ({ to, name: after[to]?.name, now: after[to]?.parts() ?? new Map() }));
  const fits = gone.flatMap((from) => {
    const was = before[from]?.parts() ?? new Map();
    return later.flatMap(({ to, name, now }): Fit[] => {
      const paths = [...new Set([...was.keys(), ...now.keys()])];
      const differing = paths.filter((path) => was.get(path) !== now.get(path));
      const isWord = (path: string) => typeof (was.get(path) ?? now.get(path)) === "string";
      const isRenamed = before[from]?.name !== name;
      const [shared, inWords] = [paths.length - differing.length, differing.filter(isWord).length + Number(isRenamed)];
      const isAlike = shared * 2 >= Math.min(was.size, now.size) && (shared > 0 || !differing.length);
      const fits = isAlike || (!inWords && paths.some(isWord)) || (!isRenamed && name);
      return fits ? [{ from, to, isRenamed, differences: differing.length + Number(isRenamed), inWords }] : [];
    });
  });
  const apart = ({ from, to }: Fit) => Math.abs(from - to);
  return fits.sort((a, b) => a.inWords - b.inWords || a.differences - b.differences || apart(a) - apart(b));
}

/** So that a change to one of two equal entries is not taken for a change to the other. */
function pairEnds(old: readonly string[], now: readonly string[], pair: (from: number, to: number) => void): void {
  let start = 0;
  for (; start < Math.min(old.length, now.length) && old[start] === now[start]; start++) pair(start, start);
  let [from, to] = [old.length - 1, now.length - 1];
  while (Math.min(from, to) >= start && old[from] === now[to]) pair(from--, to--);
}
