import { expect, test } from "vitest";
import type { CardField, Clause } from "../../model/schema";
import { cards, cases, fields } from "./matchCases.json";
import { Catalogue, UNCLAIMED } from "./matching";

const set = { name: "crew", kind: "card", roles: { type: "type" }, fields: Object.keys(cards[0] ?? {}), cards };

// tests/studio/workshop/test_preview.py holds the server to the same cases.
test.each(cases)("the templates claim what the server gives them: %#", ({ layouts, claimants }) => {
  const templates = (layouts as { types?: string[]; match?: unknown[][] }[]).map(({ types, match = [] }) => ({
    types,
    match: match.map(([field, op, value]) => ({ field, op, value }) as Clause),
  }));
  const { claimant, counts, unclaimed } = new Catalogue([set], fields as CardField[]).claims(templates);
  const claimedBy = (template: number) => claimants.filter((each) => each === template).length;
  expect([...claimant]).toEqual(claimants);
  expect([...counts, unclaimed]).toEqual([...layouts.map((_, index) => claimedBy(index)), claimedBy(UNCLAIMED)]);
});

test("a template draws the sets that it lists, and with none listed only the cards", () => {
  const catalogue = new Catalogue([
    set,
    { ...set, name: "seas", kind: "tile", cards: [{ type: "Ship" }, { type: "" }] },
  ]);
  const templates = [{ types: ["Ship"] }, { components: ["seas", "crew"], types: ["Ship", "Crew"] }];
  const { claimant, unclaimed } = catalogue.claims(templates);
  expect([[...claimant], unclaimed]).toEqual([[0, 0, -1, 1, -1, 1, 1, -1], 2]);
  const [cards, seas, both] = [{}, { components: ["seas"] }, { components: ["crew", "seas"] }];
  expect([seas, cards, both].map((each) => catalogue.shadowOver([seas, cards, both], each))).toEqual([-1, -1, -1]);
  expect([both, seas, cards].map((each) => catalogue.shadowOver([both, seas, cards], each))).toEqual([-1, 0, 0]);
});

test("with no declared options, the types are the words of the cards, and tiles have no say", () => {
  const tiles = { ...set, kind: "tile", cards: [{ type: "Sea" }] };
  expect(new Catalogue([set, tiles]).types()).toEqual([
    { type: "Crew", count: 2 },
    { type: "Ship", count: 2 },
    { type: "Shipwright", count: 1 },
  ]);
});
