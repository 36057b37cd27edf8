/** Pictures dropped on the canvas become components, placed where they fell. */

import type { Point, Size } from "../geometry/pose";
import { pairOf } from "./edits";
import { valueAt } from "./form";
import type { EditSession } from "./session";
import { type Settings, unusedName } from "./stamps";

/** Art is taken to be made for print, at 300 dots to the inch. */
const MM_PER_PIXEL = 25.4 / 300;
const SMALLEST_TILE = 40;
/** A card's width for its height, from tarot to poker, and the longest that one is taken to be. */
const CARD_SHAPES = [0.56, 0.76] as const;
const LONGEST_CARD = 140;
const GAP = 6;

interface Art extends Size {
  readonly name: string;
  readonly path: string;
}

async function uploaded(session: EditSession, file: File): Promise<Art> {
  const image = new Image();
  image.src = URL.createObjectURL(file);
  try {
    await image.decode();
  } catch {
    throw new Error(`${file.name} is not a picture. Drop a PNG, JPEG, WebP, GIF or SVG.`);
  } finally {
    URL.revokeObjectURL(image.src);
  }
  const [width, height] = [image.naturalWidth * MM_PER_PIXEL, image.naturalHeight * MM_PER_PIXEL];
  return { name: file.name.replace(/\.[^.]*$/, ""), path: await session.form.upload(file), width, height };
}

/** One large picture of that shape is more likely a board. */
const isCardShaped = ({ width, height }: Art, _: number, all: readonly Art[]): boolean =>
  width / height >= CARD_SHAPES[0] && width / height <= CARD_SHAPES[1] && (height <= LONGEST_CARD || all.length > 1);

function tileSize({ width, height }: Art, table: Size): [number, number] {
  const wanted = Math.max(1, SMALLEST_TILE / Math.max(width, height));
  const scale = Math.min(wanted, (0.8 * table.width) / width, (0.8 * table.height) / height);
  return [Math.max(1, Math.round(width * scale)), Math.max(1, Math.round(height * scale))];
}

/** Those that are shaped like cards make one set, and each of the others a tile. */
export async function addPictures(session: EditSession, files: readonly File[], at: Point): Promise<void> {
  const arts: Art[] = [];
  let failure = "";
  for (const file of files) {
    try {
      arts.push(await uploaded(session, file));
    } catch (error) {
      failure ||= (error as Error).message;
    }
  }
  let x = Math.round(at.x);
  const place = (wanted: string, component: Settings, width: number, manner: Settings = {}) => {
    const stem =
      wanted
        .toLowerCase()
        .replace(/[^\p{L}\p{N}]+/gu, "_")
        .replace(/^_|_$/g, "") || "picture";
    const name = unusedName(stem, (each) => valueAt(session.form.game, ["components", each]) !== undefined);
    const steps = (session.form.game.setup ?? []) as unknown[];
    x += x === Math.round(at.x) ? 0 : width / 2;
    session.form.set(["components", name], component);
    session.form.set(["setup", steps.length], {
      place: { component: name, at: pairOf({ x, y: Math.round(at.y) }), ...manner },
    });
    session.show(["components", name]);
    x += width / 2 + GAP;
  };
  for (const art of arts.filter((...each) => !isCardShaped(...each))) {
    const size = tileSize(art, session.stage.picture.welcome);
    place(art.name, { kind: "tile", size, art: art.path }, size[0]);
  }
  const cards = arts.filter(isCardShaped).map(({ name, path }) => ({ name, art: path }));
  if (cards.length)
    place((cards.length === 1 && cards[0]?.name) || "cards", { kind: "card", cards }, 64, { faceUp: true });
  if (failure) session.tell(failure, true, at);
}
