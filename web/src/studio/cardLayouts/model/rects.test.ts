import { expect, test } from "vitest";
import { allowed, distributed, inProportion, resizedTurned } from "./rects";

test("a region may run past the edge, but neither leave the card nor break the file's limits", () => {
  expect(allowed([-0.1, 0.9, 1.2, 0.3])).toEqual([-0.1, 0.9, 1.2, 0.3]);
  expect(allowed([1.4, -0.9, 0.2, 0.2])).toEqual([0.99, -0.19, 0.2, 0.2]);
  expect(allowed([-5, 0, 9, 0])).toEqual([-2, 0, 3, 0.01]);
});

test("a region turned by a quarter grows downwards by its right handle, and its other end stays", () => {
  const grown = resizedTurned([0.3, 0.45, 0.4, 0.1], [1, 0], { x: 0, y: 0.1 }, 90, { width: 50, height: 100 });
  expect(allowed(grown)).toEqual([0.2, 0.5, 0.6, 0.1]);
});

test("proportions are kept about the opposite corner", () => {
  expect(allowed(inProportion([0.2, 0.35, 0.4, 0.15], [0.4, 0.4, 0.2, 0.1], [-1, -1]))).toEqual([0.2, 0.3, 0.4, 0.2]);
});

test("regions of different sizes get equal gaps, in the order that they lie", () => {
  const spaced = distributed(
    [
      [0.9, 0, 0.1, 1],
      [0, 0, 0.2, 1],
      [0.25, 0, 0.3, 1],
    ],
    0,
  );
  expect(spaced.map(([left]) => left)).toEqual([0.9, 0, 0.4]);
});
