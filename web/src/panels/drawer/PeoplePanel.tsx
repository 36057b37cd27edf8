import { Ellipsis } from "lucide-react";
import type { ReactNode } from "react";
import { Button, MenuTrigger, Popover, Switch } from "react-aria-components";
import { useField } from "../../platform/observable";
import { personAt, seatNumbers, seatsOf } from "../../protocol/roster";
import type { Command, PersonView } from "../../protocol/wire.generated";
import { seatEntries } from "../../table/menus/chores";
import { type Candidate, commandEntry, submenu } from "../../table/menus/entries";
import { addSeat, removeLastSeat } from "../../table/menus/gameMenu";
import { absentGuests, askToRemoveAbsent, givingUp, personEntries, undoingAll } from "../../table/menus/peopleMenu";
import type { Stage } from "../../table/stage/stage";
import { IconButton, SeatDot } from "../../ui/controls";
import { askToRenewInvitation } from "../dialogs/InviteSheet";
import { Entries } from "../hud/ContextMenu";
import { ColorChoice } from "./ColorChoice";

export function PeoplePanel({ stage }: { stage: Stage }) {
  const { client } = stage;
  const roster = useField(client, "roster");
  const { person: me, seat: viewing, host } = useField(client, "picture").welcome;
  const people = roster.people.filter(({ removed }) => !removed);
  const removed = roster.people.filter(({ removed }) => removed);
  const watchers = people.filter(({ id }) => !seatsOf(roster, id).length).sort((a, b) => +a.away - +b.away);
  const entry = (label: string, command: Command) => commandEntry(stage, label, command);
  const managing = (person?: PersonView) => (host && person && person.id !== me ? personEntries(stage, person) : []);
  const notes = (person: PersonView) => {
    const seats = seatsOf(roster, person.id).length;
    return [
      person.id === me && "you",
      person.host && "host",
      person.away && "away",
      seats > 1 && `plays ${seats} seats`,
    ];
  };

  return (
    <div className="panel-body">
      <ul className="people" aria-label="Seats">
        {seatNumbers(roster).map((seat) => {
          const person = personAt(roster, seat);
          const handOver = people
            .filter(({ id }) => id !== person?.id)
            .map(({ id, name }) => entry(name, { do: "assignSeat", seat, person: id }));
          const isMine = person?.id === me;
          const free = person && !isMine && entry("Free the seat", { do: "assignSeat", seat, person: 0 });
          const hosting = host ? [submenu("Hand the seat to", handOver), free] : [];
          const choices = [
            ...seatEntries(stage, seat),
            ...hosting,
            isMine && givingUp(stage, seat),
            ...managing(person),
          ];
          // On a phone this panel covers the banner that tells of a request.
          const askers = people.filter(({ wantsSeat }) => wantsSeat === seat);
          const hasAsked = askers.some(({ id }) => id === me);
          const requests = askers.map(({ id, name }) =>
            id === me ? "you have asked the host" : `${name} asks for it`,
          );
          const about = [`Seat ${seat}`, ...(person ? notes(person) : requests)];
          return (
            <Row
              key={seat}
              seat={seat}
              name={person?.name ?? "Free"}
              notes={about}
              label={`Seat ${seat}`}
              choices={choices}
            >
              {(!person || isMine) && seat !== viewing && !hasAsked && (
                <Button
                  className="button"
                  aria-label={`${person ? "Switch to" : "Take"} seat ${seat}`}
                  onPress={() => client.act({ do: "sit", seat })}
                >
                  {person ? "Switch" : "Take"}
                </Button>
              )}
            </Row>
          );
        })}
        {watchers.map((person) => (
          <Row
            key={`person ${person.id}`}
            seat={0}
            name={person.name}
            notes={[person.away ? "Can come back" : "Watching", ...notes(person)]}
            label={person.name}
            choices={managing(person)}
          />
        ))}
      </ul>
      {viewing > 0 && <ColorChoice stage={stage} />}
      {viewing > 0 && (
        <Button className="button" onPress={() => client.act({ do: "sit", seat: 0 })}>
          Watch, and keep my seat
        </Button>
      )}
      {host && absentGuests(roster).length > 1 && (
        <Button className="button" onPress={() => askToRemoveAbsent(stage)}>
          Remove the watchers who are away
        </Button>
      )}
      {removed.length > 0 && (
        <ul className="people" aria-label="Removed people">
          {removed.map(({ id, name }) => (
            <Row key={id} seat={0} name={name} notes={["Removed"]} label={name} choices={[undoingAll(stage, id, name)]}>
              <Button
                className="button"
                aria-label={`Let ${name} back in`}
                onPress={() => client.act({ do: "letBack", person: id })}
              >
                Let back in
              </Button>
            </Row>
          ))}
        </ul>
      )}
      {host && <HostControls stage={stage} />}
    </div>
  );
}

interface RowProps {
  seat: number;
  name: string;
  notes: (string | false)[];
  label: string;
  choices: Candidate[];
  children?: ReactNode;
}

function Row({ seat, name, notes, label, choices, children }: RowProps) {
  const menu = submenu(label, choices);
  return (
    <li>
      <SeatDot seat={seat} />
      <div className="person">
        <b className="clipped">{name}</b>
        <small className="soft">{notes.filter(Boolean).join(" · ")}</small>
      </div>
      {children}
      {menu.groups.length > 0 && (
        <MenuTrigger>
          <IconButton icon={Ellipsis} label={`Manage ${label}`} />
          <Popover className="menu" placement="bottom end">
            <Entries menu={menu} />
          </Popover>
        </MenuTrigger>
      )}
    </li>
  );
}

function HostControls({ stage }: { stage: Stage }) {
  const { client } = stage;
  const { seats, choices, locked, allSeeing, undoReveals } = useField(client, "roster");
  const { minSeats, maxSeats } = choices;
  const rule = (name: "locked" | "allSeeing" | "undoReveals", on: boolean, title: string, detail: string) => (
    <Switch className="switch" isSelected={on} onChange={(value) => client.act({ do: "setHouseRules", [name]: value })}>
      <span className="person">
        {title}
        <small className="soft">{detail}</small>
      </span>
      <span className="track" />
    </Switch>
  );
  return (
    <section className="host-controls" aria-label="The host's controls">
      <h3 className="eyebrow">The host's controls</h3>
      {rule("locked", locked, "Lock the table", "Nobody new can come in")}
      {rule("allSeeing", allSeeing, "See every hidden card", "Everyone is told while this is on")}
      {rule("undoReveals", undoReveals, "Allow undo after a reveal", "Such as taking back a draw")}
      {minSeats < maxSeats && (
        <div className="row">
          <Button className="button" isDisabled={seats.length >= maxSeats} onPress={() => addSeat(stage)}>
            Add a seat
          </Button>
          <Button className="button" isDisabled={seats.length <= minSeats} onPress={() => removeLastSeat(stage)}>
            Remove seat {seats.length}
          </Button>
        </div>
      )}
      <Button className="button" onPress={() => askToRenewInvitation(stage)}>
        Renew the invitation link
      </Button>
    </section>
  );
}
