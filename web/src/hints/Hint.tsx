import { X } from "lucide-react";
import { useEffect, useSyncExternalStore } from "react";
import { useField } from "../observable";
import { IconButton } from "../panels/controls";
import { isTouchScreen } from "../screens";
import type { Stage } from "../table/stage";
import { dismissHints, LESSONS, progress, watchLearner } from "./lessons";
import "../styles/hints.css";

/** The first thing that this browser has not yet done. */
export function Hint({ stage }: { stage: Stage }) {
  const { client, interaction } = stage;
  const learned = useField(progress, "learned");
  const lesson = useSyncExternalStore(client.subscribe, () =>
    LESSONS.find(({ name, appliesTo }) => !learned.includes(name) && appliesTo(client.state.picture)),
  );
  const isCarrying = useSyncExternalStore(interaction.subscribe, () => interaction.state.carry !== null);
  useEffect(() => watchLearner(stage), [stage]);
  if (!lesson) return null;
  const [gesture, rest] = isTouchScreen() ? lesson.byTouch : lesson.byMouse;
  return (
    <aside className="hint" aria-label="Hint" data-faded={isCarrying || undefined}>
      <p key={lesson.name}>
        <b>{gesture}</b> {rest}
      </p>
      <IconButton icon={X} label="Dismiss the hints" onPress={dismissHints} />
    </aside>
  );
}
