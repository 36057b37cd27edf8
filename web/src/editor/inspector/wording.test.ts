import { expect, test } from "vitest";
import { inInspectorWords } from "./wording";

test("an objection names settings as the inspector does, and the designer's names as they are", () => {
  const game = { spaces: { size: {} }, components: { score: { kind: "counter" } } };
  const message = "`view: owner` needs an owner. Give `size` an `owner` seat, or `scope: perSeat`.";
  expect(inInspectorWords(message, ["spaces", "size", "view"], game)).toBe(
    "`Faces seen by: Its owner` needs an owner. Give `size` an `Owner` seat, or `There is: One for each seat`.",
  );
  expect(inInspectorWords("`min` is 3.", ["components", "score", "min"], game)).toBe("`Lowest` is 3.");
});
