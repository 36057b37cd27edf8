import { X } from "lucide-react";
import { useEffect, useSyncExternalStore } from "react";
import { useField } from "../platform/observable";
import { isTouchScreen } from "../platform/screens";
import type { Stage } from "../table/stage/stage";
import { IconButton } from "../ui/controls";
import { dismissHints, LESSONS, progress, watchLearner } from "./lessons";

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
