/** Which space takes a piece that comes down at a point. The server's table/placement/targets.py has the same rules. */

import { isSpread } from "../../geometry/arrangement";
import { areaOf, extentOf, middleOf, type Outline, outlineCovers } from "../../geometry/outline";
import { distance, type Point, reach, toLocal, toTable } from "../../geometry/pose";
import { Scatter } from "../../geometry/scattering";
import { tidy } from "../../geometry/units";
import { isATrack, piecesIn, spacesOn } from "../../protocol/contents";
import { componentOf, OPEN_TABLE, type Picture, traitsOf } from "../../protocol/picture";
import type { PieceView, SpaceOutline } from "../../protocol/wire.generated";
import { type Draft, need } from "../model/draft";
import type { PlacementOptions } from "../model/options";
import { inSpace, veilAt } from "../model/places";
import { asRuled, isFree, ontoTheTable, ownAngle, publicOutlineOf, takesEachAlone } from "../model/poses";
import { takes } from "./acceptance";
import { putDown } from "./putDown";

export const SQUARELY = 10;
export const GAP = 5;
export const CASCADE = 10;
const DEALING_STEPS = [0, ...[1, 2, 3, 4, 5, 6, 7, 8].flatMap((step) => [step, -step])];
/** How far over an edge a piece that lay on it can get by being carried about. */
const ROUNDING = 0.1;

/** Innermost first: those on faces, from the highest piece down, then the table's own. A moving piece offers none. */
export function spacesAt(draft: Draft, point: Point): SpaceOutline[] {
  const { now } = draft;
  const area = (space: SpaceOutline) => Math.round(areaOf(space));
  // On a face, a track comes after the spaces that it goes round.
  const ring = (space: SpaceOutline) => (isATrack(space) ? area(space) : 0);
  const onFaces = draft.scene.covering(point).flatMap(({ piece, pose }) => {
    const local = toLocal(pose, point);
    const offered = draft.inMotion.has(piece.id) ? [] : spacesOn(now, piece.id);
    const there = offered.filter((space) => outlineCovers(space, space, local) && draft.inPlay(space));
    return there.sort((a, b) => ring(a) - ring(b) || distance(a, local) - distance(b, local));
  });
  const away = (space: SpaceOutline) => (space.shape === "point" ? distance(space, point) : 0);
  const onTable = spacesOn(now, 0).filter((space) => space.onTable && outlineCovers(space, space, point));
  return [...onFaces, ...onTable.sort((a, b) => b.depth - a.depth || area(a) - area(b) || away(a) - away(b))];
}

/** The innermost space at a point that takes the piece, with its whole group if the space arranges them. */
export function spaceAt(draft: Draft, point: Point, piece: PieceView, group = [piece], played = false) {
  return spacesAt(draft, point).find((space) => {
    if (space.reachable && takes(draft, space, takesEachAlone(space) ? [piece] : group)) return true;
    // Falling through would show everyone a card that its player meant to keep hidden.
    need(!(played && space.veil && group.some((each) => veilAt(draft.now, each))));
    return false;
  });
}

/** Whether a piece of this space is still in it there. One that spreads its pieces out has its whole box. */
export function keeps(picture: Picture, space: SpaceOutline, point: Point): boolean {
  const frame = asRuled(picture).frameOf(space);
  if (!isSpread(space) && space.arrangement !== "scatter") return outlineCovers(frame, space, point, ROUNDING);
  const box: Outline = { ...space, shape: "rectangle" };
  return outlineCovers(toTable(frame, { ...middleOf(space), rotation: 0 }), box, point, ROUNDING);
}

/** Where pieces that are bound for these points end up, once they have come back over the edge together. */
export function insideTheEdge(picture: Picture, bound: readonly (readonly [PieceView, Point, turn?: number])[]) {
  const group = bound.map(([piece, { x, y }, turn = 0]) => ({
    ...publicOutlineOf(picture, piece),
    x,
    y,
    rotation: ownAngle(picture, piece) + turn,
  }));
  const points = ontoTheTable(picture.welcome, group);
  return bound.map(([piece, point], index): [PieceView, Point] => [piece, points[index] ?? point]);
}

/** The table itself sets a piece down: inside the edge, in whatever space is there, forming no pile. */
export function landAt(draft: Draft, given: PieceView, wanted: Point, options: PlacementOptions = {}): void {
  const { now } = draft;
  const piece = draft.current(given);
  const turn = options.angle === undefined ? options.turn : options.angle - ownAngle(now, piece);
  const point = insideTheEdge(now, [[piece, wanted, turn]])[0]?.[1] ?? wanted;
  const place = inSpace(spaceAt(draft, point, piece)?.id ?? OPEN_TABLE);
  // Nobody chose this space, so its `faceOnEnter` must not expose a card that was hidden.
  const faceUp = [0, veilAt(now, place)].includes(veilAt(now, piece)) ? options.faceUp : false;
  const at = new Map([piece, ...draft.cardsIn([piece])].map(({ id }) => [id, point]));
  putDown(draft, [piece], place, { ...options, at, faceUp });
}

/** Each a step down and to the right of the last. */
export function cascade(
  draft: Draft,
  pieces: readonly PieceView[],
  { x, y }: Point,
  options: PlacementOptions = {},
): void {
  const steps = pieces.map((piece, at) => [piece, { x: x + at * CASCADE, y: y + at * CASCADE }, options.turn] as const);
  for (const [piece, point] of insideTheEdge(draft.now, steps)) landAt(draft, piece, point, options);
}

/** Just right of a space or piece, for a piece that came from it. Or else on a side where nothing would take it away. */
export function beside(draft: Draft, source: SpaceOutline | PieceView, piece: PieceView): Point {
  const { now } = draft;
  const isSpace = "arrangement" in source;
  const [pose, size] = isSpace
    ? [asRuled(now).frameOf(source), extentOf(source)]
    : [asRuled(now).poseOf(source), publicOutlineOf(now, source)];
  const [half, own] = [reach(size, pose.rotation), reach(publicOutlineOf(now, piece), ownAngle(now, piece))];
  const [across, down] = [half.x + own.x + GAP, half.y + own.y + GAP];
  const around = spacesAt(draft, pose).filter(({ id }) => !isSpace || id !== source.id);
  const isClear = (point: Point) =>
    Math.abs(point.x) <= now.welcome.width / 2 &&
    Math.abs(point.y) <= now.welcome.height / 2 &&
    !draft.scene.covering(point).some((placed) => traitsOf(now, placed.piece).dispenses) &&
    spacesAt(draft, point).every((space) => isFree(space) || around.includes(space));
  const side = (x: number, y: number) => ({ x: pose.x + x, y: pose.y + y });
  return [side(across, 0), side(0, down), side(-across, 0), side(0, -down)].find(isClear) ?? side(across, 0);
}

/** For a deal into a free space: its centre, or the nearest clear place beside that, then in the lines around. */
export function clearPoint(picture: Picture, space: SpaceOutline, piece: PieceView): Point {
  const [frame, centre] = [asRuled(picture).frameOf(space), asRuled(picture).centreOf(space)];
  const size = componentOf(picture, piece.component);
  const members = piecesIn(picture, space.id);
  const taken = members.map((member) => toLocal(centre, member));
  const { width, height } = picture.welcome;
  for (const y of DEALING_STEPS.map((down) => down * (size.height + GAP))) {
    for (const x of DEALING_STEPS.map((across) => across * (size.width + GAP))) {
      const point = toTable(centre, { x, y, rotation: 0 });
      const isOnTheTable = Math.abs(point.x) <= width / 2 && Math.abs(point.y) <= height / 2;
      const isInTheWay = (other: Point) => Math.abs(other.x - x) < size.width && Math.abs(other.y - y) < size.height;
      if (isOnTheTable && outlineCovers(frame, space, point) && !taken.some(isInTheWay)) return point;
    }
  }
  const heart = { x: tidy(centre.x), y: tidy(centre.y) };
  return new Scatter(frame, space, heart, members).take(heart, size);
}
