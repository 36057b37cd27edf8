import { clamp, type Point } from "../../geometry/pose";
import type { Stage } from "../stage/stage";
import { dragChoiceAt } from "../stage/touch";

/** In pixels. */
const BAND = 36;
const FASTEST_PER_MS = 0.5;
/** A finger that is only passing, as from the hand to the table, moves nothing. */
const REST_MS = 350;
const LONGEST_FRAME_MS = 50;

/** A second finger would end the drag, so one that rests at the edge of a close view slides the table instead. */
export class EdgePanning {
  private request = 0;
  private restedMs = 0;
  private lastFrame = 0;

  /** `slid` is told after each step, as another part of the table is then under the finger. */
  constructor(
    private readonly stage: Stage,
    private readonly slid: (finger: Point) => void,
  ) {}

  /** After the finger has moved. It stops by itself. */
  wake(): void {
    if (this.request) return;
    this.restedMs = 0;
    this.lastFrame = performance.now();
    this.request = requestAnimationFrame(this.frame);
  }

  private readonly frame = (now: number): void => {
    const { camera, interaction, touch } = this.stage;
    const { carry } = interaction.state;
    this.request = 0;
    if (!touch.state.inUse || carry?.destination.kind !== "table" || dragChoiceAt(carry.pointer)) return;
    const { left, top, right, bottom } = camera.clearPart;
    const depth = (at: number, low: number, high: number) =>
      clamp((at - clamp(at, low + BAND, high - BAND)) / BAND, -1, 1);
    const way = { x: depth(carry.pointer.x, left, right), y: depth(carry.pointer.y, top, bottom) };
    if (!way.x && !way.y) return;
    const elapsed = clamp(now - this.lastFrame, 1, LONGEST_FRAME_MS);
    this.lastFrame = now;
    this.restedMs += elapsed;
    if (this.restedMs > REST_MS) {
      if (!camera.reveal({ x: way.x * elapsed * FASTEST_PER_MS, y: way.y * elapsed * FASTEST_PER_MS })) return;
      this.slid(carry.pointer);
    }
    this.request = requestAnimationFrame(this.frame);
  };
}
