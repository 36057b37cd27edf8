/** Undo for the game's settings. A step is taken back by merging, so that later work and hand edits stay. */

import type { GameDocument } from "../../editor/form";
import { merge } from "../merge";

const MOST_STEPS = 200;
const TYPING_PAUSE_MS = 1_000;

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

  /** Changes to one `subject` in quick succession, as in typing, are one step. So are those of one click. */
  record(step: Step, subject = ""): void {
    const pause = performance.now() - this.last.at;
    const goesOn = subject && this.last.subject && pause < (subject === this.last.subject ? TYPING_PAUSE_MS : 20);
    const before = (goesOn && this.past.pop()?.before) || step.before;
    this.past = [...this.past.slice(-MOST_STEPS), { before, after: step.after }];
    this.future = [];
    this.last = { subject, at: performance.now() };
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
