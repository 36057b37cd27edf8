import { expect, test } from "vitest";
import { inRows, nearestIn, rowsFor } from "./handRows";

test("a hand on a phone takes another row once its cards would be narrower than a finger", () => {
  expect([0, 7, 8, 13, 16, 17, 52].map((count) => rowsFor(count, 109, 346))).toEqual([1, 1, 2, 2, 2, 3, 3]);
});

test("rows keep the hand's order, and differ by one card at most", () => {
  expect(inRows([..."abcdefg"], 3).map((row) => row.join(""))).toEqual(["abc", "de", "fg"]);
});

test("where rows overlap, a point is in the one that lies on top", () => {
  const centres = [50, 100].flatMap((y) => [0, 40].map((x) => ({ x, y })));
  expect([-20, 45, 55, 300].map((y) => nearestIn(centres, 100, { x: 35, y }))).toEqual([1, 1, 3, 3]);
});
