"""Changes to the company: taking seats, and what only the host may do. Every one is announced."""

from random import Random

from msgspec.structs import replace

from tuckbox.protocol.requests import AssignSeat, EndGame, NameCheckpoint, RemoveGuest, RenewLink, SetHouseRules
from tuckbox.room.company import Company, Person, one_line
from tuckbox.room.feedback import end_game
from tuckbox.room.ledger import Entry, Ledger, new_key
from tuckbox.sight.log import Told
from tuckbox.table.grasp import require_seats_exist
from tuckbox.table.refusal import Refused

HostCommand = AssignSeat | RemoveGuest | RenewLink | SetHouseRules | NameCheckpoint | EndGame

_HOUSE_RULES = {
    "locked": ("unlocked the table", "locked the table: no one new can join"),
    "all_seeing": ("no longer sees hidden cards", "can now see every hidden card"),
    "undo_reveals": ("forbade undoing actions that showed a hidden card", "allowed undoing any action"),
    "holds_changes": (
        "lets changes to the game through at once",
        "holds changes to the game back until publishing them",
    ),
}


def take_seat(ledger: Ledger, person: Person, seat: int) -> Entry:
    company = ledger.company
    require_seats_exist(ledger.state, [seat])
    company.require_free(seat)
    deed = f"now also plays seat {seat}" if company.seats_of(person.id) else f"took seat {seat}"
    return Entry(company=company.with_seat(seat, person.id), told=[Told(f"{person.name} {deed}.", {}, seat, True)])


def host_action(ledger: Ledger, host: Person, command: HostCommand, random: Random) -> Entry:
    if not host.host:
        raise Refused("not_allowed", "Only the host can do that.")
    company, deeds = ledger.company, []
    match command:
        case NameCheckpoint(name):
            if not (name := one_line(name)):
                raise Refused("not_allowed", "Give the checkpoint a name.")
            return Entry(checkpoint=name, told=[Told(f"{host.name} named this moment “{name}”.", notable=True)])
        case EndGame():
            return end_game(ledger, host, command)
        case AssignSeat(seat, person):
            require_seats_exist(ledger.state, [seat])
            was = f", which {taker.name} had" if (taker := company.taker(seat)) else ""
            now = f"handed seat {seat} to {_guest(company, person).name}" if person else f"freed seat {seat}"
            company, deeds = company.with_seat(seat, person), [now + was]
        case RemoveGuest(person):
            guest = _guest(company, person)
            if guest.host:
                raise Refused("not_allowed", "A host cannot be removed.")
            for seat in company.seats_of(person):
                company = company.with_seat(seat, 0)
            company, deeds = company.with_person(replace(guest, removed=True)), [f"removed {guest.name} from the table"]
        case RenewLink():
            company, deeds = replace(company, invite_key=new_key(random)), ["renewed the invitation link"]
        case SetHouseRules():
            for rule, wordings in _HOUSE_RULES.items():
                if (value := getattr(command, rule)) not in (None, getattr(company, rule)):
                    company = replace(company, **{rule: value})
                    deeds.append(wordings[value])
    return Entry(company=company, told=[Told(f"{host.name} {deed}.", notable=True) for deed in deeds])


def without_lost_seats(company: Company, seats: int) -> tuple[Company, list[Told]]:
    told = []
    for seat in sorted(seat for seat in company.seats if seat > seats):
        told.append(Told(f"Seat {seat}, which {company.name_of(seat)} had, is gone.", notable=True))
        company = company.with_seat(seat, 0)
    return company, told


def _guest(company: Company, person: int) -> Person:
    if person not in company.people or company.people[person].removed:
        raise Refused("not_allowed", "That person is not at the table.")
    return company.people[person]
