import { Eye, LoaderCircle, X } from "lucide-react";
import { useEffect, useState } from "react";
import { mayAct } from "../connection/contents";
import { browserMemory } from "../connection/storage";
import { useField } from "../observable";
import type { Stage } from "../table/stage";
import { IconButton } from "./controls";

/** What holds for as long as it is shown. */
export function Banners({ stage: { client } }: { stage: Stage }) {
  const interrupted = useField(client, "interrupted");
  const { allSeeing } = useField(client, "roster");
  return (
    <div className="banners" role="status">
      {interrupted && (
        <p className="toast late">
          <LoaderCircle className="spinning" size={16} aria-hidden />
          Reconnecting… Your seat and cards are kept.
        </p>
      )}
      {allSeeing && (
        <p className="toast accented">
          <Eye size={16} aria-hidden />
          The host can see every hidden card.
        </p>
      )}
    </div>
  );
}

/** How to start. It goes for good once this browser has used a menu, or closes it. */
export function Hint({ stage }: { stage: Stage }) {
  const [needed, setNeeded] = useState(() => browserMemory.get("hinted") === null);
  const usesMenu = useField(stage.overlays, "menu") !== null;
  const picture = useField(stage.client, "picture");
  useEffect(() => {
    if (usesMenu) setNeeded(false);
    if (!needed) browserMemory.set("hinted", "yes");
  }, [usesMenu, needed]);
  if (!needed || !mayAct(picture)) return null;
  const byTouch = matchMedia("(pointer: coarse)").matches;
  const [twice, menuGesture] = byTouch ? ["Double-tap", "Press and hold"] : ["Double-click", "Right-click"];
  return (
    <aside className="hint">
      <p>
        <b>Drag</b> a piece to move it. <b>{twice}</b> a deck to draw. <b>{menuGesture}</b> anything for more.
      </p>
      <IconButton icon={X} label="Dismiss the hint" onPress={() => setNeeded(false)} />
    </aside>
  );
}
