/** What can be selected. On the files, all that one entry makes is one thing: a layout's spaces, or a step's pieces. */

import { gridOf } from "../../geometry/grids";
import { isProvisional } from "../../prediction/model/draft";
import { frameOf, outlineOf, poseOf } from "../../prediction/model/poses";
import { topCard } from "../../protocol/contents";
import { componentOf, type Picture } from "../../protocol/picture";
import type { BoardView, PieceView, SpaceOutline } from "../../protocol/wire.generated";
import { type Layout, pieceOf } from "../../table/layout/sprite";
import { capitalised } from "../../table/menus/kinds";
import { type Place, valueAt } from "../gameFile/form";
import { ALONE, type Box, boxAround, type Figure, type Tiling } from "../geometry/boxes";
import type { Plan } from "./target";

export interface Thing {
  readonly key: string;
  /** What it is found by once its key has changed, as when it goes onto a face. Each seat's copy has the same. */
  readonly name: string;
  readonly label: string;
  readonly place: Place | undefined;
  /** One of these two is empty. */
  readonly spaces: readonly SpaceOutline[];
  readonly pieces: readonly PieceView[];
  /** One for each of its spaces or pieces. */
  readonly figures: readonly Figure[];
  readonly box: Box;
  readonly tiling: Tiling;
}

export interface Things {
  /** The spaces, and then the pieces from the bottom. */
  readonly all: readonly Thing[];
  readonly bySpace: ReadonlyMap<number, Thing>;
  readonly byPiece: ReadonlyMap<number, Thing>;
}

const USUAL_LAYOUT: Tiling = { rows: 1, columns: 1, gap: 4 };

export function figureOfSpace(picture: Picture, space: SpaceOutline): Figure {
  const { shape, width, height, points } = space;
  return { ...frameOf(picture, space), shape, width, height, points };
}

export function labelOfPiece(picture: Picture, piece: PieceView): string {
  const { label, name } = componentOf(picture, topCard(picture, piece).component);
  return capitalised(label || name);
}

export function thingsIn(picture: Picture, layout: Layout, plan: Plan): Things {
  const all = [...spaceThings(picture, plan), ...pieceThings(picture, layout, plan)];
  return {
    all,
    bySpace: new Map(all.flatMap((thing) => thing.spaces.map(({ id }) => [id, thing]))),
    byPiece: new Map(all.flatMap((thing) => thing.pieces.map(({ id }) => [id, thing]))),
  };
}

function spaceThings(picture: Picture, { form, spaces: places }: Plan): Thing[] {
  const nameOf = (space: SpaceOutline) =>
    form.atTable ? space.name : String(places.get(space.id)?.at(-1) ?? space.name);
  const keyOf = (space: SpaceOutline) =>
    form.atTable ? `space ${space.id}` : `space ${nameOf(space)} of ${space.perSeat ? space.seat : 0} on ${space.on}`;
  const onTable = [...picture.spaces.values()].filter((space) => space.onTable).sort((a, b) => a.id - b.id);
  return [...Map.groupBy(onTable, keyOf)].flatMap(([key, spaces]) => {
    const [first] = spaces;
    if (!first) return [];
    const place = places.get(first.id);
    const layout = spaces.length > 1 && place && (valueAt(form.game, [...place, "layout"]) as Partial<Tiling>);
    const figures = spaces.map((space) => figureOfSpace(picture, space));
    const label = layout ? first.label.replace(/ 1$/, "") : first.label;
    const tiling = layout ? { ...USUAL_LAYOUT, ...layout } : ALONE;
    return { key, name: nameOf(first), label, place, spaces, pieces: [], figures, box: boxAround(figures), tiling };
  });
}

function pieceThings(picture: Picture, layout: Layout, { form, pieces: places }: Plan): Thing[] {
  const placeOf = (piece: PieceView) => places.get(piece.id) ?? places.get(topCard(picture, piece).id);
  const lying = layout.sprites.flatMap((sprite) => {
    const piece = !sprite.isBody && sprite.space?.onTable !== false && pieceOf(sprite);
    return piece && !isProvisional(piece) ? [piece] : [];
  });
  const stepOf = (piece: PieceView) => placeOf(piece)?.join(" ") ?? String(piece.id);
  const byStep = Map.groupBy(lying, stepOf);
  // A set goes as one, but pieces that are all alike can part company.
  const keyOf = (piece: PieceView) => {
    const place = placeOf(piece);
    const hasRows = componentOf(picture, topCard(picture, piece).component).name in form.cards;
    const isOfASet = place && hasRows && !valueAt(form.game, [...place, "place", "card"]);
    const which = isOfASet ? `in ${piece.space}` : byStep.get(stepOf(piece))?.indexOf(piece);
    return `piece ${stepOf(piece)} ${which}`;
  };
  return [...Map.groupBy(lying, keyOf)].flatMap(([key, pieces]) => {
    const [first] = pieces;
    if (!first) return [];
    const place = placeOf(first);
    const figures = pieces.map((piece) => ({ ...poseOf(picture, piece), ...outlineOf(picture, piece) }));
    const [name, label] = [`@${stepOf(first)}`, labelOfPiece(picture, first)];
    return { key, name, label, place, spaces: [], pieces, figures, box: boxAround(figures), tiling: ALONE };
  });
}

export const isSpace = (thing: Thing): boolean => thing.spaces.length > 0;

const followsItsCells = (board: BoardView) =>
  !(board.isRound || board.type === "map" || board.art || gridOf(board).isOpen);

/** A board takes its size from its cells. Drawn places, a picture and an open lattice give it none to change. */
export function isResizable({ spaces: [first], place }: Thing): boolean {
  if (!first?.board) return first !== undefined;
  return place !== undefined && followsItsCells(first.board);
}

/** A point and a board grow about their centres, and keep their proportions. */
export const growsEvenly = ({ spaces: [first] }: Thing): boolean => first?.shape === "point" || Boolean(first?.board);

/** What it lies in or on, and so moves with. */
export function carrierOf(
  { bySpace, byPiece }: Things,
  { spaces: [space], pieces: [piece] }: Thing,
): Thing | undefined {
  if (space) return bySpace.get(space.parent) ?? byPiece.get(space.on);
  return piece && bySpace.get(piece.space);
}

/** Whether it is one of these, or goes along with one. */
export function goesWith(things: Things, keys: ReadonlySet<string>, thing: Thing | undefined): boolean {
  return thing !== undefined && (keys.has(thing.key) || goesWith(things, keys, carrierOf(things, thing)));
}

export const keysOf = (some: readonly Thing[]): Set<string> => new Set(some.map(({ key }) => key));

/** Without those that another of them takes along. */
export function outermost(things: Things, some: readonly Thing[]): Thing[] {
  const keys = keysOf(some);
  return some.filter((thing) => !goesWith(things, keys, carrierOf(things, thing)));
}

export const pieceIdsOf = (some: readonly Thing[]): number[] =>
  some.flatMap(({ pieces }) => pieces.map(({ id }) => id));
