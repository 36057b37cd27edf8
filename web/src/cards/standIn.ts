/** What a side shows while its art is on its way. */

import type { Face, Picture, Text } from "../protocol/wire.generated";
import { BOLD, type Run } from "./pen";

type Item = Face["items"][number];

const PAPER = "#d9d6cc";
export const STAND_IN_INK = "#33312c";

export interface StandIn {
  readonly type: "standIn";
  readonly paper: string;
  readonly box: Picture;
  /** Centred. None where the side's own words lie on the art. */
  readonly name: Run | null;
}

/** Words on a picture were coloured to suit it, so until it comes they take the ink of its stand-in. */
export function withStandIns(items: readonly Item[], name: string, isAwaited: (art: string) => boolean) {
  const awaited = items.filter((item) => item.type === "picture" && isAwaited(item.art));
  if (!awaited.length) return items;
  const grounds = items.map((item, at) => item.type === "text" && items.slice(0, at).findLast((it) => backs(it, item)));
  return items.map((item, at): Item | StandIn => {
    if (item.type === "text") return awaited.some((it) => it === grounds[at]) ? { ...item, color: STAND_IN_INK } : item;
    if (item.type !== "picture" || !awaited.includes(item)) return item;
    // A frame or an icon is mostly see-through, and its stand-in would hide the picture under it.
    if (items.slice(0, at).some((it) => it.type === "picture" && overlap(it, item))) return item;
    return { type: "standIn", paper: PAPER, box: item, name: grounds.includes(item) ? null : nameOn(item, name) };
  });
}

function backs(item: Item, { x, y, width, size }: Text): boolean {
  if (!("height" in item) || ("stroke" in item && item.stroke)) return false;
  const [across, down] = [x + width / 2 - item.x, y - size / 3 - item.y];
  return across >= 0 && across <= item.width && down >= 0 && down <= item.height;
}

const overlap = (one: Picture, other: Picture): boolean =>
  Math.min(one.x + one.width, other.x + other.width) > Math.max(one.x, other.x) &&
  Math.min(one.y + one.height, other.y + other.height) > Math.max(one.y, other.y);

function nameOn({ x, y, width, height }: Picture, text: string): StandIn["name"] {
  const size = Math.min(width / 9, height / 2);
  const middle = { x: x + width / 2, y: y + height / 2 + size / 3 };
  return { ...middle, text, size, width: width * 0.9, color: STAND_IN_INK, font: BOLD };
}
