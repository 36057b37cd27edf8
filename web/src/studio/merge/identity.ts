/**
 * What makes a step, a space or a region the same one after an edit. The files give them no ids, so this page does.
 * Its own edits are followed one by one, which leaves little in doubt. A version from the disk is judged by content.
 */

import { canonical, isKeys } from "../../editor/gameFile/form";
import { type Alignment, align, type Item } from "./align";

export type Entry = Record<string, unknown>;

/** One of a list, or with `key`, one of a table of things by name. */
export interface Member {
  readonly key?: string;
  readonly value: unknown;
}

const NAME_KEYS = ["key", "name", "field"];
const TABLES_BY_NAME = ["spaces", "front", "back", "components", "variants", "sequences", "states", "icons"];

export const isList = (value: unknown): value is Entry[] => Array.isArray(value) && value.every(isKeys);
const isObject = (value: unknown): value is object => typeof value === "object" && value !== null;

/** None unless it is a collection of things. `under` is the key that it stands under. */
export function membersOf(under: string, value: unknown): Member[] | undefined {
  if (isList(value)) return value.map((each) => ({ value: each }));
  const isTable = isKeys(value) && TABLES_BY_NAME.includes(under);
  return isTable ? Object.entries(value).map(([key, each]) => ({ key, value: each })) : undefined;
}

const nameKeyOf = ({ key, value }: Member) =>
  key === undefined && isKeys(value) ? NAME_KEYS.find((each) => value[each] !== undefined) : undefined;

export const nameOf = (member: Member): string =>
  member.key ?? String((member.value as Entry)[nameKeyOf(member) ?? ""] ?? "");

function itemOf(member: Member): Item {
  const nameKey = nameKeyOf(member);
  const rest = nameKey ? { ...(member.value as Entry), [nameKey]: undefined } : member.value;
  return { name: nameOf(member), content: canonical(rest), parts: () => new Map(partsOf(rest, "")) };
}

/** A point or a size is one part, and counts as a number. */
function partsOf(value: unknown, path: string): [string, unknown][] {
  if (isKeys(value)) return Object.entries(value).flatMap(([key, each]) => partsOf(each, `${path}/${key}`));
  if (isList(value)) return value.flatMap((each, index) => partsOf(each, `${path}/${index}`));
  if (Array.isArray(value))
    return [[path, value.some((each) => typeof each === "string") ? canonical(value) : Symbol.for(canonical(value))]];
  return value === undefined ? [] : [[path, value]];
}

interface Identity {
  /** It was added in this page, and so is none of those that were there before. */
  readonly isAdded: boolean;
}

const identities = new WeakMap<object, Identity>();
const identityOf = ({ value }: Member) => (isObject(value) ? identities.get(value) : undefined);

export function isStill(later: unknown, earlier: unknown): void {
  if (!isObject(later) || !isObject(earlier)) return;
  if (!identities.has(earlier)) identities.set(earlier, { isAdded: false });
  identities.set(later, identities.get(earlier) as Identity);
}

export function aligned(before: readonly Member[], after: readonly Member[]): Alignment {
  const byIdentity = Map.groupBy([...after.keys()], (index) => identityOf(after[index] as Member));
  const known = before.map((member) => {
    const alike = (identityOf(member) && byIdentity.get(identityOf(member))) || [];
    // A copy may be the very same object as its original.
    const own = Math.max(
      0,
      alike.findIndex((index) => after[index]?.key === member.key),
    );
    return alike.splice(own, 1)[0] ?? -1;
  });
  const earlierKeys = new Set(before.flatMap(({ key }) => key ?? []));
  const isNew = (index: number) => {
    const member = after[index] as Member;
    return identityOf(member)?.isAdded === true && !earlierKeys.has(member.key ?? "");
  };
  return align(before.map(itemOf), after.map(itemOf), known, isNew);
}

/** For each entry of `base`, its index in `side`, or -1 if it is gone. */
export const placesIn = (base: readonly Entry[], side: readonly Entry[]): number[] =>
  aligned(membersOf("", base) ?? [], membersOf("", side) ?? []).places;

/** `after` is what one edit in this page made of `before`, unless it is `fromDisk`. */
export function followEdit(under: string, before: unknown, after: unknown, fromDisk = false): void {
  if (before === after) return;
  const [old, now] = [membersOf(under, before ?? (isList(after) ? [] : {})), membersOf(under, after)];
  if (!old || !now) {
    if (isKeys(before) && isKeys(after)) for (const key in after) followEdit(key, before[key], after[key], fromDisk);
    return;
  }
  const { places } = aligned(old, now);
  const taken = new Set(places);
  for (const [index, { value }] of old.entries()) {
    // One edit does not both remove a thing and add another in its place.
    const isChanged = !fromDisk && places[index] === -1 && old.length === now.length && !taken.has(index);
    const later = now[isChanged ? index : (places[index] ?? -1)];
    if (isChanged) taken.add(index);
    isStill(later?.value, value);
    if (later) followEdit(later.key ?? "", value, later.value, fromDisk);
  }
  for (const [index, { value }] of now.entries())
    if (!fromDisk && !taken.has(index) && isObject(value) && !identities.has(value))
      identities.set(value, { isAdded: true });
}
