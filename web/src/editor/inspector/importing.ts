/** What dropped pictures and spreadsheets make of a component, or which new ones they make. */

import { unusedName } from "../../studio/layouts/design";
import { isSame } from "../../studio/merge";
import type { Form } from "../form";
import { isOneOf, PICTURES, SPREADSHEETS } from "./files";
import type { Inspecting } from "./inspecting";
import { stem } from "./pieces";
import { type Keys, keysOf, listOf } from "./schema";
import type { Slot } from "./slot";
import { readable } from "./words";

export const IMPORTED = [...PICTURES, ...SPREADSHEETS];

interface Upload {
  readonly name: string;
  readonly path: string;
}

/** In the order of their names. None is sent if one of them is of no use. */
async function uploaded(form: Form, files: readonly File[]) {
  const stranger = files.find(({ name }) => !isOneOf(IMPORTED, name));
  if (stranger) throw new Error(`\`${stranger.name}\` is neither a picture nor a spreadsheet.`);
  const [pictures, sheets]: [Upload[], Upload[]] = [[], []];
  for (const file of files.toSorted((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }))) {
    (isOneOf(PICTURES, file.name) ? pictures : sheets).push({ name: stem(file.name), path: await form.upload(file) });
  }
  return { pictures, sheets };
}

/** What a new set of cards holds, until it has cards of its own. */
export const FIRST_CARD = { name: "Blank card", count: 10 };

const ownRows = (cards: unknown) => listOf(cards).filter((row) => !isSame(row, FIRST_CARD));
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
    if (sheets[0]) return withRows({ ...rest, sheet: sheets[0].path }, pictures);
    if (only && has("back") && (isBack(only) || oldSheet || kind === "sleeve")) return { ...old, back: only.path };
    if (only && has("art") && !old.cards) return { ...old, art: only.path };
    if (list) return { ...rest, [list]: [...listOf(old[list]), ...pictures.map(({ path }) => ({ art: path }))] };
    return withRows(old, pictures);
  });
}

/** A set for each spreadsheet, whose art the pictures then are. Otherwise one picture is a tile, and several are cards. */
export async function dropOnGame({ form, game, onShow }: Inspecting, files: readonly File[]): Promise<void> {
  const { pictures, sheets } = await uploaded(form, files);
  const made = sheets.map(({ name, path }): [string, Keys] => [
    name,
    withRows({ kind: "card", sheet: path }, pictures),
  ]);
  const [first, second] = sheets.length ? [] : pictures;
  if (first)
    made.push(
      second ? ["cards", withRows({ kind: "card" }, pictures)] : [first.name, { kind: "tile", art: first.path }],
    );
  let last = "";
  game.at("components").change((old) => {
    let components = keysOf(old);
    for (const [name, settings] of made) {
      last = unusedName(name.replace(/^@+/, "").trim() || "cards", Object.keys(components), "");
      components = { ...components, [last]: settings };
    }
    return components;
  });
  if (last) onShow(["components", last]);
}
