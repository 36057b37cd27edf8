import { type Point, turned } from "../../geometry/pose";
import { ownAngle } from "../../prediction/model/poses";
import { MAX_SELECTION, type PieceView } from "../../protocol/wire.generated";
import { fromScreen } from "../layout/camera";
import { pieceOf, type Sprite } from "../layout/sprite";
import type { Held, Target } from "../stage/interaction";
import type { Stage } from "../stage/stage";

/** Cards played together out of a hand are spread by this part of their width, so that each stays readable. */
const SPREAD = 0.34;

/** What a drag from this point takes, the piece under the pointer first. Nothing, if it cannot be moved. */
export function pickUp(stage: Stage, target: Target, from: Point): Held[] {
  if (!("sprite" in target)) return [];
  const { picture } = stage;
  const { selection } = stage.interaction.state;
  const whole = pieceOf(target.sprite);
  const selected = whole !== undefined && selection.has(whole.id);
  const named = selected || target.kind === "badge" ? whole : target.sprite.card;
  const lead = named && picture.pieces.get(named.id);
  const movable = (piece: PieceView | undefined): piece is PieceView => stage.mayHandle(piece) && !piece.locked;
  if (!movable(lead)) return [];

  const wanted = new Set(selected ? stage.selected.filter(movable).map(({ id }) => id) : [lead.id]);
  const spritesByPiece = new Map<number, Sprite[]>();
  for (const sprite of (target.sprite.frame === "screen" ? stage.strip() : stage.layout()).sprites) {
    const id = [sprite.heap?.pile?.id, sprite.card?.id].find((each) => each !== undefined && wanted.has(each));
    if (id !== undefined) spritesByPiece.set(id, [...(spritesByPiece.get(id) ?? []), sprite]);
  }
  const room = Math.min(picture.welcome.width, picture.welcome.height) * 0.7;
  const leadPlace = [...spritesByPiece.keys()].indexOf(lead.id);
  const pointer = fromScreen(stage.camera.view, from);
  const held = [...spritesByPiece].flatMap(([id, sprites], place): Held[] => {
    const piece = picture.pieces.get(id);
    const sprite = sprites.at(-1);
    if (!piece || !sprite) return [];
    const rotation = ownAngle(picture, piece);
    if (sprite.space?.onTable !== false) {
      return [{ piece, sprites, x: sprite.x - pointer.x, y: sprite.y - pointer.y, rotation }];
    }
    const step = Math.min(sprite.side.face.width * SPREAD, room / spritesByPiece.size);
    const offset = turned((place - leadPlace) * step, 0, stage.camera.heading);
    return [{ piece, sprites, ...offset, rotation: rotation + stage.camera.heading }];
  });
  if (!selected) stage.select([]);
  return held.sort((a, b) => Number(b.piece === lead) - Number(a.piece === lead)).slice(0, MAX_SELECTION);
}
