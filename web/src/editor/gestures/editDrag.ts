import type { Point } from "../../geometry/pose";
import { tidy } from "../../geometry/units";
import type { Picture } from "../../protocol/picture";
import { fromScreen } from "../../table/layout/camera";
import type { Gesture, Modifiers } from "../../table/stage/gesture";
import { checkDrop } from "../model/dropCheck";
import { type Edit, previewOf } from "../model/edits";
import type { EditSession, Feedback } from "../model/session";
import { isSpace, type Thing, type Things } from "../model/things";

/** What a drag comes to with the pointer at a point of the table. */
export type Outcome = (at: Point, keys: Modifiers) => Feedback & { readonly edits: readonly Edit[] };

export const millimetres = (length: number): string => String(tidy(Math.round(length * 10) / 10));

/** Any drag that edits the selection: it shows the outcome as it goes, and asks for it on release. */
export class EditDrag implements Gesture {
  private edits: readonly Edit[] = [];
  private readonly things: Things;
  private readonly picture: Picture;
  private readonly moving: readonly Thing[];

  constructor(
    private readonly session: EditSession,
    private readonly outcome: Outcome,
  ) {
    [this.things, this.picture, this.moving] = [session.things(), session.stage.picture, session.movers];
  }

  move(to: Point, keys: Modifiers = {}): Gesture {
    const { session, moving } = this;
    const { edits, ...feedback } = this.outcome(fromScreen(session.stage.camera.view, to), keys);
    const spaces = edits.filter(({ thing }) => isSpace(thing) && moving.includes(thing));
    const dropChecks = spaces.map(({ figures }) => checkDrop(this.picture, this.things, figures, moving));
    const dropCheck = dropChecks.find(({ refused }) => refused) ?? dropChecks[0];
    this.edits = edits;
    session.update({ held: previewOf(edits), feedback: { dropCheck, ...feedback }, note: null });
    return this;
  }

  release(): void {
    this.session.edit(this.edits);
  }

  cancel(): void {
    this.session.update({ held: null, feedback: null });
  }
}
