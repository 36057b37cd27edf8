import { around, type Point, union } from "../../geometry/pose";
import { pieceOf, type Sprite } from "../layout/sprite";
import type { Gesture } from "../stage/gesture";
import { spritesWithin } from "../stage/hitTest";
import type { Target } from "../stage/interaction";
import type { Stage } from "../stage/stage";

/** Says whether there was a piece there to add to the selection, or to take out of it. */
export function toggleSelected(stage: Stage, target: Target): boolean {
  const piece = "sprite" in target ? pieceOf(target.sprite) : undefined;
  if (!stage.mayHandle(piece)) return false;
  const selection = new Set(stage.interaction.state.selection);
  if (!selection.delete(piece.id)) selection.add(piece.id);
  stage.select(selection);
  return true;
}

/** A box is drawn out, and what it encloses is added to the selection. */
export class Selecting implements Gesture {
  private readonly before: ReadonlySet<number>;

  constructor(
    private readonly stage: Stage,
    private readonly start: Point,
    private readonly frame: Sprite["frame"],
  ) {
    this.before = stage.interaction.state.selection;
  }

  move(to: Point): Gesture {
    const { stage } = this;
    const marquee = union(around(this.start, 0), around(to, 0));
    const enclosed = spritesWithin(stage, marquee, this.frame)
      .map(pieceOf)
      .flatMap((piece) => (stage.mayHandle(piece) && !piece.locked ? [piece.id] : []));
    stage.select([...this.before, ...enclosed]);
    stage.interaction.update({ marquee });
    return this;
  }

  release(): void {
    this.stage.interaction.update({ marquee: null });
  }

  cancel(): void {
    this.stage.select(this.before);
    this.release();
  }
}
