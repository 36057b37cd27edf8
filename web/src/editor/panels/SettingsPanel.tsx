import { Button } from "react-aria-components";
import { CardImage } from "../../cards/CardImage";
import { lookOf } from "../../cards/look";
import { fittedSize } from "../../panels/cards/CardTile";
import { useField } from "../../platform/observable";
import { topCard } from "../../protocol/contents";
import type { Command } from "../../protocol/wire.generated";
import { addSeat, removeLastSeat } from "../../table/menus/gameMenu";
import { IconButton } from "../../ui/controls";
import { fewestFor } from "../geometry/arrange";
import { Inspector } from "../inspector/Inspector";
import { arrange, selectedPieceCommands } from "../model/actions";
import { ARRANGEMENTS } from "../model/arrangements";
import type { EditSession } from "../model/session";
import { useInspected, useSession } from "./useSession";

const PICTURE_SIZE = 180;

/** On the right: the settings of what is selected, or what can be done with it. */
export function SettingsPanel({ session }: { session: EditSession }) {
  const form = useField(session.target.plan, "form");
  const place = useInspected(session);
  return (
    <aside className="editor-side right" aria-label="Settings">
      {place ? <Inspector form={form} place={place} onShow={session.show} /> : <Unsettable session={session} />}
      {form.atTable && place?.[0] === "table" && <Seats session={session} />}
    </aside>
  );
}

/** Several things, or one that has no settings. */
function Unsettable({ session }: { session: EditSession }) {
  const selection = useSession(session, session.selection);
  const [{ picture }, [first]] = [session.stage, selection];
  const piece = selection.length === 1 ? first?.pieces[0] : undefined;
  const side = piece && lookOf(picture, topCard(picture, piece));
  const { flip, lock, stepState } = selectedPieceCommands(session);
  const button = (label: string, command: Command | null) =>
    command && (
      <Button className="button" onPress={() => session.act(command)}>
        {label}
      </Button>
    );
  return (
    <div className="panel-body">
      <h2 className="clipped">{selection.length > 1 ? `${selection.length} selected` : first?.label}</h2>
      {side && (
        <div className="portrait">
          <CardImage side={side} size={fittedSize(side, PICTURE_SIZE)} />
        </div>
      )}
      {selection.length > 1 && <Arrange session={session} count={session.movers.length} />}
      {lock && (
        <div className="row">
          {button("Flip", flip)}
          {button(lock.do === "lock" && lock.on ? "Lock" : "Unlock", lock)}
          {button("Next state", stepState(1))}
        </div>
      )}
      {first?.spaces[0]?.playerArea && !session.form.atTable && selection.length === 1 && (
        <p className="soft">The table lays the player areas out. Switch them on and off in its settings.</p>
      )}
      {piece && <p className="soft">To pick a space on its face, switch to Spaces under the table.</p>}
    </div>
  );
}

function Arrange({ session, count }: { session: EditSession; count: number }) {
  return (
    <section aria-label="Arrange">
      <h3 className="eyebrow">Arrange</h3>
      <div className="arrange">
        {ARRANGEMENTS.map(([how, label, icon]) => (
          <IconButton
            key={how}
            {...{ icon, label }}
            isDisabled={count < fewestFor(how)}
            onPress={() => arrange(session, how)}
          />
        ))}
      </div>
    </section>
  );
}

function Seats({ session: { stage } }: { session: EditSession }) {
  const { seats, choices } = useField(stage.client, "roster");
  return (
    <div className="row panel-footer seat-count">
      <b>{seats.length === 1 ? "1 seat" : `${seats.length} seats`}</b>
      <Button className="button" isDisabled={seats.length <= choices.minSeats} onPress={() => removeLastSeat(stage)}>
        Remove one
      </Button>
      <Button className="button" isDisabled={seats.length >= choices.maxSeats} onPress={() => addSeat(stage)}>
        Add one
      </Button>
    </div>
  );
}
