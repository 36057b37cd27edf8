/** The short movement that a piece makes on the spot when what it shows changes. */

import type { Look } from "../../cards/look";
import { KINDS } from "../../protocol/kinds.generated";
import { NO_DETAILS } from "../../protocol/wire.generated";
import type { Sprite } from "./sprite";

const DURATIONS_MS = { flip: 200, tumble: 520, pulse: 170 };
const TUMBLE_BOUNCES = 3;
const PULSE_DEPTH = 0.08;

export interface ChangeAnimation {
  readonly kind: keyof typeof DURATIONS_MS;
  readonly from: Look;
  /** From 0 to 1. */
  readonly progress: number;
}

/** How a piece is drawn at one moment of it. */
export interface Stance {
  readonly side: Look;
  /** Of its width alone. */
  readonly squeeze: number;
  readonly growth: number;
  readonly spin: number;
}

export function changeAnimationBetween(old: Sprite, now: Sprite): ChangeAnimation | null {
  const kind = kindOfChange(old, now);
  return kind && { kind, from: old.side, progress: 0 };
}

/** Faces are sent afresh after a reconnection, so it is not they that are compared. */
function kindOfChange(old: Sprite, now: Sprite): ChangeAnimation["kind"] | null {
  const { kind, seen } = now.side;
  if (old.side.seen !== seen) return "flip";
  if (now.isBody || !old.card || !now.card) return null;
  if (old.card.card !== now.card.card) return "flip";
  const [was, is] = [old.side.details ?? NO_DETAILS, now.side.details ?? NO_DETAILS];
  if (was.uses !== is.uses && KINDS[kind].rolls) return "tumble";
  if (old.card.state !== now.card.state) return KINDS[kind].hasPages ? "flip" : "pulse";
  return was.uses !== is.uses || was.value !== is.value ? "pulse" : null;
}

/** Null once it is over. */
export function progressed(changeAnimation: ChangeAnimation, elapsedMs: number): ChangeAnimation | null {
  const progress = changeAnimation.progress + elapsedMs / DURATIONS_MS[changeAnimation.kind];
  return progress < 1 ? { ...changeAnimation, progress } : null;
}

export function stanceOf(side: Look, changeAnimation: ChangeAnimation | null): Stance {
  const still = { side, squeeze: 1, growth: 1, spin: 0 };
  if (!changeAnimation) return still;
  const { kind, from, progress } = changeAnimation;
  if (kind === "pulse") return { ...still, growth: 1 - PULSE_DEPTH * Math.sin(progress * Math.PI) };
  const shown = progress < 0.5 ? from : side;
  if (kind === "flip") return { ...still, side: shown, squeeze: Math.abs(Math.cos(progress * Math.PI)) };
  const left = 1 - progress;
  const bounce = Math.abs(Math.sin(progress * Math.PI * TUMBLE_BOUNCES)) * left;
  return { side: shown, squeeze: 1 - 0.45 * bounce, growth: 1 + 0.45 * bounce, spin: -720 * left ** 2 };
}
