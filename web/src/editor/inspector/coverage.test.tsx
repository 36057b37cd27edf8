/** Every setting of the JSON Schema has a control: the inspector is rendered at each, in a game that leaves it unset. */

import { renderToStaticMarkup } from "react-dom/server";
import { describe, expect, test, vi } from "vitest";
import { type Form, type GameDocument, isKeys, type Place, withValue } from "../gameFile/form";
import { GAME_SCHEMA } from "../gameFile/gameSchema.generated";
import { COMPONENT_KINDS } from "../gameFile/pieces";
import { type Keys, keysOf, type Schema } from "../gameFile/schema";
import { gameSlot, type Slot } from "../gameFile/slot";
import { GameOutline } from "./GameOutline";
import { Inspector } from "./Inspector";

// A colour's name is looked up on a canvas.
vi.stubGlobal("document", { createElement: () => ({ getContext: () => null }) });

const MODELS: Record<string, Schema> = { Game: GAME_SCHEMA, ...(GAME_SCHEMA.$defs as Record<string, Schema>) };
const VERBS = Object.keys(MODELS.Step?.properties ?? {});

const pick = { where: [{ field: "name", op: "equals", value: "Ace" }] };
const stepsOf = (verb: string) => [
  {
    [verb]:
      verb === "run" ? { sequence: "turn" } : { ...pick, measure: "total", if: { space: "deck", measure: "total" } },
  },
  ...(["move", "deal", "collect"].includes(verb)
    ? [{ [verb]: { from: "deck", to: { name: "board", tag: "x" } } }]
    : []),
];
const ofEachKind = (settings: Keys, suffix = "") =>
  Object.fromEntries(COMPONENT_KINDS.map((kind) => [kind + suffix, { kind, ...settings }]));

/** It has at least one of each model, in each state that brings other settings into play. */
const GAME: GameDocument = {
  format: 1,
  name: "Everything",
  table: { seating: "upright", seats: [{ seat: 2, at: [0, 0] }] },
  components: {
    ...ofEachKind({}),
    ...ofEachKind({ sheet: "rows.csv" }, "FromText"),
    someRows: { kind: "card", sheet: "rows.csv", ...pick },
    ...ofEachKind({ sheet: "rows.xlsx" }, "FromWorkbook"),
    listed: { kind: "card", cards: [{ name: "Ace" }], tags: ["red"], states: [{ name: "worn" }] },
    bookWithPages: { kind: "book", pages: [{ text: "One" }] },
    form: { kind: "sheet", fields: [{ name: "gold", at: [0, 0] }] },
    ownDie: { kind: "die", faces: [{ text: "Hit" }, { text: "Miss" }] },
    fullBowl: { kind: "bowl", of: "listed" },
  },
  spaces: {
    deck: { at: [0, 0], arrangement: "grid", capacity: 1, drawOver: true, view: "owner", tags: ["x"] },
    hand: { scope: "perSeat", triggers: [{ event: "pieceAdded", run: "turn" }] },
    row: { at: [0, 0], layout: { rows: 2, columns: 2 } },
    stock: { at: [0, 0], arrangement: "stack" },
    spot: { at: [0, 0], shape: "point" },
    region: { at: [0, 0], shape: "polygon" },
    board: { at: [0, 0], grid: { columns: 2, rows: 2, cells: { "0,0": {} } }, dropPolicy: { listed: [{}] } },
    race: { at: [0, 0], grid: { type: "track", length: 5 } },
    realm: { at: [0, 0], grid: { type: "map", regions: { a: { points: [[0, 0]] } } } },
    rings: { at: [0, 0], grid: { type: "hex", radius: 1 } },
    map: { at: [0, 0], grid: { type: "graph", nodes: { a: { at: [0, 0], label: "A" } } } },
  },
  annotations: [{ text: "Words" }, { points: [[0, 0]] }],
  variants: { short: {} },
  triggers: [{ event: "turnStarted", run: "turn" }],
  survey: [{ question: "Was it fun?" }],
  setup: [
    ...VERBS.flatMap(stepsOf),
    { place: { component: "listed", in: "board" } },
    { place: { component: "listed", in: "hand" } },
    { place: { component: "listed", in: "row", count: { space: "deck", measure: "total" } } },
    { place: { component: "listed", at: [0, 0] } },
    { place: { component: "listed", into: "bag" } },
  ],
  sequences: {
    turn: [
      ...VERBS.flatMap(stepsOf),
      { show: { space: "hand", to: { space: "hand" } } },
      { draw: { from: "deck", count: { space: "deck" } } },
    ],
  },
};

/** These get their first value from another control, such as Arrangement or Add a step, and then have their own. */
const BROUGHT_IN = [
  "SpaceSettings.grid",
  "GridSettings.radius",
  "PlaceStep.in",
  "PlaceStep.at",
  "PlaceStep.into",
  "Annotation.points",
  "SetupStep.place",
  ...VERBS.flatMap((verb) => [`SetupStep.${verb}`, `Step.${verb}`]),
];

/** The Studio writes the one version that there is. */
const NOT_A_CHOICE = ["Game.format"];

function formOf(game: GameDocument, set: Form["set"] = () => {}): Form {
  const unused = () => Promise.reject(new Error("Rendering asks for nothing."));
  const cards = { listed: ["Ace", "King"].map((name) => ({ key: name, name })) };
  const lists = { objections: [], warnings: [], pictures: [], spreadsheets: [], fields: [] };
  return {
    ...lists,
    game,
    cards,
    set,
    atTable: false,
    discard: unused,
    rename: unused,
    upload: unused,
    picture: unused,
  };
}

function holdersIn(slot: Slot): Slot[] {
  const { model, properties } = slot.shape;
  const inner = properties ? Object.keys(properties).map((key) => slot.at(key)) : slot.entries;
  const worthALook = (each: Slot) => typeof each.value === "object" || (model && isKeys(each.shape.default));
  return [...(model ? [slot] : []), ...inner.filter(worthALook).flatMap(holdersIn)];
}

function unset(place: Place): GameDocument {
  let game = GAME;
  const form = formOf(GAME, (at, value) => {
    game = withValue(game, at, value);
  });
  gameSlot(() => form)
    .down(place)
    .set(undefined);
  return game;
}

/** Whether the element that stands for a setting holds something to type in, choose from or press. */
function hasControl(page: string, setting: string): boolean {
  return [...page.matchAll(new RegExp(`<(\\w+)[^>]* data-setting="${setting}"`, "g"))].some(({ 1: tag, index }) => {
    let depth = 0;
    const edges = page.slice(index).matchAll(new RegExp(`<(/?)${tag}\\b`, "g"));
    const end = [...edges].find(([, closes]) => {
      depth += closes ? -1 : 1;
      return !depth;
    });
    const inside = page.slice(index, index + (end?.index ?? 0));
    return /<(input|select|textarea|button(?![^>]*aria-label="Reset ))\b/.test(inside);
  });
}

const HOLDERS = holdersIn(gameSlot(() => formOf(GAME)));

function isOffered(model: string, key: string): boolean {
  const setting = `${model}.${key}`;
  const holders = HOLDERS.filter(({ shape }) => shape.model === model);
  return holders.some((holder) => {
    const { place, isRequired, value } = holder.at(key);
    if (value === undefined && BROUGHT_IN.includes(setting)) return false;
    const stays = value === undefined || isRequired || BROUGHT_IN.includes(setting);
    const props = { form: formOf(stays ? GAME : unset(place)), place, onShow: () => {} };
    return (
      hasControl(renderToStaticMarkup(<Inspector {...props} />), setting) ||
      (model === "Game" && hasControl(renderToStaticMarkup(<GameOutline {...props} onAddSpace={() => {}} />), setting))
    );
  });
}

const keysIn = (model: string) => Object.keys(keysOf(MODELS[model]?.properties));

describe("the inspector", () => {
  test.each(Object.keys(MODELS))("has a control for each setting of %s", { timeout: 30_000 }, (model) => {
    expect(keysIn(model)).not.toEqual([]);
    const lacking = keysIn(model).filter((key) => !NOT_A_CHOICE.includes(`${model}.${key}`) && !isOffered(model, key));
    expect(lacking).toEqual([]);
  });

  test("is found wanting when the schema gains a setting that no control can show", ({ onTestFinished }) => {
    const properties = MODELS.TableSettings?.properties as Record<string, Schema>;
    onTestFinished(() => void ["lamps", "lit"].map((key) => delete properties[key]));
    properties.lamps = { type: "object", additionalProperties: { type: "number" } };
    properties.lit = { type: "boolean", default: false };
    expect(["lamps", "lit"].map((key) => isOffered("TableSettings", key))).toEqual([false, true]);
  });
});
