import { describe, expect, test } from "vitest";
import { around, type Point } from "../../geometry/pose";
import { arranged } from "./arrange";
import { type Box, boxAround, type Figure, GRIPS, gripPoint, polygonThrough, resized, tiled, turnOf } from "./boxes";
import { crossesItself, relation, rimOf } from "./relation";
import { snap } from "./snapping";

const box = (x: number, y: number, width: number, height: number, rotation = 0): Box => ({
  x,
  y,
  width,
  height,
  rotation,
});
const figure = (at: Box, shape: Figure["shape"] = "rectangle"): Figure => ({ ...at, shape, points: [] });
const points = (...pairs: [number, number][]): Point[] => pairs.map(([x, y]) => ({ x, y }));
const rounded = (value: unknown) =>
  JSON.parse(JSON.stringify(value, (_, each) => (typeof each === "number" ? Math.round(each * 1e4) / 1e4 : each)));
const centres = (boxes: readonly Point[]) => rounded(boxes.map(({ x, y }) => [x, y]));

describe("Arrange", () => {
  const three = [box(0, 0, 20, 10), box(130, 40, 60, 30), box(30, -20, 10, 50)];

  test.each([
    ["left", [0, 20, -5], [0, 40, -20]],
    ["centre", [75, 75, 75], [0, 40, -20]],
    ["right", [150, 130, 155], [0, 40, -20]],
    ["across", [0, 130, 55], [0, 40, -20]],
    ["top", [0, 130, 30], [-40, -30, -20]],
    ["middle", [0, 130, 30], [5, 5, 5]],
    ["bottom", [0, 130, 30], [50, 40, 30]],
    ["down", [0, 130, 30], [15, 40, -20]],
  ] as const)("%s", (how, xs, ys) => {
    expect(centres(arranged(three, how))).toEqual(xs.map((x, index) => [x, ys[index]]));
  });

  test("goes by the edges as seen, of turned boxes and from the far side of the table", () => {
    const two = [box(0, 0, 20, 10), box(100, 50, 20, 60, 90)];
    expect(centres(arranged(two, "left"))).toEqual([
      [0, 0],
      [20, 50],
    ]);
    expect(centres(arranged(two, "left", 180))).toEqual(centres(arranged(two, "right")));
    expect(centres(arranged(two, "left", 90))).toEqual(centres(arranged(two, "top")));
  });
});

describe("handles", () => {
  test.each(GRIPS)("%d, %d goes to the pointer, and its opposite stays, at any angle", (across, down) => {
    const before = box(10, 20, 80, 40, 35);
    const to = gripPoint({ ...before, width: 100, height: 70 }, [across, down]);
    const after = resized(before, [across, down], to);
    expect(centres([gripPoint(after, [across, down])])).toEqual(centres([to]));
    expect(centres([gripPoint(after, [-across, -down])])).toEqual(centres([gripPoint(before, [-across, -down])]));
  });

  test("stop short of the opposite edge, and can keep the proportions or the centre", () => {
    const before = box(0, 0, 80, 40);
    expect(resized(before, [1, 0], { x: -500, y: 9 })).toEqual(box(-38, 0, 4, 40));
    expect(resized(before, [1, 1], { x: 120, y: 20 }, { keepsProportions: true })).toEqual(box(40, 20, 160, 80));
    expect(resized(before, [0, -1], { x: 0, y: -50.2 }, { fromCentre: true, step: 1 })).toEqual(box(0, 0, 80, 100));
  });

  test("turn to a multiple of the step, by the shorter way", () => {
    expect(turnOf(box(0, 0, 9, 9, 10), { x: 0, y: -50 }, { x: 50, y: 0 }, 15)).toBe(95);
    expect(turnOf(box(0, 0, 9, 9, 350), { x: 0, y: -50 }, { x: 9, y: -50 }, 15)).toBe(10);
  });

  test("of a layout size its spaces and keep its gap", () => {
    const whole = box(5, 5, 128, 64, 90);
    const cells = tiled(figure(box(0, 0, 70, 95)), whole, { rows: 2, columns: 3, gap: 4 });
    expect(cells.map(({ width, height }) => [width, height])).toEqual(Array(6).fill([40, 30]));
    expect(centres(cells.slice(0, 2))).toEqual([
      [22, -39],
      [22, 5],
    ]);
    expect(rounded(boxAround(cells))).toEqual(whole);
  });

  test("of a turned polygon lie where its corners were put", () => {
    const corners = points([0, 0], [90, 10], [40, 70]);
    expect(centres(rimOf(polygonThrough(corners, 30)))).toEqual(centres(corners));
  });
});

describe("snapping", () => {
  const magnets = { neighbours: [around({ x: 0, y: 0 }, 35, 50)], gap: 4, pull: 5, grid: 10 };
  const snapped = (x: number, y: number) => snap(around({ x, y }, 20, 20), magnets);

  test("leaves the gap between two that come side by side, and lines up their edges", () => {
    expect(snapped(56, -27).by).toEqual({ x: 3, y: -3 });
    expect(snapped(56, -27).guides).toEqual([points([39, -50], [39, 50]), points([-35, -50], [76, -50])]);
  });

  test("lines up centres from afar, and otherwise takes the grid", () => {
    expect(snapped(3, 204).by).toEqual({ x: -3, y: -4 });
    expect(snapped(56, 204)).toEqual({ by: { x: 4, y: -4 }, guides: [] });
  });
});

describe("two spaces", () => {
  const square = figure(box(0, 0, 100, 100));
  const horseshoe = polygonThrough(
    points([-50, -50], [-9, -50], [-9, 9], [9, 9], [9, -50], [50, -50], [50, 50], [-50, 50]),
  );

  test.each([
    ["inside", figure(box(40, 40, 20, 20)), square],
    ["around", square, figure(box(0, 0, 500, 500), "point")],
    ["overlaps", square, square],
    ["overlaps", figure(box(0, 0, 300, 10)), square],
    ["overlaps", figure(box(0, -30, 80, 10)), horseshoe],
    ["near", figure(box(61, 0, 20, 20)), square],
    ["apart", figure(box(62, 0, 20, 20)), square],
    ["apart", figure(box(0, -30, 10, 10)), horseshoe],
    ["apart", figure(box(48, 48, 8, 8)), figure(square, "ellipse")],
  ])("can be %s (%#)", (how, one, other) => expect(relation(one, other)).toBe(how));

  test("a bow tie crosses itself, and a horseshoe does not", () => {
    expect(crossesItself(points([0, 0], [9, 9], [9, 0], [0, 9]))).toBe(true);
    expect(crossesItself(rimOf(horseshoe))).toBe(false);
  });
});
