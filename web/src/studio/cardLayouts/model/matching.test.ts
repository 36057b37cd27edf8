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

test("with no declared options, the types are the words of the cards, and tiles have no say", () => {
  const tiles = { ...set, kind: "tile", cards: [{ type: "Sea" }] };
  expect(new Catalogue([set, tiles]).types()).toEqual([
    { type: "Crew", count: 2 },
    { type: "Ship", count: 2 },
    { type: "Shipwright", count: 1 },
  ]);
});
