import { assetArrived } from "../../cards/assets";
import { timerReading } from "../../cards/timerReading";
import { type Bounds, distance, type Point, radians } from "../../geometry/pose";
import { KINDS } from "../../protocol/kinds.generated";
import { prefersReducedMotion } from "../../styles/tokens";
import {
  canopyDrawings,
  feltDrawing,
  floorDrawings,
  marginsBeside,
  obstaclesOn,
  spacesInSight,
} from "../drawing/ground";
import { type Drawing, Layer } from "../drawing/layer";
import { flyingLast, MOST_SHADOWED, type Moment, pieceDrawings } from "../drawing/stacking";
import { toScreen, type View } from "../layout/camera";
import type { Shown } from "../layout/motion";
import { bodyKey, pieceOf } from "../layout/sprite";
import { focusDrawings } from "../stage/focus";
import { targetAt } from "../stage/hitTest";
import { litBy, type Target } from "../stage/interaction";
import { plateDrawings } from "../stage/namePlates";
import type { Stage } from "../stage/stage";
import { watchCoveredAreas } from "./coveredAreas";
import { withHighlights } from "./highlights";
import { carryNoteDrawings, landingDrawings } from "./landingMarks";
import { onlookerDrawings } from "./lookSigns";
import * as marks from "./presenceMarks";
import { lineDrawings, rulerDrawings } from "./toolMarks";

/** The camera counts as at rest, and cards are drawn sharp again, this long after it last moved. */
const SETTLE_MS = 90;
/** Where painting cannot keep up with the camera, the old image is slid about, and only painted anew this often. */
const SLIDING_REPAINT_MS = 300;
const SLOW_FRAME_MS = 30;
/** With fewer cards than this, it is not they that make a frame slow. */
const FEWEST_SLID = 40;
const POINTER_EASE_MS = 55;
const FRAME_MS = 1000 / 60;

/** For one whose look is changing, a value that equals nothing. */
const ifStill = ({ resting, sprite }: Shown) => (resting && !KINDS[sprite.side.kind].keepsTime ? sprite : Number.NaN);

/** Draws a stage on three canvases, one over the other. It asks for frames only while something is changing. */
export class Renderer {
  /** Where others' pointers are drawn, on the table. */
  readonly pointers = new Map<number, Point>();
  framesDrawn = 0;

  private readonly ground = new Layer();
  private readonly pieces = new Layer();
  private readonly raised = new Layer();
  private readonly releases: (() => void)[];
  private request = 0;
  private alarm = 0;
  private lastFrame = 0;
  private dressedWith: unknown[] = [];
  private presenceChanges = 0;
  private lastView: View | null = null;
  private viewChangedAt = 0;
  private lastPainted: { view: View; at: number; cards: number } | null = null;
  private lagging = false;
  private paintedFrom: unknown[] = [];

  constructor(
    private readonly stage: Stage,
    private readonly element: HTMLElement,
    private readonly cursorFor: (stage: Stage, hover: Target | null) => string,
  ) {
    const layers = [this.ground, this.pieces, this.raised];
    element.append(...layers.map((layer) => layer.canvas));
    const resize = () => {
      stage.resize({ width: element.clientWidth, height: element.clientHeight });
      this.drawNow();
    };
    const observer = new ResizeObserver(resize);
    observer.observe(element);
    const { client, camera, interaction } = stage;
    window.addEventListener("resize", this.wake);
    this.releases = [
      client.presence.subscribe(() => this.presenceChanges++),
      assetArrived.subscribe(() => this.paintedFrom.splice(0)),
      ...[client, client.presence, camera, interaction, assetArrived].map((source) => source.subscribe(this.wake)),
      watchCoveredAreas(element, (covered) => {
        stage.coveredAreas = covered;
        this.wake();
      }),
      () => observer.disconnect(),
      () => window.removeEventListener("resize", this.wake),
      () => cancelAnimationFrame(this.request),
      () => clearTimeout(this.alarm),
      () => element.replaceChildren(),
    ];
  }

  get idle(): boolean {
    return this.framesDrawn > 0 && !this.request;
  }

  painted(): ({ key: string } & Bounds)[] {
    return [this.ground, this.pieces, this.raised].flatMap((layer) => layer.contents());
  }

  dispose(): void {
    for (const release of this.releases) release();
  }

  private readonly wake = (): void => {
    if (this.request) return;
    this.lastFrame = 0;
    this.request = requestAnimationFrame(this.frame);
  };

  private drawNow(): void {
    cancelAnimationFrame(this.request);
    this.frame(performance.now());
  }

  private readonly frame = (now: number): void => {
    const { camera, motion, interaction, client } = this.stage;
    const elapsed = this.lastFrame ? Math.max(0, now - this.lastFrame) : FRAME_MS;
    this.lastFrame = now;
    this.request = 0;
    this.framesDrawn++;
    camera.step(elapsed);
    const { view } = camera;
    if (view !== this.lastView) this.viewChangedAt = now;
    this.lastView = view;
    const settled = now - this.viewChangedAt > SETTLE_MS;
    this.lagging = !settled && (this.lagging || elapsed > SLOW_FRAME_MS);

    const { pointer, carry, marquee, panning, selection, cut, tool, awaited } = interaction.state;
    const { editing } = this.stage;
    const hover = pointer && !carry && !marquee && !panning && !tool && !editing ? targetAt(this.stage, pointer) : null;
    const ghosts = client.presence.holds.size ? this.presenceChanges : 0;
    const hovered = hover && "sprite" in hover ? hover.sprite : null;
    const hanging = [carry, tool, tool?.kind === "place" && pointer, (carry || tool) && view];
    const inputs = [this.stage.layout(), this.stage.strip(), selection, cut, awaited, hovered, ghosts, ...hanging];
    if (inputs.some((input, index) => input !== this.dressedWith[index]))
      motion.retarget(withHighlights(this.stage, hover), view);
    this.dressedWith = inputs;
    motion.step(elapsed, view);
    const gliding = this.movePointers(elapsed);
    client.presence.ripples = client.presence.ripples.filter((ripple) => now - ripple.startedAt < marks.RIPPLE_MS);

    this.element.style.cursor = editing?.cursor() || this.cursorFor(this.stage, hover);
    this.paint(now, settled, hover);
    this.stage.drawn.emit();
    const busy = !settled || gliding || camera.moving || motion.moving || client.presence.ripples.length > 0;
    if (busy) this.request ||= requestAnimationFrame(this.frame);
    else this.wakeForTimers();
  };

  /** A running timer needs one frame each time that its reading changes, and none between. */
  private wakeForTimers(): void {
    const now = this.stage.client.now();
    let soonest = Infinity;
    for (const { sprite } of this.stage.motion.shown) {
      const { kind, details } = sprite.side;
      if (KINDS[kind].keepsTime && details) soonest = Math.min(soonest, timerReading(details, now).lasts);
    }
    clearTimeout(this.alarm);
    if (soonest < Infinity) this.alarm = window.setTimeout(this.wake, Math.ceil(soonest));
  }

  private movePointers(elapsed: number): boolean {
    const wanted = this.stage.client.presence.pointers;
    const part = prefersReducedMotion() ? 1 : 1 - Math.exp(-elapsed / POINTER_EASE_MS);
    let gliding = false;
    for (const person of this.pointers.keys()) if (!wanted.has(person)) this.pointers.delete(person);
    for (const [person, to] of wanted) {
      const from = this.pointers.get(person) ?? to;
      const arrived = distance(from, to) * this.stage.camera.view.zoom < 0.4;
      this.pointers.set(
        person,
        arrived ? to : { x: from.x + (to.x - from.x) * part, y: from.y + (to.y - from.y) * part },
      );
      gliding ||= !arrived;
    }
    return gliding;
  }

  private paint(now: number, settled: boolean, hover: Target | null): void {
    const { stage } = this;
    const { view } = stage.camera;
    const { carry, marquee } = stage.interaction.state;
    const { roster } = stage.client.state;
    for (const layer of [this.ground, this.pieces, this.raised]) layer.resize(view.viewport, devicePixelRatio);
    const moment = this.momentFor(hover);
    const { picture } = moment;
    const sites = spacesInSight(picture, view, moment.lit);
    const felt = feltDrawing(picture.welcome, view);
    const obstacles = [...obstaclesOn(stage.layout(), view), ...marginsBeside(picture.welcome, view)];
    this.ground.show([felt, ...floorDrawings(picture, sites, moment, obstacles)]);

    const lying: Shown[] = [];
    const inStrip: Shown[] = [];
    const aloft: Shown[] = [];
    for (const shown of stage.motion.shown) {
      if (shown.sprite.lift) aloft.push(shown);
      else if (shown.sprite.frame === "screen") inStrip.push(shown);
      else if (shown.flying && shown.at.scale > 1.05) aloft.push(shown);
      else lying.push(shown);
    }
    this.paintPieces(moment, lying, canopyDrawings(picture, sites), now, settled);
    this.raised.show([
      ...(carry ? landingDrawings(stage, carry) : []),
      ...lineDrawings(stage),
      ...rulerDrawings(stage),
      ...plateDrawings(stage),
      ...onlookerDrawings(stage, lying),
      ...(stage.editing?.drawings() ?? []),
      ...stage.strip().trays.flatMap((tray) => marks.trayDrawings(stage, tray)),
      ...pieceDrawings(moment, inStrip, true),
      ...pieceDrawings(moment, aloft, true),
      ...focusDrawings(stage),
      ...[...this.pointers].flatMap(([person, at]) => marks.pointerDrawings(roster, person, toScreen(view, at))),
      ...stage.client.presence.ripples.flatMap((ripple) =>
        marks.rippleDrawings(
          roster,
          ripple,
          view,
          prefersReducedMotion() ? 0.45 : (now - ripple.startedAt) / marks.RIPPLE_MS,
        ),
      ),
      ...(carry ? carryNoteDrawings(stage, carry) : []),
      ...(marquee ? [marks.marqueeDrawing(marquee)] : []),
    ]);
  }

  private momentFor(hover: Target | null): Moment {
    const { picture, camera, client, interaction } = this.stage;
    const handled = hover?.kind === "badge" && this.stage.mayHandle(pieceOf(hover.sprite)) ? hover.sprite : null;
    return {
      picture,
      view: camera.view,
      now: client.now(),
      lit: litBy(interaction.state.carry)?.id ?? 0,
      pointed: hover?.kind === "space" ? hover.space.id : 0,
      litBadge: handled && (handled.heap ? bodyKey(handled.place) : handled.key),
    };
  }

  private paintPieces(moment: Moment, lying: Shown[], canopies: Drawing[], now: number, settled: boolean): void {
    const { view } = this.stage.camera;
    const { lastPainted: painted, pieces } = this;
    // A drag or a pointer changes only the layer above, and must not cost more for all that lies below it.
    const { now: _, ...circumstances } = moment;
    const inputs = [lying.length, settled, devicePixelRatio, ...Object.values(circumstances), ...lying.map(ifStill)];
    if (inputs.every((input, index) => input === this.paintedFrom[index])) return;
    const tooMany = painted && !settled && painted.cards > (this.lagging ? FEWEST_SLID : MOST_SHADOWED);
    if (tooMany && painted.view.viewport === view.viewport && now - painted.at < SLIDING_REPAINT_MS) {
      const { x, y } = toScreen(view, painted.view);
      const shift = `translate(${x - view.viewport.width / 2}px, ${y - view.viewport.height / 2}px)`;
      const turn = radians(painted.view.angle - view.angle);
      pieces.canvas.style.transform = `${shift} rotate(${turn}rad) scale(${view.zoom / painted.view.zoom})`;
      return;
    }
    const drawings = [...pieceDrawings(moment, flyingLast(lying), settled), ...canopies];
    pieces.canvas.style.transform = "";
    pieces.show(drawings);
    this.lastPainted = { view, at: now, cards: drawings.length };
    this.paintedFrom = inputs;
  }
}
