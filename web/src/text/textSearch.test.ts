import { expect, test } from "vitest";
import { TextSearch } from "./textSearch";

test("an answer does not depend on what was typed before it", () => {
  const texts = ["warden", "wart", "sword", "", "war 🐉"];
  const search = new TextSearch(texts);
  for (const word of ["w", "wa", "war", "ward", "war", "wart", "wo", "or", "", "war 🐉", "x", "xw"]) {
    expect([...search.containing(word)], word).toEqual(texts.map((text) => Number(text.includes(word))));
  }
});
