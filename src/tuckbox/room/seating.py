"""Handles taking a seat, asking for one and giving one up, and lets the host assign seats."""

from msgspec.structs import replace

from tuckbox.game.schema.kinds import KINDS
from tuckbox.room.ledger import Entry, Ledger
from tuckbox.room.membership import Membership, Person
from tuckbox.sight.log import LogEntry
from tuckbox.sight.naming import listed
from tuckbox.table.model.records import Space
from tuckbox.table.model.refusal import Refused
from tuckbox.table.model.state import TableState
from tuckbox.table.placement.selection import require_seats_exist

_MOST_NAMED = 5


def take_seat(ledger: Ledger, person: Person, seat: int) -> Entry:
    """A guest who would come to know two seats' hidden cards only asks for it."""
    membership = ledger.membership
    require_seats_exist(ledger.state, [seat])
    membership.require_free(seat)
    own = membership.seats_of(person.id)
    others = {*own, *person.had_seats} - {seat}
    if others and not person.host and _holds_secrets(ledger.state, seat, others):
        if person.wants_seat == seat:
            raise Refused("not_allowed", f"You have asked for seat {seat}. The host has not answered yet.")
        asking = LogEntry(f"{person.name} asked the host for seat {seat}, which may hold hidden cards.")
        return Entry(membership=membership.with_person(replace(person, wants_seat=seat, notice="")), told=[asking])
    deed = f"now also plays seat {seat}" if own else f"took seat {seat}"
    membership = membership.with_notice(person.id, "").with_seat(seat, person.id)
    entry = Entry(membership=membership, told=[LogEntry(f"{person.name} {deed}.", {}, seat, True)])
    return with_earlier_takers(entry, ledger, seat, person.id)


def with_earlier_takers(entry: Entry, ledger: Ledger, seat: int, taker: int) -> Entry:
    """A free seat shows its cards to whoever sits down, so the table and its next player are told who had it."""
    names = [each.name for each in ledger.membership.people.values() if seat in each.had_seats and each.id != taker]
    if not (entry.membership and taker and names and _holds_secrets(ledger.state, seat, set())):
        return entry
    who = listed(names) if len(names) <= _MOST_NAMED else f"{len(names)} people"
    news = f"Seat {seat} was held earlier by {who}, who may know its hidden cards."
    # The log that comes with a new seat is taken for history, and is not shown as news.
    membership = entry.membership.with_notice(taker, f"{entry.membership.people[taker].notice} {news}".strip())
    return replace(entry, membership=membership, told=[*entry.told, LogEntry(news, notable=True)])


def leave_seat(membership: Membership, person: Person, seat: int) -> Entry:
    if membership.seats.get(seat) != person.id:
        raise Refused("not_allowed", f"You do not have seat {seat}.")
    return Entry(
        membership=membership.with_seat(seat, 0), told=[LogEntry(f"{person.name} gave up seat {seat}.", {}, seat, True)]
    )


def drop_request(membership: Membership, by: Person, asker: int) -> Entry:
    """The host says no, or whoever asked takes it back."""
    if asker != by.id and not by.host:
        raise Refused("not_allowed", "Only the host can do that.")
    person = membership.guest(asker)
    if not (seat := person.wants_seat):
        raise Refused("conflict", f"{person.name} is no longer asking for a seat.")
    membership = membership.with_person(replace(person, wants_seat=0))
    if asker == by.id:
        return Entry(membership=membership, told=[LogEntry(f"{by.name} no longer asks for seat {seat}.")])
    membership = membership.with_notice(asker, f"{by.name} did not give you seat {seat}.")
    return Entry(membership=membership, told=[LogEntry(f"{by.name} did not give seat {seat} to {person.name}.")])


def assign_seat(ledger: Ledger, host: Person, seat: int, person: int) -> tuple[Membership, str]:
    """Gives the membership after it, and what the host did. With no person, the seat is freed."""
    require_seats_exist(ledger.state, [seat])
    before = ledger.membership
    deed = f"handed seat {seat} to {before.guest(person).name}" if person else f"freed seat {seat}"
    membership, taker = before.with_seat(seat, person), before.taker(seat)
    if taker and taker.id != host.id:
        membership = membership.with_notice(taker.id, f"{host.name} {deed}, which you had.")
    if person and person != host.id:
        membership = membership.with_notice(person, f"{host.name} handed seat {seat} to you.")
    return membership, f"{deed}, which {taker.name} had" if taker else deed


def _holds_secrets(state: TableState, seat: int, others: set[int]) -> bool:
    """Says whether a seat can know of a piece that the other seats cannot."""
    # The answer must not tell who a step showed cards to.
    if any(look.seat == seat or not look.by for look in state.looks.values()):
        return True
    return any(_is_secret(state, space, seat, others) for space in state.spaces.values() if not space.trashed_with)


def _is_secret(state: TableState, space: Space, seat: int, others: set[int]) -> bool:
    veil = state.veil(space.id)
    if veil is None:
        # Its owner may look at what lies face down.
        return state.owner(space) == seat and any(
            KINDS[piece.kind].is_panel and not piece.face_up for piece in state.cards_in(state.members(space.id))
        )
    seers = veil.seers - veil.blind
    # Where the count is withheld, the answer must not tell whether the space is empty.
    return seat in seers and seers.isdisjoint(others) and (not veil.counted or state.count(space.id) > 0)
