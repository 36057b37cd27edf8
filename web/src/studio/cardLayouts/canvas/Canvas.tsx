/** The piece at full size, with a frame over each region to drag. Pictures and fonts can be dropped on it. */

import { type CSSProperties, useRef } from "react";
import { CardImage } from "../../../cards/CardImage";
import type { Look } from "../../../cards/look";
import { useFiles } from "../../../editor/inspector/controls/files";
import { ProblemAlert } from "../../../ui/controls";
import type { Folder } from "../../model/tabs";
import { addFiles } from "../model/addingFiles";
import { regionName } from "../model/design";
import { boundsOf, type Handle, type Rect } from "../model/rects";
import { canBePicked, isOn, regionsOf, type Side, selectedRegions, selectRegions } from "../model/regionEdits";
import type { Editor } from "../model/useEditor";
import { marginOf, Overspill, PrintLegend, PrintLines } from "./PrintLines";
import { pointOn, useDragging } from "./useDragging";
import { useSize } from "./useSize";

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
const TALLEST = 860;

interface Props {
  editor: Editor;
  folder: Folder;
  look: Look;
  side: Side;
  step: number;
  showsLines: boolean;
  onDraw: (rect: Rect) => void;
}

const percent = (fraction: number) => `${fraction * 100}%`;
const boxOf = ([left, top, width, height]: Rect, rotation = 0): CSSProperties => ({
  left: percent(left),
  top: percent(top),
  width: percent(width),
  height: percent(height),
  rotate: `${rotation}deg`,
});

export function Canvas({ editor, folder, look, side, step, showsLines, onDraw }: Props) {
  const room = useRef<HTMLDivElement>(null);
  const [space, card, margins] = [useSize(room), look.face, 2 * marginOf(look)];
  const scale = Math.min(
    space.width / (card.width + margins),
    Math.min(space.height, TALLEST) / (card.height + margins),
  );
  const { element, handlers, begin, box, guides = [] } = useDragging({ editor, card, scale, side, step, onDraw });
  const selected = selectedRegions(editor).filter((each) => isOn(side, each));
  const movable = selected.filter(({ locked }) => !locked);
  const only = movable.length === 1 ? movable[0] : undefined;

  const droppedAt = useRef({ x: 0.5, y: 0.5 });
  const { zone, fault } = useFiles(async (files) => {
    if (!editor.design.layouts?.length)
      throw new Error("Start a template first, and then drop pictures and fonts on it.");
    await addFiles(editor, folder, files, card, side, droppedAt.current);
  });

  return (
    <div
      className="canvas-room"
      ref={room}
      {...handlers}
      {...zone}
      onDropCapture={(event) => {
        droppedAt.current = pointOn(element.current as Element, event);
      }}
    >
      {showsLines && <Overspill look={look} scale={scale} />}
      <div className="canvas-card" ref={element}>
        <CardImage side={look} size={Math.max(card.width, card.height) * scale} />
        {regionsOf(editor).map((region, index) => {
          const { rect } = region;
          const isSelected = selected.includes(region);
          // The smaller lies on top, so that a region inside another can still be picked.
          const zIndex = Math.max(0, Math.round(1000 * (1 - rect[2] * rect[3])));
          return (
            (isSelected || canBePicked(side, region)) && (
              <button
                // biome-ignore lint/suspicious/noArrayIndexKey: a region is known by its place in the list.
                key={index}
                type="button"
                className="region-frame"
                aria-label={`Region ${regionName(region, index)}`}
                aria-pressed={isSelected}
                disabled={region.locked}
                style={{ ...boxOf(rect, region.rotation), zIndex }}
                onPointerDown={(event) => begin(event, index)}
                // A click with no count comes from the keyboard. A second one picks a region out of its group.
                onClick={({ detail, shiftKey }) => detail !== 1 && !shiftKey && selectRegions(editor, [index])}
              />
            )
          );
        })}
        {movable.length > 0 && (
          <div className="region-handles" style={boxOf(boundsOf(movable.map(({ rect }) => rect)), only?.rotation)}>
            {Object.entries(HANDLES).map(([name, handle]) => (
              <span
                key={name}
                data-handle={name}
                style={{ left: percent((handle[0] + 1) / 2), top: percent((handle[1] + 1) / 2) }}
                onPointerDown={(event) => begin(event, handle)}
              />
            ))}
            {only && !only.bind?.counters?.length && (
              <span data-handle="turn" title="Drag to turn" onPointerDown={(event) => begin(event, "turn")} />
            )}
          </div>
        )}
        {box && <div className="region-handles" style={boxOf(box)} />}
        {guides.map(([axis, at]) => (
          <div
            key={`${axis} ${at}`}
            className="guide"
            data-axis={axis}
            style={{ [axis ? "top" : "left"]: percent(at) }}
          />
        ))}
      </div>
      {showsLines && <PrintLines look={look} scale={scale} />}
      {showsLines && <PrintLegend />}
      <ProblemAlert>{fault}</ProblemAlert>
    </div>
  );
}
