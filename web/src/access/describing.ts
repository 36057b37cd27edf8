/** Spaces and pieces in words. All of it comes from what the canvas draws, so it says no more than the eye is shown. */

import { type Look, lookOf } from "../cards/look";
import { markingOf, readable } from "../cards/marking";
import { timerReading } from "../cards/timerReading";
import { JOINT } from "../geometry/grids";
import { turned } from "../geometry/pose";
import { hostOf } from "../prediction/model/attachedCards";
import { isFree, poseOf } from "../prediction/model/poses";
import { topCard, totalIn } from "../protocol/contents";
import { KINDS } from "../protocol/kinds.generated";
import { OPEN_TABLE, type Picture } from "../protocol/picture";
import { seatName, spaceName } from "../protocol/roster";
import type { PieceView, SpaceOutline } from "../protocol/wire.generated";
import { componentShown, isSeen, nounFor, nounIn, pieceName } from "../table/menus/kinds";
import { lookWord, onlookersAt } from "../table/render/lookSigns";
import type { Stage } from "../table/stage/stage";
import { counted } from "../text/counted";

const REGIONS = [
  ["far left", "far side", "far right"],
  ["left", "middle", "right"],
  ["near left", "near side", "near right"],
];

const listed = (parts: readonly unknown[]): string => parts.filter(Boolean).join(", ");

export function placeName({ picture, client }: Stage, space: SpaceOutline): string {
  const isMine = space.seat > 0 && space.seat === picture.welcome.seat;
  if (!isMine) return spaceName(client.state.roster, space);
  return space.role === "hand" && space.name === "hand" ? "Your hand" : `${space.label} · yours`;
}

export function spaceFacts(picture: Picture, space: SpaceOutline): string {
  const count = picture.counts.get(space.id)?.count;
  const isOver = count != null && space.capacity !== null && count > space.capacity;
  return listed([
    count === null ? "count hidden" : count ? counted(count, nounIn(picture, space)) : "empty",
    isOver && `over its limit of ${space.capacity}`,
    totalIn(picture, space.id).toLowerCase(),
    !space.listed && count !== 0 && "hidden from you",
  ]);
}

export function spotName({ board }: SpaceOutline, spot: string): string {
  const cells = spot.split(JOINT).map((cell) => board?.named.find(({ name }) => name === cell)?.label || cell);
  return cells.length === 1 ? cells.join() : `${cells.length === 2 ? "edge" : "corner"} of ${cells.join(" and ")}`;
}

export function nameOf(picture: Picture, piece: PieceView): string {
  if (piece.count) return `Pile of ${counted(piece.count, nounFor(picture, [piece.component]))}`;
  if (componentShown(picture, piece).kind !== "annotation") return pieceName(picture, piece);
  return piece.details?.stroke.length ? "Drawing" : "Writing";
}

/** Its spot on a board, or roughly where it lies as seen from this seat. */
export function whereabouts({ picture, upright }: Stage, piece: PieceView): string {
  const space = picture.spaces.get(piece.space);
  if (space?.board && piece.spot) return `at ${spotName(space, piece.spot)}`;
  if (piece.space !== OPEN_TABLE && !(space && isFree(space))) return "";
  const { x, y } = poseOf(picture, piece);
  const seen = turned(x / picture.welcome.width, y / picture.welcome.height, -upright);
  const third = (part: number) => (part < -1 / 6 ? 0 : part > 1 / 6 ? 2 : 1);
  return REGIONS[third(seen.y)]?.[third(seen.x)] ?? "";
}

export function pieceFacts(stage: Stage, piece: PieceView): string {
  const { picture } = stage;
  const top = topCard(picture, piece);
  const look = lookOf(picture, top);
  const { twoSided, states } = componentShown(picture, piece);
  const host = hostOf(picture, piece);
  const isOnTheTable = picture.spaces.get(piece.space)?.onTable !== false;
  const shown = isSeen(picture, piece);
  return listed([
    piece.count > 0 && `${pieceName(picture, top)} on top`,
    twoSided && shown && isOnTheTable && "face up",
    shown && states.length > 1 && `showing ${states[top.state]}`,
    ...readings(stage, look),
    ...marksOn(look),
    piece.exhausted && "exhausted",
    piece.locked && "locked",
    host && `attached to ${pieceName(picture, host)}`,
    ...onlookersAt(picture, top).map(
      (each) => `${seatName(stage.client.state.roster, each.seat)} is ${lookWord(each)}`,
    ),
    whereabouts(stage, piece),
  ]);
}

function readings({ client }: Stage, { kind, details, inlays = [] }: Look): string[] {
  if (KINDS[kind].counts) return [`reads ${details?.value ?? 0}`];
  if (kind === "bag") return [`${details?.inside ?? 0} inside`];
  if (!details) return [];
  if (KINDS[kind].keepsTime) return [timerReading(details, client.now()).text, details.since ? "running" : "stopped"];
  const held = inlays.map((inlay) => inlay.name || `a face-down ${inlay.kind}`);
  return held.length ? [`holds ${held.join(" and ")}`] : [];
}

function marksOn(look: Look): string[] {
  const { marks, rules } = look;
  const labelOf = (name: string) =>
    [...(rules?.live ?? []), ...(rules?.counters ?? [])].find((rule) => rule.name === name)?.label ?? name;
  const inRegions = (markingOf(look)?.readings ?? []).filter(({ isTag }) => !isTag);
  const values = new Map([
    ...inRegions.map(({ region, text }) => [region.name, text] as const),
    ...[...(marks?.values ?? []), ...(marks?.counters ?? [])].map(([name, value]) => [name, readable(value)] as const),
  ]);
  const told = [...values].flatMap(([name, text]) => (text ? [`${labelOf(name)} ${text}`] : []));
  return marks?.tally ? [...told, counted(marks.tally, "unknown counter")] : told;
}
