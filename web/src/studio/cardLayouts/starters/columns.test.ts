import { expect, test } from "vitest";
import { columnsOf } from "./columns";

const guessed = (roles: object, ...cards: Record<string, string>[]) =>
  columnsOf({ name: "units", kind: "card", roles, fields: Object.keys(cards[0] ?? {}), cards }, () => false);

test("a card keeps its numbers and words, and leaves out the designer's notes and file names", () => {
  const imp = {
    name: "Imp",
    qty: "2",
    Kosten: "3",
    hp: "4",
    Effekt: "Zieh.",
    frame: "a.png",
    "Win Rate": "0.61",
    "Art Brief": "A small red devil, seen from below",
    "Dev notes": "Far too strong, we felt",
  };
  expect(guessed({ title: "name", count: "qty" }, imp)).toMatchObject({
    ...{ title: "name", art: undefined, cost: "Kosten", costIs: "pips" },
    ...{ stats: ["hp"], body: ["Effekt"], flavour: undefined },
  });
});

test("a faction colours the cards rather than their type, and a cost in icons gets room", () => {
  const cards = ["Ember", "Tide", "tide"].map((Faction, at) => ({ Faction, type: `T${at}`, cost: "{sun}{sun}" }));
  expect(guessed({ type: "type" }, ...cards)).toMatchObject({
    hue: { field: "Faction", values: ["Ember", "tide"] },
    costIs: "long",
  });
});
