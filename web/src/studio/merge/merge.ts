/** Putting together two sets of changes to one part of a game's files. */

import { canonical, isKeys, isSame } from "../../editor/gameFile/form";
import { aligned, isList, isStill, type Member, membersOf, nameOf } from "./identity";

/** Whose change stands where both changed one thing. */
export type Side = "mine" | "theirs";

export interface Merged<Value> {
  readonly value: Value;
  /** A sentence for each thing that both changed. */
  readonly clashes: readonly string[];
}

/** One of a collection, as each version has it. */
interface Thing {
  base?: Member;
  mine?: Member;
  theirs?: Member;
  /** Their version may be of any of these. */
  couldBe?: Thing[];
}

const isWords = (value: unknown): value is string[] =>
  Array.isArray(value) && value.every((each) => typeof each === "string") && new Set(value).size === value.length;

export function told(value: unknown): string {
  if (value === undefined || value === null) return "removed";
  if (isKeys(value) || (isList(value) && value.length)) return "changed";
  const text = Array.isArray(value) ? value.join(", ") : String(value);
  return text ? `“${text.length > 60 ? `${text.slice(0, 60)}…` : text}”` : "empty";
}

export function merge(section: string, base: unknown, mine: unknown, theirs: unknown, winner: Side): Merged<unknown> {
  const merger = new Merger(winner);
  return { value: merger.value(section, section, base, mine, theirs), clashes: merger.clashes };
}

class Merger {
  readonly clashes: string[] = [];

  constructor(private readonly winner: Side) {}

  /** `under` is the key that the value stands under. */
  value(place: string, under: string, base: unknown, mine: unknown, theirs: unknown): unknown {
    if (isSame(base, mine)) return theirs;
    if (isSame(base, theirs) || isSame(mine, theirs)) return mine;
    const isTable = [base, mine, theirs].some(isKeys);
    const [old, own, other] = [base, mine, theirs].map((each) => membersOf(under, each ?? (isTable ? {} : [])));
    if (old && own && other && [base, mine, theirs].every((each) => each == null || isKeys(each) === isTable)) {
      const members = this.collection(place, old, own, other);
      return isTable
        ? Object.fromEntries(members.map(({ key, value }) => [key, value]))
        : members.map(({ value }) => value);
    }
    const was = base ?? {};
    if (isKeys(was) && isKeys(mine) && isKeys(theirs)) {
      const keys = Object.keys({ ...theirs, ...mine });
      const pairs = keys.map((key) => [key, this.value(`${place} › ${key}`, key, was[key], mine[key], theirs[key])]);
      return Object.fromEntries(pairs.filter(([, value]) => value !== undefined));
    }
    const words = base ?? [];
    const together = isWords(words) && isWords(mine) && isWords(theirs) && wordsTogether(words, mine, theirs);
    return together || this.clash(`${place} is ${told(mine)} here, and ${told(theirs)} on disk.`, mine, theirs);
  }

  private clash<Value>(sentence: string, mine: Value, theirs: Value): Value {
    this.clashes.push(sentence);
    return this.winner === "mine" ? mine : theirs;
  }

  private collection(place: string, base: Member[], mine: Member[], theirs: Member[]): Member[] {
    const old = base.map((member): Thing => ({ base: member }));
    const added = new Map<string, Thing>();
    const [own, other] = [thingsOf(old, added, mine, "mine"), thingsOf(old, added, theirs, "theirs")];
    const order =
      inBothOrders(old, own, other) ??
      this.clash(
        `${place} has been put in one order here, and in another on disk.`,
        woven(own, other),
        woven(other, own),
      );
    const members = new Map<string | Thing, Member>();
    for (const [index, thing] of order.entries()) {
      const name = nameOf(thing.mine ?? thing.theirs ?? (thing.base as Member));
      const member = this.member(`${place} › ${name || old.indexOf(thing) + 1 || index + 1}`, thing);
      const namesake = member?.key === undefined ? undefined : members.get(member.key);
      const [ours, their] = thing.mine?.key === member?.key ? [member, namesake] : [namesake, member];
      const kept = namesake
        ? this.clash(`${place} › ${member?.key} is one thing here, and another on disk.`, ours, their)
        : member;
      if (kept) members.set(kept.key ?? thing, kept);
    }
    return [...members.values()];
  }

  private member(place: string, { base, mine, theirs, couldBe = [] }: Thing): Member | undefined {
    // A change here to one that seems to be gone there is a clash of its own.
    if (couldBe.some((each) => (each.base === base ? !isSame(base, mine) : !each.mine))) {
      const doubt = `${place} may or may not be the one that is ${mine ? "changed" : "removed"} here: on disk it is like more than one, or like a new one.`;
      return this.clash(doubt, mine, theirs);
    }
    if (isSame(base, mine)) return theirs;
    if (isSame(base, theirs)) return mine;
    if (!mine && !theirs) return undefined;
    if (!mine || !theirs)
      return this.clash(
        `${place} is ${mine ? "changed" : "removed"} here, and ${theirs ? "changed" : "removed"} on disk.`,
        mine,
        theirs,
      );
    const key = this.value(`${place} › name`, "", base?.key, mine.key, theirs.key) as string | undefined;
    const value = this.value(place, key ?? "", base?.value, mine.value, theirs.value);
    isStill(value, base?.value);
    return { key, value };
  }
}

/** A side's members in its order. A new one goes by its name, so that both sides can add the same thing. */
function thingsOf(old: Thing[], added: Map<string, Thing>, members: Member[], side: Side): Thing[] {
  const { places, doubts } = aligned(
    old.map(({ base }) => base as Member),
    members,
  );
  const earlier = new Map(places.map((place, index) => [place, old[index] as Thing]));
  for (const [index, rivals] of side === "theirs" ? doubts : [])
    (old[index] as Thing).couldBe = rivals.map((each) => old[each] as Thing);
  return members.map((member, index) => {
    let id = nameOf(member) || canonical(member.value);
    while (added.get(id)?.[side]) id += " again";
    const thing = earlier.get(index) ?? added.get(id) ?? {};
    if (!thing.base) added.set(id, thing);
    thing[side] = member;
    return thing;
  });
}

/** The leading side's order, with what only the other has put in after what it follows there. */
function woven<Each>(leading: readonly Each[], following: readonly Each[]): Each[] {
  const order = [...leading];
  let at = 0;
  for (const each of following) {
    if (!order.includes(each)) order.splice(at, 0, each);
    at = order.indexOf(each) + 1;
  }
  return order;
}

/** Any two lie as the side that changed them round has them. None if that cannot be for all at once. */
function inBothOrders<Each>(base: readonly Each[], mine: readonly Each[], theirs: readonly Each[]): Each[] | undefined {
  const [own, other] = [mine, theirs].map((side) => new Map(side.map((each, index) => [each, index])));
  const shared = base.filter((each) => own?.has(each) && other?.has(each));
  const isBefore = (side: typeof own, one: Each, next: Each) => (side?.get(one) ?? 0) < (side?.get(next) ?? 0);
  const hasMoved = (side: typeof own) =>
    shared.some((each, at) => at > 0 && isBefore(side, each, shared[at - 1] as Each));
  if (!hasMoved(own)) return woven(theirs, mine);
  if (!hasMoved(other)) return woven(mine, theirs);
  const order: Each[] = [];
  for (const [at, each] of shared.entries()) {
    const comesFirst = (another: Each, index: number) => {
      const sides = [own, other].map((side) => isBefore(side, another, each));
      return index < at ? sides.every(Boolean) : sides.some(Boolean);
    };
    const rank = shared.filter(comesFirst).length;
    if (rank in order) return undefined;
    order[rank] = each;
  }
  return woven(woven(order, theirs), mine);
}

/** Tags, options and the like. None if both took out one word and put in others, as each may have renamed it. */
function wordsTogether(base: string[], mine: string[], theirs: string[]): string[] | undefined {
  const adds = (side: string[]) => side.some((word) => !base.includes(word));
  if (adds(mine) && adds(theirs) && base.some((word) => !mine.includes(word) && !theirs.includes(word)))
    return undefined;
  const isKept = (word: string) => !base.includes(word) || (mine.includes(word) && theirs.includes(word));
  return inBothOrders(base, mine, theirs)?.filter(isKept);
}
