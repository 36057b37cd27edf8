"""Carries out the host's commands on people, seats and the table's settings. Each change is announced."""

from collections.abc import Collection
from random import Random

from msgspec.structs import replace

from tuckbox.protocol.requests import (
    AssignSeat,
    EndGame,
    LetBack,
    NameCheckpoint,
    RemoveAbsent,
    RemoveGuest,
    RenewLink,
    SetHouseRules,
    TakeEndingBack,
)
from tuckbox.room.feedback import end_game, take_ending_back
from tuckbox.room.ledger import Entry, Ledger, new_key
from tuckbox.room.membership import Membership, Person, one_line
from tuckbox.room.removal import let_back, remove, remove_absent
from tuckbox.room.seating import assign_seat, with_earlier_takers
from tuckbox.sight.log import LogEntry
from tuckbox.table.model.refusal import Refused

HostCommand = (
    AssignSeat | RemoveGuest | RemoveAbsent | LetBack | RenewLink | SetHouseRules | NameCheckpoint | EndGame
    | TakeEndingBack
)  # fmt: skip

_HOUSE_RULES = {
    "locked": ("unlocked the table", "locked the table: no one new can join"),
    "all_seeing": ("no longer sees hidden cards", "can now see every hidden card"),
    "undo_reveals": ("no longer allows undoing actions that showed a hidden card", "allowed undoing any action"),
    "holds_changes": (
        "lets changes to the game through at once",
        "holds changes to the game back until publishing them",
    ),
}


def host_action(ledger: Ledger, host: Person, command: HostCommand, present: Collection[int], random: Random) -> Entry:
    if not host.host:
        raise Refused("not_allowed", "Only the host can do that.")
    membership, deeds = ledger.membership, list[str]()
    match command:
        case NameCheckpoint(name):
            if not (name := one_line(name)):
                raise Refused("not_allowed", "Give the checkpoint a name.")
            return Entry(checkpoint=name, told=[LogEntry(f"{host.name} named this moment “{name}”.", notable=True)])
        case EndGame():
            return end_game(ledger, host, command)
        case TakeEndingBack():
            return take_ending_back(ledger, host)
        case AssignSeat(seat, person):
            membership, deed = assign_seat(ledger, host, seat, person)
            return with_earlier_takers(_announced(membership, host, [deed]), ledger, seat, person)
        case RemoveGuest(person):
            membership, deeds = (
                remove(membership, host, person),
                [f"removed {membership.guest(person).name} from the table"],
            )
        case RemoveAbsent():
            membership, who = remove_absent(membership, host, present)
            deeds = [f"removed {who} from the table"]
        case LetBack(person):
            membership, *deeds = let_back(ledger, person)
        case RenewLink():
            return with_a_new_invitation(membership, host.name, random)
        case SetHouseRules():
            for rule, wordings in _HOUSE_RULES.items():
                if (value := getattr(command, rule)) not in (None, getattr(membership, rule)):
                    membership = replace(membership, **{rule: value})
                    deeds.append(wordings[value])
    return _announced(membership, host, deeds)


def with_a_new_invitation(membership: Membership, renewer: str, random: Random) -> Entry:
    told = LogEntry(f"{renewer} renewed the invitation link.", notable=True)
    return Entry(membership=replace(membership, invite_key=new_key(random)), told=[told])


def _announced(membership: Membership, host: Person, deeds: list[str]) -> Entry:
    return Entry(membership=membership, told=[LogEntry(f"{host.name} {deed}.", notable=True) for deed in deeds])


def without_lost_seats(membership: Membership, seats: int) -> tuple[Membership, list[LogEntry]]:
    told = []
    for seat in sorted(seat for seat in membership.seats if seat > seats):
        told.append(LogEntry(f"Seat {seat}, which {membership.name_of(seat)} had, is gone.", notable=True))
        membership = membership.with_notice(membership.seats[seat], f"Seat {seat}, which you had, is gone.").with_seat(
            seat, 0
        )
    for asker in [person for person in membership.people.values() if person.wants_seat > seats]:
        membership = membership.with_person(replace(asker, wants_seat=0))
    return membership, told
