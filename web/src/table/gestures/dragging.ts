import type { Point } from "../../geometry/pose";
import { tidy, tidyAngle } from "../../geometry/units";
import { gatheringAt, landingOf, offersToAttach } from "../../prediction/actions/move";
import { EXHAUSTED_TURN, frameOf, poseOf } from "../../prediction/model/poses";
import { runsOn } from "../../prediction/model/riders";
import { inWholeSteps, nearestStep, stepOf } from "../../prediction/model/squaring";
import { piecesIn, piecesNamed, topCard } from "../../protocol/contents";
import { componentOf } from "../../protocol/picture";
import type { Move, SpaceOutline } from "../../protocol/wire.generated";
import { fromScreen } from "../layout/camera";
import { layOutStrip, slotNearest, trayAt } from "../layout/handStrip";
import { facesViewer } from "../layout/seats";
import { carriedSprites } from "../render/heldSprites";
import { nextWay, USUAL_WAY, type Way } from "../stage/dropChoices";
import type { Gesture } from "../stage/gesture";
import { handAt } from "../stage/hitTest";
import { type Carry, type Destination, dropPreviewOf, type Held } from "../stage/interaction";
import type { Stage } from "../stage/stage";
import { shortcutOf, turnFor } from "./shortcuts";

/** Pieces hang from the pointer. */
export class Dragging implements Gesture {
  private readonly ids: ReadonlySet<number>;
  private pointer: Point = { x: 0, y: 0 };
  private way = USUAL_WAY;
  private faceUp: boolean | null = null;
  private turn = 0;
  /** The angles that the others were last told of, or null while they know of no hold. */
  private shared: string | null = null;

  constructor(
    private readonly stage: Stage,
    private readonly held: readonly Held[],
  ) {
    this.ids = new Set(held.map(({ piece }) => piece.id));
  }

  move(to: Point): Gesture {
    this.pointer = to;
    const carry = this.carry();
    // Sorting one's hand is nobody else's business, so the hold starts only once the cards are over the table.
    if (carry.destination.kind !== "strip" && this.shared !== carry.angles.join()) this.hold(carry.angles);
    this.stage.interaction.update({ carry });
    return this;
  }

  release(at: Point): void {
    this.pointer = at;
    const { client, motion, interaction } = this.stage;
    const carry = this.carry();
    const { destination } = carry;
    if (destination.kind === "table") {
      if (destination.landing) motion.land(carriedSprites(this.stage, carry).map(({ key }) => key));
      client.act(this.command(destination.gathered));
    } else if (destination.kind !== "back") {
      this.send(destination.space, destination.kind === "strip" ? destination.index : null);
    }
    if (this.held.some(({ piece }) => this.stage.picture.pieces.get(piece.id)?.space !== piece.space))
      this.stage.select([]);
    interaction.update({ carry: null });
  }

  cancel(): void {
    if (this.shared !== null) this.stage.client.hold([]);
    this.stage.interaction.update({ carry: null });
  }

  survives(): boolean {
    const { picture, interrupted } = this.stage.client.state;
    if (interrupted) this.shared = null;
    const intact = this.held.every(({ piece }) => picture.pieces.get(piece.id)?.space === piece.space);
    if (intact) this.move(this.pointer);
    return intact;
  }

  key(event: KeyboardEvent): boolean {
    const key = shortcutOf(event);
    const by = turnFor(event);
    if (by) {
      this.turnBy(by);
    } else if (key === "tab") {
      const carry = this.carry();
      this.choose(nextWay(this.way, dropPreviewOf(carry)?.choice, event.shiftKey ? -1 : 1, carry.mayAttach));
    } else if (key === "u") {
      this.choose({ ...this.way, mode: this.way.mode === "under" ? "pile" : "under" });
    } else if (key === "f" && this.mayFlip()) {
      this.flip();
    } else return false;
    return true;
  }

  choose(way: Way): void {
    this.way = way;
    this.move(this.pointer);
  }

  turnBy(angle: number): void {
    const [destination, lead] = [this.aim(), this.held[0]?.piece];
    const space = destination.kind === "table" ? destination.landing?.space : undefined;
    this.turn = (this.turn + inWholeSteps(angle, lead ? stepOf(this.stage.picture, lead, space) : 0)) % 360;
    this.move(this.pointer);
  }

  flip(): void {
    this.faceUp = !(this.faceUp ?? this.leadFaceUp());
    this.move(this.pointer);
  }

  private carry(): Carry {
    const { held, ids, pointer, way, faceUp } = this;
    const destination = this.aim();
    const angles = held.map((each) => this.angleAt(destination, each));
    const { picture, client } = this.stage;
    const mayAttach = destination.kind === "table" && offersToAttach(picture, this.command(true), client.presence.held);
    return { held, angles, ids, pointer, ...way, faceUp, destination, mayAttach };
  }

  /** A piece hangs at the angle that it will land at, so that letting go holds no surprise. */
  private angleAt(destination: Destination, { piece, rotation }: Held): number {
    const { picture } = this.stage;
    const { space, onto, attaching } = (destination.kind === "table" && destination.landing) || {};
    const followsLead = piece === this.held[0]?.piece || (destination.kind === "table" && destination.gathered);
    const lying = dropPreviewOf({ destination })?.lying.get(piece.id);
    if (lying) return lying.pose.rotation;
    if (attaching) return attaching.host.pose.rotation + (piece.exhausted ? EXHAUSTED_TURN : 0);
    if (onto) return poseOf(picture, onto).rotation;
    const [frame, step] = [space ? frameOf(picture, space).rotation : 0, stepOf(picture, piece, space)];
    const free = frame + nearestStep(rotation + this.turn - frame, step);
    if (!space || space.rotate === "keep" || !followsLead) return free;
    const kept = space.id === piece.space && space.rotate === "follow" ? piece.turn : 0;
    return frame + nearestStep(kept + this.turn, step) + (piece.exhausted ? EXHAUSTED_TURN : 0);
  }

  private leadFaceUp(): boolean {
    const lead = this.held[0];
    return lead !== undefined && topCard(this.stage.picture, lead.piece).faceUp;
  }

  mayFlip(): boolean {
    const { picture } = this.stage;
    return this.held.some(({ piece }) => componentOf(picture, piece.component).twoSided);
  }

  private hold(angles: readonly number[]): void {
    this.shared = this.stage.client.state.interrupted ? null : angles.join();
    this.stage.client.hold(
      this.held.map(({ piece, x, y }, index) => ({
        piece: piece.id,
        dx: tidy(x),
        dy: tidy(y),
        rotation: tidyAngle(angles[index] ?? 0),
      })),
    );
  }

  private command(gathered: boolean): Move {
    const at = fromScreen(this.stage.camera.view, this.pointer);
    const drops = this.held.map((each) => {
      const { x, y } = (gathered && this.held[0]) || each;
      return { piece: each.piece.id, x: tidy(at.x + x), y: tidy(at.y + y) };
    });
    return {
      do: "move",
      drops,
      mode: this.way.mode,
      attach: this.way.attach,
      row: this.way.row === null ? null : this.way.row + 1,
      faceUp: this.faceUp,
      turn: this.turn,
      upright: tidyAngle(this.stage.camera.heading),
    };
  }

  private aim(): Destination {
    const { stage, pointer } = this;
    const tray = trayAt(stage.strip(), pointer);
    if (tray && facesViewer(stage.picture, tray.space)) return { kind: "seat", space: tray.space };
    if (tray) {
      const opening = { space: tray.space.id, index: 0 };
      const opened = trayAt(layOutStrip(stage.picture, stage.camera.view.viewport, this.ids, opening), pointer) ?? tray;
      return { kind: "strip", space: tray.space, index: slotNearest(opened, pointer), scale: tray.scale };
    }
    const hand = handAt(stage, pointer);
    if (hand) return { kind: "seat", space: hand };
    const { held } = stage.client.presence;
    // Spread out, a wide group would be pushed back from the edge, and so could never reach a deck that lies near it.
    const together = this.held.length > 1 ? gatheringAt(stage.picture, this.command(true), held) : null;
    return {
      kind: "table",
      landing: together ?? landingOf(stage.picture, this.command(false), held),
      gathered: together !== null,
    };
  }

  private send(space: SpaceOutline, index: number | null): void {
    const { client, picture } = this.stage;
    const runs = runsOn(picture, piecesNamed(picture, this.ids), client.presence.held);
    const pieces = [...this.ids, ...[...runs.keys()].map(({ id }) => id)];
    const there = piecesIn(picture, space.id);
    const staying = there.filter((piece) => !this.ids.has(piece.id));
    const reordering = there.length - staying.length === pieces.length;
    const depth = index === null || space.arrangement === "stack" ? null : Math.max(0, staying.length - index);
    const unmoved =
      reordering && (index === null || there.slice(index, index + pieces.length).every(({ id }) => this.ids.has(id)));
    if (unmoved) this.cancel();
    else client.act({ do: "send", pieces, space: space.id, depth });
    if (reordering && this.faceUp === !this.leadFaceUp()) client.act({ do: "flip", pieces });
  }
}
