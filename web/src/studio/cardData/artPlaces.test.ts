import { expect, test } from "vitest";
import { pickedFiles } from "../../platform/droppedFiles";
import { ArtPlaces } from "./artPlaces";

const placing = (cells: string[], paths: string[]) => {
  const { placed, faults } = new ArtPlaces(cells).place(pickedFiles(paths.map((path) => new File([], path))));
  return [Object.fromEntries(placed.map(([path, { name }]) => [name, path])), faults.join(" ")];
};

test("a picture goes where the cell that names it says, however that is written", () => {
  const cells = ["units\\Knight.png", "../art/bat", "art/owl.png", "C:\\mine\\elk.png", "https://example.org/fox.png"];
  expect(placing(cells, ["knight.PNG", "bat.jpg", "owl.png", "elk.png", "fox.png"])[0]).toEqual({
    "knight.PNG": "units/Knight.png",
    "bat.jpg": "bat.jpg",
    "owl.png": "owl.png",
    "elk.png": "elk.png",
    "fox.png": "fox.png",
  });
});

test("a folder keeps its own folders, and tells namesakes apart", () => {
  const paths = ["Mine/old/bat.png", "Mine/bat.png", "Mine/red/1.png", "Mine/green/1.png", "blue/1.png"];
  expect(placing(["bat.png", "red/1.png", "blue/1.png"], paths)).toEqual([
    {
      "Mine/old/bat.png": "old/bat.png",
      "Mine/bat.png": "bat.png",
      "Mine/red/1.png": "red/1.png",
      "Mine/green/1.png": "green/1.png",
      "blue/1.png": "blue/1.png",
    },
    "",
  ]);
});

test("a name that fits two cells is not guessed", () => {
  expect(placing(["red/1.png", "blue/1.png"], ["1.png"])).toEqual([{}, expect.stringContaining("`blue/1.png`")]);
});
