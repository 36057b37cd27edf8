/** The pointer on the canvas: it selects, moves, sizes and turns regions, and draws new ones. */

import { type PointerEvent, useRef, useState } from "react";
import type { Point, Size } from "../../../geometry/pose";
import type { Region } from "../../model/schema";
import {
  type Axis,
  allowed,
  between,
  boundsOf,
  carried,
  centreOf,
  contains,
  type Handle,
  inProportion,
  type Rect,
  resized,
  resizedTurned,
} from "../model/rects";
import {
  canBePicked,
  changeRegions,
  isOn,
  regionsOf,
  type Side,
  selectedIndices,
  selectRegions,
  selectWhere,
  toggled,
  withItsGroup,
} from "../model/regionEdits";
import { Snapper } from "../model/snapping";
import type { Editor } from "../model/useEditor";

/** In pixels. Less than this is a click. */
const SLOP = 3;
const SMALLEST_DRAWN = 0.03;
/** In degrees. */
const [TURN_STEP, TURN_REACH] = [15, 4];

/** A region by its index, a handle, or with none the bare card. */
type Grip = number | Handle | "turn" | undefined;

interface Drag {
  readonly from: Point;
  readonly grip: Grip;
  readonly selects: boolean;
  /** Those that move, by index, as they were. */
  readonly regions: ReadonlyMap<number, Region>;
  readonly gesture: string;
  hasMoved: boolean;
}

interface Marks {
  readonly box?: Rect;
  readonly guides?: readonly (readonly [Axis, number])[];
}

interface Surface {
  editor: Editor;
  card: Size;
  /** In pixels to the millimetre. */
  scale: number;
  side: Side;
  step: number;
  onDraw: (rect: Rect) => void;
}

export function pointOn(card: Element, { clientX, clientY }: { clientX: number; clientY: number }): Point {
  const { left, top, width, height } = card.getBoundingClientRect();
  return { x: (clientX - left) / width, y: (clientY - top) / height };
}

export function useDragging({ editor, card, scale, side, step, onDraw }: Surface) {
  const drag = useRef<Drag | null>(null);
  const element = useRef<HTMLDivElement>(null);
  const [marks, setMarks] = useState<Marks>({});
  const all = regionsOf(editor);
  const pointOf = (event: PointerEvent) => pointOn(element.current as Element, event);

  const snapperFor = ({ regions }: Drag, { altKey }: PointerEvent) => {
    const neighbours = all.filter((each, at) => !regions.has(at) && isOn(side, each) && !each.hidden && !each.rotation);
    const rects = neighbours.map(({ rect }) => rect);
    return new Snapper(card, scale, altKey ? 0 : step, rects);
  };

  const begin = (event: PointerEvent, grip?: Grip) => {
    if (event.button !== 0 || !editor.design.layouts?.length) return;
    event.stopPropagation();
    event.currentTarget.setPointerCapture(event.pointerId);
    // Or the arrows and Delete would still go to the setting that was last typed in.
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    const selects =
      (event.shiftKey || event.ctrlKey || event.metaKey) && (grip === undefined || typeof grip === "number");
    let indices = selectedIndices(editor);
    if (!selects && grip === undefined) indices = [];
    else if (!selects && typeof grip === "number" && !indices.includes(grip))
      indices = withItsGroup(editor, grip, side);
    if (!selects) selectRegions(editor, indices);
    const regions = new Map([...all.entries()].filter(([at, { locked }]) => indices.includes(at) && !locked));
    drag.current = {
      from: pointOf(event),
      grip,
      selects,
      regions,
      gesture: `drag ${event.timeStamp}`,
      hasMoved: false,
    };
  };

  const turn = ({ regions, gesture }: Drag, to: Point, isFree: boolean) => {
    const centre = centreOf(boundsOf([...regions.values()].map(({ rect }) => rect)));
    const angle = (Math.atan2((to.x - centre.x) * card.width, (centre.y - to.y) * card.height) * 180) / Math.PI;
    const round = Math.round(angle / TURN_STEP) * TURN_STEP;
    const rotation = (!isFree && Math.abs(round - angle) < TURN_REACH ? round : Math.round(angle)) + 0;
    changeRegions(editor, { rotation }, gesture, [...regions.keys()]);
  };

  const follow = (event: PointerEvent) => {
    const now = drag.current;
    if (!now) return;
    const [{ from, grip, regions, gesture }, to] = [now, pointOf(event)];
    const by = { x: to.x - from.x, y: to.y - from.y };
    now.hasMoved ||= Math.hypot(by.x * card.width, by.y * card.height) * scale > SLOP;
    if (!now.hasMoved) return;
    if (now.selects) return setMarks({ box: between(from, to) });
    if (grip === "turn") return turn(now, to, event.altKey);
    const snapper = snapperFor(now, event);
    if (grip === undefined) {
      const box = between(snapper.point(from), snapper.point(to));
      return setMarks({ box, guides: snapper.guidesAt(box) });
    }
    const [first, ...others] = regions.values();
    const before = boundsOf([...regions.values()].map(({ rect }) => rect));
    let after: Rect;
    if (typeof grip === "number") after = snapper.moved(before, by);
    else if (first?.rotation && !others.length) after = resizedTurned(before, grip, by, first.rotation, card);
    else {
      after = resized(before, grip, by, snapper.edge);
      if (event.shiftKey && grip[0] && grip[1]) after = inProportion(after, before, grip);
    }
    setMarks({ guides: snapper.guidesAt(after) });
    const placed = (region: Region, at: number) => ({
      rect: carried((regions.get(at) ?? region).rect, before, allowed(after)),
    });
    changeRegions(editor, placed, gesture, [...regions.keys()]);
  };

  const end = (event: PointerEvent) => {
    follow(event);
    const [now, to] = [drag.current, pointOf(event)];
    if (now?.selects && now.hasMoved) {
      const box = between(now.from, to);
      const isInside = ({ rect: [x, y, width, height] }: Region) =>
        contains(box, { x, y }) && contains(box, { x: x + width, y: y + height });
      selectWhere(editor, (region) => canBePicked(side, region) && isInside(region));
    } else if (now?.selects && typeof now.grip === "number") {
      selectRegions(editor, toggled(editor, withItsGroup(editor, now.grip, side)));
    } else if (now?.hasMoved && now.grip === undefined) {
      const snapper = snapperFor(now, event);
      const rect = between(snapper.point(now.from), snapper.point(to));
      if (Math.min(rect[2], rect[3]) >= SMALLEST_DRAWN) onDraw(allowed(rect));
    }
  };

  const letGo = () => {
    drag.current = null;
    setMarks({});
  };

  const handlers = { onPointerDown: begin, onPointerMove: follow, onPointerUp: end, onLostPointerCapture: letGo };
  return { element, handlers, begin, ...marks };
}
