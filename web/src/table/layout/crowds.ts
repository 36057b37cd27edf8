/** Markers that share a spot of a track or a map stand side by side, so that all of them show. Only the picture moves. */

import { turned } from "../../geometry/pose";
import { perPicture } from "../../prediction/model/derived";
import { frameOf, outlineOf, poseOf } from "../../prediction/model/poses";
import { piecesIn } from "../../protocol/contents";
import { kindOf, type Picture } from "../../protocol/picture";
import type { PieceView } from "../../protocol/wire.generated";
import { onTable, type Placement } from "./sprite";

const MARKERS = ["token", "die"];
/** Past this they spill over the spot's edge, rather than become too small to pick up. */
const SMALLEST = 0.5;
/** Of a marker's own size, with the gap beside it. */
const ELBOW_ROOM = 1.06;

const crowded = perPicture((picture) => {
  const placements = new Map<number, Placement>();
  for (const space of picture.spaces.values()) {
    const { board } = space;
    if (board?.type !== "track" && board?.type !== "map") continue;
    const crowds = new Map<string, PieceView[]>();
    for (const piece of piecesIn(picture, space.id).filter((each) => MARKERS.includes(kindOf(picture, each)))) {
      if (!crowds.get(String(piece.offset))?.push(piece)) crowds.set(String(piece.offset), [piece]);
    }
    for (const crowd of [...crowds.values()].filter(({ length }) => length > 1)) {
      const columns = Math.ceil(Math.sqrt(crowd.length));
      const rows = Math.ceil(crowd.length / columns);
      const outlines = crowd.map((piece) => outlineOf(picture, piece));
      const room = ELBOW_ROOM * outlines.reduce((most, { width, height }) => Math.max(most, width, height), 0);
      const fitting = board.type === "track" ? Math.min(...board.box) / (columns * room) : 1;
      const scale = Math.max(SMALLEST, Math.min(1, fitting));
      for (const [index, piece] of crowd.entries()) {
        const row = Math.floor(index / columns);
        const inItsRow = Math.min(columns, crowd.length - row * columns);
        const [across, down] = [(index % columns) - (inItsRow - 1) / 2, row - (rows - 1) / 2];
        const by = turned(across * room * scale, down * room * scale, frameOf(picture, space).rotation);
        const { x, y, rotation } = poseOf(picture, piece);
        placements.set(piece.id, onTable({ x: x + by.x, y: y + by.y, rotation }, scale));
      }
    }
  }
  return placements;
});

export const placementOf = (picture: Picture, piece: PieceView): Placement =>
  crowded(picture).get(piece.id) ?? onTable(poseOf(picture, piece));
