/** The commands that keys, clicks and menus share. Each is null where it does not apply. */

import { handOf, topCard } from "../../protocol/contents";
import { KINDS } from "../../protocol/kinds.generated";
import type { Picture } from "../../protocol/picture";
import type { Command, PieceView } from "../../protocol/wire.generated";
import { wasteFor, withItsRefill } from "./chores";
import { componentShown, idsOf, isSeen, withTrait } from "./kinds";
import type { Source } from "./subject";

function on(some: readonly PieceView[], command: (pieces: number[]) => Command): Command | null {
  return some.length ? command(idsOf(some)) : null;
}

/** In a mixed selection, each acts on the pieces that it suits. */
export function pieceCommands(picture: Picture, views: readonly PieceView[]) {
  const twoSided = views.filter((piece) => piece.count || componentShown(picture, piece).twoSided);
  const exhaustible = withTrait(picture, views, "isCardlike");
  const piling = withTrait(picture, views, "catalogued");
  const holders = withTrait(picture, views, "hasLayers").filter((piece) => piece.details?.inlays.length);
  const timers = withTrait(picture, views, "keepsTime");
  const counters = withTrait(picture, views, "counts");
  const step = counters[0] ? componentShown(picture, counters[0]).counting[2] : 0;
  return {
    flip: on(twoSided, (pieces) => ({ do: "flip", pieces })),
    turn: (by: number) => on(views, (pieces) => ({ do: "rotate", pieces, by })),
    exhaust: on(exhaustible, (pieces) => ({ do: "exhaust", pieces, on: !exhaustible.every((it) => it.exhausted) })),
    lock: on(views, (pieces) => ({ do: "lock", pieces, on: !views.every((piece) => piece.locked) })),
    group: piling.length > 1 ? on(piling, (pieces) => ({ do: "group", pieces })) : null,
    layer: (to: "front" | "back") => on(views, (pieces) => ({ do: "layer", pieces, to })),
    duplicate: on(views, (pieces) => ({ do: "copy", pieces })),
    trash: on(views, (pieces) => ({ do: "trash", pieces })),
    putInBox: on(views, (pieces) => ({ do: "putInBox", pieces })),
    roll: on(withTrait(picture, views, "rolls"), (pieces) => ({ do: "roll", pieces })),
    count: (steps: number) => on(counters, (pieces) => ({ do: "adjust", pieces, by: steps * step })),
    startOrPause: on(timers, (pieces) => ({
      do: "runTimer",
      pieces,
      to: timers.some((timer) => timer.details?.since) ? "pause" : "start",
    })),
    press: on(withTrait(picture, views, "isPressed"), (pieces) => ({ do: "press", pieces })),
    release: on(holders, (pieces) => ({ do: "release", pieces })),
    stepState: (by: 1 | -1) => stepState(picture, views, by),
  };
}

/** The first piece that has states to choose from, and the others of its component. A state means nothing to another. */
export function sharingStates(picture: Picture, views: readonly PieceView[]): PieceView[] {
  const able = views.filter((piece) => componentShown(picture, piece).states.length > 1 && isSeen(picture, piece));
  return able.filter((piece) => piece.component === able[0]?.component);
}

/** States go round, but a book stops at its cover and its last page. */
function stepState(picture: Picture, views: readonly PieceView[], by: 1 | -1): Command | null {
  const alike = sharingStates(picture, views);
  if (!alike[0]) return null;
  const { kind, states } = componentShown(picture, alike[0]);
  const next = topCard(picture, alike[0]).state + by;
  if (KINDS[kind].hasPages && states[next] === undefined) return null;
  return { do: "setState", pieces: idsOf(alike), state: (next + states.length) % states.length };
}

export function shuffling({ named, form, count }: Source): Command | null {
  return count > 1 && (form === "heap" || form === "spread") ? { do: "shuffle", ...named } : null;
}

/** Into the hand; for someone who has none, onto the waste or the table. What a bag or bowl gives lands beside it. */
export function drawing(picture: Picture, source: Source, count: number): Command {
  const { named, form } = source;
  const waste = wasteFor(picture, source);
  if (waste)
    return { do: "deal", ...named, count: Math.min(count, withItsRefill(picture, source).count) || 1, into: waste.id };
  const isHolder = form === "bowl" || (form === "bag" && "pile" in named);
  return { do: handOf(picture, picture.welcome.seat) && !isHolder ? "draw" : "takeOut", ...named, count };
}
