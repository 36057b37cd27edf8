import { writingFontsVersion } from "../../cards/pen";
import { bridgeReplacedArt } from "../../cards/replacedArt";
import type { TableClient } from "../../connection/tableClient";
import { type Bounds, type Point, type Size, turnBetween } from "../../geometry/pose";
import { Observable, Signal } from "../../platform/observable";
import { isProvisional } from "../../prediction/model/draft";
import { mayReach, piecesNamed } from "../../protocol/contents";
import { NO_PICTURE, OPEN_TABLE, type Picture } from "../../protocol/picture";
import type { Command, PieceView, SeatView } from "../../protocol/wire.generated";
import { setSeatColors } from "../../styles/tokens";
import { Camera, fromScreen } from "../layout/camera";
import { fannedOut, withClusters } from "../layout/clusters";
import { isStripEmpty, layOutStrip, type Strip, stripHeight, trayAt } from "../layout/handStrip";
import { layOutTable } from "../layout/layout";
import { Motion } from "../layout/motion";
import type { Layout, Sprite } from "../layout/sprite";
import { focusOn, viewAngle, viewAngles } from "../layout/viewpoint";
import type { Editing } from "./editing";
import { aimOf } from "./focus";
import { IDLE, type Interaction, NOTHING, type Tool } from "./interaction";
import { NO_OVERLAYS, type Overlays } from "./overlays";
import { type Touch, UNTOUCHED } from "./touch";

/** Recomputes only when one of the inputs is no longer the same object. */
export function remembering<Value>(inputs: () => unknown[], compute: () => Value): () => Value {
  let last: { inputs: unknown[]; value: Value } | undefined;
  return () => {
    const now = inputs();
    if (!last?.inputs.every((input, index) => input === now[index])) last = { inputs: now, value: compute() };
    return last.value;
  };
}

/** The table as one player has it before them: what the renderer draws, the gestures alter and the panels read. */
export class Stage {
  readonly camera = new Camera();
  readonly motion = new Motion();
  readonly touch = new Observable<Touch>(UNTOUCHED);
  readonly interaction = new Observable<Interaction>(IDLE);
  readonly overlays = new Observable<Overlays>(NO_OVERLAYS);
  /** After each frame. */
  readonly drawn = new Signal();

  private readonly asItLies: () => Layout = remembering(
    // Words on the felt are measured in their font.
    () => [this.picture, this.client.state.roster.seats, writingFontsVersion()],
    () => withClusters(layOutTable(this.picture, this.client.state.roster.seats)),
  );

  readonly layout: () => Layout = remembering(
    () => [this.asItLies(), this.interaction.state.fan],
    () => fannedOut(this.asItLies(), this.interaction.state.fan, this.camera.heading),
  );

  readonly strip: () => Strip = remembering(
    () => [this.picture, this.camera.view.viewport, this.carried, this.opening?.space, this.opening?.index],
    () => layOutStrip(this.picture, this.camera.view.viewport, this.carried, this.opening),
  );

  /** What the page's buttons and notes cover. */
  coveredAreas: readonly Bounds[] = [];

  editing: Editing | null = null;

  private viewpoint = "";
  private reserved = 0;
  private followed = NO_PICTURE;

  constructor(readonly client: TableClient) {
    client.subscribe(() => this.followTable());
  }

  get picture(): Picture {
    const { picture } = this.client.state;
    return this.editing?.shown(picture) ?? picture;
  }

  /** The angle at which a card reads the right way for this player. */
  get upright(): number {
    return viewAngle(this.picture.welcome, this.place);
  }

  /** Where the pointer, or the focus, is on the table. Null while it is over the strip or a panel, or out of the window. */
  get pointerOnTable(): Point | null {
    const { focus } = this.interaction.state;
    const pointer = focus ? aimOf(this)?.at : this.interaction.state.pointer;
    return pointer && !trayAt(this.strip(), pointer) ? fromScreen(this.camera.view, pointer) : null;
  }

  get selected(): PieceView[] {
    return piecesNamed(this.picture, this.interaction.state.selection);
  }

  mayHandle(piece: PieceView | undefined): piece is PieceView {
    if (!piece || isProvisional(piece) || piece.space < OPEN_TABLE) return false;
    const { presence } = this.client;
    return (
      mayReach(this.picture, piece.space) && !presence.isHeld(piece.id) && !(piece.pile && presence.isHeld(piece.pile))
    );
  }

  select(ids: Iterable<number>): void {
    const selection = new Set(ids);
    this.interaction.update({ selection: selection.size ? selection : NOTHING });
  }

  setTool(tool: Tool | null): void {
    this.interaction.update({ tool, measured: null });
  }

  /** Acts, and shows a stand-in for the piece that it makes, if the prediction has none. */
  async actShowing(command: Command, standIn: Sprite): Promise<void> {
    const { client, interaction } = this;
    const before = this.picture;
    const answer = client.attempt(command);
    if (this.picture.pieces.size === before.pieces.size && this.picture.counts === before.counts) {
      interaction.update({ awaited: [...interaction.state.awaited, standIn] });
    }
    const refusal = await answer;
    interaction.update({ awaited: interaction.state.awaited.filter((sprite) => sprite !== standIn) });
    if (refusal) client.refused.emit(refusal);
  }

  /** To the next of its angles, anticlockwise. */
  turnView(): void {
    const turns = viewAngles(this.picture, this.place).map((angle) => turnBetween(angle, this.camera.heading));
    this.camera.turn(-Math.min(...turns.filter((turn) => turn > 0.5)));
  }

  resize(viewport: Size): void {
    const seated = this.client.state.roster.seats.length > (this.picture.welcome.seat ? 1 : 0);
    this.reserved = stripHeight(this.picture, viewport);
    this.camera.frame(viewport, { table: this.picture.welcome, stripHeight: this.reserved, hasOthers: seated });
  }

  private get place(): SeatView | undefined {
    return this.client.state.roster.seats[this.picture.welcome.seat - 1];
  }

  private get carried(): ReadonlySet<number> {
    return this.interaction.state.carry?.ids ?? NOTHING;
  }

  private get opening() {
    const destination = this.interaction.state.carry?.destination;
    return destination?.kind === "strip" ? { space: destination.space.id, index: destination.index } : undefined;
  }

  private followTable(): void {
    if (this.client.state.phase !== "playing") return;
    const { picture } = this.client.state;
    if (picture.welcome !== this.followed.welcome) bridgeReplacedArt(this.followed, picture);
    setSeatColors(picture.welcome.colors);
    this.followed = picture;
    const { seat, width, height } = this.picture.welcome;
    const { viewport } = this.camera.view;
    const viewpoint = [seat, this.upright, width, height, this.client.state.roster.seats.length > 1].join();
    if (viewpoint !== this.viewpoint || this.reserved !== stripHeight(this.picture, viewport)) {
      const before = this.camera.view.angle;
      this.resize(viewport);
      const eased = this.viewpoint !== "" && before !== this.upright;
      this.camera.fit(this.upright, eased, this.editing ? undefined : focusOn(this.picture, this.layout()));
      this.viewpoint = viewpoint;
    }
    if (!isStripEmpty(this.picture)) this.camera.makeRoomForStrip();
    const kept = this.selected.filter(
      (piece) => piece.space >= OPEN_TABLE && !piece.pile && mayReach(this.picture, piece.space),
    );
    if (kept.length < this.interaction.state.selection.size) this.select(kept.map((piece) => piece.id));
  }
}
