import { Pencil, Type } from "lucide-react";
import { Button } from "react-aria-components";
import { useField } from "../../platform/observable";
import { isTouchScreen } from "../../platform/screens";
import { annotate, INKS, putToolDown } from "../../table/menus/annotating";
import type { Stage } from "../../table/stage/stage";
import { IconButton } from "../../ui/controls";

/** While a press on the table does not handle pieces: says what it does instead, and offers the way out. */
export function ToolInHand({ stage }: { stage: Stage }) {
  const tool = useField(stage.interaction, "tool");
  const annotating = useField(stage.overlays, "annotating");
  const placing = useField(stage.overlays, "placing");
  if (!tool) return null;
  const click = isTouchScreen() ? "Tap" : "Click";
  const tools = [
    { name: "pen", icon: Pencil, label: "Pen" },
    { name: "text", icon: Type, label: "Text" },
  ] as const;
  return (
    <div className="toast tool" role="toolbar" aria-label="The tool in hand">
      <span className="clipped">
        {placing
          ? `${click} to place: ${placing.label}`
          : tool.kind === "pen"
            ? "Drag to draw"
            : `${click} where to write`}
      </span>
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
              style={{ background: color }}
              aria-label={`${name} ink`}
              aria-pressed={annotating.color === color}
              onPress={() => annotate(stage, { ...annotating, color })}
            />
          ))}
        </div>
      )}
      <Button className="button" onPress={() => putToolDown(stage)}>
        {tool.kind === "pen" ? "Done" : "Cancel"}
      </Button>
    </div>
  );
}
