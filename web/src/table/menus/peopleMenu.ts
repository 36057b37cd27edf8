/** What can be done about a person or their seat. What is hard to take back asks first. */

import { seatsOf } from "../../protocol/roster";
import type { PersonView, Roster } from "../../protocol/wire.generated";
import { counted } from "../../text/counted";
import type { Confirmation, MenuAction } from "../stage/overlays";
import type { Stage } from "../stage/stage";
import { type Candidate, commandEntry } from "./entries";

const WAY_BACK = "You can let them back in from the people panel.";

function askingEntry({ overlays }: Stage, label: string, confirmation: Confirmation): MenuAction {
  return { label, run: () => overlays.update({ confirmation }) };
}

export function givingUp(stage: Stage, seat: number): MenuAction {
  return askingEntry(stage, "Give up the seat", {
    title: `Give up seat ${seat}?`,
    text: "Its cards stay with it, and anyone can take it. You can take it again while it is free.",
    confirm: "Give it up",
    command: { do: "leaveSeat", seat },
  });
}

/** For a host, about someone else. */
export function personEntries(stage: Stage, { id: person, name, host }: PersonView): Candidate[] {
  const { roster } = stage.client.state;
  const seats = seatsOf(roster, person);
  const losing = seats.length ? `Their seat is freed, and its cards stay with it. ` : "";
  const otherWayIn = host
    ? "To keep them out in another browser too, renew the host's link and the invitation."
    : "To keep them out in another browser too, renew the invitation or lock the table.";
  const removal = askingEntry(stage, "Remove from the table", {
    title: `Remove ${name} from the table?`,
    text: `${losing}${WAY_BACK} ${otherWayIn}`,
    confirm: "Remove",
    command: { do: "removeGuest", person },
  });
  return [
    !host && commandEntry(stage, "Undo their latest action", { do: "undoGuest", person }),
    !host && undoingAll(stage, person, name),
    { ...removal, danger: true },
  ];
}

export function undoingAll(stage: Stage, person: number, name: string): MenuAction {
  return askingEntry(stage, "Undo all their actions", {
    title: `Undo all that ${name} did?`,
    text: "Their actions are undone, newest first, except where someone else has since changed the same pieces. This cannot be redone.",
    confirm: "Undo them",
    command: { do: "undoGuest", person, everything: true },
  });
}

export const absentGuests = (roster: Roster): PersonView[] =>
  roster.people.filter(({ id, away, host, removed }) => away && !host && !removed && !seatsOf(roster, id).length);

export function askToRemoveAbsent({ client, overlays }: Stage): void {
  const guests = counted(absentGuests(client.state.roster).length, "guest");
  const text = `It shuts out the ${guests} with no seat who could otherwise come back, even to a locked table. ${WAY_BACK}`;
  const title = "Remove the watchers who are away?";
  overlays.update({ confirmation: { title, text, confirm: "Remove", command: { do: "removeAbsent" } } });
}
