import { describe, expect, test } from "vitest";
import { merge, type Side } from "../merge/merge";
import type { SetFile } from "./api";
import { mergeRows } from "./mergeRows";
import { edited, editsOf, newRow, openSheet, redone, type Sheet, undone, withColumns } from "./sheet";

describe("a section changed both here and on disk", () => {
  const [cost, name, text] = [
    { name: "cost", size: 9 },
    { name: "name", size: 14 },
    { name: "text", size: 8 },
  ];
  const unit = (...regions: object[]) => [{ name: "Unit", regions }];
  const merged = (mine: unknown, theirs: unknown, winner: Side = "mine") =>
    merge("layouts", unit(cost, name, text), mine, theirs, winner);

  test("keeps both sides' settings, additions, removals and order", () => {
    const [art, rarity] = [{ name: "art" }, { name: "rarity" }];
    const mine = unit({ ...name, bold: true }, art, cost, text);
    const theirs = unit(cost, { ...name, size: 15 }, rarity);
    const value = unit({ ...name, size: 15, bold: true }, rarity, art, cost);
    expect(merged(mine, theirs)).toEqual({ value, clashes: [] });
  });

  test("follows an entry that was renamed", () => {
    const { value } = merged(unit(cost, { ...name, name: "title" }, text), unit(cost, { ...name, size: 20 }, text));
    expect(value).toEqual(unit(cost, { name: "title", size: 20 }, text));
  });

  test("does not take a new region with no name for the changed one whose place it took", () => {
    const [title, art] = [{ bind: { field: "name" }, size: 14 }, { bind: { field: "art" } }];
    const [mine, theirs] = [[{ ...title, bold: true }], [art, { ...title, size: 15 }]];
    const value = [art, { ...title, size: 15, bold: true }];
    expect(merge("regions", [title], mine, theirs, "mine")).toEqual({ value, clashes: [] });
  });

  test("names what clashes, and the winner takes only that", () => {
    const mine = unit({ ...cost, size: 10, bold: true }, name);
    const theirs = unit({ ...cost, size: 11 }, name, { ...text, size: 7 });
    expect(merged(mine, theirs, "theirs")).toEqual({
      value: unit({ ...cost, size: 11, bold: true }, name, { ...text, size: 7 }),
      clashes: [
        "layouts › Unit › regions › cost › size is “10” here, and “11” on disk.",
        "layouts › Unit › regions › text is removed here, and changed on disk.",
      ],
    });
    expect(merged(mine, theirs, "mine").value).toEqual(mine);
  });

  test("adds once what both added to a new section", () => {
    const [a, b] = [{ key: "a" }, { key: "b" }];
    expect(merge("fields", null, [a, b], [a], "mine")).toEqual({ value: [a, b], clashes: [] });
  });
});

describe("rows", () => {
  const fileOf = (csv: string): SetFile => {
    const [columns = [], ...rows] = csv.split(" ").map((line) => line.split(","));
    const about = { name: "trees", kind: "card", file: "t.csv", roles: { title: "name" }, readOnly: "" };
    return { ...about, version: csv, columns, keys: columns, rows };
  };
  const opened = openSheet(fileOf("name,cost,text Ash,1,a Birch,2,b Cedar,3,c"));
  /** Rows keep their identity by their first letter. */
  const typed = (csv: string) => {
    const { columns, rows } = fileOf(csv);
    const idOf = (cells: readonly string[]) => opened.rows.find((row) => row.cells[0]?.[0] === cells[0]?.[0])?.id;
    return edited(opened, { columns, rows: rows.map((cells) => ({ id: idOf(cells) ?? newRow().id, cells })) });
  };
  const merged = (mine: string, theirs: string, winner: Side = "mine") => {
    const { value, clashes } = mergeRows(typed(mine), fileOf(theirs), winner);
    return [[value.columns, ...value.rows.map(({ cells }) => cells)].join(" "), ...clashes];
  };

  test("are saved as the least change, and undone", () => {
    const sheet = typed("name,cost,text Elm,5, Birch,9,b ,,");
    const edits = { changed: { 1: { cost: "9" } }, deleted: [0, 2], added: [[-1, { name: "Elm", cost: "5" }]] };
    expect(editsOf(sheet)).toMatchObject(edits);
    expect(editsOf(undone(sheet))).toBeNull();
    expect(editsOf(redone(undone(sheet)))).toMatchObject(edits);
  });

  test("follow their card when the file is sorted, renamed and added to", () => {
    const mine = "name,cost,text,rare Ash,7,a,y Elm,5,e, Birch,2,B, Cedar,3,c,";
    expect(merged(mine, "text,name,cost c,Cedar,4 f,Fir,6 a,Ash,1 b,Beech,2")).toEqual([
      "text,name,cost,rare c,Cedar,4, f,Fir,6 a,Ash,7,y e,Elm,5, B,Beech,2,",
    ]);
  });

  test("clash by the cell, and where one side deleted what the other changed", () => {
    const [mine, theirs] = ["name,cost,text Ash,7,A Cedar,9,c", "name,cost,text Ash,8,a Birch,2,B"];
    expect(merged(mine, theirs)).toEqual([
      mine,
      "t.csv: the row “Cedar” is changed here, and deleted on disk.",
      "t.csv: cost of “Ash” is “7” here, and “8” on disk.",
      "t.csv: the row “Birch” is deleted here, and changed on disk.",
    ]);
    expect(merged(mine, theirs, "theirs")[0]).toBe("name,cost,text Ash,8,A Birch,2,B");
  });

  /** Cost is renamed to sun and put first, text is removed, and the rows are turned round. */
  const reshaped = () => {
    const grid = withColumns(opened, [1, 0]);
    return edited(opened, { ...grid, columns: ["sun", "name"], rows: grid.rows.toReversed() });
  };
  const asText = ({ columns, rows }: Sheet) => [columns, ...rows.map(({ cells }) => cells)].join(" ");

  test("are saved in a new shape with no cell counted as changed", () => {
    const shape = { renamed: { cost: "sun" }, removed: ["text"], columnOrder: ["cost", "name"], order: [2, 1, 0] };
    expect(editsOf(reshaped())).toMatchObject({ ...shape, added: [], deleted: [] });
    expect(editsOf(reshaped())?.changed).toEqual({});
    expect(editsOf(undone(reshaped()))).toBeNull();
  });

  test.each([
    [
      "name,cost,text,rare Ash,7,a,y Birch,2,b, Fir,6,, Cedar,3,c,",
      "sun,rare,name 3,,Cedar 2,,Birch 6,,Fir 7,y,Ash",
      "",
    ],
    ["sun,name 3,Cedar 2,Birch 1,Ash", "sun,name 3,Cedar 2,Birch 1,Ash", ""],
    ["name,cost,text Ash,1,A Birch,2,b", "sun,text,name 2,b,Birch 1,A,Ash", "“text” is removed here, and changed"],
    ["name,price,text Ash,1,a", "name,price Ash,1", "“cost” is changed here, and renamed or removed"],
    ["name,cost,sun Ash,1,x", "cost,sun,name 1,x,Ash", "another has that name on disk"],
  ])("keep their new shape when the file becomes %s", (theirs, expected, clash) => {
    const { value, clashes } = mergeRows(reshaped(), fileOf(theirs), "theirs");
    expect(asText(value)).toBe(expected);
    expect(clashes).toEqual(clash ? [expect.stringContaining(clash)] : []);
    expect(editsOf(value)?.changed ?? {}).toEqual({});
  });

  test("keep a column that was edited here and removed on disk", () => {
    const theirs = "name,text Ash,a Birch,b Cedar,c";
    expect(merged("name,cost,text Ash,1,A Birch,2,b Cedar,3,c", theirs)).toEqual(["name,text Ash,A Birch,b Cedar,c"]);
    expect(merged("name,cost,text Ash,5,a Birch,2,b Cedar,3,c", theirs)).toEqual([
      "name,text,cost Ash,a,5 Birch,b,2 Cedar,c,3",
      "t.csv: the column “cost” is changed here, and renamed or removed on disk.",
    ]);
  });

  test("are not added twice when the answer to their save was lost", () => {
    const both = "name,cost,text Ash,1,a Elm,5,e Cedar,4,c";
    expect(merged(both, both)).toEqual([both]);
  });
});
