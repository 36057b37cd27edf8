import { Shapes, SquareDashed } from "lucide-react";
import { Button, Tab, TabList, TabPanel, Tabs } from "react-aria-components";
import { AddPanel } from "../../panels/drawer/AddPanel";
import { useField } from "../../platform/observable";
import { GameOutline } from "../inspector/GameOutline";
import { addHand, addWhereThereIsRoom } from "../model/actions";
import type { EditSession, EditState } from "../model/session";
import type { Stamp } from "../model/stamps";
import { useInspected } from "./useSession";

/** On the left: everything in the game, the piece browser and the trash. */
export function SidePanel({ session }: { session: EditSession }) {
  const side = useField(session, "side");
  const trash = useField(session.target.plan, "trash");
  return (
    <Tabs
      className="editor-side left"
      selectedKey={side}
      onSelectionChange={(to) => session.update({ side: to as EditState["side"] })}
    >
      <TabList aria-label="The game's things" className="side-tabs">
        <Tab id="game">Game</Tab>
        <Tab id="pieces">Pieces</Tab>
        <Tab id="trash">Trash{trash.length > 0 && <small>{trash.length}</small>}</Tab>
      </TabList>
      <TabPanel id="game" className="side-panel">
        <Outline session={session} />
      </TabPanel>
      <TabPanel id="pieces" className="side-panel">
        <AddPanel stage={session.stage} forSetup={!session.form.atTable} />
      </TabPanel>
      <TabPanel id="trash" className="side-panel">
        {!trash.length && <p className="panel-body soft">The trash is empty. What you delete waits here.</p>}
        <ul className="trashed">
          {trash.map(({ label, kind, restore }, index) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: two in the trash can be alike in every way.
            <li key={index} className="row">
              {kind === "space" ? <SquareDashed size={16} aria-hidden /> : <Shapes size={16} aria-hidden />}
              <span className="clipped" title={label}>
                {label}
              </span>
              <Button className="button" aria-label={`Restore ${label}`} onPress={restore}>
                Restore
              </Button>
            </li>
          ))}
        </ul>
      </TabPanel>
    </Tabs>
  );
}

function Outline({ session }: { session: EditSession }) {
  const form = useField(session.target.plan, "form");
  const add = (stamp?: Stamp) => (stamp ? addWhereThereIsRoom(session, stamp) : addHand(session));
  return <GameOutline onAddSpace={add} form={form} place={useInspected(session) ?? []} onShow={session.show} />;
}
