/** Undo for the game's settings. A step is taken back by merging, so that later work and hand edits stay. */

import { type GameDocument, type Place, valueAt } from "../../editor/gameFile/form";
import { merge } from "../merge/merge";

const MOST_STEPS = 200;
const REPEAT_MS = 1_000;
const ONE_CLICK_MS = 20;

export interface Step {
  readonly before: GameDocument;
  readonly after: GameDocument;
}

export const without = (game: GameDocument, { before, after }: Step): GameDocument =>
  merge("game", after, game, before, "theirs").value as GameDocument;

export class History {
  private past: Step[] = [];
  private future: Step[] = [];
  private last = { subject: "", at: 0 };

  /** The changes of one click are one step. So are those to one number in quick succession, as by a held arrow key. */
  record(step: Step, place?: Place): void {
    const subject = place ? JSON.stringify(place) : "";
    const isRepeat = subject === this.last.subject && typeof valueAt(step.after, place ?? []) === "number";
    const pause = performance.now() - this.last.at;
    const goesOn = subject && this.last.subject && pause < (isRepeat ? REPEAT_MS : ONE_CLICK_MS);
    const before = (goesOn && this.past.pop()?.before) || step.before;
    this.past = [...this.past.slice(-MOST_STEPS), { before, after: step.after }];
    this.future = [];
    this.last = { subject, at: performance.now() };
  }

  /** What the server made of a step is part of it. With no `now`, the step was not wanted after all. */
  amend(step: Step, now: Step | null): void {
    const last = this.past.at(-1);
    if (last?.after !== step.after) return void (now && this.record(now));
    const after = now?.after ?? step.before;
    this.past = [...this.past.slice(0, -1), ...(after === last.before ? [] : [{ before: last.before, after }])];
  }

  /** Null if there is no such step. */
  walk(way: "undo" | "redo", game: GameDocument): GameDocument | null {
    const [from, to] = way === "undo" ? [this.past, this.future] : [this.future, this.past];
    const step = from.pop();
    if (!step) return null;
    const after = without(game, step);
    to.push({ before: game, after });
    this.last = { subject: "", at: 0 };
    return after;
  }
}
