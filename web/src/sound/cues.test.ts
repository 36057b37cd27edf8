import { expect, test } from "vitest";
import { NO_ROSTER } from "../connection/roster";
import type { Patch } from "../connection/wire.generated";
import { cueOfPatch } from "./cues";

const people = ["North", "North rolled"].map((name, index) => ({
  id: index + 1,
  name,
  host: false,
  away: false,
  removed: false,
  wantsSeat: 0,
}));

function cueOf(sentences: string[], turn: number | null = null, seat = 1) {
  const log = sentences.map((text) => ({ text, seat: 2, notable: false }));
  const patch = { log, turn, slides: [], pieces: [] } as unknown as Patch;
  return cueOfPatch(patch, { ...NO_ROSTER, people }, seat);
}

test.each([
  ["North (seat 2) shuffled Deck.", "shuffle"],
  ["The table dealt 3 cards to each seat.", "deal"],
  ["North turned Deck over.", "flip"],
  ["North played The one who shuffled.", "put"],
  ["North rolled flipped a card.", "flip"],
  ["North locked a card.", undefined],
])("%s", (sentence, cue) => expect(cueOf([sentence])).toBe(cue));

test("of several deeds at once, the most telling is heard", () => {
  expect(cueOf(["North moved a card.", "The table shuffled Deck.", "The table drew a card."])).toBe("shuffle");
});

test("the turn chimes only for the seat that gets it", () => {
  expect([cueOf([], 1), cueOf([], 2), cueOf([], 0, 0)]).toEqual(["turn", undefined, undefined]);
});
