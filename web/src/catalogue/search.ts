/** Finding cards in a catalogue by their words and by the game's filters, within a key press. */
import type { Catalogue, FilterView } from "../protocol/wire.generated";
import { inAll, TextSearch } from "../text/textSearch";

export interface Card {
  readonly component: string;
  readonly key: string;
  readonly name: string;
  readonly type: string;
  readonly fields: readonly string[];
  readonly foldedName: string;
  readonly foldedText: string;
}

/** The words that are ticked, or the bounds of a number. */
export interface Setting {
  readonly words?: readonly string[];
  readonly least?: number;
  readonly most?: number;
}

/** By the index of the field. */
export type Settings = Readonly<Record<number, Setting>>;

const BEYOND_ASCII = /[^\s -~]/;

/** Without letter case and accents. */
export function folded(text: string): string {
  const plain = BEYOND_ASCII.test(text) ? text.normalize("NFKD").replace(/\p{Mn}/gu, "") : text;
  return plain.toLowerCase().replaceAll("’", "'");
}

export function cardsOf({ component, cards, typeField }: Catalogue): Card[] {
  return cards.map(([key, name, fields]) => ({
    component,
    key,
    name,
    type: typeField === null ? "" : (fields[typeField] ?? ""),
    fields,
    foldedName: folded(name),
    foldedText: folded([name, ...fields].join("\n")),
  }));
}

const searches = new WeakMap<readonly Card[], readonly TextSearch[]>();

/** Of their names, and of all their text. */
function searchesOf(cards: readonly Card[]): readonly TextSearch[] {
  const over = (key: "foldedName" | "foldedText") => new TextSearch(cards.map((card) => card[key]));
  const made = searches.get(cards) ?? [over("foldedName"), over("foldedText")];
  searches.set(cards, made);
  return made;
}

/** Those that have every word. Cards that have them all in their names come first. */
export function search(cards: readonly Card[], query: string, settings: Settings): Card[] {
  const words = folded(query).split(/\s+/).filter(Boolean);
  const tests = Object.entries(settings).map(([field, setting]) => testOf(Number(field), setting));
  const byName: Card[] = [];
  const byText: Card[] = [];
  const [inNames = [], inTexts = []] = searchesOf(cards).map((each) =>
    inAll(
      words.map((word) => each.containing(word)),
      cards.length,
    ),
  );
  for (let at = 0; at < cards.length; at++) {
    if (!inTexts[at] || (tests.length && !tests.every((passes) => passes(cards[at] as Card)))) continue;
    (inNames[at] ? byName : byText).push(cards[at] as Card);
  }
  return byName.concat(byText);
}

function testOf(field: number, { words = [], least, most }: Setting): (card: Card) => boolean {
  const ticked = new Set(words);
  return ({ fields }) => {
    const value = fields[field] ?? "";
    if (ticked.size) return ticked.has(value);
    // A blank, an X or a star is no number, and so is within no bounds.
    const number = value === "" ? Number.NaN : Number(value);
    return (least === undefined || number >= least) && (most === undefined || number <= most);
  };
}

/** What a filter offers to tick, with how many cards have each. */
export function wordsOf(cards: readonly Card[], { field }: FilterView): [string, number][] {
  const counts = new Map<string, number>();
  for (const { fields } of cards) {
    const word = fields[field];
    if (word) counts.set(word, (counts.get(word) ?? 0) + 1);
  }
  return [...counts].sort(([one], [other]) => one.localeCompare(other, undefined, { numeric: true }));
}
