"""Shutting people out, letting them back, and forgetting those who have long gone."""

from collections.abc import Collection

from msgspec.structs import replace

from tuckbox.room.company import MAX_PEOPLE, Company, Person, Removal, hash_token, short_hash
from tuckbox.room.ledger import Ledger
from tuckbox.table.refusal import Refused

_HOSTS_KEPT = 10


def remove(company: Company, host: Person, person: int) -> Company:
    guest, seats = company.guest(person), company.seats_of(person)
    if person == host.id:
        raise Refused("not_allowed", "You cannot remove yourself.")
    if guest.outranks(host):
        raise Refused(
            "not_allowed", f"{guest.name} came by the {guest.designer}'s own link, so you cannot remove them."
        )
    for seat in seats:
        company = company.with_seat(seat, 0)
    removal = Removal(tuple(seats), hash_token(company.host_key) if guest.host else b"")
    gone = replace(
        company.people[person], removed=True, host=False, designer="", wants_seat=0, notice="", removal=removal
    )
    return company.with_person(gone)


def remove_absent(company: Company, host: Person, present: Collection[int]) -> tuple[Company, str]:
    """Gives the company after it, and who went."""
    staying = {*present, *company.seats.values()}
    absent = [each for each in company.people.values() if not (each.id in staying or each.host or each.removed)]
    if not absent:
        raise Refused("not_allowed", "No watcher is away.")
    for person in absent:
        company = remove(company, host, person.id)
    return company, f"{len(absent)} absent watchers" if absent[1:] else absent[0].name


def let_back(ledger: Ledger, person: int) -> tuple[Company, str]:
    """Gives the company after it, and what the host did. They get back those of their seats that are still free."""
    company = ledger.company
    gone = company.people.get(person)
    if not gone or not gone.removed:
        raise Refused("not_allowed", "That person has not been removed.")
    removal = gone.removal or Removal()
    was_host = removal.host_key_hash == hash_token(company.host_key)
    company = company.with_person(replace(gone, removed=False, host=was_host, removal=None))
    seats = [seat for seat in removal.seats if seat not in company.seats and seat <= ledger.state.settings.seats]
    for seat in seats:
        company = company.with_seat(seat, person)
    where = f", with seat {' and seat '.join(map(str, seats))}" if seats else ""
    return company, f"let {gone.name} back in{' as a host' if was_host else ''}{where}"


def making_room(ledger: Ledger, present: Collection[int]) -> Company:
    """A full table forgets absent people with no seat. Of one who was removed it keeps enough to keep them out.

    The newcomer's id is above all others, so no id comes round again.
    """
    company = ledger.company
    surplus = len(company.people) + 1 - MAX_PEOPLE
    if surplus <= 0:
        return company
    needed = {*present, *company.seats.values()}
    idle = [person for person in company.people.values() if person.id not in needed]
    # A host's browser does not keep the host's link, so no number of guests may push out the first or the latest.
    hosts = [person for person in idle if person.host][1 : 1 - _HOSTS_KEPT]
    doers = ledger.history.doers()
    guests = sorted((each for each in idle if not each.host), key=lambda each: (each.id in doers, each.removed))
    gone = {person.id: person for person in [*hosts, *guests][:surplus]}
    return replace(
        company,
        people={key: person for key, person in company.people.items() if key not in gone},
        shut_out=(*company.shut_out, *(short_hash(each.token_hash) for each in gone.values() if each.removed)),
    )
