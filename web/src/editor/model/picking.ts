/** What a point or a box of the screen picks, and the handles of the selection. */

import { areaOf, outlineCovers } from "../../geometry/outline";
import { around, type Bounds, distance, type Point, union, within } from "../../geometry/pose";
import { takesEachAlone } from "../../prediction/model/poses";
import { isBoundless } from "../../table/layout/boardShapes";
import { fromScreen, toScreen } from "../../table/layout/camera";
import { pieceOf } from "../../table/layout/sprite";
import { targetAt } from "../../table/stage/hitTest";
import { type Box, GRIPS, type Grip, gripPoint, pointIn, uprightAround } from "../geometry/boxes";
import { edgesOf, rimOf } from "../geometry/relation";
import type { EditSession } from "./session";
import { isResizable, isSpace, type Thing } from "./things";

/** All in pixels. */
const GRASP = 8;
const EDGE_SLACK = 3;
const TURN_STALK = 26;
/** A polygon's box stands off it, to leave its corners free. */
const POLYGON_MARGIN = 14;
/** A shorter side has no handle in its middle. */
const SHORTEST_SIDE = 44;

/** `at` is on the table. */
export type Handle = { readonly at: Point } & (
  | { readonly kind: "resize"; readonly grip: Grip }
  | { readonly kind: "turn" }
  /** A polygon's corner, or the middle of the edge after it, from which another is drawn out. */
  | { readonly kind: "corner" | "edge"; readonly index: number }
);

export function thingAt(session: EditSession, point: Point): Thing | undefined {
  const { stage } = session;
  const { aim } = session.state;
  const { bySpace, byPiece, all } = session.things();
  const target = targetAt(stage, point);
  const sprite = "sprite" in target ? target.sprite : undefined;
  const piece = sprite && byPiece.get(pieceOf(sprite)?.id ?? 0);
  // Whoever presses on a deck means the deck, and not its top card, which has no position of its own.
  const arranging = sprite?.space && !sprite.space.on && !takesEachAlone(sprite.space) ? sprite.space : undefined;
  if (aim === "pieces" || (aim === "all" && piece && !arranging)) return piece;

  const at = fromScreen(stage.camera.view, point);
  const slack = EDGE_SLACK / stage.camera.view.zoom;
  const covers = ({ figures, box }: Thing) =>
    (figures.length > 1 ? [{ ...box, shape: "rectangle", points: [] } as const] : figures).some((figure) =>
      outlineCovers(figure, figure, at, slack),
    );
  const area = ({ figures: [first] }: Thing) => (first ? areaOf(first) : 0);
  const there = all.filter((thing) => isPickable(session, thing) && isSpace(thing) && covers(thing));
  return there.toSorted((a, b) => area(a) - area(b))[0] ?? bySpace.get(arranging?.id ?? 0);
}

/** A lattice without bounds is the felt as far as the pointer goes. The outline still lists it. */
export function isPickable({ stage, state: { aim } }: EditSession, thing: Thing): boolean {
  const [space] = thing.spaces;
  return space ? aim !== "pieces" && !isBoundless(stage.picture, space) : aim !== "spaces";
}

export function thingsWithin(session: EditSession, marquee: Bounds): Thing[] {
  const { view } = session.stage.camera;
  const encloses = ({ box }: Thing) => GRIPS.every((grip) => within(marquee, toScreen(view, gripPoint(box, grip))));
  return session.things().all.filter((thing) => isPickable(session, thing) && encloses(thing));
}

export const marqueeBetween = (one: Point, other: Point): Bounds => union(around(one, 0), around(other, 0));

/** The one polygon that is selected, if its corners can be edited. */
export function polygonOf(session: EditSession): Thing | undefined {
  const [only, ...others] = session.selection();
  return !others.length && only?.figures.length === 1 && only.figures[0]?.shape === "polygon" ? only : undefined;
}

/** The box that the handles are on. */
export function frameOf(session: EditSession): Box | undefined {
  const [first, ...others] = session.movers;
  if (!first || others.length) return first && uprightAround([first, ...others].map(({ box }) => box));
  const margin = polygonOf(session) ? (2 * POLYGON_MARGIN) / session.stage.camera.view.zoom : 0;
  return { ...first.box, width: first.box.width + margin, height: first.box.height + margin };
}

export function handlesOf(session: EditSession): Handle[] {
  const frame = frameOf(session);
  if (!frame || session.state.tool.kind !== "select") return [];
  const { zoom } = session.stage.camera.view;
  const [only, ...others] = session.movers;
  const hasRoom = ([across, down]: Grip) =>
    (across || frame.width * zoom > SHORTEST_SIDE) && (down || frame.height * zoom > SHORTEST_SIDE);
  const grips = only && !others.length && isResizable(only) ? GRIPS.filter(hasRoom) : [];
  const rim = polygonOf(session)?.figures.flatMap(rimOf) ?? [];
  const middles = edgesOf(rim).flatMap(([from, to], index): Handle[] => {
    const at = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
    return distance(from, to) * zoom > SHORTEST_SIDE ? [{ kind: "edge", index, at }] : [];
  });
  return [
    ...rim.map((at, index): Handle => ({ kind: "corner", index, at })),
    ...middles,
    ...grips.map((grip): Handle => ({ kind: "resize", grip, at: gripPoint(frame, grip) })),
    { kind: "turn", at: pointIn(frame, { x: 0, y: -frame.height / 2 - TURN_STALK / zoom }) },
  ];
}

export function handleAt(session: EditSession, point: Point): Handle | undefined {
  const away = ({ at }: Handle) => distance(toScreen(session.stage.camera.view, at), point);
  const near = handlesOf(session).filter((handle) => away(handle) <= GRASP);
  return near.sort((a, b) => away(a) - away(b))[0];
}
