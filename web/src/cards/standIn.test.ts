import { expect, test } from "vitest";
import { STAND_IN_INK, withStandIns } from "./standIn";

const ART = {
  type: "picture",
  x: 0,
  y: 0,
  width: 60,
  height: 60,
  art: "sea",
  word: "",
  whole: null,
  tint: "",
} as const;
const BAND = { type: "box", x: 0, y: 40, width: 60, height: 10, color: "#003", radius: 0, stroke: 0 } as const;
const words = (y: number) =>
  ({
    type: "text",
    x: 5,
    y,
    text: "Tide",
    size: 4,
    width: 20,
    color: "#fff",
    font: 0,
    own: "",
    spacing: 0,
    rtl: false,
  }) as const;

test("pale words on awaited art are dark until it comes, and those on another ground stay as they are", () => {
  const items = [ART, BAND, words(8), words(47), words(80)];
  const [standIn, , ...texts] = withStandIns(items, "Tide", () => true);
  expect(texts).toMatchObject([{ color: STAND_IN_INK }, { color: "#fff" }, { color: "#fff" }]);
  expect(standIn).toMatchObject({ type: "standIn", name: null });
  expect(withStandIns(items, "Tide", () => false)).toEqual(items);
});

test("awaited art with no words on it is stood in for by the piece's name", () => {
  expect(withStandIns([ART], "Tide", () => true)).toMatchObject([{ name: { text: "Tide" } }]);
});
