/** Guesses the part that each of a set's columns plays on a card, from its heading and its cells. */

import type { CardSet } from "../../model/tabs";

export interface Columns {
  readonly title?: string;
  readonly art?: string;
  readonly type?: string;
  /** A faction, a rarity or the like. */
  readonly kin?: string;
  readonly cost?: string;
  /** `pips` are small whole numbers, and `long` is several icons or words. */
  readonly costIs: "pips" | "short" | "long";
  /** The rules, and any other words that players read. */
  readonly body: readonly string[];
  /** Of the body, on all but the wordiest few cards. */
  readonly letters: number;
  readonly flavour?: string;
  readonly stats: readonly string[];
  /** One that holds each card's colour. */
  readonly colour?: string;
  /** One with few enough values for each to have a colour. */
  readonly hue?: { readonly field: string; readonly values: readonly string[] };
}

const CARDS_SAMPLED = 300;
const [MOST_STATS, LONGEST_STAT, MOST_PIPS, MOST_HUES, MOST_PARAGRAPHS, LONGEST_LABEL] = [4, 5, 6, 6, 3, 20];

const NOT_FOR_PLAYERS =
  /^@|^(backArt|cornerRounding|state|focus)$|(^|[\W_])(id|notes?|comments?|remarks?|to ?do|status)$/i;
const DESIGNERS =
  /^(art(ist|work)?|illustrat(ion|or))('?s)?[\W_]?(brief|direction|prompt|fee)$|^(win|pick)[\W_]?(rate|%)$/i;
const COST = /cost|price|mana|co[uû]t|prix|kosten|preis|cost[eo]|precio/i;
const FLAVOUR = /flavou?r|quote|lore|story|ambiance|zitat/i;
const RULES = /text|rule|effe[ck]t|abilit|descri|question|prompt|answer|regel|r[eè]gl|efecto/i;
const KIN = /side|faction|suit|element|class|clan|house|team|school|tribe|colou?r|rarity/i;
const PICTURE = /\.(png|jpe?g|webp|gif|svg)$/i;
const COLOUR = /^#([\da-f]{3}|[\da-f]{6})$/i;

export function columnsOf({ kind, roles, fields, cards }: CardSet, isPicture: (field: string) => boolean): Columns {
  const sampled = cards.filter((_, at) => at % Math.ceil(cards.length / CARDS_SAMPLED) === 0);
  const cellsOf = (field: string) => sampled.flatMap((card) => card[field]?.trim() || []);
  const inAll = (test: (cell: string) => boolean) => (field: string) => cellsOf(field).every(test);
  const valuesOf = (field: string) => [...new Map(cellsOf(field).map((cell) => [cell.toLowerCase(), cell])).values()];
  const inUse = (field?: string) => (field && cellsOf(field).length ? field : undefined);
  const isShort = inAll((cell) => cell.length <= LONGEST_STAT);
  const isLabel = inAll((cell) => cell.length <= LONGEST_LABEL && !/[{.]/.test(cell));

  const title = inUse(roles.title ?? (kind === "card" ? roles.key : "name"));
  const art = inUse(roles.art ?? fields.find(isPicture));
  const taken = [...Object.values(roles), title, art, ...(kind === "card" ? [] : ["color"])];
  let free = fields.filter(
    (field) =>
      inUse(field) &&
      !taken.includes(field) &&
      !NOT_FOR_PLAYERS.test(field) &&
      !DESIGNERS.test(field) &&
      !isPicture(field) &&
      !inAll((cell) => PICTURE.test(cell))(field),
  );
  const take = (most: number, test: (field: string) => boolean): string[] => {
    const found = free.filter(test).slice(0, most);
    free = free.filter((field) => !found.includes(field));
    return found;
  };
  const [colour] = take(
    1,
    inAll((cell) => COLOUR.test(cell)),
  );
  const [cost] = take(1, (field) => COST.test(field));
  const [flavour] = take(1, (field) => FLAVOUR.test(field));
  const rules = take(MOST_PARAGRAPHS, (field) => RULES.test(field));
  const [kin] = take(1, (field) => KIN.test(field) && isLabel(field));
  const stats = take(MOST_STATS, isShort);
  const body = [...rules, ...take(MOST_PARAGRAPHS - rules.length, (field) => !isLabel(field))];

  const lengths = sampled.map(
    (card) =>
      body
        .map((field) => card[field] ?? "")
        .join(" ")
        .replace(/\{[^}]*\}/g, "mm").length,
  );
  const type = inUse(roles.type);
  const hue = [kin, type].find((field) => field && valuesOf(field).length > 1 && valuesOf(field).length <= MOST_HUES);
  const isPips = inAll((cell) => /^\d$/.test(cell) && Number(cell) <= MOST_PIPS);
  return {
    ...{ title, art, type, kin, cost, body, flavour, stats, colour },
    costIs: !cost || isPips(cost) ? "pips" : inAll((cell) => cell.length <= 2)(cost) ? "short" : "long",
    letters: lengths.sort((one, other) => one - other)[Math.floor(0.9 * (lengths.length - 1))] ?? 0,
    hue: hue ? { field: hue, values: valuesOf(hue) } : undefined,
  };
}
