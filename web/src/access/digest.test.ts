import { expect, test } from "vitest";
import { digest } from "./digest";

test("a few lines are all told, and a repeated one once", () => {
  expect(digest(["Drew.", "Moved.", "Drew."])).toBe("Moved. Drew.");
});

test("of a flood, only the latest are told", () => {
  expect(digest(Array.from({ length: 40 }, (_, line) => `${line}.`))).toBe("37 more in the log. 37. 38. 39.");
});
