/** New things for a game. Each starts valid, as far as there is room for it. */

import { reach } from "../../geometry/pose";
import { isSame } from "../../studio/merge";
import { type GameDocument, type Place, valueAt, withValue } from "../form";
import { freeName, freeSpaceName } from "../names";
import { figuresOf, HAND, type Stamp, settingsOf, wholeSize } from "../stamps";
import { boardOf } from "./board";
import { copiesOf, entriesOf, type Offers, PLAYER_AREA } from "./offers";
import { pieceOf } from "./pieces";
import { type Keys, keysOf, listOf, pairOf } from "./schema";

type Pair = readonly [number, number];

const USUAL_SPACE: Pair = [70, 95];
const USUAL_TABLE: Pair = [1200, 800];
const CLEARANCE = 6;
const STEPS = 24;

/** Of the box round it and its copies, before it is turned. */
export function sizeOfSpace(space: Keys): Pair {
  const farthest = (points: readonly Pair[], axis: 0 | 1) => 2 * Math.max(...points.map((at) => Math.abs(at[axis])));
  const points = listOf(space.points).map((point): Pair => pairOf(point) ?? [0, 0]);
  let size = pairOf(space.shape === "point" ? 2 * Number(space.reach ?? 20) : space.size) ?? USUAL_SPACE;
  if (points.length) size = [farthest(points, 0), farthest(points, 1)];
  else if (space.grid && !space.size) {
    const { box, cells, nodes } = boardOf(keysOf(space.grid));
    const spread = (axis: 0 | 1) => new Set(cells.map((cell) => cell[axis])).size * box[axis];
    const ofNodes = (axis: 0 | 1) =>
      farthest(
        nodes.map(([, x, y]) => [x, y]),
        axis,
      ) + box[axis];
    size = nodes.length ? [ofNodes(0), ofNodes(1)] : [spread(0), spread(1)];
  }
  const [[columns, rows], gap] = [copiesOf(space), Number(keysOf(space.layout).gap ?? 4)];
  return [columns * (size[0] + gap) - gap, rows * (size[1] + gap) - gap];
}

export const sizeOfTable = ({ form }: Offers): Pair => pairOf(valueAt(form.game, ["table", "size"])) ?? USUAL_TABLE;

/** The point nearest the middle of `room` where something of this size is clear of these spaces and points. */
export function clearPoint(spaces: unknown, room: Pair, [width, height]: Pair, points: readonly Pair[] = []): Pair {
  const boxOf = (space: Keys) => {
    const [width, height] = sizeOfSpace(space);
    return reach({ width, height }, Number(space.rotation ?? 0));
  };
  const taken = [
    ...entriesOf(spaces).map(([, space]) => ({ at: pairOf(space.at), half: boxOf(space) })),
    ...points.map((at) => ({ at, half: { x: USUAL_SPACE[0] / 2, y: USUAL_SPACE[1] / 2 } })),
  ];
  const line = (length: number, own: number) =>
    Array.from(
      { length: 2 * STEPS + 1 },
      (_, step) => Math.trunc(((step / STEPS - 1) * Math.max(0, length - own - CLEARANCE)) / 2) || 0,
    );
  const isClear = ([x, y]: Pair) =>
    taken.every(
      ({ at, half }) =>
        !at ||
        Math.abs(x - at[0]) > half.x + width / 2 + CLEARANCE ||
        Math.abs(y - at[1]) > half.y + height / 2 + CLEARANCE,
    );
  const candidates = line(room[1], height).flatMap((y) => line(room[0], width).map((x): Pair => [x, y]));
  return candidates.sort((a, b) => Math.hypot(a[0], 2 * a[1]) - Math.hypot(b[0], 2 * b[1])).find(isClear) ?? [0, 0];
}

export function clearPointOnTable(offers: Offers, size: Pair = USUAL_SPACE): Pair {
  const { spaces, setup } = offers.form.game;
  const points = listOf(setup).map((step) => pairOf(valueAt(step, ["place", "at"])));
  return clearPoint(
    spaces,
    sizeOfTable(offers),
    size,
    points.filter((point) => point !== undefined),
  );
}

export function unusedSpaceName(offers: Offers, stem: string): string {
  return freeSpaceName(stem, [PLAYER_AREA, ...offers.spaces.flatMap(({ names }) => names)]);
}

/** For the inside of another, or for a face. */
export function spaceWithin(siblings: unknown, room: Pair): Keys {
  const side = (axis: 0 | 1) => Math.max(1, Math.min(USUAL_SPACE[axis], Math.floor(room[axis] / 4)));
  const size: Pair = [side(0), side(1)];
  return { at: clearPoint(siblings, room, size), size };
}

/** Where there is room. With no stamp, it is a hand. */
export function addSpace(offers: Offers, stamp?: Stamp): Place {
  const place = ["spaces", unusedSpaceName(offers, stamp?.name ?? "hand")];
  const stamped = (stamp: Stamp) => {
    const size = wholeSize(stamp);
    const [x, y] = clearPointOnTable(offers, [size.width, size.height]);
    const box = { x, y, rotation: 0, ...size };
    return settingsOf(stamp, box, figuresOf(stamp, box));
  };
  offers.form.set(place, stamp ? stamped(stamp) : HAND);
  return place;
}

export const withRole = ({ spaces }: Offers, role: string): string | undefined =>
  spaces.find(({ settings }) => settings.role === role)?.names[0];

/** Cards go in a draw pile, and anything else where there is room. */
export function whereItGoes(offers: Offers, component: Keys): Keys {
  const pile = component.kind === "card" && withRole(offers, "draw");
  return pile ? { in: pile } : { at: clearPointOnTable(offers, pieceOf(component).size) };
}

/** It comes with a step that places it, as otherwise nothing would show of it. */
export function withComponent(game: GameDocument, stem: string, component: Keys, where: Keys): [string, GameDocument] {
  const name = freeName(stem, (each) => each in keysOf(game.components));
  const setup = [...listOf(game.setup), { place: { component: name, ...where } }];
  return [name, { ...withValue(game, ["components", name], component), setup }];
}

/** Under a name that is free, which it answers with. */
export function addNamed({ form }: Offers, section: string, stem: string, value: unknown): string {
  const name = freeName(stem, (each) => each in keysOf(form.game[section]));
  form.set([section, name], value);
  return name;
}

export const addSequence = (offers: Offers): string => addNamed(offers, "sequences", "sequence", []);

/** What a new set of cards holds, until it has cards of its own. */
const FIRST_CARD = { name: "Blank card", count: 10 };

export const ownRows = (cards: unknown): unknown[] => listOf(cards).filter((row) => !isSame(row, FIRST_CARD));

export const freshComponent = (kind: string): Keys => (kind === "card" ? { kind, cards: [FIRST_CARD] } : { kind });

export const FIRST_LINE = [
  [-50, 0],
  [50, 0],
];

export function addAnnotation(offers: Offers, sort: string): Place {
  const place = ["annotations", listOf(offers.form.game.annotations).length];
  offers.form.set(place, {
    ...(sort === "line" ? { points: FIRST_LINE } : { text: "Words" }),
    at: clearPointOnTable(offers),
  });
  return place;
}
