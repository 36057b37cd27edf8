import { X } from "lucide-react";
import { type PointerEvent, useCallback, useEffect, useMemo, useSyncExternalStore } from "react";
import { clamp, type Point } from "../geometry/pose";
import { useField } from "../platform/observable";
import { prefer, preferences } from "../platform/preferences";
import type { Stage } from "../table/stage/stage";
import { IconButton } from "../ui/controls";
import { Overview } from "./overview";

export function Minimap({ stage }: { stage: Stage }) {
  return useField(preferences, "minimap") && <SwitchedOn stage={stage} />;
}

function pointOn({ currentTarget, clientX, clientY }: PointerEvent): Point {
  const { left, top, width, height } = currentTarget.getBoundingClientRect();
  return { x: clamp(clientX - left, 0, width), y: clamp(clientY - top, 0, height) };
}

function SwitchedOn({ stage }: { stage: Stage }) {
  const { interaction, overlays } = stage;
  const overview = useMemo(() => new Overview(stage), [stage]);
  useEffect(() => overview.start(), [overview]);
  const map = useField(overview, "map");
  const isCarrying = useSyncExternalStore(interaction.subscribe, () => interaction.state.carry !== null);
  const holdCanvas = useCallback((element: HTMLElement | null) => element?.prepend(overview.canvas), [overview]);
  const holdFrame = useCallback(
    (frame: SVGPathElement | null) => {
      overview.frame = frame;
      if (frame) overview.follow();
    },
    [overview],
  );
  if (!map) return null;

  const press = (event: PointerEvent) => {
    if (event.button) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    overview.steer(pointOn(event), true);
  };
  const drag = (event: PointerEvent) =>
    event.currentTarget.hasPointerCapture(event.pointerId) && overview.steer(pointOn(event), false);
  const hide = () => {
    prefer("minimap", false);
    overlays.update({ remark: { text: "The game menu brings the minimap back." } });
  };
  return (
    <div className="corner below-top beside-view-buttons">
      <div className="minimap" data-faded={isCarrying || undefined}>
        <div
          ref={holdCanvas}
          role="img"
          aria-label="Minimap"
          style={map.viewport}
          onPointerDown={press}
          onPointerMove={drag}
          onLostPointerCapture={() => overview.letGo()}
        >
          <svg aria-hidden="true">
            <path ref={holdFrame} />
          </svg>
        </div>
        <IconButton icon={X} label="Hide the minimap" onPress={hide} />
      </div>
    </div>
  );
}
