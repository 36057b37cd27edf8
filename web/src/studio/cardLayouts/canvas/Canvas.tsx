/** The card at full size, with a frame over each region to drag. */

import { type CSSProperties, type PointerEvent, useLayoutEffect, useRef, useState } from "react";
import { CardImage } from "../../../cards/CardImage";
import type { Look } from "../../../cards/look";
import type { Point } from "../../../geometry/pose";
import { regionName, templateSelected } from "../model/design";
import { between, dragged, type Handle, type Rect, resized } from "../model/rects";
import { changeRegion, isOn, regionsOf, type Side, selectedRegion } from "../model/regionEdits";
import type { Editor } from "../model/useEditor";

const HANDLES: Record<string, Handle> = {
  "top left": [-1, -1],
  top: [0, -1],
  "top right": [1, -1],
  left: [-1, 0],
  right: [1, 0],
  "bottom left": [-1, 1],
  bottom: [0, 1],
  "bottom right": [1, 1],
};
/** In pixels. Less than this is a click. */
const SLOP = 3;
const SMALLEST_DRAWN = 0.03;
const TALLEST = 760;

interface Drag {
  readonly from: Point;
  /** With none, a new region is being drawn. */
  readonly region?: { readonly index: number; readonly rect: Rect; readonly handle?: Handle };
  readonly gesture: string;
  hasMoved: boolean;
}

interface Props {
  editor: Editor;
  look: Look;
  side: Side;
  step: number;
  onDraw: (rect: Rect) => void;
}

const percent = (fraction: number) => `${fraction * 100}%`;
const boxOf = ([left, top, width, height]: Rect): CSSProperties => ({
  left: percent(left),
  top: percent(top),
  width: percent(width),
  height: percent(height),
});

export function Canvas({ editor, look, side, step, onDraw }: Props) {
  const room = useRef<HTMLDivElement>(null);
  const drag = useRef<Drag | null>(null);
  const [space, setSpace] = useState({ width: 0, height: 0 });
  const [drawn, setDrawn] = useState<Rect | null>(null);
  const { selection, design } = editor;
  const { template } = selection;
  const chosen = selectedRegion(editor);
  const { width, height } = look.face;
  const scale = Math.min(space.width / width, Math.min(space.height, TALLEST) / height);

  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => entry && setSpace(entry.contentRect));
    if (room.current) observer.observe(room.current);
    return () => observer.disconnect();
  }, []);

  const pointOf = ({ clientX, clientY, currentTarget }: PointerEvent): Point => {
    const card = (currentTarget.closest(".canvas-card") as Element).getBoundingClientRect();
    return { x: (clientX - card.left) / card.width, y: (clientY - card.top) / card.height };
  };
  const begin = (event: PointerEvent, region?: Drag["region"]) => {
    if (event.button !== 0 || !design.layouts?.[template]) return;
    event.stopPropagation();
    event.currentTarget.setPointerCapture(event.pointerId);
    drag.current = { from: pointOf(event), region, gesture: `drag ${event.timeStamp}`, hasMoved: false };
    editor.select(region ? { template, kind: "region", index: region.index } : templateSelected(template));
  };
  const follow = (event: PointerEvent) => {
    if (!drag.current) return;
    const [{ from, region, gesture }, to] = [drag.current, pointOf(event)];
    const by = { x: to.x - from.x, y: to.y - from.y };
    drag.current.hasMoved ||= Math.hypot(by.x * width, by.y * height) * scale > SLOP;
    if (!drag.current.hasMoved) return;
    if (!region) return setDrawn(between(from, to, step));
    const rect = region.handle ? resized(region.rect, region.handle, by, step) : dragged(region.rect, by, step);
    changeRegion(editor, region.index, { rect }, gesture);
  };
  const end = (event: PointerEvent) => {
    follow(event);
    const rect = drag.current && !drag.current.region && between(drag.current.from, pointOf(event), step);
    if (rect && Math.min(rect[2], rect[3]) >= SMALLEST_DRAWN) onDraw(rect);
  };
  const letGo = () => {
    drag.current = null;
    setDrawn(null);
  };

  return (
    <div className="canvas-room" ref={room}>
      <div
        className="canvas-card"
        onPointerDown={begin}
        onPointerMove={follow}
        onPointerUp={end}
        onLostPointerCapture={letGo}
      >
        <CardImage side={look} size={Math.max(width, height) * scale} />
        {regionsOf(editor).map((region, index) => {
          const { rect } = region;
          // The smaller lies on top, so that a region inside another can still be picked.
          const zIndex = Math.round(1000 * (1 - rect[2] * rect[3]));
          return (
            isOn(side, region) && (
              <button
                // biome-ignore lint/suspicious/noArrayIndexKey: a region is known by its place in the list.
                key={index}
                type="button"
                className="region-frame"
                aria-label={`Region ${regionName(region, index)}`}
                aria-pressed={region === chosen}
                style={{ ...boxOf(rect), zIndex }}
                onPointerDown={(event) => begin(event, { index, rect })}
                onClick={() => editor.select({ template, kind: "region", index })}
              />
            )
          );
        })}
        {chosen && isOn(side, chosen) && (
          <div className="region-handles" style={boxOf(chosen.rect)}>
            {Object.entries(HANDLES).map(([name, handle]) => (
              <span
                key={name}
                data-handle={name}
                style={{ left: percent((handle[0] + 1) / 2), top: percent((handle[1] + 1) / 2) }}
                onPointerDown={(event) => begin(event, { index: selection.index, rect: chosen.rect, handle })}
              />
            ))}
          </div>
        )}
        {drawn && <div className="region-handles" style={boxOf(drawn)} />}
      </div>
    </div>
  );
}
