/** Pieces that hide each other at one point. They show their number, and fan out to be told apart. Only the picture moves. */

import { type Bounds, type Point, turned } from "../../geometry/pose";
import { reframed, type View } from "./camera";
import type { Layout, Sprite } from "./sprite";

/** In millimetres. Centres closer than this leave no edge to notice. */
const ONE_POINT = 2;
/** A piece this much larger than all above it shows around them. */
const SHOWS_AROUND = 1.15;
const GAP = 2;
const ACROSS = 6;
const MOST_FANNED = 36;
const FAN_RING = "rgb(255 255 255 / 55%)";

/** `toward` is 1 to fan to the right of the screen, and -1 to the left. */
export interface Fan {
  readonly cluster: number;
  readonly toward: 1 | -1;
  /** The least distance between two of them, in millimetres, by which a finger can tell them apart. */
  readonly pitch: number;
}

const pointKey = ({ x, y }: Point): number => Math.round(x / ONE_POINT) * 1_000_003 + Math.round(y / ONE_POINT);

const span = ({ side: { face }, scale }: Sprite): number => Math.max(face.width, face.height) * scale;

/** Each of a cluster gets its key, and the top one their number. */
export function withClusters(layout: Layout): Layout {
  const atPoint = new Map<number, number[]>();
  for (const [index, sprite] of layout.sprites.entries()) {
    if (!sprite.card || sprite.card.link || sprite.side.kind === "annotation") continue;
    const key = pointKey(sprite);
    if (!atPoint.get(key)?.push(index)) atPoint.set(key, [index]);
  }
  const sprites = [...layout.sprites];
  for (const [cluster, indexes] of atPoint) {
    if (indexes.length < 2) continue;
    const hidden = hidingEachOther(indexes, (index) => span(sprites[index] as Sprite));
    for (const [depth, index] of hidden.entries()) {
      const sprite = { ...(sprites[index] as Sprite), cluster, clusterd: depth ? undefined : hidden.length };
      sprites[index] = sprite;
      // A heap's body comes just before its top card.
      if (sprite.heap) sprites[index - 1] = { ...(sprites[index - 1] as Sprite), cluster };
    }
  }
  return { sprites, places: layout.places };
}

/** Given from the bottom, and returned from the top. Whatever they stand on is left out, and a token on the last. */
function hidingEachOther(indexes: readonly number[], spanOf: (index: number) => number): number[] {
  const hides = (upper?: number, lower?: number) =>
    upper !== undefined && lower !== undefined && spanOf(lower) < spanOf(upper) * SHOWS_AROUND;
  return indexes.filter((each, at) => hides(each, indexes[at - 1]) || hides(indexes[at + 1], each)).reverse();
}

/** The top one stays under the pointer, so a drag that does not wait takes what it always would. */
export function fannedOut(layout: Layout, fan: Fan | null, heading: number): Layout {
  const members = fan ? layout.sprites.filter(({ cluster }) => cluster === fan.cluster) : [];
  if (!fan || !members.length) return layout;
  const fromTheTop = members.filter(({ isBody }) => !isBody).toReversed();
  const step = Math.max(fan.pitch, Math.max(...members.map(span)) + GAP);
  const spread = members.map((sprite, index) => {
    const place = Math.min(
      fromTheTop.indexOf(sprite.isBody ? (members[index + 1] as Sprite) : sprite),
      MOST_FANNED - 1,
    );
    const by = turned(fan.toward * (place % ACROSS) * step, -Math.floor(place / ACROSS) * step, heading);
    const ring = sprite.isBody ? undefined : FAN_RING;
    return { ...sprite, x: sprite.x + by.x, y: sprite.y + by.y, clusterd: undefined, ring };
  });
  return {
    sprites: [...layout.sprites.filter(({ cluster }) => cluster !== fan.cluster), ...spread],
    places: layout.places,
  };
}

/** On the screen, with room for a pointer that strays a little. */
export function boundsOfFan({ sprites }: Layout, { cluster, pitch }: Fan, view: View): Bounds {
  const members = sprites.filter((sprite) => sprite.cluster === cluster);
  const room = (Math.max(pitch, ...members.map(span)) / 2 + GAP) * view.zoom;
  const points = members.map((sprite) => reframed(view, sprite, "screen"));
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  return {
    left: Math.min(...xs) - room,
    right: Math.max(...xs) + room,
    top: Math.min(...ys) - room,
    bottom: Math.max(...ys) + room,
  };
}
