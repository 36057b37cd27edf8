import { expect, test } from "vitest";
import type { Patch } from "../protocol/wire.generated";
import { cueOfPatch } from "./cues";

const cueOf = (patch: object, seat = 1) =>
  cueOfPatch({ log: [], turn: null, slides: [], pieces: [], cue: "put", ...patch } as unknown as Patch, seat);

test("a line of the log sounds as the server says, whatever its words", () => {
  const log = [{ text: "North shuffled Deck.", seat: 2, notable: false }];
  expect([cueOf({ log, cue: "flip" }), cueOf({ log, cue: "" })]).toEqual(["flip", undefined]);
});

test("the turn chimes only for the seat that gets it", () => {
  expect([cueOf({ turn: 1 }), cueOf({ turn: 2 }), cueOf({ turn: 0 }, 0)]).toEqual(["turn", undefined, undefined]);
});
