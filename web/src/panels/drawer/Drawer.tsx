import { X } from "lucide-react";
import { useField } from "../../platform/observable";
import { ChangesPanel } from "../../playtest/Changes";
import { NotesPanel } from "../../playtest/Notes";
import type { Stage } from "../../table/stage/stage";
import { IconButton } from "../../ui/controls";
import { AddPanel } from "./AddPanel";
import { LogPanel } from "./LogPanel";
import { PeoplePanel } from "./PeoplePanel";
import { BoxPanel, TrashPanel } from "./PutAwayPanels";
import { RulesPanel } from "./RulesPanel";

const PANELS = {
  log: { title: "Log and chat", Panel: LogPanel },
  people: { title: "People", Panel: PeoplePanel },
  changes: { title: "Changes", Panel: ChangesPanel },
  notes: { title: "Notes", Panel: NotesPanel },
  trash: { title: "Trash", Panel: TrashPanel },
  box: { title: "Box", Panel: BoxPanel },
  rules: { title: "Rules", Panel: RulesPanel },
  add: { title: "Add a piece", Panel: AddPanel },
};

/** The column beside the table, which shows one panel at a time. */
export function Drawer({ stage }: { stage: Stage }) {
  const drawer = useField(stage.overlays, "drawer");
  if (!drawer) return null;
  const { title, Panel } = PANELS[drawer];
  return (
    <aside className="drawer" aria-label={title}>
      <header className="panel-header">
        <h2>{title}</h2>
        <IconButton icon={X} label="Close" onPress={() => stage.overlays.update({ drawer: null })} />
      </header>
      <Panel stage={stage} />
    </aside>
  );
}
