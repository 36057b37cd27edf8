/** The middle column: the canvas and its tools, and the preview beside it. */

import { Redo2, ScanLine, Shuffle, Undo2 } from "lucide-react";
import { type ReactNode, useMemo, useState } from "react";
import { Button } from "react-aria-components";
import type { Look } from "../../../cards/look";
import { NO_MARKS } from "../../../cards/marking";
import { browserMemory } from "../../../platform/storage";
import { IconButton } from "../../../ui/controls";
import { Pick, Segments } from "../../../ui/inputs";
import type { Folder } from "../../model/tabs";
import { addText, type Side, selectedRegion } from "../model/regionEdits";
import type { Editor } from "../model/useEditor";
import type { Preview } from "../model/usePreview";
import type { ShownCard } from "../model/useShownCard";
import { Canvas } from "./Canvas";
import { SeatPreviews } from "./SeatPreviews";
import { Tools } from "./Tools";
import { useKeys } from "./useKeys";

const SIDES = [
  ["front", "Front"],
  ["back", "Back"],
] as const;
const STEPS = [
  ["0", "Snap off"] as const,
  ...[200, 100, 50, 20, 10].map((parts) => [String(1 / parts), `Snap 1/${parts}`] as const),
];
const USUAL_STEP = 0.01;
const LINES = "print lines";

interface Props {
  editor: Editor;
  folder: Folder;
  shown: ShownCard;
  preview: Preview;
  side: Side;
  onSide: (side: Side) => void;
  active: boolean;
  children: ReactNode;
}

/** One side, with stand-ins only where it has a region for them: one of each, or several in the selected region. */
function withStandIns(
  { canvas, others }: NonNullable<Preview["looks"]>,
  side: Side,
  selected: readonly string[] = [],
): Look {
  const look = side === "front" ? canvas : others;
  const { live, tokenAreas } = look.face;
  const housed = new Set([...live.map(({ name }) => name), ...tokenAreas.flatMap(({ counters }) => counters)]);
  const { counters = [], values = [] } = canvas.marks ?? {};
  const isHoused = ([name]: readonly [string, ...unknown[]]) => housed.has(name);
  return {
    ...look,
    rules: canvas.rules,
    marks: {
      ...NO_MARKS,
      counters: counters.filter(isHoused).map(([name, count]) => [name, selected.includes(name) ? count : 1]),
      values: values.filter(isHoused),
    },
  };
}

export function CanvasColumn({ editor, folder, shown, preview, side, onSide, active, children }: Props) {
  const [step, setStep] = useState(USUAL_STEP);
  const [showsLines, setShowsLines] = useState(browserMemory.get(LINES) !== "off");
  const toggleLines = () => {
    browserMemory.set(LINES, showsLines ? "off" : "on");
    setShowsLines(!showsLines);
  };
  useKeys(editor, step, side, active);
  const { looks } = preview;
  // A counter that is being edited has to show, wherever it sits.
  const withCounters = editor.selection.kind === "counter";
  const selected = selectedRegion(editor)?.bind?.counters;
  const look = useMemo(
    () =>
      looks && (withCounters ? looks[side === "front" ? "faceUp" : "faceDown"] : withStandIns(looks, side, selected)),
    [looks, side, withCounters, selected],
  );
  return (
    <div className="canvas-column">
      <div className="canvas-column-bar">
        {shown.card.set.ownBacks !== undefined && (
          <Segments label="Side" options={SIDES} value={side} onChange={onSide} />
        )}
        <Pick label="Snap step" options={STEPS} value={String(step)} onChange={(chosen) => setStep(Number(chosen))} />
        <IconButton icon={ScanLine} label="Bleed, cut and safe lines" aria-pressed={showsLines} onPress={toggleLines} />
        <IconButton icon={Undo2} label="Undo" isDisabled={!editor.undo} onPress={editor.undo} />
        <IconButton icon={Redo2} label="Redo" isDisabled={!editor.redo} onPress={editor.redo} />
        <output className="soft clipped" aria-label="Card shown">
          {shown.position
            ? `${shown.position} of ${shown.count}`
            : shown.count
              ? "A sample: it does not match"
              : "A sample: none matches"}
        </output>
        <Button className="button" isDisabled={shown.count < 2} onPress={shown.shuffle}>
          <Shuffle size={14} aria-hidden /> Shuffle
        </Button>
      </div>
      <div className="canvas-column-felt" data-stale={preview.isStale || undefined}>
        {look && !!editor.design.layouts?.length && (
          <Tools {...{ editor, folder, side }} card={shown.card} size={look.face} />
        )}
        {look && (
          <Canvas
            {...{ editor, folder, look, side, step, showsLines }}
            onDraw={(rect) => addText(editor, shown.card, side, rect)}
          />
        )}
        {looks && preview.isPlayed && <SeatPreviews looks={looks} outcomes={preview.outcomes} />}
      </div>
      {children}
    </div>
  );
}
