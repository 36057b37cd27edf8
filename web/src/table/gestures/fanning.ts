import { type Point, within } from "../../geometry/pose";
import { boundsOfFan } from "../layout/clusters";
import { targetAt } from "../stage/hitTest";
import type { Stage } from "../stage/stage";

/** A pointer that is only passing opens nothing. */
const DWELL_MS = 300;
/** In pixels. */
const PITCH = 28;

/** Opens a cluster of pieces under a resting pointer or a tap, and closes it again. */
export class Fanning {
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly stage: Stage) {}

  /** For a mouse that holds nothing. Null is off the table. */
  hover(at: Point | null): void {
    this.forget();
    this.closeUnless(at);
    if (at) this.timer = setTimeout(() => this.open(at), DWELL_MS);
  }

  /** Says whether it opened one. A selection is dragged as it lies, so nothing fans out while there is one. */
  open(at: Point): boolean {
    const { stage } = this;
    const { fan, carry, tool } = stage.interaction.state;
    if (fan || carry || tool || stage.editing || stage.selected.length) return false;
    const target = targetAt(stage, at);
    const cluster = target.kind === "card" ? target.sprite.cluster : undefined;
    if (cluster === undefined) return false;
    const { viewport, zoom } = stage.camera.view;
    stage.interaction.update({ fan: { cluster, toward: at.x > viewport.width * 0.6 ? -1 : 1, pitch: PITCH / zoom } });
    return true;
  }

  closeUnless(at: Point | null): void {
    const { interaction, camera } = this.stage;
    const { fan } = interaction.state;
    if (fan && !(at && within(boundsOfFan(this.stage.layout(), fan, camera.view), at)))
      interaction.update({ fan: null });
  }

  forget(): void {
    clearTimeout(this.timer);
  }
}
