/** Putting together two sets of changes to one section of the schema. */

import { align } from "./align";

/** Whose change stands where both changed one thing. */
export type Side = "mine" | "theirs";

export interface Merged<Value> {
  readonly value: Value;
  /** A sentence for each thing that both changed. */
  readonly clashes: readonly string[];
}

type Entry = Record<string, unknown>;

/** What a template, a region or an attachment rule can be recognised by. */
const TRAITS = ["regions", "bind", "types", "match", "rect"];

const isEntry = (value: unknown): value is Entry => typeof value === "object" && !!value && !Array.isArray(value);
export const isList = (value: unknown): value is Entry[] => Array.isArray(value) && value.every(isEntry);
const nameOf = (entry: Entry): string => String(entry.key ?? entry.name ?? entry.field ?? "");

/** The same text for values that mean the same. */
function canonical(value: unknown): string {
  return JSON.stringify(value ?? null, (_, each) =>
    isEntry(each) ? Object.fromEntries(Object.entries(each).sort(([a], [b]) => (a < b ? -1 : 1))) : each,
  );
}

export const isSame = (one: unknown, other: unknown): boolean => one === other || canonical(one) === canonical(other);

export function told(value: unknown): string {
  if (value === undefined || value === null) return "removed";
  if (isEntry(value) || (isList(value) && value.length)) return "changed";
  const text = Array.isArray(value) ? value.join(", ") : String(value);
  return text ? `“${text.length > 60 ? `${text.slice(0, 60)}…` : text}”` : "empty";
}

export function merge(section: string, base: unknown, mine: unknown, theirs: unknown, winner: Side): Merged<unknown> {
  const merger = new Merger(winner);
  return { value: merger.value(section, base, mine, theirs), clashes: merger.clashes };
}

class Merger {
  readonly clashes: string[] = [];

  constructor(private readonly winner: Side) {}

  value(place: string, base: unknown, mine: unknown, theirs: unknown): unknown {
    if (isSame(base, mine)) return theirs;
    if (isSame(base, theirs) || isSame(mine, theirs)) return mine;
    const old = base ?? {};
    if (isEntry(old) && isEntry(mine) && isEntry(theirs)) {
      const keys = Object.keys({ ...theirs, ...mine });
      const pairs = keys.map((key) => [key, this.value(`${place} › ${key}`, old[key], mine[key], theirs[key])]);
      return Object.fromEntries(pairs.filter(([, value]) => value !== undefined));
    }
    const lists = [base ?? [], mine ?? [], theirs ?? []] as const;
    if (isList(lists[0]) && isList(lists[1]) && isList(lists[2])) return this.list(place, lists[0], lists[1], lists[2]);
    this.clashes.push(`${place} is ${told(mine)} here, and ${told(theirs)} on disk.`);
    return this.winner === "mine" ? mine : theirs;
  }

  private list(place: string, base: Entry[], mine: Entry[], theirs: Entry[]): Entry[] {
    const [old, own, other] = [new Map(base.map((entry, i) => [`${i}`, entry])), byId(base, mine), byId(base, theirs)];
    const shared = (side: Map<string, Entry>) =>
      [...side.keys()].filter((id) => old.has(id) && own.has(id) && other.has(id));
    const [iMoved, theyMoved] = [!isSame(shared(old), shared(own)), !isSame(shared(old), shared(other))];
    const bothMoved = iMoved && theyMoved && !isSame(shared(own), shared(other));
    if (bothMoved) this.clashes.push(`${place} has been put in one order here, and in another on disk.`);
    const [leading, following] = iMoved && !(bothMoved && this.winner === "theirs") ? [own, other] : [other, own];

    const order = [...leading.keys()];
    let at = 0;
    for (const id of following.keys()) {
      if (!leading.has(id)) order.splice(at, 0, id);
      at = order.indexOf(id) + 1;
    }
    return order.flatMap((id, index) => {
      const name = nameOf(own.get(id) ?? other.get(id) ?? {}) || index + 1;
      const entry = this.value(`${place} › ${name}`, old.get(id), own.get(id), other.get(id));
      return isEntry(entry) ? [entry] : [];
    });
  }
}

/** For each entry of `base`, its index in `side`, or -1 if it is gone. */
export function placesIn(base: readonly Entry[], side: readonly Entry[]): number[] {
  const alike = (one: Entry, other: Entry) =>
    nameOf(one) === nameOf(other) ||
    Object.keys(one).filter((key) => isSame(one[key], other[key])).length * 2 >= Object.keys(one).length;
  // Once entries have come or gone, a place in the list says little about one with no name.
  const traits = base.length === side.length ? [] : TRAITS;
  const byTrait = traits.map((key) => (entry: Entry) => (entry[key] === undefined ? "" : canonical(entry[key])));
  return align(base, side, [canonical, nameOf, ...byTrait], alike);
}

/** An entry's id is its index in `base`. A new one's is its name, so that both sides can add the same thing. */
function byId(base: Entry[], side: Entry[]): Map<string, Entry> {
  const places = placesIn(base, side);
  const entries = new Map<string, Entry>();
  side.forEach((entry, index) => {
    let id = places.includes(index) ? `${places.indexOf(index)}` : `new ${nameOf(entry) || canonical(entry)}`;
    while (entries.has(id)) id += " again";
    entries.set(id, entry);
  });
  return entries;
}
