import type { KeyboardEvent, PointerEvent } from "react";
import { usePicture } from "../../../editor/inspector/controls/files";
import type { Folder } from "../../model/tabs";
import { pointOn } from "../canvas/useDragging";

type Focus = readonly [across: number, down: number];

const STEPS: Record<string, Focus> = {
  ArrowLeft: [-0.05, 0],
  ArrowRight: [0.05, 0],
  ArrowUp: [0, -0.05],
  ArrowDown: [0, 0.05],
};

interface Props {
  folder: Folder;
  /** Of the picture, as it is written. */
  path: string;
  value: Focus;
  onChange: (focus: Focus) => void;
}

/** All of a picture, with a ring to drag to the part that a crop should keep. */
export function FocusPad({ folder, path, value: [across, down], onChange }: Props) {
  const address = usePicture(folder, path);
  const set = (x: number, y: number) => {
    const tidy = (share: number) => Number(Math.max(0, Math.min(1, share)).toFixed(2));
    onChange([tidy(x), tidy(y)]);
  };
  const follow = (event: PointerEvent) => {
    if (event.type === "pointerdown") event.currentTarget.setPointerCapture(event.pointerId);
    if (!event.currentTarget.hasPointerCapture(event.pointerId)) return;
    const { x, y } = pointOn(event.currentTarget, event);
    set(x, y);
  };
  const nudge = (event: KeyboardEvent) => {
    const step = STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    set(across + step[0], down + step[1]);
  };
  return (
    <button
      type="button"
      className="focus-pad"
      data-uses-keys
      aria-label={`Focus: ${Math.round(across * 100)}% across, ${Math.round(down * 100)}% down`}
      title="Drag to the part of the picture to keep"
      onPointerDown={follow}
      onPointerMove={follow}
      onKeyDown={nudge}
    >
      {address && <img src={address} alt="" draggable={false} />}
      <span style={{ left: `${across * 100}%`, top: `${down * 100}%` }} />
    </button>
  );
}
