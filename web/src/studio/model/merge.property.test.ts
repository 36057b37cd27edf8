/** Random edits on both sides. Each thing has an id that the merge is not shown, by which the right result is known. */

import { expect, test, vi } from "vitest";
import { followEdit } from "../merge/identity";
import { merge } from "../merge/merge";
import type { SetFile } from "./api";
import { mergeRows } from "./mergeRows";
import { edited, newRow, openSheet } from "./sheet";

const SEEDS = 1_500;

vi.setConfig({ testTimeout: 60_000 });

const TRAITS = ["name", "count", "size"] as const;

interface Thing {
  readonly id: number;
  readonly name: string;
  readonly count: number;
  readonly size: number;
}

function chance(seed: number) {
  let state = seed * 2_654_435_761 + 1;
  return (below: number) => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return (state >>> 8) % below;
  };
}

type Pick = ReturnType<typeof chance>;

const made = (id: number, pick: Pick): Thing => ({ id, name: `thing${id}`, count: 1 + pick(3), size: 1 + pick(3) });

/** Each version in turn, one edit apart. */
function editsOf(start: Thing[], pick: Pick, side: number): Thing[][] {
  const versions = [start];
  for (let step = 1 + pick(3); step > 0; step--) {
    const things = versions.at(-1) as Thing[];
    const [at, to, id] = [pick(things.length), pick(things.length), side + step];
    const thing = things[at] as Thing;
    const ways = [
      () => things.toSpliced(to, 0, made(id, pick)),
      () => things.toSpliced(at, 1),
      () => things.toSpliced(at, 1).toSpliced(to, 0, thing),
      () => things.with(at, { ...thing, name: `renamed${id}` }),
      () => things.with(at, { ...thing, count: 1 + pick(4) }),
      () => things.with(at, { ...thing, size: 1 + pick(4) }),
    ];
    versions.push(ways[pick(ways.length)]?.() ?? things);
  }
  return versions;
}

/** What there should be, or null where both sides changed one thing in two ways. */
function rightly(base: Thing[], mine: Thing[], theirs: Thing[]): Thing[] | null {
  const things: Thing[] = [];
  for (const id of new Set([...mine, ...theirs].map((each) => each.id))) {
    const [was, own, other] = [base, mine, theirs].map((side) => side.find((each) => each.id === id));
    const either = (own ?? other) as Thing;
    const changed = (now?: Thing) => TRAITS.filter((trait) => was && now && now[trait] !== was[trait]);
    if (was && !(own && other)) {
      if (changed(either).length) return null;
    } else if (changed(own).some((trait) => changed(other).includes(trait) && own?.[trait] !== other?.[trait]))
      return null;
    else things.push({ ...either, ...Object.fromEntries(changed(other).map((trait) => [trait, other?.[trait]])) });
  }
  return things;
}

/** Steps have no name of their own, and differ from each other in little. A place tells spaces and rows apart. */
const FORMS = {
  setup: (things: Thing[]) =>
    things.map(({ id, name, count, size }) => ({ deal: { from: "deck", to: name, tag: `tag${id}`, count, size } })),
  spaces: (things: Thing[]) =>
    Object.fromEntries(
      things.map(({ id, name, count, size }) => [name, { at: [id, 0], role: "play", capacity: count, size }]),
    ),
  regions: (things: Thing[]) =>
    things.map(({ id, name, count, size }) => ({ name, rect: [id, 0], lines: count, size })),
};

function fileOf(things: Thing[]): SetFile {
  const columns = ["name", "text", "count", "size"];
  const rows = things.map(({ id, name, count, size }) => [name, `Text ${id}`, `${count}`, `${size}`]);
  const about = { name: "trees", kind: "card", file: "t.csv", roles: { title: "name" }, readOnly: "" };
  return { ...about, version: JSON.stringify(rows), columns, keys: columns, rows };
}

interface Outcome {
  readonly texts: string[];
  readonly clashes: readonly string[];
  textOf(thing: Thing): string;
}

const textsOf = (value: unknown): string[] =>
  Object.entries(value as object).map(([key, each]) => JSON.stringify(Array.isArray(value) ? each : [key, each]));

function merged(form: string, mine: Thing[][], theirs: Thing[]): Outcome {
  const [base, last] = [mine[0] as Thing[], mine.at(-1) as Thing[]];
  if (form === "rows") {
    const opened = openSheet(fileOf(base));
    const rows = fileOf(last).rows.map((cells, at) => ({
      id: (opened.rows[base.findIndex(({ id }) => id === last[at]?.id)] ?? newRow()).id,
      cells,
    }));
    const { value, clashes } = mergeRows(edited(opened, { rows }), fileOf(theirs), "mine");
    return {
      texts: value.rows.map(({ cells }) => cells.join()),
      clashes,
      textOf: (thing) => fileOf([thing]).rows.join(),
    };
  }
  const written = FORMS[form as keyof typeof FORMS];
  const versions = mine.map((each) => written(each));
  for (const [at, version] of versions.slice(1).entries()) followEdit(form, versions[at], version);
  const { value, clashes } = merge(form, versions[0], versions.at(-1), written(theirs), "mine");
  return { texts: textsOf(value), clashes, textOf: (thing) => textsOf(written([thing])).join() };
}

const comesBefore = (side: Thing[], one: Thing, next: Thing) => {
  const [first, second] = [one, next].map(({ id }) => side.findIndex((each) => each.id === id)) as [number, number];
  return first < 0 || second < 0 ? undefined : first < second;
};

test.each([...Object.keys(FORMS), "rows"])(
  "in %s, both sides' changes are on their own things, or they truly clash",
  (form) => {
    const tally = { merged: 0, clashed: 0, unclear: 0 };
    for (let seed = 1; seed <= SEEDS; seed++) {
      const pick = chance(seed);
      const base = Array.from({ length: 4 + pick(3) }, (_, id) => made(id, pick));
      const [versions, theirs] = [editsOf(base, pick, 100), editsOf(base, pick, 200).at(-1) as Thing[]];
      const mine = versions.at(-1) as Thing[];
      const [right, { texts, clashes, textOf }] = [rightly(base, mine, theirs), merged(form, versions, theirs)];
      const where = `seed ${seed}: ${clashes}`;
      const hasMoved = (side: Thing[]) =>
        base.some((one, at) => base.slice(at + 1).some((next) => comesBefore(side, one, next) === false));
      if (!right) {
        expect(clashes.length, where).toBeGreaterThan(0);
        tally.clashed++;
      } else if (clashes.length) {
        // Of a thing that got a new name and new content at once, the file does not say which it was.
        const isUnclear = theirs.some(({ id, name, count, size }) =>
          base.some((was) => was.id === id && was.name !== name && (was.count !== count || was.size !== size)),
        );
        const comesAndGoes =
          theirs.some(({ id }) => id >= 200) && base.some(({ id }) => theirs.every((each) => each.id !== id));
        const isOfOrder = clashes.every((clash) => clash.includes("one order")) && hasMoved(mine) && hasMoved(theirs);
        expect(isUnclear || comesAndGoes || isOfOrder, where).toBe(true);
        tally[isOfOrder ? "clashed" : "unclear"]++;
      } else {
        expect(texts.toSorted(), where).toEqual(right.map(textOf).sort());
        // The order of a table of names means nothing, and the grid does not move rows.
        for (const one of form === "spaces" || form === "rows" ? [] : right)
          for (const next of right) {
            const [was, own, other] = [base, mine, theirs].map((side) => comesBefore(side, one, next));
            if (was === undefined || own === undefined || other === undefined) continue;
            expect(texts.indexOf(textOf(one)) < texts.indexOf(textOf(next)), where).toBe(own === was ? other : own);
          }
        tally.merged++;
      }
    }
    expect(tally.merged).toBeGreaterThan(SEEDS * 0.7);
    expect(tally.clashed).toBeGreaterThan(SEEDS * 0.05);
    expect(tally.unclear).toBeLessThan(SEEDS * 0.02);
  },
);
