/** What dropped pictures and spreadsheets make of a component, or which new ones they make. */

import type { Point, Size } from "../../geometry/pose";
import { ownRows, sizeOfTable, whereItGoes, withComponent } from "../gameFile/additions";
import type { Form, Place } from "../gameFile/form";
import { unusedName } from "../gameFile/names";
import { Offers } from "../gameFile/offers";
import { pieceOf, stem } from "../gameFile/pieces";
import { type Keys, keysOf, listOf } from "../gameFile/schema";
import type { Slot } from "../gameFile/slot";
import { readable } from "../gameFile/words";
import { isOneOf, PICTURES, SPREADSHEETS } from "./controls/files";

export const IMPORTED = [...PICTURES, ...SPREADSHEETS];

/** Art is taken to be made for print, at 300 dots to the inch. */
const MM_PER_PIXEL = 25.4 / 300;
const SMALLEST_TILE = 40;
/** A card's width for its height, from tarot to poker, and the longest that one is taken to be. */
const CARD_SHAPES = [0.56, 0.76] as const;
const LONGEST_CARD = 140;
/** A picture this long is a board or a mat, which lies still under the pieces. */
const SHORTEST_BOARD = 100;
const GAP = 6;

interface Upload {
  readonly name: string;
  readonly path: string;
}

type Art = Upload & Size;

async function measured(file: File): Promise<Size> {
  const image = new Image();
  image.src = URL.createObjectURL(file);
  try {
    await image.decode();
  } catch {
    throw new Error(`${file.name} is not a picture or a spreadsheet, so nothing was added.`);
  } finally {
    URL.revokeObjectURL(image.src);
  }
  return { width: image.naturalWidth * MM_PER_PIXEL, height: image.naturalHeight * MM_PER_PIXEL };
}

/** In the order of their names. None is sent if one of them is of no use. */
async function uploaded(form: Form, files: readonly File[]) {
  const sorted = files.toSorted((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }));
  const sizes: (Size | null)[] = [];
  for (const file of sorted) sizes.push(isOneOf(SPREADSHEETS, file.name) ? null : await measured(file));
  const [pictures, sheets]: [Art[], Upload[]] = [[], []];
  for (const [index, file] of sorted.entries()) {
    const [upload, size] = [{ name: stem(file.name), path: await form.upload(file) }, sizes[index]];
    if (size) pictures.push({ ...upload, ...size });
    else sheets.push(upload);
  }
  return { pictures, sheets };
}

const isBack = ({ name }: Upload) => /(^|[^a-z]|card)back$/i.test(name);

function withRows(component: Keys, pictures: readonly Upload[]): Keys {
  const back = pictures.find(isBack);
  const cards = ownRows(component.cards);
  for (const { name, path } of component.sheet ? [] : pictures.filter((each) => each !== back)) {
    const taken = cards.map((row) => String(keysOf(row).name));
    cards.push({ name: unusedName(readable(name.replaceAll("-", " ")), taken), art: path });
  }
  return { ...component, ...(cards.length ? { cards } : {}), ...(back ? { back: back.path } : {}) };
}

export async function dropOnComponent(form: Form, component: Slot, files: readonly File[]): Promise<void> {
  const has = (key: string) => key in (component.shape.properties ?? {});
  const { kind, cards, sheet: oldSheet } = keysOf(component.value);
  const sheetCount = files.filter(({ name }) => isOneOf(SPREADSHEETS, name)).length;
  const list = ["faces", "pages"].find(has);
  if (sheetCount > Number(has("sheet"))) throw new Error(`A ${kind} takes ${has("sheet") ? "one" : "no"} spreadsheet.`);
  if (sheetCount && ownRows(cards).length) {
    throw new Error("Its pieces are listed here. Remove them first, or drop the spreadsheet on the list of the game.");
  }
  if (!list && !has("cards") && files.length > Number(has("art") || has("back"))) {
    throw new Error(`A ${kind} takes ${has("art") || has("back") ? "one" : "no"} picture.`);
  }
  const { pictures, sheets } = await uploaded(form, files);
  const [only] = pictures.length === 1 ? pictures : [];
  component.change((value) => {
    const old = keysOf(value);
    const { cards: _, sides: __, ...rest } = old;
    // A refresh would write over the new file.
    const { source: ___, ...unlinked } = rest;
    if (sheets[0]) return withRows({ ...unlinked, sheet: sheets[0].path }, pictures);
    if (only && has("back") && (isBack(only) || oldSheet || kind === "sleeve")) return { ...old, back: only.path };
    if (only && has("art") && !old.cards) return { ...old, art: only.path };
    if (list) return { ...rest, [list]: [...listOf(old[list]), ...pictures.map(({ path }) => ({ art: path }))] };
    return withRows(old, pictures);
  });
}

/** One large picture of that shape is more likely a board. */
const isCardShaped = ({ width, height }: Art, _: number, all: readonly Art[]): boolean =>
  width / height >= CARD_SHAPES[0] && width / height <= CARD_SHAPES[1] && (height <= LONGEST_CARD || all.length > 1);

function tileOf({ width, height, path }: Art, table: readonly [number, number]): Keys {
  const wanted = Math.max(1, SMALLEST_TILE / Math.max(width, height));
  const scale = Math.min(wanted, (0.8 * table[0]) / width, (0.8 * table[1]) / height);
  const tile = { kind: "tile", size: [width, height].map((side) => Math.max(1, Math.round(side * scale))), art: path };
  return isBoard(tile) ? { ...tile, cornerRounding: 0 } : tile;
}

const isBoard = (component: Keys): boolean =>
  component.kind === "tile" && Math.max(...pieceOf(component).size) >= SHORTEST_BOARD;

/** A set for each spreadsheet, whose art the pictures then are. Otherwise card shapes make a set, and the rest tiles. */
function componentsOf(pictures: Art[], sheets: Upload[], table: readonly [number, number]): [string, Keys][] {
  if (sheets.length) return sheets.map(({ name, path }) => [name, withRows({ kind: "card", sheet: path }, pictures)]);
  const shaped = pictures.filter(isCardShaped);
  const cards = shaped.every(isBack) ? [] : shaped;
  const made = pictures
    .filter((art) => !cards.includes(art))
    .map((art): [string, Keys] => [art.name, tileOf(art, table)]);
  if (cards.length) made.push([(cards.length === 1 && cards[0]?.name) || "cards", withRows({ kind: "card" }, cards)]);
  return made;
}

const asName = (words: string): string =>
  words
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, "_")
    .replace(/^_|_$/g, "") || "picture";

/** They are placed in a row from `at`, or else where there is room. It answers with the place of the last. */
export async function dropOnGame(latest: () => Form, files: readonly File[], at?: Point): Promise<Place> {
  const { pictures, sheets } = await uploaded(latest(), files);
  const form = latest();
  let [name, game] = ["", form.game];
  let edge: number | undefined;
  for (const [wanted, component] of componentsOf(pictures, sheets, sizeOfTable(new Offers(form)))) {
    const half = pieceOf(component).size[0] / 2;
    const x = edge === undefined ? (at?.x ?? 0) : edge + half;
    const where = at
      ? { at: [x, at.y].map(Math.round), ...(component.kind === "card" && { faceUp: true }) }
      : whereItGoes(new Offers({ ...form, game }), component);
    [name, game] = withComponent(game, asName(wanted), component, {
      ...where,
      ...(isBoard(component) && { locked: true }),
    });
    edge = x + half + GAP;
  }
  form.set([], game);
  return ["components", name];
}
