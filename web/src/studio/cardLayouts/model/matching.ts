/** Which template takes each card. The server's game/content/matching.py has the same rules. */

import { inAll, TextSearch } from "../../../text/textSearch";
import type { CardField, Clause, Layout } from "../../model/schema";
import type { CardSet } from "../../model/tabs";

export const UNCLAIMED = -1;

export interface Card {
  readonly set: CardSet;
  /** Its place in the set. */
  readonly at: number;
  readonly cells: CardSet["cards"][number];
  readonly numbers?: ReadonlyMap<string, number>;
}

export interface TypeCount {
  readonly type: string;
  readonly count: number;
}

export interface Claims {
  /** For each card, the first template that it matches, or UNCLAIMED. */
  readonly claimant: Int32Array;
  /** By template. */
  readonly counts: readonly number[];
  /** Of the cards proper. Other pieces look well enough without a template. */
  readonly unclaimed: number;
}

export type Conditions = Pick<Layout, "components" | "types" | "match">;

const ANSWERS_KEPT = 500;
const WHOLE = /^[-+]?\d{1,15}$/;
const DECIMAL = /^[-+]?\d{0,15}(\.|,(?!\d{3}$))\d{1,20}$/;
/** A dotless i has a capital, but does not fold to the letter that has a dot. */
const FOLDS_FURTHER = /[^\s -~ı]/gu;

const COMPARISONS = {
  lessThan: (cell: number, bound: number) => cell < bound,
  atMost: (cell: number, bound: number) => cell <= bound,
  greaterThan: (cell: number, bound: number) => cell > bound,
  atLeast: (cell: number, bound: number) => cell >= bound,
};

const IN_FULL = new Intl.NumberFormat("en", { useGrouping: false, maximumSignificantDigits: 21 });

/** Never with an exponent. */
function spelled(number: number): string {
  const text = String(number);
  return text.includes("e") ? IN_FULL.format(number) : text;
}

/** Python's `casefold`: by way of capitals, ß equals ss and a final sigma equals any other. */
export function comparable(value: Clause["value"]): string {
  const lower = (typeof value === "number" ? spelled(value) : String(value)).trim().toLowerCase();
  return lower.replace(FOLDS_FURTHER, (letter) => letter.toUpperCase().toLowerCase());
}

/** In a number field, 03, +3 and 3,0 are all 3. */
function asNumber(cell: string): string {
  const text = cell.trim().replaceAll("−", "-");
  return WHOLE.test(text) || DECIMAL.test(text) ? spelled(Number(text.replace(",", "."))) : text;
}

const keyOf = ({ set }: Card, field: string | null): string => field ?? set.roles.type ?? "";

function numberBehind(card: Card, field: string | null): string | undefined {
  const number = card.numbers?.get(keyOf(card, field));
  return number === undefined ? undefined : spelled(number);
}

function among(texts: readonly string[], wanted: readonly string[]): Uint8Array {
  const words = new Set(wanted);
  return new Uint8Array(texts.length).map((_, at) => Number(words.has(texts[at] as string)));
}

export const takesEverything = ({ types, match }: Conditions): boolean => !types?.length && !match?.length;

export const draws = ({ components }: Conditions, { name, kind }: CardSet): boolean =>
  components?.length ? components.includes(name) : kind === "card";

/** The pieces of every set. A column is made comparable once, so that a key press costs only the comparisons. */
export class Catalogue {
  readonly cards: readonly Card[];
  private readonly numbers: ReadonlySet<string>;
  private readonly columns = new Map<string | null, TextSearch>();
  private readonly known = new Map<string, Uint8Array>();
  private readonly numberColumns = new Map<string, readonly string[]>();

  constructor(
    readonly sets: readonly CardSet[],
    private readonly declared: readonly CardField[] = [],
  ) {
    this.cards = sets.flatMap((set) => set.cards.map((cells, at) => ({ set, at, cells, numbers: set.numbers?.[at] })));
    this.numbers = new Set(declared.filter(({ type }) => type === "number").map(({ key }) => key));
  }

  /** Those that a template with these `components` draws. With none, the sets of cards. */
  setsOf(template: Conditions): CardSet[] {
    return this.sets.filter((set) => draws(template, set));
  }

  sizeOf(template: Conditions): number {
    return this.setsOf(template).reduce((sum, { cards }) => sum + cards.length, 0);
  }

  fieldsOf(template: Conditions): string[] {
    const sets = this.setsOf(template);
    const isElsewhere = (key: string) => this.sets.some(({ fields }) => fields.includes(key));
    const spare = this.declared.map(({ key }) => key).filter((key) => !isElsewhere(key));
    return [...new Set([...sets.flatMap(({ fields }) => fields), ...spare])];
  }

  /** Whether a region that shows this field of the set draws a picture. */
  isPicture({ roles, kind }: CardSet, field: string | null | undefined): boolean {
    const art = roles.art ?? (kind === "card" ? undefined : "art");
    return !!field && (field === art || this.declared.some(({ key, type }) => key === field && type === "image"));
  }

  /** The options that the type's field declares, or else the words that the cards have. */
  types({ components }: Conditions = {}): TypeCount[] {
    const counts = new Map<string, { type: string; count: number }>();
    const isDrawn = this.fitting({ components });
    for (const [index, word] of this.column(null).texts.entries()) {
      if (!isDrawn[index]) continue;
      const known = counts.get(word);
      if (known) known.count++;
      else if (word) counts.set(word, { type: this.cell(this.cards[index] as Card, null).trim(), count: 1 });
    }
    const holdsTypes = ({ key }: CardField) => this.setsOf({ components }).some(({ roles }) => roles.type === key);
    const options = new Set(this.declared.filter(holdsTypes).flatMap((field) => field.options ?? []));
    if (options.size) return [...options].map((type) => ({ type, count: this.countOf({ components, types: [type] }) }));
    return [...counts.values()].sort((one, other) => one.type.localeCompare(other.type));
  }

  /** With no template above it. */
  countOf(template: Conditions): number {
    return this.fitting(template).reduce((sum, fits) => sum + fits, 0);
  }

  /** The first template above this one that leaves it nothing, or -1. */
  shadowOver(templates: readonly Conditions[], template: Conditions): number {
    const sets = this.setsOf(template);
    const above = templates.includes(template) ? templates.slice(0, templates.indexOf(template)) : templates;
    return sets.length ? above.findIndex((each) => takesEverything(each) && sets.every((set) => draws(each, set))) : -1;
  }

  /** The first match wins. */
  claims(templates: readonly Conditions[]): Claims {
    const claimant = new Int32Array(this.cards.length).fill(UNCLAIMED);
    const counts = templates.map((conditions, template) => {
      const fitting = this.fitting(conditions);
      let count = 0;
      for (let card = 0; card < claimant.length; card++) {
        if (!fitting[card] || claimant[card] !== UNCLAIMED) continue;
        claimant[card] = template;
        count++;
      }
      return count;
    });
    const isCard = this.fitting({});
    let unclaimed = 0;
    for (let card = 0; card < claimant.length; card++) if (isCard[card] && claimant[card] === UNCLAIMED) unclaimed++;
    return { claimant, counts, unclaimed };
  }

  /** 1 for each card that meets them. A key press changes one template, so the answers for the rest are kept. */
  private fitting({ components = [], types = [], match = [] }: Conditions): Uint8Array {
    const key = JSON.stringify([components, types, match]);
    const kept = this.known.get(key);
    if (kept) return kept;
    const tests = match.map((clause) => this.meeting(clause));
    const isDrawn = ({ set }: Card) => Number(draws({ components }, set));
    tests.push(types.length || match.length ? this.fitting({ components }) : Uint8Array.from(this.cards, isDrawn));
    if (types.length) tests.push(this.spelledAs(null, types.map(comparable)));
    const fitting = inAll(tests, this.cards.length);
    if (this.known.size >= ANSWERS_KEPT) this.known.clear();
    this.known.set(key, fitting);
    return fitting;
  }

  private meeting({ field, op, value }: Clause): Uint8Array {
    const wanted = comparable(value ?? "");
    if (op === "contains") return this.column(field).containing(wanted);
    if (op === "notEmpty" || op === "notEquals") {
      return this.meeting({ field, op: op === "notEmpty" ? "empty" : "equals", value }).map((fits) => 1 - fits);
    }
    if (op === "empty") return among(this.column(field).texts, [""]);
    if (op === "equals") {
      return typeof value === "number" ? among(this.asNumbers(field), [wanted]) : this.spelledAs(field, [wanted]);
    }
    const numberIn = (text: string) => (WHOLE.test(text) || /^-?\d+\.\d+$/.test(text) ? Number(text) : Number.NaN);
    const bound = numberIn(asNumber(wanted));
    return Uint8Array.from(this.asNumbers(field), (text) => Number(COMPARISONS[op](numberIn(text), bound)));
  }

  /** Null stands for whichever field holds each set's types. */
  private column(field: string | null): TextSearch {
    const column =
      this.columns.get(field) ?? new TextSearch(this.cards.map((card) => comparable(this.cell(card, field))));
    this.columns.set(field, column);
    return column;
  }

  private asNumbers(field: string): readonly string[] {
    const numbers =
      this.numberColumns.get(field) ??
      this.column(field).texts.map((text, at) => numberBehind(this.cards[at] as Card, field) ?? asNumber(text));
    this.numberColumns.set(field, numbers);
    return numbers;
  }

  /** A formatted cell is known both by what it shows and by its number. */
  private spelledAs(field: string | null, wanted: readonly string[]): Uint8Array {
    const hasNumber = (card: Card) => wanted.includes(numberBehind(card, field) as string);
    return among(this.column(field).texts, wanted).map((fits, at) => fits || Number(hasNumber(this.cards[at] as Card)));
  }

  private cell(card: Card, field: string | null): string {
    const [{ cells, numbers }, key] = [card, keyOf(card, field)];
    const text = Object.hasOwn(cells, key) ? (cells[key] ?? "") : "";
    return this.numbers.has(key) && !numbers?.has(key) ? asNumber(text) : text;
  }
}
