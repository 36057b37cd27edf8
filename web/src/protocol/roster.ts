/** Who sits where. */

import type { PersonView, Roster, SpaceOutline } from "./wire.generated";

export const NO_ROSTER: Roster = {
  type: "roster",
  seats: [],
  people: [],
  choices: { minSeats: 1, maxSeats: 1, variants: [], variant: "", configuration: "" },
  locked: false,
  allSeeing: false,
  undoReveals: true,
  invite: "",
  holdsChanges: false,
  ending: null,
  notice: "",
  isBlind: false,
  inviteNews: "",
  survey: null,
};

export const seatNumbers = (roster: Roster): number[] => roster.seats.map((_, index) => index + 1);

export function personAt(roster: Roster, seat: number): PersonView | undefined {
  const id = roster.seats[seat - 1]?.person;
  return roster.people.find((person) => person.id === id);
}

export function seatsOf(roster: Roster, person: number): number[] {
  return seatNumbers(roster).filter((seat) => roster.seats[seat - 1]?.person === person);
}

/** Its player's name, with the seat's number if they play several. */
export function seatName(roster: Roster, seat: number): string {
  const person = personAt(roster, seat);
  if (!person) return seat ? `Seat ${seat}` : "The host";
  return seatsOf(roster, person.id).length > 1 ? `${person.name} (seat ${seat})` : person.name;
}

export function spaceName(roster: Roster, space: SpaceOutline): string {
  return space.seat ? `${space.label} · ${seatName(roster, space.seat)}` : space.label;
}
