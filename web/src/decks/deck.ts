/** A deck while it is being built. A format only advises: keeping to it is up to the players. */

import { type Card, folded } from "../catalogue/search";
import type { FormatView, SectionView } from "../protocol/wire.generated";

export interface Entry {
  readonly component: string;
  readonly key: string;
  readonly name: string;
  readonly section: string;
  readonly copies: number;
}

export type Deck = readonly Entry[];

const MOST_COPIES = 999;
const ANY_DECK: SectionView = { name: "Deck", least: 0, most: null, types: [], space: null };
const MAIN_DECK = /^(main ?(deck|board)?|deck)$/;

/** Those of the format, and then any others that the deck has cards in. */
export function sectionsOf(format: FormatView | undefined, deck: Deck): SectionView[] {
  const declared = format?.sections.length ? format.sections : [ANY_DECK];
  const others = new Set(deck.map(({ section }) => section).filter((name) => declared.every((s) => s.name !== name)));
  return [...declared, ...[...others].map((name) => ({ ...ANY_DECK, name }))];
}

/** The section that a list's heading names; or else the one for the card's type, or the first for any type. */
export function sectionFor(format: FormatView | undefined, card: Pick<Card, "type">, heading = ""): string {
  const sections = sectionsOf(format, []);
  const named = sections.find(({ name }) => folded(name) === folded(heading));
  if (named || (heading && !MAIN_DECK.test(folded(heading)))) return named?.name ?? heading;
  const typed = sections.find(({ types }) => types.some((type) => folded(type) === folded(card.type)));
  return (typed ?? sections.find(({ types }) => !types.length) ?? sections[0] ?? ANY_DECK).name;
}

const isOf = (one: Pick<Entry, "component" | "key">, other: Pick<Entry, "component" | "key">): boolean =>
  one.component === other.component && one.key === other.key;

export function withMore(deck: Deck, { component, key, name, section }: Omit<Entry, "copies">, more: number): Deck {
  const index = deck.findIndex((entry) => isOf(entry, { component, key }) && entry.section === section);
  const copies = Math.min((deck[index]?.copies ?? 0) + more, MOST_COPIES);
  const entries = copies > 0 ? [{ component, key, name, section, copies }] : [];
  return index < 0 ? [...deck, ...entries] : deck.toSpliced(index, 1, ...entries);
}

export const sizeOf = (deck: Deck): number => deck.reduce((sum, { copies }) => sum + copies, 0);

export const copiesOf = (deck: Deck, card: Pick<Entry, "component" | "key">): number =>
  sizeOf(deck.filter((entry) => isOf(entry, card)));

export const inSection = (deck: Deck, name: string): Deck => deck.filter(({ section }) => section === name);

const cards = (count: number): string => (count === 1 ? "1 card" : `${count} cards`);

/** A sentence for each way in which the deck is outside its format. Copies are counted by name. */
export function faultsOf(deck: Deck, format: FormatView | undefined): string[] {
  const faults: string[] = [];
  for (const { name, least, most } of format?.sections ?? []) {
    const size = sizeOf(inSection(deck, name));
    if (size < least) faults.push(`${name} needs ${cards(least - size)} more.`);
    if (most !== null && size > most) faults.push(`${name} has ${cards(size - most)} too many.`);
  }
  const limit = format?.mostCopies ?? Number.POSITIVE_INFINITY;
  for (const [name, entries] of Map.groupBy(deck, (entry) => entry.name)) {
    if (sizeOf(entries) > limit) faults.push(`${name}: ${sizeOf(entries)} copies, and the limit is ${limit}.`);
  }
  return faults;
}

/** As it can be pasted in again. */
export function listOf(deck: Deck): string {
  const lines = (entries: Deck) => entries.map(({ copies, name }) => `${copies} ${name.replace(/\s+/g, " ")}`);
  const sections = [...Map.groupBy(deck, (entry) => entry.section)];
  return sections.map(([name, entries]) => [`${name}:`, ...lines(entries)].join("\n")).join("\n\n");
}
