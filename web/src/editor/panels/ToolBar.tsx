import { ChevronDown, CircleQuestionMark, Magnet, Maximize, Pencil, Plus, Redo2, Type, Undo2 } from "lucide-react";
import type { ReactNode } from "react";
import { Button, Menu, MenuItem, MenuSection, MenuTrigger, Popover, Text } from "react-aria-components";
import { useField } from "../../platform/observable";
import { MODIFIER } from "../../table/menus/entries";
import { IconButton } from "../../ui/controls";
import { addHand, annotateWith, undo } from "../model/actions";
import type { EditSession } from "../model/session";
import { PRESETS } from "../model/stamps";
import { DRAWING_TOOLS, nameOf, POINTING_TOOLS, type ToolEntry } from "../model/tools";

export function ToolBar({ session, children }: { session: EditSession; children: ReactNode }) {
  const inHand = nameOf(useField(session, "tool"));
  const snaps = useField(session, "snaps");
  const { stage } = session;
  const annotating = useField(stage.overlays, "annotating");
  const button = ({ label, key, icon, tool }: ToolEntry) => (
    <IconButton
      key={key}
      {...{ icon, label }}
      shortcut={key}
      aria-pressed={!annotating && nameOf(tool) === inHand}
      onPress={() => session.takeUp(tool)}
    />
  );
  return (
    <header className="editor-bar">
      <div className="tools">{POINTING_TOOLS.map(button)}</div>
      <div className="tools">
        <Presets session={session} />
        {DRAWING_TOOLS.map(button)}
      </div>
      <div className="tools">
        <IconButton
          icon={Type}
          label="Write on the table"
          shortcut="T"
          aria-pressed={annotating?.with === "text"}
          onPress={() => annotateWith(session, "text")}
        />
        <IconButton
          icon={Pencil}
          label="Draw on the table"
          shortcut="D"
          aria-pressed={annotating?.with === "pen"}
          onPress={() => annotateWith(session, "pen")}
        />
      </div>
      <div className="tools">
        <IconButton
          icon={Magnet}
          label="Snapping"
          shortcut="S"
          aria-pressed={snaps}
          onPress={() => session.update({ snaps: !snaps })}
        />
        <IconButton
          icon={Maximize}
          label="Fit the table"
          shortcut="Home"
          onPress={() => stage.camera.fit(stage.upright)}
        />
      </div>
      <div className="tools">
        <IconButton icon={Undo2} label="Undo" shortcut={`${MODIFIER} Z`} onPress={() => undo(session, "undo")} />
        <IconButton icon={Redo2} label="Redo" shortcut={`${MODIFIER} Y`} onPress={() => undo(session, "redo")} />
        <IconButton
          icon={CircleQuestionMark}
          label="Help"
          shortcut="?"
          onPress={() => stage.overlays.update({ sheet: "help" })}
        />
      </div>
      <div className="row editor-bar-end">{children}</div>
    </header>
  );
}

function Presets({ session }: { session: EditSession }) {
  const entry = (label: string, about: string, run: () => void) => (
    <MenuItem key={label} className="menu-item preset" textValue={label} onAction={run}>
      <Text slot="label">{label}</Text>
      <Text slot="description" className="soft">
        {about}
      </Text>
    </MenuItem>
  );
  return (
    <MenuTrigger>
      <Button className="icon-button with-text">
        <Plus size={16} aria-hidden />
        Add a space
        <ChevronDown size={14} aria-hidden />
      </Button>
      <Popover className="menu" placement="bottom start">
        <Menu>
          <MenuSection className="menu-group">
            {PRESETS.map((stamp) => entry(stamp.label, stamp.about, () => session.takeUp({ kind: "draw", stamp })))}
          </MenuSection>
          <MenuSection className="menu-group">
            {entry("Hand", "One for each seat, seen by its player alone", () => addHand(session))}
          </MenuSection>
        </Menu>
      </Popover>
    </MenuTrigger>
  );
}
