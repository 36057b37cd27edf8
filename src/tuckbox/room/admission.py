"""Decides who may join a table, and at which seat."""

from collections.abc import Collection
from typing import NamedTuple

from msgspec.structs import replace

from tuckbox.protocol.messages import Closed, Door
from tuckbox.protocol.requests import PROTOCOL, Hello
from tuckbox.room.ledger import Entry, Ledger
from tuckbox.room.limits import Limits
from tuckbox.room.membership import MAX_PEOPLE, Membership, Person, hash_token, keys_match, short_hash
from tuckbox.room.names import numbered_apart, require_honest, tidy_name
from tuckbox.room.removal import making_room
from tuckbox.room.seating import with_earlier_takers
from tuckbox.sight.log import LogEntry
from tuckbox.sight.table_views import choices
from tuckbox.table.placement.selection import require_seats_exist

BAD_LINK = Closed("link", "This link does not open a table. Ask the host for a new one.")
REMOVED = Closed("removed", "The host has removed you from this table. If they let you back in, reload the page.")

_SPARE_PLACES = 20
"""Watchers cannot keep out someone who takes a seat, nor can either keep out a host."""


class Admitted(NamedTuple):
    person: int
    entry: Entry | None
    """None for someone who simply returns."""


def admit(
    ledger: Ledger, hello: Hello, present: Collection[int], limits: Limits | None, is_owner: bool
) -> Admitted | Door | Closed:
    """Refuses a bad name or a taken seat. Without `limits`, everyone who joins belongs to one trusted program."""
    membership = ledger.membership
    if hello.protocol != PROTOCOL:
        return Closed("outdated", "The server runs another version of tuckbox. Reload the page, or update your copy.")
    as_host, known = keys_match(hello.key, membership.host_key), membership.holder_of(hello.token)
    if known:
        return _returning(membership, known, as_host, is_owner, present)
    if not as_host and short_hash(hash_token(hello.token)) in membership.shut_out:
        return REMOVED
    if not as_host and not keys_match(hello.key, membership.invite_key):
        return BAD_LINK
    if membership.locked and not as_host:
        return Closed("locked", "The host has locked this table.")
    if not (name := tidy_name(hello.name)):
        return door(ledger, as_host)
    taken = _names_in_use(membership, present, as_host)
    if limits:
        require_honest(name, taken)
    if hello.seat:
        require_seats_exist(ledger.state, [hello.seat])
        membership.require_free(hello.seat)
    number = max(membership.people, default=0) + 1
    person = Person(number, numbered_apart(name, taken), hash_token(hello.token), as_host, is_bot=hello.is_bot)
    membership = making_room(ledger, present).with_person(person)
    if len(membership.people) > MAX_PEOPLE + (2 * _SPARE_PLACES if as_host else _SPARE_PLACES if hello.seat else 0):
        return Closed("full", f"This table has {MAX_PEOPLE} people already.")
    is_told = not limits or limits.let_in(person, membership.people) or hello.seat
    if hello.seat:
        membership = membership.with_seat(hello.seat, person.id)
    doing = f"took seat {hello.seat}" if hello.seat else "is hosting" if as_host else "is watching"
    told = LogEntry(f"{person.name} {doing}.", seat=hello.seat or 0, notable=True)
    entry = Entry(membership=membership, told=[told] if is_told else [])
    return Admitted(person.id, with_earlier_takers(entry, ledger, hello.seat, person.id) if hello.seat else entry)


def door(ledger: Ledger, as_host: bool) -> Door:
    takers = map(ledger.membership.taker, range(1, ledger.state.settings.seats + 1))
    names = tuple(taker.name if taker else None for taker in takers)
    offered = choices(ledger.state, ledger.published.definition)
    is_untouched, is_blind = not ledger.membership.people, ledger.membership.blind is not None
    return Door(ledger.state.definition.file.name, as_host, names, offered, is_untouched, is_blind)


def _returning(
    membership: Membership, known: Person, as_host: bool, is_owner: bool, present: Collection[int]
) -> Admitted | Closed:
    """A host who was removed gets back in only by a newer host's link, or by the owner's."""
    has_the_same_link = known.removal and known.removal.host_key_hash == hash_token(membership.host_key)
    if known.removed and not is_owner and (has_the_same_link or not as_host):
        return REMOVED
    person, told = known, []
    if known.id not in present and not membership.seats_of(known.id):
        # Someone else may have taken the name meanwhile.
        person = replace(person, name=numbered_apart(known.name, _names_in_use(membership, present, as_host=True)))
    if as_host and not known.host:
        person = replace(person, host=True, removed=False, removal=None)
        told.append(LogEntry(f"{person.name} is now a host.", notable=True))
    return Admitted(known.id, None if person == known else Entry(membership=membership.with_person(person), told=told))


def _names_in_use(membership: Membership, present: Collection[int], as_host: bool) -> list[str]:
    """A host's name is kept from guests even while that host is away."""
    here = {*present, *membership.seats.values()}
    return [each.name for each in membership.people.values() if each.id in here or (each.host and not as_host)]
