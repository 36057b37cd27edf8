/**
 * Guesses where cards came from and went to, from two layouts alone. A card's handle changes whenever it passes out
 * of this viewer's sight, so often all there is to go on is that one count fell and another rose.
 */

import type { Place, Placement, Sprite } from "./sprite";

export interface CardTracking {
  /** By new sprite: the old one that it continues. */
  readonly heirs: Map<Sprite, Sprite>;
  /** By new sprite: the place that it flies out of. */
  readonly origins: Map<Sprite, Placement>;
  /** By old sprite: the place that it flies into, or null if it was merely covered. */
  readonly fates: Map<Sprite, Placement | null>;
  /** Heaps whose top card was swapped for another while the count stayed the same. */
  readonly mixed: Set<string>;
}

type Places = ReadonlyMap<string, Place>;

export function trace(appeared: Sprite[], vanished: Sprite[], before: Places, after: Places, moved: Sprite[][]) {
  const found: CardTracking = { heirs: new Map(), origins: new Map(), fates: new Map(), mixed: new Set() };
  const rise = new Map<string, number>();
  for (const place of new Set([...before.keys(), ...after.keys()])) {
    rise.set(place, (after.get(place)?.count ?? 0) - (before.get(place)?.count ?? 0));
  }
  const net = new Map(rise);
  const account = (place: string, by: number) => rise.has(place) && rise.set(place, (rise.get(place) ?? 0) - by);
  const unclaimed = new Set(vanished.filter((sprite) => !sprite.isBody));
  const inherit = (sprite: Sprite, fits: (old: Sprite) => boolean): boolean => {
    for (const old of unclaimed) {
      if (!fits(old)) continue;
      unclaimed.delete(old);
      found.heirs.set(sprite, old);
      account(old.place, -1);
      account(sprite.place, 1);
      return true;
    }
    return false;
  };
  for (const [old, now] of moved) {
    if (old) account(old.place, -1);
    if (now) account(now.place, 1);
  }

  const gained = (place: string) => (net.get(place) ?? 0) > 0;
  const atOneSpot = (a: Sprite, b: Sprite) => a.frame === b.frame && Math.hypot(a.x - b.x, a.y - b.y) < 0.5;
  const tests: ((sprite: Sprite, old: Sprite) => boolean)[] = [
    // Tokens look alike, so among those it is the place that tells.
    (sprite, old) => sprite.side.seen && sprite.side.face === old.side.face && atOneSpot(sprite, old),
    (sprite, old) => sprite.side.seen && sprite.side.face === old.side.face,
    (sprite, old) => atOneSpot(sprite, old) && !(sprite.place === old.place && sprite.heap && gained(sprite.place)),
    (sprite, old) => sprite.place === old.place && !sprite.heap,
    (sprite, old) => !(old.heap && gained(old.place)) && !(sprite.heap && !gained(sprite.place)),
  ];
  let waiting = appeared.filter((sprite) => !sprite.isBody);
  for (const fits of tests) waiting = waiting.filter((sprite) => !inherit(sprite, (old) => fits(sprite, old)));

  for (const [sprite, old] of found.heirs) {
    const confirmsGuess = !Number.isInteger(old.card?.id ?? 0);
    if (sprite.heap && sprite.place === old.place && !net.get(sprite.place) && !confirmsGuess)
      found.mixed.add(sprite.key);
  }
  const claim = (sign: number, own: string, places: Places) => {
    const place = [...rise].find(([name, change]) => name !== own && change * sign > 0 && places.has(name))?.[0];
    if (place) account(place, sign);
    return place ? places.get(place) : undefined;
  };
  for (const sprite of waiting) {
    // The next card of a heap was there all along.
    const origin = sprite.heap && !gained(sprite.place) ? sprite : claim(-1, sprite.place, before);
    if (origin) found.origins.set(sprite, origin);
  }
  for (const old of unclaimed) {
    const fate = old.heap && gained(old.place) ? null : claim(1, old.place, after);
    if (fate !== undefined) found.fates.set(old, fate);
  }
  return found;
}
