import { expect, test } from "vitest";
import { cardsOf, search, wordsOf } from "../catalogue/search";
import type { Catalogue, FormatView } from "../protocol/wire.generated";
import { type Deck, faultsOf, listOf, sectionFor, sectionsOf, withMore } from "./deck";

const CATALOGUE: Catalogue = {
  type: "catalogue",
  component: "crew",
  typeField: 0,
  filters: [],
  formats: [],
  cards: [
    ["a", "Squire", ["Unit", "1", "Serves a knight."]],
    ["b", "Black Knight", ["Unit", "4", ""]],
    ["c", "Épée", ["Gear", "X", "A knight’s blade."]],
    ["d", "Keep", ["Place", "", ""]],
  ],
};
const CARDS = cardsOf(CATALOGUE);
const section = (name: string, least: number, most: number, types: string[] = []) => ({
  name,
  least,
  most,
  types,
  space: null,
});
const DUEL: FormatView = {
  name: "Duel",
  mostCopies: 2,
  sections: [section("Lands", 0, 1, ["place"]), section("Army", 4, 9)],
};

const found = (query: string, settings = {}) =>
  search(CARDS, query, settings)
    .map(({ key }) => key)
    .join("");
const entry = (name: string, section: string) => ({ component: "crew", key: name, name, section });

test("a search needs every word, ignores case and accents, and lists names first", () => {
  expect([found(""), found("KNIGHT"), found("knight serves"), found("epee"), found("knight's")]).toEqual([
    "abcd",
    "bac",
    "a",
    "c",
    "c",
  ]);
});

test("ticked words are an or, and filters are an and", () => {
  expect(found("", { 0: { words: ["Gear", "Place"] } })).toBe("cd");
  expect(found("", { 0: { words: ["Unit", "Gear"] }, 1: { least: 2 } })).toBe("b");
  expect(found("", { 0: { words: [] }, 1: { most: 3 } })).toBe("a");
  expect(wordsOf(CARDS, { field: 0, label: "", isNumber: false })).toEqual([
    ["Gear", 1],
    ["Place", 1],
    ["Unit", 2],
  ]);
});

test("a card goes to the section of its heading, or else of its type", () => {
  const place = { type: "Place" };
  const sections = [sectionFor(DUEL, place), sectionFor(DUEL, { type: "Unit" }), sectionFor(DUEL, place, "army")];
  expect(sections).toEqual(["Lands", "Army", "Army"]);
  expect([sectionFor(DUEL, place, "Main deck"), sectionFor(undefined, place, "Sideboard")]).toEqual([
    "Lands",
    "Sideboard",
  ]);
});

test("a format names what is short, what is over, and too many copies over all sections", () => {
  let deck: Deck = withMore(withMore([], entry("Keep", "Lands"), 2), entry("Keep", "Spare"), 1);
  deck = withMore(withMore(deck, entry("Squire", "Army"), 2), entry("Squire", "Army"), -1);
  expect(faultsOf(deck, DUEL)).toEqual([
    "Lands has 1 card too many.",
    "Army needs 3 cards more.",
    "Keep: 3 copies, and the limit is 2.",
  ]);
  expect(faultsOf(deck, undefined)).toEqual([]);
  expect(sectionsOf(DUEL, deck).map(({ name }) => name)).toEqual(["Lands", "Army", "Spare"]);
  expect(listOf(withMore(deck, entry("Keep", "Spare"), -1))).toBe("Lands:\n2 Keep\n\nArmy:\n1 Squire");
});
