"""Who is let in, and to which seat."""

from collections.abc import Collection
from itertools import count
from typing import NamedTuple

from msgspec.structs import replace

from tuckbox.protocol.messages import Closed, Door
from tuckbox.protocol.requests import PROTOCOL, Hello
from tuckbox.room.company import MAX_PEOPLE, Company, Person, hash_token, keys_match, one_line
from tuckbox.room.ledger import Entry, Ledger
from tuckbox.sight.log import Told
from tuckbox.sight.surroundings import choices
from tuckbox.table.grasp import require_seats_exist

BAD_LINK = Closed("link", "This link does not open a table. Ask the host for a new one.")
REMOVED = Closed("removed", "The host has removed you from this table.")


class Admitted(NamedTuple):
    person: int
    entry: Entry | None
    """None for someone who simply returns."""


def admit(ledger: Ledger, hello: Hello, present: Collection[int]) -> Admitted | Door | Closed:
    """Refuses a seat that cannot be had."""
    company = ledger.company
    if hello.protocol != PROTOCOL:
        return Closed("outdated", "The server runs another version of tuckbox. Reload the page, or update your copy.")
    as_host, known = keys_match(hello.key, company.host_key), company.holder_of(hello.token)
    if known and as_host and not known.host:
        promoted = company.with_person(replace(known, host=True, removed=False))
        return Admitted(known.id, Entry(company=promoted, told=[Told(f"{known.name} is now a host.", notable=True)]))
    if known:
        return REMOVED if known.removed else Admitted(known.id, None)
    if not as_host and not keys_match(hello.key, company.invite_key):
        return BAD_LINK
    if company.locked and not as_host:
        return Closed("locked", "The host has locked this table.")
    if not (name := one_line(hello.name)):
        return door(ledger, as_host)
    person = Person(
        max(company.people, default=0) + 1,
        _unique(company, name, present),
        hash_token(hello.token),
        as_host,
        is_bot=hello.is_bot,
    )
    if hello.seat:
        require_seats_exist(ledger.state, [hello.seat])
        company.require_free(hello.seat)
        company = company.with_seat(hello.seat, person.id)
    company = _making_room(company, present).with_person(person)
    if len(company.people) > MAX_PEOPLE:
        return Closed("full", f"This table has {MAX_PEOPLE} people already.")
    doing = f"took seat {hello.seat}" if hello.seat else "is hosting" if as_host else "is watching"
    told = Told(f"{person.name} {doing}.", seat=hello.seat or 0, notable=True)
    return Admitted(person.id, Entry(company=company, told=[told]))


def door(ledger: Ledger, as_host: bool) -> Door:
    takers = map(ledger.company.taker, range(1, ledger.state.settings.seats + 1))
    names = tuple(taker.name if taker else None for taker in takers)
    offered = choices(ledger.state, ledger.published.definition)
    return Door(ledger.state.definition.file.name, as_host, names, offered, not ledger.company.people)


def _unique(company: Company, name: str, present: Collection[int]) -> str:
    taken = {company.people[person].name.casefold() for person in (*present, *company.seats.values())}
    candidates = (name if number == 1 else f"{name} ({number})" for number in count(1))
    return next(candidate for candidate in candidates if candidate.casefold() not in taken)


def _making_room(company: Company, present: Collection[int]) -> Company:
    """A full table forgets the earliest of its guests who only watched and have left."""
    if len(company.people) < MAX_PEOPLE:
        return company
    needed = {*present, *company.seats.values()}
    gone = next((person for person in company.people.values() if person.id not in needed and not person.host), None)
    return replace(company, people={key: person for key, person in company.people.items() if person is not gone})
