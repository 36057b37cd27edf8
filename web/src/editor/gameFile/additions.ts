/** New things for a game. Each starts valid, as far as there is room for it. */

import { reach } from "../../geometry/pose";
import { clearPoint, type Taken } from "../geometry/room";
import { boardOf, spotsOf } from "./board";
import { type GameDocument, isSame, type Place, valueAt, withValue } from "./form";
import { FIRST_CARD } from "./gameSchema.generated";
import { freeName, freeSpaceName } from "./names";
import { copiesOf, entriesOf, type Offered, Offers, PLAYER_AREA } from "./offers";
import { pieceOf } from "./pieces";
import { type Keys, keysOf, listOf, pairOf } from "./schema";

type Pair = readonly [number, number];

const USUAL_SPACE: Pair = [70, 95];
const USUAL_TABLE: Pair = [1200, 800];

/** Of the box round it and its copies, before it is turned. */
export function sizeOfSpace(space: Keys): Pair {
  const farthest = (points: readonly Pair[], axis: 0 | 1) => 2 * Math.max(...points.map((at) => Math.abs(at[axis])));
  const points = listOf(space.points).map((point): Pair => pairOf(point) ?? [0, 0]);
  let size = pairOf(space.shape === "point" ? 2 * Number(space.reach ?? 20) : space.size) ?? USUAL_SPACE;
  if (points.length) size = [farthest(points, 0), farthest(points, 1)];
  else if (space.grid && !space.size) {
    const { box, nodes } = boardOf(keysOf(space.grid));
    const centres = spotsOf({ ...keysOf(space.grid), snap: undefined });
    const spread = (axis: 0 | 1) => {
      const along = centres.map(({ x, y }) => (axis ? y : x));
      return (
        along.reduce((a, b) => Math.max(a, b), along[0] ?? 0) -
        along.reduce((a, b) => Math.min(a, b), along[0] ?? 0) +
        box[axis]
      );
    };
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

export const sizeOfTable = ({ form }: Offers<Offered>): Pair =>
  pairOf(valueAt(form.game, ["table", "size"])) ?? USUAL_TABLE;

function boxesOf(spaces: unknown): Taken[] {
  return entriesOf(spaces).flatMap(([, space]) => {
    const [at, [width, height]] = [pairOf(space.at), sizeOfSpace(space)];
    const half = reach({ width, height }, Number(space.rotation ?? 0));
    return at ? [{ x: at[0], y: at[1], width: 2 * half.x, height: 2 * half.y }] : [];
  });
}

export function clearPointOnTable(offers: Offers<Offered>, size: Pair = USUAL_SPACE): Pair {
  const { spaces, setup } = offers.form.game;
  const pieces = listOf(setup).flatMap((step) => {
    const { at, component } = keysOf(keysOf(step).place);
    const [point, [width, height]] = [pairOf(at), pieceOf(offers.component(component)).size];
    return point ? [{ x: point[0], y: point[1], width, height }] : [];
  });
  return clearPoint([...boxesOf(spaces), ...pieces], sizeOfTable(offers), size);
}

export function unusedSpaceName(offers: Offers, stem: string): string {
  return freeSpaceName(stem, [PLAYER_AREA, ...offers.spaces.flatMap(({ names }) => names)]);
}

/** For the inside of another, or for a face. */
export function spaceWithin(siblings: unknown, room: Pair): Keys {
  const side = (axis: 0 | 1) => Math.max(1, Math.min(USUAL_SPACE[axis], Math.floor(room[axis] / 4)));
  const size: Pair = [side(0), side(1)];
  return { at: clearPoint(boxesOf(siblings), room, size), size };
}

export const withRole = ({ spaces }: Offers<Offered>, role: string): string | undefined =>
  spaces.find(({ settings }) => settings.role === role)?.names[0];

/** Cards go in a draw pile, and anything else where there is room. */
export function whereItGoes(offers: Offers<Offered>, component: Keys): Keys {
  const pile = component.kind === "card" && withRole(offers, "draw");
  return pile ? { in: pile } : { at: clearPointOnTable(offers, pieceOf(component).size) };
}

/** Pieces for a space come before the first step that could be a shuffle or a deal, so that it takes them in. */
export function turnToPlace(game: GameDocument, where: Keys): number {
  const placed = listOf(game.setup).map((step) => keysOf(step).place);
  const bearer = new Offers({ game, atTable: false, cards: {}, fields: [] }).space(where.in)?.bearer;
  const needed = bearer ? placed.findIndex((each) => keysOf(each).component === bearer) : -1;
  const first = placed.findIndex((each, index) => !each && index > needed);
  return where.in && first >= 0 ? first : placed.length;
}

/** It comes with a step that places it, as otherwise nothing would show of it. */
export function withComponent(game: GameDocument, stem: string, component: Keys, where: Keys): [string, GameDocument] {
  const name = freeName(stem, (each) => each in keysOf(game.components));
  const setup = listOf(game.setup).toSpliced(turnToPlace(game, where), 0, { place: { component: name, ...where } });
  return [name, { ...withValue(game, ["components", name], component), setup }];
}

/** Under a name that is free, which it answers with. */
export function addNamed({ form }: Offers, section: string, stem: string, value: unknown): string {
  const name = freeName(stem, (each) => each in keysOf(form.game[section]));
  form.set([section, name], value);
  return name;
}

export const addSequence = (offers: Offers): string => addNamed(offers, "sequences", "sequence", []);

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
