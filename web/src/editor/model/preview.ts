/** The picture as it will be once an edit of spaces is through, with all that they take along. */

import { carried, ORIGIN, type Pose, turnBetween } from "../../geometry/pose";
import { frameOf, poseOf } from "../../prediction/model/poses";
import type { Picture } from "../../protocol/picture";
import type { PieceView, SpaceOutline } from "../../protocol/wire.generated";
import type { Figure } from "../geometry/boxes";

export interface Preview {
  /** By id, where each will be on the table. */
  readonly spaces: ReadonlyMap<number, Figure>;
  readonly pieces: ReadonlyMap<number, Pose>;
  /** How much of the way there it is shown. A refused edit goes from 1 back to 0. */
  readonly part: number;
}

type Shift = readonly [from: Pose, to: Pose];

export function previewed(picture: Picture, { spaces: figures, pieces: poses, part }: Preview): Picture {
  const mix = (from: number, to: number) => from + (to - from) * part;
  const towards = (from: Pose, to: Pose): Shift => [
    from,
    {
      x: mix(from.x, to.x),
      y: mix(from.y, to.y),
      rotation: from.rotation + turnBetween(from.rotation, to.rotation) * part,
    },
  ];
  const shiftOfSpace = (space: SpaceOutline | undefined): Shift | undefined => {
    if (!space) return undefined;
    const figure = figures.get(space.id);
    if (figure) return towards(frameOf(picture, space), figure);
    return space.on ? shiftOfPiece(picture.pieces.get(space.on)) : shiftOfSpace(picture.spaces.get(space.parent));
  };
  const shiftOfPiece = (piece: PieceView | undefined): Shift | undefined => {
    if (!piece) return undefined;
    const [pose, base] = [poses.get(piece.id), piece.on.find((id) => poses.has(id)) ?? piece.link?.host];
    if (pose) return towards(poseOf(picture, piece), pose);
    return shiftOfSpace(picture.spaces.get(piece.space)) ?? shiftOfPiece(picture.pieces.get(base ?? 0));
  };

  const spaces = new Map(picture.spaces);
  for (const space of picture.spaces.values()) {
    const figure = figures.get(space.id);
    const shift = (figure || !space.on) && shiftOfSpace(space);
    if (!shift) continue;
    const bearer = picture.pieces.get(space.on);
    const pose = carried(carried(frameOf(picture, space), ...shift), bearer ? poseOf(picture, bearer) : ORIGIN, ORIGIN);
    spaces.set(space.id, { ...space, ...pose, ...(figure && outlineBetween(space, figure, mix)) });
  }
  const pieces = new Map(picture.pieces);
  for (const piece of picture.pieces.values()) {
    const shift = shiftOfPiece(piece);
    if (!shift) continue;
    const turn = piece.turn + (poses.has(piece.id) ? shift[1].rotation - shift[0].rotation : 0);
    pieces.set(piece.id, { ...piece, ...carried(piece, ...shift), turn });
  }
  return { ...picture, spaces, pieces };
}

function outlineBetween(space: SpaceOutline, figure: Figure, mix: (from: number, to: number) => number) {
  const points = figure.points.map(([x, y], index): [number, number] => {
    const [oldX, oldY] = (space.points.length === figure.points.length && space.points[index]) || [x, y];
    return [mix(oldX, x), mix(oldY, y)];
  });
  return { width: mix(space.width, figure.width), height: mix(space.height, figure.height), points };
}
