import { type Point, turned } from "../../geometry/pose";
import { targetAt } from "../stage/hitTest";
import type { Target } from "../stage/interaction";
import type { Stage } from "../stage/stage";

/** From the middle of the touch outwards, as far as a fingertip covers. In pixels. */
const NEAR_MISSES: readonly Point[] = [5, 10, 15].flatMap((radius) =>
  Array.from({ length: 12 }, (_, hour) => turned(radius, 0, hour * 30)),
);

/** A token can be far smaller than a finger, so a touch that only just misses a piece is moved onto it. */
export function meantBy(stage: Stage, touch: Point): Point {
  const hit = targetAt(stage, touch);
  if (isHandy(stage, hit) || (hit.kind === "space" && hit.space.arrangement === "bag")) return touch;
  const around = NEAR_MISSES.map(({ x, y }) => ({ x: touch.x + x, y: touch.y + y }));
  return around.find((point) => isHandy(stage, targetAt(stage, point))) ?? touch;
}

/** A locked tile is a part of the board, but a locked button, counter or bowl is still there to be used. */
function isHandy(stage: Stage, target: Target): boolean {
  if (!("sprite" in target)) return false;
  const { card, side, frame } = target.sprite;
  return frame === "screen" || (stage.mayHandle(card) && !(card.locked && side.kind === "tile"));
}
