import { Ellipsis, X } from "lucide-react";
import { Button, type PressEvent } from "react-aria-components";
import { useField } from "../../platform/observable";
import { pieceCommands } from "../../table/menus/commands";
import { openMenuOf } from "../../table/menus/openMenu";
import type { Stage } from "../../table/stage/stage";
import { IconButton } from "../../ui/controls";

/** For fingers, which have no Shift and no keys: says that taps now select, and offers the way out. */
export function SelectionActions({ stage }: { stage: Stage }) {
  const byTouch = useField(stage.touch, "inUse");
  const drag = useField(stage.touch, "drag");
  useField(stage.interaction, "selection");
  const picture = useField(stage.client, "picture");
  const { selected } = stage;
  const [first] = selected;
  if (!byTouch || drag || !first) return null;
  const { flip } = pieceCommands(picture, selected);
  const more = ({ target }: PressEvent) => {
    const { right, bottom } = target.getBoundingClientRect();
    openMenuOf(stage, first, { x: right, y: bottom });
  };
  return (
    <div className="toast tool selection-actions" role="toolbar" aria-label="The selection">
      <p className="person">
        <b>{selected.length} selected</b>
        <small className="soft clipped">Tap more, or drag them</small>
      </p>
      {flip && (
        <Button className="button" onPress={() => stage.client.act(flip)}>
          Flip
        </Button>
      )}
      <IconButton icon={Ellipsis} label="More" onPress={more} />
      <IconButton icon={X} label="Deselect" onPress={() => stage.select([])} />
    </div>
  );
}
