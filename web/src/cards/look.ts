/** All that decides how a piece is painted: its side, and whatever has been added to that in play. */

import type { Outline } from "../geometry/outline";
import { KINDS } from "../protocol/kinds.generated";
import { faceSent, type Picture, rewrittenFace, rimOf, type Side, sideOf } from "../protocol/picture";
import { type DetailsView, type Face, NO_COMPONENT, NO_DETAILS, type PieceView } from "../protocol/wire.generated";
import { annotationFace } from "./annotation";
import { artChanges, artVersion } from "./artTiles";
import { fontReady } from "./assets";
import { type Marked, markingOf } from "./marking";
import { assetsVersionOfMarks } from "./paintMarks";
import { inSeatColor } from "./seatTint";

export interface Look extends Side, Marked {
  readonly details?: DetailsView;
  /** Its face is a back that the rest of its set does not share. */
  readonly isOwnBack?: boolean;
  /** The cards in a sleeve, the rings on a pawn, or what a bowl supplies. From the bottom. */
  readonly inlays?: readonly Side[];
  /** The table's seats, for a score pad's columns. */
  readonly seating?: Pick<Picture["welcome"], "seats" | "colors">;
}

const BLANK_SIZE = 26;

/** Stands in for a piece of which this viewer knows nothing, not even its kind. */
export const UNKNOWN: Look = {
  face: {
    width: BLANK_SIZE,
    height: BLANK_SIZE,
    paper: "#b9bcb6",
    items: [{ type: "box", x: 3, y: 3, width: 20, height: 20, color: "#ffffff80", radius: 4, stroke: 0.8 }],
    slots: [],
    live: [],
    tokenAreas: [],
    cut: [],
  },
  name: "",
  radius: 6,
  blank: false,
  form: "rectangle",
  kind: "token",
  seen: false,
};

export function backOf(picture: Picture, component: number, own = 0): Look {
  if (component === NO_COMPONENT) return UNKNOWN;
  const [side, sent] = [sideOf(picture, component, null, 0), own ? faceSent(picture, component, "", -own) : undefined];
  return sent?.state ? { ...side, face: sent.face, isOwnBack: true } : side;
}

export const lookOf = (picture: Picture, piece: PieceView): Look =>
  inSeatColor(picture, piece.component, piece.whose, unpainted(picture, piece));

function unpainted(picture: Picture, { component, card, state, details, marks, back }: PieceView): Look {
  const side = card === null && back ? backOf(picture, component, back) : sideOf(picture, component, card, state);
  const look = withDetails(picture, side, details);
  if (!marks && !look.face.live.length) return look;
  const face = (marks && rewrittenFace(picture, component, card, card === null ? back : state, marks)) ?? look.face;
  return { ...look, face, marks, rules: picture.welcome.cardRules };
}

export function withDetails(picture: Picture, side: Side, details: DetailsView | null): Look {
  if (KINDS[side.kind].keepsScore) return { ...side, details: details ?? NO_DETAILS, seating: picture.welcome };
  if (!details) return side;
  if (side.kind === "annotation") return { ...side, details, face: annotationFace(details), radius: 0 };
  const inlays = details.inlays.map(({ component, card, state, whose }) =>
    inSeatColor(picture, component, whose, sideOf(picture, component, card, state)),
  );
  return { ...side, details, inlays };
}

export function outlineOfSide({ face, form }: Side): Outline {
  const { width, height } = face;
  if (face.cut.length) return { shape: "polygon", width, height, points: rimOf(face) };
  const isRound = form === "disc" || form === "pawn" || form === "ring";
  return { shape: isRound ? "ellipse" : form === "hexagon" ? "hexagon" : "rectangle", width, height, points: [] };
}

const versions = new WeakMap<Face, { readonly asOf: number; readonly version: number }>();

function assetsVersionOf(face: Face): number {
  const known = versions.get(face);
  if (known?.asOf === artChanges()) return known.version;
  let [version, hasItsFonts] = [0, true];
  for (const item of [...face.items, ...face.live.flatMap(({ items }) => items)]) {
    if (item.type === "picture") version += artVersion(item.art);
    else if (item.type === "text" && fontReady(item)) version++;
    else if (item.type === "text") hasItsFonts = false;
  }
  if (hasItsFonts) versions.set(face, { asOf: artChanges(), version });
  return version;
}

/** It grows as the fonts and art of a look arrive, so what was drawn at another version is out of date. */
export function assetsVersion(look: Look): number {
  const { face, inlays = [] } = look;
  const marking = markingOf(look);
  const own = assetsVersionOf(face) + (marking ? assetsVersionOfMarks(marking) : 0);
  return inlays.reduce((sum, inlay) => sum + assetsVersion(inlay), own);
}
