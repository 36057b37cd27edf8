import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { type GameDocument, type Place, withValue } from "../../editor/gameFile/form";
import { History } from "./history";

beforeEach(() => void vi.useFakeTimers({ toFake: ["performance"] }));
afterEach(() => void vi.useRealTimers());

/** Sets each value a tenth of a second after the last, and then undoes once. */
function afterUndo(place: Place, values: unknown[]): GameDocument | null {
  const history = new History();
  let game: GameDocument = { name: "Test" };
  for (const value of values) {
    vi.advanceTimersByTime(100);
    const after = withValue(game, place, value);
    history.record({ before: game, after }, place);
    game = after;
  }
  return history.walk("undo", game);
}

test("a number that is stepped quickly is one undo", () => {
  expect(afterUndo(["table", "grid"], [1, 2, 3])).toEqual({ name: "Test" });
});

test("steps that are added quickly are undone one by one", () => {
  const [first, second] = [{ roll: {} }, { shuffle: { space: "deck" } }];
  expect(afterUndo(["setup"], [[first], [first, second]])).toEqual({ name: "Test", setup: [first] });
});
