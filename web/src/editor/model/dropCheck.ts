/** Where spaces that are being dragged or drawn would go, and whether they would be refused. */

import { areaOf } from "../../geometry/outline";
import type { Size } from "../../geometry/pose";
import { showsSpaces } from "../../prediction/model/places";
import { type Placed, sceneOf } from "../../prediction/model/scene";
import { isATrack, spacesOn } from "../../protocol/contents";
import { type Picture, traitsOf } from "../../protocol/picture";
import { isBoundless } from "../../table/layout/boardShapes";
import { boxAround, type Figure } from "../geometry/boxes";
import { crossesItself, LEAST_GAP, liesWithin, relation, rimOf } from "../geometry/relation";
import { figureOfSpace, goesWith, keysOf, labelOfPiece, type Thing, type Things } from "./things";

export interface DropCheck {
  readonly refused: boolean;
  /** Empty for the open table. */
  readonly text: string;
  /** What it would go in or on, or what is in the way. */
  readonly concerns?: Figure;
}

const OPEN: DropCheck = { refused: false, text: "" };

const refusal = (text: string, concerns?: Figure): DropCheck => ({ refused: true, text, concerns });

/** `moving` are the things that the figures stand for, if they are there already. */
export function checkDrop(
  picture: Picture,
  things: Things,
  figures: readonly Figure[],
  moving: readonly Thing[],
): DropCheck {
  const [lead] = figures;
  if (!lead) return OPEN;
  const keys = keysOf(moving);
  const stays = (thing: Thing | undefined) => !goesWith(things, keys, thing);
  const { width, height } = picture.welcome;
  if (figures.some(({ x, y }) => Math.abs(x) > width / 2 || Math.abs(y) > height / 2)) return refusal("Off the table");
  if (lead.shape === "polygon" && crossesItself(rimOf(lead))) return refusal("The outline crosses itself");

  const beneath = sceneOf(picture)
    .covering(boxAround(figures))
    .filter(({ piece, veil }) => traitsOf(picture, piece).isPanel && !veil)
    .filter(({ piece }) => showsSpaces(picture, piece) && stays(things.byPiece.get(piece.id)));
  const bearer = beneath.find(({ outline }) => couldFit(lead, outline)) ?? beneath[0];
  const holdsSpaces = spacesOn(picture, 0).some(({ parent }) => keys.has(things.bySpace.get(parent)?.key ?? ""));
  const onFace = bearer && checkDropOnFace(picture, bearer, figures, holdsSpaces);
  if (onFace?.refused) return onFace;

  const movesATrack = moving.some(({ spaces }) => spaces.some(isATrack));
  let home: { figure: Figure; label: string } | undefined;
  for (const space of spacesOn(picture, bearer?.piece.id ?? 0)) {
    if (!space.onTable || isBoundless(picture, space) || !stays(things.bySpace.get(space.id))) continue;
    const other = figureOfSpace(picture, space);
    const relations = figures.map((figure) => relation(figure, other));
    const barredOnAFace = relations.some((how) =>
      how === "inside" ? !isATrack(space) : how === "around" && !movesATrack,
    );
    if (relations.includes("overlaps") || (bearer && barredOnAFace)) return refusal(`Overlaps ${space.label}`, other);
    if (relations.includes("near")) return refusal(`Under ${LEAST_GAP} mm from ${space.label}`, other);
    if (relations[0] === "inside" && areaOf(other) < (home ? areaOf(home.figure) : Infinity)) {
      home = { figure: other, label: space.label };
    }
  }
  return onFace ?? (home ? { refused: false, text: `Inside ${home.label}`, concerns: home.figure } : OPEN);
}

function checkDropOnFace(
  picture: Picture,
  bearer: Placed,
  figures: readonly Figure[],
  holdsSpaces: boolean,
): DropCheck {
  const [face, label] = [{ ...bearer.pose, ...bearer.outline }, labelOfPiece(picture, bearer.piece)];
  if (holdsSpaces) return refusal(`It holds spaces, so it cannot go on ${label}`, face);
  if (figures.every((figure) => liesWithin(figure, face)))
    return { refused: false, text: `On ${label}`, concerns: face };
  return refusal(couldFit(boxAround(figures), face) ? `Over the edge of ${label}` : `Too big for ${label}`, face);
}

const couldFit = (one: Size, room: Size): boolean =>
  Math.min(one.width, one.height) <= Math.min(room.width, room.height) &&
  Math.max(one.width, one.height) <= Math.max(room.width, room.height);
