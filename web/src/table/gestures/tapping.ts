import { distance, type Point } from "../../geometry/pose";
import { KINDS } from "../../protocol/kinds.generated";
import { pieceOf, type Sprite } from "../layout/sprite";
import { tap } from "../menus/activate";
import { openMenu, openValues } from "../menus/openMenu";
import { cardToCount } from "../menus/values";
import { pointOnFace, targetAt } from "../stage/hitTest";
import type { Target } from "../stage/interaction";
import type { Stage } from "../stage/stage";
import type { Fanning } from "./fanning";
import { meantBy } from "./fingertip";
import { toggleSelected } from "./selecting";

const DOUBLE_TAP_MS = 280;
/** In pixels. On a card drawn narrower than the second, a finger cannot have aimed at one of its values. */
const DOUBLE_TAP_REACH = 30;
const NARROWEST_COUNTED = 70;
const SMALLEST_TICKED = 14;

/** A finger's taps. It counts double ones itself, since not every phone reports them where the page cannot zoom. */
export class Tapping {
  private last: Point | null = null;
  private isSecond = false;
  private timer: ReturnType<typeof setTimeout> | undefined;

  /** `double` says whether it did something. */
  constructor(
    private readonly stage: Stage,
    private readonly fanning: Fanning,
    private readonly double: (at: Point) => boolean,
  ) {}

  /** A finger has come down, so whatever the last tap was about to open stays shut. */
  begin(at: Point): void {
    this.isSecond = this.last !== null && distance(this.last, at) <= DOUBLE_TAP_REACH;
    this.forget();
  }

  tap(touch: Point): void {
    const { stage } = this;
    const at = stage.editing ? touch : meantBy(stage, touch);
    if (this.isSecond && this.double(at)) return;
    const target = targetAt(stage, at);
    if (!stage.editing && stage.selected.length) {
      if (!toggleSelected(stage, target)) stage.select([]);
      return;
    }
    if (this.fanning.open(at)) return;
    const isAimed = "sprite" in target && !this.isSmallPrint(target.sprite);
    const isDone = stage.editing || (isAimed && tap(stage, target, pointOnFace(stage, target.sprite, at)));
    this.last = touch;
    this.timer = setTimeout(() => {
      this.last = null;
      if (!isDone) this.open(targetAt(stage, at), at);
    }, DOUBLE_TAP_MS);
  }

  forget(): void {
    clearTimeout(this.timer);
    this.last = null;
  }

  /** What has words is shown at reading size. Any other piece shows what it can do. */
  private open(target: Target, at: Point): void {
    const { stage } = this;
    if (!("sprite" in target)) return;
    const { side, card } = target.sprite;
    const counted = this.isLarge(target.sprite) && cardToCount(stage, target, at);
    if (counted) openValues(stage, [counted], at);
    else if (side.kind === "tile" && pieceOf(target.sprite)?.locked) return;
    else if (
      target.kind === "card" &&
      card &&
      side.seen &&
      (KINDS[side.kind].hasWords || this.isSmallPrint(target.sprite))
    )
      stage.overlays.update({ inspected: { side, piece: card.id } });
    else openMenu(stage, target, at);
  }

  /** A tap on it is to read it, and must not change it. */
  private isSmallPrint(sprite: Sprite): boolean {
    const { kind, face } = sprite.side;
    const { zoom } = this.stage.camera.view;
    if (face.slots.some(({ holds, height }) => holds === "tick" && height * zoom < SMALLEST_TICKED)) return true;
    return (KINDS[kind].counts || KINDS[kind].keepsTime) && !this.isLarge(sprite);
  }

  private isLarge({ frame, side }: Sprite): boolean {
    return frame === "table" && side.face.width * this.stage.camera.view.zoom >= NARROWEST_COUNTED;
  }
}
