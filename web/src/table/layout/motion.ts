/** All of the table's animation: each sprite eases from where it was last drawn to where it now belongs. */

import { turnBetween } from "../../geometry/pose";
import { prefersReducedMotion } from "../../styles/tokens";
import { reframed, type View } from "./camera";
import { trace } from "./cardTracking";
import { type ChangeAnimation, changeAnimationBetween, progressed } from "./changeAnimation";
import type { Layout, Placement, Sprite } from "./sprite";

const EASE_MS = 55;
const HELD_EASE_MS = 35;
const FADE_MS = 160;
const COVERED_MS = 260;
const MIX_MS = 420;
const STAGGER_MS = 28;
const LONGEST_STAGGER_MS = 420;
/** Beyond this many comings and goings in one change, matching them up costs more than it shows. */
const MOST_TRACED = 400;

/** A sprite as it is drawn in this frame. */
export interface Shown {
  sprite: Sprite;
  at: Placement;
  lift: number;
  opacity: number;
  changeAnimation: ChangeAnimation | null;
  /** While its heap is shuffled: from 0 to 1. */
  mixing: number | null;
  delayMs: number;
  /** It changed place, and passes over the other cards until it arrives. */
  flying: boolean;
  resting: boolean;
  /** Once it is no longer in the picture: how much longer it is drawn. */
  remainingMs: number | null;
}

export class Motion {
  /** From the bottom. */
  shown: Shown[] = [];
  private byKey = new Map<string, Shown>();
  private places: Layout["places"] | null = null;
  private landing = new Set<string>();

  get moving(): boolean {
    return this.shown.some((each) => !each.resting);
  }

  /** These were just dropped by this player, and go straight to their places. */
  land(keys: Iterable<string>): void {
    this.landing = new Set(keys);
  }

  retarget({ sprites, places }: Layout, view: View): void {
    const previous = this.byKey;
    const appeared = sprites.filter((sprite) => !previous.has(sprite.key));
    const keys = new Set(sprites.map((sprite) => sprite.key));
    const vanished = [...previous.values()].map(({ sprite }) => sprite).filter((sprite) => !keys.has(sprite.key));
    const changes = appeared.length + vanished.length;
    const traced = this.places && changes > 0 && changes <= MOST_TRACED && !prefersReducedMotion();
    const moved = sprites.flatMap((sprite) => {
      const old = traced && previous.get(sprite.key)?.sprite;
      return old && old.place !== sprite.place ? [[old, sprite]] : [];
    });
    const found = traced && this.places ? trace(appeared, vanished, this.places, places, moved) : null;
    const stagger = Math.min(STAGGER_MS, LONGEST_STAGGER_MS / (found?.origins.size || 1));
    let flown = 0;

    this.byKey = new Map();
    for (const sprite of sprites) {
      const ancestor = found?.heirs.get(sprite) ?? sprite;
      const origin = found?.origins.get(sprite);
      let shown = previous.get(ancestor.key);
      if (!shown) {
        shown = fresh(sprite, origin ?? sprite);
        if (origin && origin !== sprite) Object.assign(shown, { flying: true, delayMs: flown++ * stagger });
        // A line that was just drawn is on the screen already, and would blink.
        if (found && !origin && !sprite.isBody && sprite.side.kind !== "annotation") shown.opacity = 0;
      }
      if (shown.sprite !== sprite || shown.at.frame !== sprite.frame) redirect(shown, sprite, view);
      if (this.landing.has(ancestor.key)) {
        shown.at = { ...shown.at, x: sprite.x, y: sprite.y, rotation: sprite.rotation };
        shown.flying = false;
      }
      if (found?.mixed.has(sprite.key)) shown.mixing = 0;
      this.byKey.set(sprite.key, shown);
    }

    const inherited = new Set(found?.heirs.values());
    const leaving = this.shown.filter((each) => each.remainingMs !== null);
    for (const old of found ? vanished : []) {
      const shown = previous.get(old.key);
      if (!shown || old.isBody || inherited.has(old)) continue;
      const fate = found?.fates.get(old);
      const { frame, x, y, rotation, scale } = fate ?? old;
      redirect(shown, { ...old, frame, x, y, rotation, scale, lift: 0, ring: undefined, pin: undefined }, view);
      shown.remainingMs = fate === undefined ? FADE_MS : COVERED_MS;
      if (fate !== null || !this.landing.size) leaving.push(shown);
    }
    this.shown = inDrawingOrder([...this.byKey.values()], leaving);
    this.places = places;
    this.landing = new Set();
  }

  step(elapsedMs: number, view: View): void {
    const instant = prefersReducedMotion();
    for (const each of this.shown) if (!each.resting) advance(each, instant ? Infinity : elapsedMs, view);
    if (this.shown.some(isSpent)) this.shown = this.shown.filter((each) => !isSpent(each));
  }
}

const isSpent = ({ remainingMs }: Shown): boolean => remainingMs !== null && remainingMs <= 0;

/** A card that is leaving its heap's top, or joining its bottom, lies between the heap's body and its top card. */
function inDrawingOrder(staying: Shown[], leaving: Shown[]): Shown[] {
  for (const shown of leaving) {
    const { x, y } = shown.sprite;
    const body = staying.findIndex(({ sprite }) => sprite.isBody && sprite.x === x && sprite.y === y);
    staying.splice(body < 0 ? staying.length : body + 1, 0, shown);
  }
  return staying;
}

function fresh(sprite: Sprite, at: Placement): Shown {
  const still = { changeAnimation: null, mixing: null, delayMs: 0, flying: false, remainingMs: null };
  return { sprite, at, lift: sprite.lift ?? 0, opacity: 1, resting: false, ...still };
}

function redirect(shown: Shown, sprite: Sprite, view: View): void {
  const old = shown.sprite;
  shown.at = reframed(view, shown.at, sprite.frame);
  if (old.pin && sprite.pin) {
    shown.at = { ...shown.at, x: shown.at.x + sprite.pin.x - old.pin.x, y: shown.at.y + sprite.pin.y - old.pin.y };
  }
  shown.changeAnimation = changeAnimationBetween(old, sprite) ?? shown.changeAnimation;
  if (old.place !== sprite.place || (old.lift === 1 && !sprite.lift)) shown.flying = true;
  shown.sprite = sprite;
  shown.resting = false;
}

function advance(shown: Shown, elapsedMs: number, view: View): void {
  shown.delayMs -= elapsedMs;
  if (shown.delayMs > 0) return;
  const { sprite, at } = shown;
  const part = 1 - Math.exp(-elapsedMs / (sprite.pin ? HELD_EASE_MS : EASE_MS));
  const towards = (from: number, to: number) => from + (to - from) * part;
  const turn = turnBetween(at.rotation, sprite.rotation);
  const pixels = Math.hypot(sprite.x - at.x, sprite.y - at.y) * (at.frame === "table" ? view.zoom : 1);
  const lift = sprite.lift ?? 0;
  const arrived =
    part === 1 ||
    (pixels < 0.4 &&
      Math.abs(turn) < 0.2 &&
      Math.abs(sprite.scale / at.scale - 1) + Math.abs(lift - shown.lift) / 8 < 0.004);
  shown.at = arrived
    ? sprite
    : {
        frame: at.frame,
        x: towards(at.x, sprite.x),
        y: towards(at.y, sprite.y),
        rotation: at.rotation + turn * part,
        scale: towards(at.scale, sprite.scale),
      };
  shown.lift = arrived ? lift : towards(shown.lift, lift);
  if (pixels < 3) shown.flying = false;
  if (shown.remainingMs === null) shown.opacity = Math.min(1, shown.opacity + elapsedMs / FADE_MS);
  else {
    shown.remainingMs -= elapsedMs;
    shown.opacity = Math.max(0, Math.min(shown.opacity, shown.remainingMs / (FADE_MS / 2)));
  }
  shown.changeAnimation &&= progressed(shown.changeAnimation, elapsedMs);
  if (shown.mixing !== null) shown.mixing += elapsedMs / MIX_MS;
  if (shown.mixing !== null && shown.mixing >= 1) shown.mixing = null;
  shown.resting =
    arrived && shown.opacity === 1 && !shown.changeAnimation && shown.mixing === null && shown.remainingMs === null;
}
