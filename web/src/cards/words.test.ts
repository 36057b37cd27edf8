import { expect, test } from "vitest";
import { UNKNOWN } from "./look";
import { wordsOn } from "./words";

const BOX = { x: 0, y: 0, width: 5, height: 5 };
const text = (words: string) =>
  ({ type: "text", ...BOX, text: words, size: 3, color: "#000", font: 0, own: "", spacing: 0, rtl: false }) as const;
const picture = (word: string) => ({ type: "picture", ...BOX, art: "art", word, whole: null, tint: "" }) as const;

test("a face is read without its name or its repeats, and with every icon and the number beside it", () => {
  const items = [picture(""), text("Mill"), text("2"), text("2"), text("Pay "), picture("coin"), picture("coin")];
  const face = { ...UNKNOWN.face, items: [...items, text(" for "), text("2"), picture("flour")] };
  expect(wordsOn({ ...UNKNOWN, face, name: "Mill", seen: true })).toBe("2 Pay coin coin for 2 flour");
});

test("a back is read, unless a whole set of cards shares it", () => {
  const back = { ...UNKNOWN, face: { ...UNKNOWN.face, items: [text("Reduced")] }, seen: false };
  expect(wordsOn({ ...back, kind: "card" })).toBe("");
  expect(wordsOn({ ...back, kind: "card", isOwnBack: true })).toBe("Reduced");
  expect(wordsOn({ ...back, kind: "token" })).toBe("Reduced");
});
