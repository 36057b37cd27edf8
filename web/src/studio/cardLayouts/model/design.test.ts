import { expect, test } from "vitest";
import { starterRegions } from "./design";

test("the simple layout keeps a card's numbers, and leaves out the designer's notes", () => {
  const card = { name: "Imp", qty: "2", cost: "3", text: "Draw two.", "Dev notes": "Far too strong, we all felt" };
  const roles = { title: "name", count: "qty" };
  const regions = starterRegions({ name: "units", kind: "card", roles, fields: Object.keys(card), cards: [card] });
  expect(regions.flatMap(({ bind = {} }) => bind.field ?? [])).toEqual(["name", "text", "cost"]);
});
