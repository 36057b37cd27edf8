import { describe, expect, test } from "vitest";
import type { CardRules, CounterView, Face, LiveText, MarksView, TokenArea } from "../protocol/wire.generated";
import { markingOf, NO_MARKS, nameAt } from "./marking";

const CHIP: CounterView = {
  name: "hit",
  label: "Hit",
  changedBy: "anySeat",
  most: 9999,
  art: null,
  color: "#aa0000",
  anchor: "topRight",
  offset: [0, 0],
  stacking: "number",
  shownOnBacks: false,
};
const ROW = { stacking: "row" } as const;
const CARD: Face = { width: 50, height: 100, paper: "#fff", items: [], slots: [], live: [], tokenAreas: [], cut: [] };
const LIVE: CardRules["live"] = [
  { name: "power", label: "Power", changedBy: "host", kind: "delta" },
  { name: "title", label: "Title", changedBy: "host", kind: "replace" },
];

function region(name: string, printed = ""): LiveText {
  const type = {
    size: 5,
    color: "#000",
    font: 0,
    rotation: 0,
    opacity: 1,
    own: "",
    spacing: 0,
    effects: [],
    items: [],
    align: "left",
    verticalAlign: "top",
  } as const;
  return { x: 0, y: 90, width: 10, height: 10, ...type, name, printed };
}

function area(changes: Partial<TokenArea> = {}): Partial<Face> {
  const box = { x: 5, y: 20, width: 40, height: 20 };
  return { tokenAreas: [{ ...box, counters: ["hit"], smallest: 0, largest: 0, color: null, ...changes }] };
}

function sideWith(marks: Partial<MarksView> | null, counter: Partial<CounterView>, face: Partial<Face>, seen = true) {
  const counters = [
    { ...CHIP, ...counter },
    { ...CHIP, ...ROW, name: "ward" },
  ];
  const rules = { counters, live: LIVE, attachments: [] };
  return { face: { ...CARD, ...face }, seen, marks: marks && { ...NO_MARKS, ...marks }, rules };
}

function marked(...given: Parameters<typeof sideWith>) {
  const marking = markingOf(sideWith(...given));
  if (!marking) throw new Error("Nothing is drawn.");
  return marking;
}

const hits = (count: number, counter: Partial<CounterView> = {}, face: Partial<Face> = {}) =>
  marked({ counters: [["hit", count]] }, counter, face);
const centres = (discs: readonly { x: number; y: number }[]) => discs.map(({ x, y }) => [+x.toFixed(2), +y.toFixed(2)]);

describe("a counter at its anchor", () => {
  test.each([
    ["topLeft", 7.44, 7.44],
    ["top", 25, 7.44],
    ["topRight", 42.56, 7.44],
    ["left", 7.44, 50],
    ["centre", 25, 50],
    ["right", 42.56, 50],
    ["bottomLeft", 7.44, 92.56],
    ["bottom", 25, 92.56],
    ["bottomRight", 42.56, 92.56],
  ] as const)("sits at %s", (anchor, x, y) => {
    expect(centres(hits(7, { anchor }).tokens)).toEqual([[x, y]]);
  });

  test("is moved by widths and heights of the card, but not off it", () => {
    expect(centres(hits(1, { anchor: "centre", offset: [0.1, -0.2] }).tokens)).toEqual([[30, 30]]);
    expect(centres(hits(1, { offset: [1, 0] }).tokens)).toEqual([[42.56, 7.44]]);
  });

  test("has one bubble from two up, clear of the middle of the art", () => {
    expect(hits(2, { anchor: "centre" }).tokens).toMatchObject([{ label: "", bubble: { text: "2" } }]);
    const { x = 0, y = 0, size = 0 } = hits(2, { anchor: "centre" }).tokens[0]?.bubble ?? {};
    expect(x - size / 2).toBeGreaterThan(25);
    expect(y + size / 2).toBeLessThan(50);
  });

  test("has no bubble at one, and a label only if it is a chip", () => {
    expect(hits(1).tokens).toMatchObject([{ label: "Hit", bubble: null }]);
    expect(hits(1, { art: "a" }).tokens).toMatchObject([{ label: "", bubble: null }]);
  });

  test.each([
    ["row", [25.76, 7.44], [34.16, 7.44]],
    ["column", [42.56, 24.24], [42.56, 15.84]],
  ] as const)("is a chip a point in a %s, with the bubble on the one at the top right", (stacking, first, second) => {
    const { tokens } = hits(3, { stacking });
    expect(centres(tokens)).toEqual([first, second, [42.56, 7.44]]);
    expect(tokens.map(({ bubble, label }) => bubble?.text ?? label)).toEqual(["", "", "3"]);
  });

  test("keeps a long row on the card, and its count exact", () => {
    const { tokens } = hits(9999, ROW);
    expect([tokens.length, centres(tokens)[0], tokens.at(-1)?.bubble?.text]).toEqual([20, [7.44, 7.44], "9999"]);
  });

  test("makes way for another at the same anchor", () => {
    const counters = Object.entries({ hit: 1, ward: 1 });
    expect(marked({ counters }, {}, {}).tokens.map(({ y }) => Math.round(y))).toEqual([7, 21]);
  });
});

describe("a counter in a region", () => {
  test("is a number in place of its badge", () => {
    expect(hits(4, {}, { live: [region("hit")] })).toMatchObject({ readings: [{ text: "4" }], tokens: [] });
  });

  test("reads 0 on a face, but not on a back, where it may be withheld", () => {
    const read = (seen: boolean) => marked(null, {}, { live: [region("hit")] }, seen).readings[0]?.text;
    expect([read(true), read(false)]).toEqual(["0", ""]);
  });

  test("fills an area in reading order, centred, with no badge besides", () => {
    const { tokens } = hits(5, ROW, area());
    expect(centres(tokens).join(" ")).toBe("10,25 20,25 30,25 40,25 25,35");
  });

  test("is one token bearing its count if it is a number, in the region's colour", () => {
    const { tokens } = hits(5, {}, area({ color: "#123" }));
    expect(tokens).toMatchObject([{ x: 25, y: 30, bubble: { text: "5" }, ink: "#123" }]);
  });

  test("shares an area in the region's order", () => {
    const counters = Object.entries({ hit: 1, ward: 2 });
    const { tokens } = marked({ counters }, ROW, area({ counters: ["ward", "hit"] }));
    expect(tokens.map(({ counter }) => counter.name)).toEqual(["ward", "ward", "hit"]);
  });

  test.each([
    [2, 0, 20],
    [2, 12, 12],
    [8, 12, 10],
    [9, 12, 8],
  ])("%i tokens of at most %i are as large as fits: %i", (count, largest, size) => {
    const { tokens, overflows } = hits(count, ROW, area({ largest, smallest: 8 }));
    expect([tokens.length, tokens[0]?.size, overflows]).toEqual([count, size, []]);
  });

  test("below the least size, ends in a +N that keeps the count exact", () => {
    const { tokens, overflows } = hits(12, ROW, area({ smallest: 10 }));
    expect([tokens.length, tokens[0]?.size]).toEqual([7, 10]);
    expect(overflows).toEqual([{ x: 40, y: 35, size: 10, text: "+5" }]);
  });

  test("counts all of a number token that did not fit", () => {
    const counters = Object.entries({ hit: 6, ward: 8 });
    const { overflows } = marked({ counters }, {}, area({ counters: ["ward", "hit"], smallest: 10 }));
    expect(overflows).toMatchObject([{ text: "+7" }]);
  });

  test("draws a bounded number of tokens with no least size", () => {
    const { tokens, overflows } = hits(9999, ROW, area());
    expect([tokens.length, overflows[0]?.text]).toEqual([199, "+9800"]);
  });
});

describe("a live value", () => {
  const face = { live: [region("power", "4")] };

  test("reads as printed with no marks", () => {
    expect(marked(null, {}, face).readings).toMatchObject([{ text: "4", change: null }]);
  });

  test.each([
    [6, 1, "6", "raised"],
    [-1, -1, "−1", "lowered"],
  ])("shows that it became %i", (value, way, text, change) => {
    expect(marked({ values: [["power", value, way]] }, {}, face).readings).toMatchObject([{ text, change }]);
  });

  test("is labelled where the side has no region for it", () => {
    const { readings } = marked({ values: [["title", "Sir", 1]] }, {}, {}, false);
    expect(readings).toMatchObject([{ text: "Title Sir", change: "written", isTag: true }]);
  });

  test("is found by a point on it, as a counter is, but a tally names nothing", () => {
    const side = sideWith({ counters: [["hit", 1]], tally: 3 }, {}, face, false);
    const names = [nameAt(side, { x: 5, y: 95 }), nameAt(side, { x: 42, y: 8 }), nameAt(side, { x: 25, y: 50 })];
    expect(names).toEqual(["power", "hit", undefined]);
    expect(markingOf(side)?.tokens[1]).toMatchObject({ x: 25, y: 50, label: "?", bubble: { text: "3" } });
  });
});
