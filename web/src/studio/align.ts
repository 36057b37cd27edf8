/**
 * For each entry of `before`, its index in `after`, or -1 if it is gone.
 *
 * Entries are paired by each of `marks` in turn, the first being their whole content. Those left over are paired
 * with what stands in their place, if it is `alike`.
 */
export function align<Entry>(
  before: readonly Entry[],
  after: readonly Entry[],
  marks: readonly [(entry: Entry) => string, ...((entry: Entry) => string)[]],
  alike: (one: Entry, other: Entry) => boolean,
): number[] {
  const places = before.map(() => -1);
  const taken = new Set<number>();
  const pair = (from: number, to: number) => {
    places[from] = to;
    taken.add(to);
  };

  for (const mark of marks) {
    const [old, now] = [before.map(mark), after.map(mark)];
    if (mark === marks[0]) pairEnds(old, now, pair);
    const waiting = new Map<string, number[]>();
    for (let index = now.length - 1; index >= 0; index--) {
      const text = now[index];
      if (!text || taken.has(index)) continue;
      if (!waiting.get(text)?.push(index)) waiting.set(text, [index]);
    }
    old.forEach((text, index) => {
      const to = places[index] === -1 ? waiting.get(text)?.pop() : undefined;
      if (to !== undefined) pair(index, to);
    });
  }

  let next = 0;
  before.forEach((entry, index) => {
    const standIn = after[next];
    if (places[index] === -1 && standIn !== undefined && !taken.has(next) && alike(entry, standIn)) pair(index, next);
    next = (places[index] ?? -1) + 1 || next;
  });
  return places;
}

/** So that a change to one of two equal entries is not taken for a change to the other. */
function pairEnds(old: readonly string[], now: readonly string[], pair: (from: number, to: number) => void): void {
  let start = 0;
  for (; start < Math.min(old.length, now.length) && old[start] === now[start]; start++) pair(start, start);
  let [from, to] = [old.length - 1, now.length - 1];
  while (Math.min(from, to) >= start && old[from] === now[to]) pair(from--, to--);
}
