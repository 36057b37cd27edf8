import { CardImage } from "../../cards/CardImage";
import { useField } from "../../platform/observable";
import { CardNotes } from "../../playtest/Notes";
import { KINDS } from "../../protocol/kinds.generated";
import { reframed } from "../../table/layout/camera";
import { targetAt } from "../../table/stage/hitTest";
import type { Stage } from "../../table/stage/stage";

const SMALLEST_READABLE_PIXELS = 8;
const MARGIN = 16;

/** When the pointer rests on a card whose text is drawn too small to read, shows it larger at the table's side. */
export function Preview({ stage }: { stage: Stage }) {
  const pointer = useField(stage.interaction, "pointer");
  const busy = [
    useField(stage.interaction, "carry"),
    useField(stage.interaction, "marquee"),
    useField(stage.interaction, "tool"),
    useField(stage.overlays, "menu"),
    useField(stage.touch, "inUse"),
  ];
  useField(stage.client, "picture");
  const target = pointer && !busy.some(Boolean) ? targetAt(stage, pointer) : null;
  if (!pointer || target?.kind !== "card" || !target.sprite.side.name) return null;
  const { view } = stage.camera;
  const { side } = target.sprite;
  if (!KINDS[side.kind].hasWords) return null;
  const { scale } = reframed(view, target.sprite, "screen");
  if (!side.face.items.some((item) => item.type === "text" && item.size * scale < SMALLEST_READABLE_PIXELS))
    return null;
  const size = Math.min(340, view.viewport.height * 0.42, view.viewport.width * 0.4);
  return (
    <div className="enlarged preview" style={pointer.x < size + 4 * MARGIN ? { right: MARGIN } : { left: MARGIN }}>
      <CardImage side={side} size={size} />
      <CardNotes picture={stage.picture} piece={target.sprite.card} />
    </div>
  );
}
