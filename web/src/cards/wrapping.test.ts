import { expect, test } from "vitest";
import { fitted } from "./wrapping";

const linesOf = (text: string, width: number) =>
  fitted(text, { width, height: 100, size: 1 }, (part) => [...part].length).lines;

test("what a player writes in Thai breaks between words", () => {
  expect(linesOf("ภาษาไทยง่ายมาก", 6)).toEqual(["ภาษา", "ไทย", "ง่าย", "มาก"]);
});

test("no line starts with a full stop", () => {
  expect(linesOf("山、川。海", 3)).toEqual(["山、", "川。海"]);
});
