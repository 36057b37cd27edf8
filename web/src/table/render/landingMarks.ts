/** What shows during a drag: where the pieces will land, how they will lie there, and a note that says so. */

import { assetsVersion, type Look, lookOf } from "../../cards/look";
import { markingOf } from "../../cards/marking";
import { paintPiece } from "../../cards/paintPiece";
import { paintSide } from "../../cards/paintSide";
import type { Pen } from "../../cards/pen";
import { gridOf, JOINT, type Spot } from "../../geometry/grids";
import { around, distance, ORIGIN, type Pose, radians, reach, toLocal, toTable } from "../../geometry/pose";
import { frameOf } from "../../prediction/model/poses";
import { type Attaching, slotsAhead } from "../../prediction/placement/attachments";
import type { Lying } from "../../prediction/placement/dropPreview";
import { componentOf } from "../../protocol/picture";
import { seatName } from "../../protocol/roster";
import type { BoardView } from "../../protocol/wire.generated";
import { token } from "../../styles/tokens";
import type { Drawing } from "../drawing/layer";
import { paintRing } from "../drawing/pieceDrawing";
import { pillDrawing } from "../drawing/pill";
import { litEdgeDrawing } from "../drawing/spaceDrawing";
import { cornersOfCell, pathOfCells } from "../layout/boardShapes";
import { reframed } from "../layout/camera";
import { onTable, spritesOf } from "../layout/sprite";
import { MODE_NAMES, nextWay, rowName } from "../stage/dropChoices";
import { type Carry, dropPreviewOf } from "../stage/interaction";
import type { Stage } from "../stage/stage";

const PREVIEW_OPACITY = 0.6;
/** A larger selection shows where its uppermost pieces go. */
const MOST_PREVIEWED = 40;

const wouldAttach = ({ mayAttach, attach, mode, row }: Carry) => mayAttach && attach && mode === "pile" && row === null;

function carryNote(stage: Stage, carry: Carry): string {
  const { destination, mode, faceUp } = carry;
  if (destination.kind === "seat") return `Give to ${seatName(stage.client.state.roster, destination.space.seat)}`;
  if (destination.kind !== "table") return "";
  if (!destination.landing) return wouldAttach(carry) ? "No room to attach" : "Cannot go here";
  const { onto, into, attaching, dropPreview } = destination.landing;
  const holder = into && componentOf(stage.picture, into.component).kind;
  const joining = holder === "token" ? "On the pawn" : holder ? `Into the ${holder}` : onto ? "On top" : "";
  const row = dropPreview?.choice ? rowName(dropPreview.choice.rows, dropPreview.choice.taken) : "";
  const facing = faceUp === null ? "" : faceUp ? "Face up" : "Face down";
  const linking = attaching ? "Attach" : carry.mayAttach && "Not attached";
  return [row, MODE_NAMES[mode] || joining || linking, facing].filter(Boolean).join(" · ");
}

/** What Tab would change to, where there are rows to choose from. A piece out of a bag or bowl has no say. */
function tabHint(carry: Carry): string {
  if (wouldAttach(carry)) return "Tab: Do not attach";
  const choice = dropPreviewOf(carry)?.choice;
  if (!choice || choice.rows.length < 2 || carry.drawnOut) return "";
  const { row, mode } = nextWay(carry, choice, 1, carry.mayAttach);
  return `Tab: ${MODE_NAMES[mode] || rowName(choice.rows, row ?? choice.counted)}`;
}

export const captionOf = (stage: Stage, carry: Carry) => ({
  text: carryNote(stage, carry),
  note: stage.touch.state.inUse ? "" : tabHint(carry),
});

/** Says what letting go will do, where that is not obvious. */
export function carryNoteDrawings(stage: Stage, carry: Carry): Drawing[] {
  const caption = captionOf(stage, carry);
  const { key } = carry.drawnOut ?? carry.held[0]?.sprites.at(-1) ?? {};
  const lead = caption.text && stage.motion.shown.find(({ sprite }) => sprite.pin && sprite.key === key);
  if (!lead) return [];
  const at = { x: lead.at.x, y: lead.at.y - reach(lead.sprite.side.face, lead.at.rotation).y * lead.at.scale - 14 };
  const pill = { ...caption, longest: 48, fill: token("accent"), color: token("on-accent") };
  return [pillDrawing("carry note", pill, at, { x: 0, y: -1 })];
}

/** Lights the space or the spots that a drop will land in, and the piece that it will join or go into. */
export function landingDrawings(stage: Stage, { destination }: Carry): Drawing[] {
  const { space, onto, into, attaching, dropPreview } = (destination.kind === "table" && destination.landing) || {};
  const lying = [...(dropPreview?.lying ?? [])].slice(-MOST_PREVIEWED);
  const isWhole = space && !into && !lying.some(([, { spot }]) => spot) && !(space.board && gridOf(space.board).isOpen);
  const frame = isWhole && reframed(stage.camera.view, onTable(frameOf(stage.picture, space)), "screen");
  const joined = spritesOf(stage.layout(), (into ?? onto ?? attaching?.host.piece)?.id ?? 0).slice(-1);
  return [
    ...(frame ? [litEdgeDrawing(space, frame)] : []),
    ...new Map(lying.flatMap(([, each]) => spotDrawings(stage, each)).map((it) => [it.key, it])).values(),
    ...lying.flatMap(([id, each]) => previewDrawings(stage, id, each)),
    ...(attaching ? slotDrawings(stage, attaching) : []),
    ...joined.map(({ side, ...sprite }) =>
      posed(stage, "onto", sprite, Math.hypot(side.face.width, side.face.height), [side.face], (pen, scale) =>
        paintRing(pen, side, token("accent"), scale),
      ),
    ),
  ];
}

/** `radius` is how far it reaches on the table. `paint` draws in millimetres about the pose. */
function posed(
  { camera }: Stage,
  key: string,
  pose: Pose,
  radius: number,
  inputs: unknown[],
  paint: (pen: Pen, scale: number) => void,
): Drawing {
  const at = reframed(camera.view, onTable(pose), "screen");
  return {
    key,
    bounds: around(at, radius * at.scale + 8),
    inputs: [at.x, at.y, at.rotation, at.scale, ...inputs],
    paint(pen) {
      pen.translate(at.x, at.y);
      pen.rotate(radians(at.rotation));
      pen.scale(at.scale, at.scale);
      paint(pen, at.scale);
    },
  };
}

function spotDrawings(stage: Stage, { space, spot }: Lying): Drawing[] {
  const { board } = space;
  if (!board || !spot) return [];
  const pose = toTable(frameOf(stage.picture, space), { ...spot, rotation: spot.angle });
  const length = spot.kind === "edges" ? lengthOf(board, spot) : 0;
  const paint = (pen: Pen, scale: number) => {
    const thickness = Math.min(...board.box) * (length ? 0.2 : 0.42);
    const path = new Path2D();
    if (spot.kind === "cells") path.addPath(pathOfCells(board, [spot]), { e: -spot.x, f: -spot.y });
    const across = Math.max(length, thickness);
    if (spot.kind !== "cells") path.roundRect(-across / 2, -thickness / 2, across, thickness, thickness / 2);
    Object.assign(pen, {
      lineJoin: "round",
      lineCap: "round",
      lineWidth: 4.5 / scale,
      strokeStyle: "rgb(0 0 0 / 30%)",
    });
    pen.stroke(path);
    Object.assign(pen, { lineWidth: 2.5 / scale, strokeStyle: token("accent"), fillStyle: token("accent") });
    pen.stroke(path);
    pen.globalAlpha = 0.35;
    pen.fill(path);
  };
  const radius = board.outlines.length ? Math.hypot(space.width, space.height) : Math.max(length, ...board.box);
  return [posed(stage, `lit spot ${spot.name} of ${space.id}`, pose, radius, [board], paint)];
}

/** A graph's edge runs between the rims of its nodes. */
function lengthOf(board: BoardView, edge: Spot): number {
  const end = gridOf(board).find(edge.name.split(JOINT)[0] ?? "");
  if (board.nodes.length) return end ? Math.max(1, 2 * distance(end, edge) - Math.min(...board.box)) : 1;
  const [one = ORIGIN, other = ORIGIN] = cornersOfCell(board);
  return board.type === "hex" ? distance(one, other) : board.box[edge.angle ? 1 : 0];
}

/** An attachment goes underneath, so only the part that will stick out is shown. */
function slotDrawings(stage: Stage, attaching: Attaching): Drawing[] {
  const { width, height } = attaching.host.outline;
  return slotsAhead(stage.picture, attaching).map(({ card, pose, cover }) => {
    const look = lookOf(stage.picture, card);
    const size = Math.hypot(look.face.width, look.face.height);
    const { x, y } = toLocal(pose, cover);
    const paint = (pen: Pen) => {
      pen.beginPath();
      pen.rect(-size, -size, 2 * size, 2 * size);
      pen.save();
      pen.translate(x, y);
      pen.rotate(radians(cover.rotation - pose.rotation));
      pen.rect(-width / 2, -height / 2, width, height);
      pen.restore();
      pen.clip("evenodd");
      paintFaintly(stage, pen, look);
    };
    return posed(stage, `slot ${card.id}`, pose, size, [look.face, markingOf(look), assetsVersion(look), x, y], paint);
  });
}

function paintFaintly({ client }: Stage, pen: Pen, look: Look): void {
  pen.globalAlpha = PREVIEW_OPACITY;
  paintPiece(pen, look, client.now(), paintSide);
}

function previewDrawings(stage: Stage, id: number, { pose, shown }: Lying): Drawing[] {
  if (!shown) return [];
  const look = lookOf(stage.picture, shown);
  const { width, height } = look.face;
  const inputs = [look.face, markingOf(look), assetsVersion(look)];
  const paint = (pen: Pen) => paintFaintly(stage, pen, look);
  return [posed(stage, `preview ${id}`, pose, Math.hypot(width, height), inputs, paint)];
}
