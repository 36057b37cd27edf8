import { piecesNamed } from "../../connection/contents";
import type { PieceView } from "../../connection/wire.generated";
import { type Point, turned } from "../../geometry/pose";
import { poseOf } from "../../prediction/poses";
import type { Stage } from "../stage";

const STEP = 10;
const FINE_STEP = 1;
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
    const direction = DIRECTIONS[event.key];
    if (!direction) return false;
    const { picture, camera, client, interaction } = this.stage;
    const { pointer, selection } = interaction.state;
    // A piece soon slides out from under the pointer, but is still the one meant until the pointer moves.
    const meant = this.last?.pointer === pointer && !selection.size ? piecesNamed(picture, this.last.ids) : subject;
    const pieces = meant.filter((it) => this.stage.mayHandle(it) && picture.spaces.get(it.space)?.onTable !== false);
    this.last = pointer && pieces.length && !selection.size ? { pointer, ids: pieces.map(({ id }) => id) } : null;
    const step = picture.welcome.grid || (event.shiftKey ? FINE_STEP : STEP);
    const by = turned(direction[0] * step, direction[1] * step, camera.view.angle);
    const drops = pieces.map((piece) => {
      const { x, y } = poseOf(picture, piece);
      return { piece: piece.id, x: x + by.x, y: y + by.y };
    });
    if (drops.length) client.act({ do: "flick", drops });
    return drops.length > 0;
  }
}
