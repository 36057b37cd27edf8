import { expect, test } from "vitest";
import { newRow } from "../model/sheet";
import { copied, parseBlock } from "./blocks";

test("a block goes to the clipboard and back, and a card's own quotes survive a paste", () => {
  const block = [
    ["two\nlines", '"Run!"', ""],
    ["a\tb", "", "007"],
  ];
  const all = { active: { row: 0, column: 0 }, reach: { row: 1, column: 2 } };
  expect(
    parseBlock(
      copied(
        block.map((cells) => newRow(cells)),
        all,
      ),
    ),
  ).toEqual(block);
  expect(parseBlock('"Run!"\t"Go," she said\r\n5"\t\r\n')).toEqual([
    ['"Run!"', '"Go," she said'],
    ['5"', ""],
  ]);
});
