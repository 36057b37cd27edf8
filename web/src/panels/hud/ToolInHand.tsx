import { Eraser, Pencil, Type } from "lucide-react";
import { Button } from "react-aria-components";
import { useField } from "../../platform/observable";
import { isTouchScreen } from "../../platform/screens";
import { annotate, INKS, putToolDown } from "../../table/menus/annotating";
import { rulerReading } from "../../table/render/toolMarks";
import { CONTRASTING, DARK_INK, LIGHT_INK } from "../../table/stage/inking";
import type { Stage } from "../../table/stage/stage";
import { IconButton } from "../../ui/controls";

const BOTH_INKS = `linear-gradient(135deg, ${LIGHT_INK} 50%, ${DARK_INK} 50%)`;

/** While a press on the table does not handle pieces: says what it does instead, and offers the way out. */
export function ToolInHand({ stage }: { stage: Stage }) {
  const tool = useField(stage.interaction, "tool");
  const annotating = useField(stage.overlays, "annotating");
  const placing = useField(stage.overlays, "placing");
  const measured = useField(stage.interaction, "measured");
  if (!tool) return null;
  const click = isTouchScreen() ? "Tap" : "Click";
  const prompts = {
    place: placing ? `${click} to place: ${placing.label}` : `${click} where to write`,
    pen: "Drag to draw",
    eraser: "Drag to erase",
    ruler: measured ? rulerReading(measured) : "Drag to measure",
  };
  const tools = [
    { name: "pen", icon: Pencil, label: "Pen" },
    { name: "text", icon: Type, label: "Text" },
    { name: "eraser", icon: Eraser, label: "Eraser" },
  ] as const;
  return (
    <div className="toast tool" role="toolbar" aria-label="The tool in hand">
      <span className="clipped">{prompts[tool.kind]}</span>
      {annotating && (
        <div className="row">
          {tools.map(({ name, icon, label }) => (
            <IconButton
              key={name}
              icon={icon}
              label={label}
              aria-pressed={annotating.with === name}
              onPress={() => annotate(stage, { ...annotating, with: name })}
            />
          ))}
          {Object.entries(INKS).map(([name, color]) => (
            <Button
              key={name}
              className="ink"
              style={{ background: color === CONTRASTING ? BOTH_INKS : color }}
              aria-label={`${name} ink`}
              aria-pressed={annotating.color === color}
              onPress={() => annotate(stage, { with: annotating.with === "text" ? "text" : "pen", color })}
            />
          ))}
        </div>
      )}
      <Button className="button" onPress={() => putToolDown(stage)}>
        {tool.kind === "place" ? "Cancel" : "Done"}
      </Button>
    </div>
  );
}
