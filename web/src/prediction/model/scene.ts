/** Where each piece lies on the table, indexed by position. The server's table/model/scene.py has the same rules. */

import { Lookup } from "../../geometry/lookup";
import { liesOn, type Outline, outlineCovers } from "../../geometry/outline";
import type { Point, Pose } from "../../geometry/pose";
import { piecesIn } from "../../protocol/contents";
import { kindOf, OPEN_TABLE, type Picture } from "../../protocol/picture";
import type { PieceView } from "../../protocol/wire.generated";
import { hostOf } from "./attachedCards";
import { perPicture } from "./derived";
import { asRuled, outermost, publicOutlineOf, showsOnlyTop, veilOver } from "./poses";

const CELL = 100;
/** Far less than two ranks ever differ by, so nothing is drawn between a host and its attachments. */
const UNDER_ITS_HOST = 1e-9;

/** The drawing order. What lies in a space on a face comes straight after the piece that bears it. */
export type Layer = readonly number[];

export interface Placed {
  readonly piece: PieceView;
  readonly pose: Pose;
  readonly outline: Outline;
  readonly layer: Layer;
  readonly veil: number;
}

function layerOf(picture: Picture, pieceOrTop: PieceView): Layer {
  const piece = outermost(picture, pieceOrTop);
  const host = hostOf(picture, piece);
  if (host && piece.link) return layerOf(picture, host).with(-1, host.z - piece.link.slot * UNDER_ITS_HOST);
  const bearer = picture.pieces.get(picture.spaces.get(piece.space)?.on ?? 0);
  return bearer ? [...layerOf(picture, bearer), piece.z] : [piece.z];
}

/** Sorts the lowest first. */
export function byLayer({ layer: one }: { layer: Layer }, { layer: other }: { layer: Layer }): number {
  for (const [index, z] of one.entries()) if (z !== other[index]) return z - (other[index] ?? -Infinity);
  return one.length - other.length;
}

export function bottomFirst(picture: Picture, pieces: readonly PieceView[]): PieceView[] {
  const layered = pieces.map((piece) => ({ piece, layer: layerOf(picture, piece) }));
  return layered.sort(byLayer).map(({ piece }) => piece);
}

/** A veil parts two pieces as a screen would. */
export function restsOn(rider: Placed, base: Placed): boolean {
  return (
    rider.veil === base.veil && byLayer(rider, base) > 0 && liesOn(rider.pose, rider.outline, base.pose, base.outline)
  );
}

/** None for a piece that is off the table, in a pile or bag, or covered in a stack. */
export function placedIn(picture: Picture, id: number): Placed | undefined {
  const piece = picture.pieces.get(id);
  if (!piece || piece.pile || kindOf(picture, piece) === "annotation") return undefined;
  const space = picture.spaces.get(piece.space);
  if (piece.space !== OPEN_TABLE && (!space?.onTable || space.arrangement === "bag")) return undefined;
  if (showsOnlyTop(picture, space) && piecesIn(picture, piece.space).at(-1) !== piece) return undefined;
  return {
    piece,
    pose: asRuled(picture).poseOf(piece),
    outline: publicOutlineOf(picture, piece),
    layer: layerOf(picture, piece),
    veil: veilOver(picture, piece),
  };
}

const radiusOf = ({ outline }: Placed): number => Math.hypot(outline.width, outline.height) / 2;

const lookupOf = perPicture((picture) => {
  const lookup = new Lookup<Placed>(CELL);
  for (const id of picture.pieces.keys()) {
    const placed = placedIn(picture, id);
    if (placed) lookup.add(placed, placed.pose, radiusOf(placed));
  }
  return lookup;
});

/** A picture's pieces, and any that a prediction has moved since. */
export class Scene {
  private readonly moved = new Map<number, Placed | undefined>();
  private readonly movedTo = new Lookup<Placed>(CELL);

  constructor(private readonly picture: Picture) {}

  placed(id: number): Placed | undefined {
    return this.moved.has(id) ? this.moved.get(id) : placedIn(this.picture, id);
  }

  move(id: number, to: Placed | undefined): void {
    this.moved.set(id, to);
    if (to) this.movedTo.add(to, to.pose, radiusOf(to));
  }

  centredWithin(point: Point, radius: number): Placed[] {
    return this.near(point, radius).filter(
      ({ pose }) => (pose.x - point.x) ** 2 + (pose.y - point.y) ** 2 <= radius ** 2,
    );
  }

  /** The highest first. */
  covering(point: Point): Placed[] {
    const found = this.near(point).filter(({ pose, outline }) => outlineCovers(pose, outline, point));
    return found.sort((a, b) => byLayer(b, a));
  }

  /** The lowest first. */
  restingOn(base: Placed): Placed[] {
    const found = this.near(base.pose, radiusOf(base)).filter((rider) => restsOn(rider, base));
    return found.sort(byLayer);
  }

  /** All that a piece rests on. */
  beneath(rider: Placed): Placed[] {
    return this.near(rider.pose).filter((base) => restsOn(rider, base));
  }

  private near(point: Point, radius = 0): Placed[] {
    const { picture, moved, movedTo } = this;
    const still = lookupOf(picture).near(point, radius);
    const arrived = movedTo.near(point, radius).filter((placed) => moved.get(placed.piece.id) === placed);
    return [...still.filter(({ piece }) => !moved.has(piece.id)), ...arrived];
  }
}

export const sceneOf = (picture: Picture): Scene => new Scene(picture);
