/** What each kind of drag does to the selection. `start` is where it was pressed, on the table. */

import type { Point } from "../../geometry/pose";
import { tidyAngle } from "../../geometry/units";
import {
  between,
  boundsOf,
  type Grip,
  gripPoint,
  polygonThrough,
  resized,
  SMALLEST,
  shifted,
  tiledSize,
  turnedAbout,
  turnOf,
  uprightAround,
} from "../geometry/boxes";
import { liesWithin, rimOf } from "../geometry/relation";
import type { Leading } from "../geometry/snapping";
import type { DropCheck } from "../model/dropCheck";
import type { Edit } from "../model/edits";
import { movedTo, reshaping, resizedTo } from "../model/edits";
import { frameOf, type Handle } from "../model/picking";
import type { EditSession } from "../model/session";
import { growsEvenly, isSpace, type Thing } from "../model/things";
import { millimetres, type Outcome } from "./editDrag";
import { Snapper } from "./magnets";

const TURN_STEP = 15;

/** With Shift, along one axis only. */
export function moving(session: EditSession, start: Point): Outcome {
  const { movers } = session;
  const [snapper, whole] = [new Snapper(session, movers), uprightAround(movers.map(({ box }) => box))];
  return (at, keys) => {
    const pulled = between(start, at);
    const still = keys.shiftKey ? (Math.abs(pulled.x) > Math.abs(pulled.y) ? "y" : "x") : null;
    const raw = still ? { ...pulled, [still]: 0 } : pulled;
    const leading = [still === "x" ? "none" : "any", still === "y" ? "none" : "any"] as const;
    const snap = snapper.box(boundsOf(shifted(whole, raw)), keys, leading);
    const by = shifted(raw, snap.by);
    const { x, y } = shifted(whole, by);
    const edits = movers.map((thing) => movedTo(thing, shifted(thing.box, by)));
    return { edits, guides: snap.guides, measures: `${millimetres(x)}, ${millimetres(y)}` };
  };
}

export function byHandle(session: EditSession, handle: Handle, start: Point): Outcome {
  const [thing] = session.movers;
  if (!thing || handle.kind === "turn") return turning(session, start);
  return handle.kind === "resize"
    ? resizing(session, thing, handle.grip, start)
    : bending(session, thing, handle, start);
}

function turning(session: EditSession, start: Point): Outcome {
  const [{ movers }, frame, snapper] = [session, frameOf(session), new Snapper(session)];
  return (at, keys) => {
    if (!frame) return { edits: [] };
    const by = turnOf(frame, start, at, snapper.isOn(keys) ? TURN_STEP : 1);
    const edits = movers.map((thing) => movedTo(thing, turnedAbout(thing.box, frame, by)));
    return { edits, measures: `${tidyAngle(frame.rotation + by)}°` };
  };
}

/** With Shift, it keeps its proportions. */
function resizing(session: EditSession, thing: Thing, grip: Grip, start: Point): Outcome {
  const [{ box, tiling }, things, snapper] = [thing, session.things(), new Snapper(session, [thing])];
  const grasp = between(start, gripPoint(box, grip));
  const evenly = growsEvenly(thing);
  const outward = between(box, gripPoint(box, grip));
  const leadingFor = (way: number): Leading =>
    box.rotation % 90 || Math.abs(way) < 0.01 ? "none" : way < 0 ? "start" : "end";
  const least = tiledSize({ width: SMALLEST, height: SMALLEST }, tiling);
  return (at, keys) => {
    const to = snapper.point(shifted(at, grasp), keys, [leadingFor(outward.x), leadingFor(outward.y)]);
    const isExact = to.guides.length || session.stage.picture.welcome.grid || !snapper.isOn(keys);
    const how = { least, keepsProportions: keys.shiftKey || evenly, fromCentre: evenly, step: isExact ? 0.01 : 1 };
    const edits = resizedTo(things, thing, resized(box, grip, to.at, how));
    const { width = 0, height = 0 } = edits[0]?.figures[0] ?? {};
    return { edits, guides: to.guides, measures: `${millimetres(width)} × ${millimetres(height)}`, ...crowding(edits) };
  };
}

function bending(session: EditSession, thing: Thing, handle: Handle & { index: number }, start: Point): Outcome {
  const [things, snapper, rim] = [session.things(), new Snapper(session, [thing]), thing.figures.flatMap(rimOf)];
  return (at, keys) => {
    const to = snapper.point(shifted(at, between(start, handle.at)), keys);
    const points = handle.kind === "edge" ? rim.toSpliced(handle.index + 1, 0, to.at) : rim.with(handle.index, to.at);
    const edits = reshaping(things, thing, [polygonThrough(points, thing.box.rotation)]);
    return {
      edits,
      guides: to.guides,
      measures: `${millimetres(to.at.x)}, ${millimetres(to.at.y)}`,
      ...crowding(edits),
    };
  };
}

function crowding([outer, ...inner]: readonly Edit[]): { dropCheck?: DropCheck } {
  const [room] = outer?.figures ?? [];
  const left =
    room && inner.find(({ thing, figures }) => isSpace(thing) && !figures.every((figure) => liesWithin(figure, room)));
  return left
    ? { dropCheck: { refused: true, text: `Too small for ${left.thing.label}`, concerns: left.figures[0] } }
    : {};
}
