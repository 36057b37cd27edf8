import { type Point, toTable, turned } from "../../geometry/pose";
import { liesLoose, spotNamed, spotNearest } from "../../prediction/model/boardSpots";
import { frameOf, poseOf } from "../../prediction/model/poses";
import { fromItsCell } from "../../prediction/model/squaring";
import { piecesNamed } from "../../protocol/contents";
import type { Picture } from "../../protocol/picture";
import type { PieceView } from "../../protocol/wire.generated";
import type { Stage } from "../stage/stage";

const STEP = 10;
const FINE_STEP = 1;
/** The way to the next spot is searched in quarters of a cell, for this many. */
const FURTHEST_LOOK = 60;
const DIRECTIONS: Record<string, [across: number, down: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** The arrow keys, which slide pieces the way they point on this player's screen. */
export class Flicking {
  private last: { readonly pointer: Point | null; readonly ids: readonly number[] } | null = null;

  constructor(private readonly stage: Stage) {}

  /** Says whether the key was used. */
  press(subject: readonly PieceView[], event: KeyboardEvent): boolean {
    if (!DIRECTIONS[event.key]) return false;
    const { picture, interaction } = this.stage;
    const { pointer, selection } = interaction.state;
    // A piece soon slides out from under the pointer, but is still the one meant until the pointer moves.
    const pieces = this.last?.pointer === pointer && !selection.size ? piecesNamed(picture, this.last.ids) : subject;
    this.last = pointer && pieces.length && !selection.size ? { pointer, ids: pieces.map(({ id }) => id) } : null;
    return slide(this.stage, pieces, event.key, event.shiftKey);
  }
}

/** Says whether any of them lies on the table, and so could slide. */
export function slide(stage: Stage, pieces: readonly PieceView[], arrow: string, finely: boolean): boolean {
  const { picture, camera, client } = stage;
  const [across, down] = DIRECTIONS[arrow] ?? [0, 0];
  const step = picture.welcome.grid || (finely ? FINE_STEP : STEP);
  const by = turned(across * step, down * step, camera.view.angle);
  const lying = pieces.filter((it) => stage.mayHandle(it) && picture.spaces.get(it.space)?.onTable !== false);
  const drops = lying.map((piece) => {
    const { x, y } = poseOf(picture, piece);
    return { piece: piece.id, ...(nextSpot(picture, piece, by) ?? { x: x + by.x, y: y + by.y }) };
  });
  if (drops.length) client.act({ do: "flick", drops });
  return drops.length > 0;
}

/** On a board a short slide would snap back, so it goes on to the next spot that way, if there is one. */
function nextSpot(picture: Picture, piece: PieceView, way: Point): Point | undefined {
  const space = picture.spaces.get(piece.space);
  const own = space && spotNamed(space, piece.spot);
  if (!space?.board || !own || liesLoose(picture, space.board, piece)) return undefined;
  const shift = fromItsCell(picture, piece, space, piece) ?? { x: 0, y: 0 };
  const onTable = ({ x, y }: Point) => toTable(frameOf(picture, space), { x, y, rotation: 0 });
  const stride = Math.min(...space.board.box) / 4 / Math.hypot(way.x, way.y);
  const from = onTable(own);
  for (let step = 1; step <= FURTHEST_LOOK; step++) {
    const point = { x: from.x + way.x * stride * step, y: from.y + way.y * stride * step };
    const spot = spotNearest(picture, space, space.board, piece, point);
    if (spot && spot.name !== own.name) {
      const { x, y } = onTable({ x: spot.x + shift.x, y: spot.y + shift.y });
      return { x, y };
    }
  }
  return undefined;
}
