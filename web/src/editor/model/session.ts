/** The editor while it is open: what is selected, the tool in hand, and the edits that are not yet answered. */

import { around, ORIGIN, overlap, type Point } from "../../geometry/pose";
import { Observable } from "../../platform/observable";
import type { Picture } from "../../protocol/picture";
import type { Command } from "../../protocol/wire.generated";
import { prefersReducedMotion } from "../../styles/tokens";
import { screenBounds, toScreen } from "../../table/layout/camera";
import { putToolDown } from "../../table/menus/annotating";
import { remembering, type Stage } from "../../table/stage/stage";
import type { Form, Place } from "../gameFile/form";
import { type Figure, gripPoint, turnedAbout, uprightAround } from "../geometry/boxes";
import type { Guide } from "../geometry/snapping";
import type { DropCheck } from "./dropCheck";
import { cellSizeFor, commandFor, type Edit, previewOf } from "./edits";
import { type Preview, previewed } from "./preview";
import { type Choice, NO_CHOICE, selectionOf, successorOf, withoutTwins } from "./selection";
import type { Stamp } from "./stamps";
import type { EditTarget } from "./target";
import { outermost, pieceIdsOf, type Thing, type Things, thingsIn } from "./things";

const SLIDE_BACK_MS = 220;
const NO_CORNERS: readonly Point[] = [];

/** What a click picks. */
export type Aim = "all" | "spaces" | "pieces";

export type EditTool = { readonly kind: "select" | "ruler" } | { readonly kind: "draw"; readonly stamp: Stamp };

export const SELECTING: EditTool = { kind: "select" };

/** What a drag or a tool shows of its outcome. */
export interface Feedback {
  readonly guides?: readonly Guide[];
  /** Spaces that are not there yet. */
  readonly ghosts?: readonly Figure[];
  readonly dropCheck?: DropCheck;
  readonly measures?: string;
  /** Where the next corner of a polygon would go. */
  readonly next?: Point;
}

export interface Note {
  readonly text: string;
  readonly at: Point;
  readonly refused: boolean;
}

export interface EditState {
  readonly choice: Choice;
  readonly aim: Aim;
  readonly tool: EditTool;
  readonly snaps: boolean;
  readonly side: "game" | "pieces" | "trash";
  /** The space bar is down. */
  readonly pans: boolean;
  /** Of the drag under way. */
  readonly held: Preview | null;
  readonly pending: readonly Preview[];
  /** Spaces that were added, until the answer comes. */
  readonly awaited: readonly Figure[];
  readonly feedback: Feedback | null;
  /** Of the polygon that is being drawn. */
  readonly corners: readonly Point[];
  readonly measure: Guide | null;
  readonly note: Note | null;
}

export class EditSession extends Observable<EditState> {
  readonly stage: Stage;

  readonly things: () => Things = remembering(
    () => [this.stage.picture, this.target.plan.state],
    () => thingsIn(this.stage.picture, this.stage.layout(), this.target.plan.state),
  );

  readonly selection: () => readonly Thing[] = remembering(
    () => [this.things(), this.state.choice],
    () => withoutTwins(selectionOf(this.things(), this.state.choice), this.form.atTable),
  );

  readonly shown: () => Picture = remembering(
    () => [this.stage.client.state.picture, this.state.pending, this.state.held],
    () => {
      const { pending, held } = this.state;
      return [...pending, ...(held ? [held] : [])].reduce(previewed, this.stage.client.state.picture);
    },
  );

  /** While something that was made is waited for: all that was there before. */
  private older: ReadonlySet<string> | null = null;

  /** What the next paste moves, while the clipboard still holds `clip`. */
  cut: { readonly clip: string | null; readonly things: readonly Thing[] } | null = null;

  private lastSelection: readonly Thing[] = [];

  constructor(readonly target: EditTarget) {
    super({
      choice: NO_CHOICE,
      aim: "all",
      tool: SELECTING,
      snaps: true,
      side: "game",
      pans: false,
      held: null,
      pending: [],
      awaited: [],
      feedback: null,
      corners: [],
      measure: null,
      note: null,
    });
    this.stage = target.stage;
  }

  get form(): Form {
    return this.target.plan.state.form;
  }

  /** The selection, without what another of it takes along. */
  get movers(): Thing[] {
    return outermost(this.things(), this.selection());
  }

  /** Where the pointer is on the table, or else the middle of the view. */
  get here(): Point {
    return this.stage.pointerOnTable ?? this.stage.camera.view;
  }

  /** Keeps up with the target, until what it returns is called. */
  follow(): () => void {
    const { client, interaction } = this.stage;
    let steps = this.target.plan.state.pieces;
    const refresh = () => {
      const { pieces } = this.target.plan.state;
      if (pieces !== steps && this.state.choice.kind === "picked" && !this.older) {
        this.pick(this.lastSelection.map((old) => successorOf(this.things(), old)));
      }
      steps = pieces;
      this.selectNew();
      this.emit();
    };
    const releases = [
      client.subscribe(refresh),
      this.target.plan.subscribe(refresh),
      client.refused.subscribe(({ reason }) => this.tell(reason, true)),
      interaction.subscribe(() => interaction.state.tool && this.update({ tool: SELECTING, corners: NO_CORNERS })),
      this.subscribe(() => this.showOnStage()),
    ];
    return () => {
      for (const release of releases) release();
      this.stage.select([]);
      interaction.update({ cut: new Set() });
    };
  }

  pick(things: readonly Thing[]): void {
    this.older = null;
    this.update({ choice: { kind: "picked", things: things.map(({ key, name }) => ({ key, name })) } });
  }

  readonly show = (place: Place): void => {
    this.older = null;
    this.update({ choice: { kind: "place", place } });
    const [{ camera }, [thing]] = [this.stage, this.selection()];
    if (!thing || overlap(around(toScreen(camera.view, thing.box), 0), screenBounds(camera.view))) return;
    camera.place(thing.box, toScreen(camera.view, camera.view), camera.view.zoom, true);
  };

  takeUp(tool: EditTool): void {
    putToolDown(this.stage);
    this.update({ tool, corners: [], measure: null, feedback: null, note: null });
  }

  tell(text: string, refused = false, at = this.here): void {
    this.update({ note: { text, at: { x: at.x, y: at.y }, refused } });
  }

  /** Says whether it was done. A refusal is told at that point of the table. */
  async act(command: Command | null, at = this.belowSelection()): Promise<boolean> {
    if (!command) return true;
    this.update({ note: null });
    const refusal = await this.stage.client.attempt(command);
    if (refusal) this.tell(refusal.reason, true, at);
    return !refusal;
  }

  /** The ghosts stand in for new spaces meanwhile. What it makes is then selected. */
  async make(command: Command | null, at: Point, ghosts: readonly Figure[] = []): Promise<boolean> {
    const older = this.identities();
    this.update({ awaited: [...this.state.awaited, ...ghosts] });
    const done = await this.act(command, at);
    this.update({ awaited: this.state.awaited.filter((ghost) => !ghosts.includes(ghost)) });
    if (done) this.expectNew(older);
    return done;
  }

  /** What appears next will be selected. */
  expectNew(older = this.identities()): void {
    this.older = older;
    this.selectNew();
  }

  /** It shows at once, and slides back if it is refused. */
  async edit(edits: readonly Edit[]): Promise<void> {
    const cell = cellSizeFor(edits[0], this.form);
    if (cell) this.form.set(...cell);
    const command = cell ? null : commandFor(edits, this.form.atTable);
    if (!command) return this.update({ held: null, feedback: null });
    // Its place changes if it goes into another space.
    this.pick(this.selection());
    let preview = previewOf(edits);
    const replace = (next: Preview | null) => {
      this.update({ pending: this.state.pending.flatMap((each) => (each === preview ? (next ?? []) : each)) });
      preview = next ?? preview;
    };
    this.update({ held: null, feedback: null, pending: [...this.state.pending, preview] });
    if (!(await this.act(command)) && !prefersReducedMotion()) {
      const start = performance.now();
      for (let left = 1; left > 0; left = 1 - (performance.now() - start) / SLIDE_BACK_MS) {
        replace({ ...preview, part: left ** 3 });
        await new Promise(requestAnimationFrame);
      }
    }
    replace(null);
  }

  /** Just under it on the screen, so that a note does not hide what it is about. */
  private belowSelection(): Point {
    const { heading } = this.stage.camera;
    const boxes = this.selection().map(({ box }) => turnedAbout(box, ORIGIN, -heading));
    return boxes.length ? gripPoint(turnedAbout(uprightAround(boxes), ORIGIN, heading), [0, 1]) : this.here;
  }

  private identify({ key, name }: Thing): string {
    return this.form.atTable ? key : name;
  }

  identities(): Set<string> {
    return new Set(this.things().all.map((thing) => this.identify(thing)));
  }

  private selectNew(): void {
    const { older } = this;
    if (!older) return;
    const made = this.things().all.filter((thing) => !older.has(this.identify(thing)));
    if (made.length && (this.form.atTable || made.every(({ place }) => place)))
      this.pick(outermost(this.things(), made));
  }

  private showOnStage(): void {
    const { stage } = this;
    this.lastSelection = this.selection();
    const [ids, { selection }] = [pieceIdsOf(this.selection()), stage.interaction.state];
    if (ids.length !== selection.size || ids.some((id) => !selection.has(id))) stage.select(ids);
    // Eased, they would trail behind the space that carries them.
    if (this.state.held) stage.motion.land(stage.layout().sprites.map(({ key }) => key));
    stage.interaction.emit();
  }
}
