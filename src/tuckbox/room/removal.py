"""Removes people from a table, lets them back in, and forgets those who left long ago."""

from collections.abc import Collection

from msgspec.structs import replace

from tuckbox.room.ledger import Ledger
from tuckbox.room.membership import MAX_PEOPLE, Membership, Person, Removal, hash_token, short_hash
from tuckbox.table.model.refusal import Refused

_HOSTS_KEPT = 10


def remove(membership: Membership, host: Person, person: int) -> Membership:
    guest, seats = membership.guest(person), membership.seats_of(person)
    if person == host.id:
        raise Refused("not_allowed", "You cannot remove yourself.")
    if guest.outranks(host):
        raise Refused(
            "not_allowed", f"{guest.name} joined by the {guest.designer}'s own link, so you cannot remove them."
        )
    for seat in seats:
        membership = membership.with_seat(seat, 0)
    removal = Removal(tuple(seats), hash_token(membership.host_key) if guest.host else b"")
    gone = replace(
        membership.people[person], removed=True, host=False, designer="", wants_seat=0, notice="", removal=removal
    )
    return membership.with_person(gone)


def remove_absent(membership: Membership, host: Person, present: Collection[int]) -> tuple[Membership, str]:
    """Gives the membership after it, and who went."""
    staying = {*present, *membership.seats.values()}
    absent = [each for each in membership.people.values() if not (each.id in staying or each.host or each.removed)]
    if not absent:
        raise Refused("not_allowed", "No watcher is away.")
    for person in absent:
        membership = remove(membership, host, person.id)
    return membership, f"{len(absent)} absent watchers" if absent[1:] else absent[0].name


def let_back(ledger: Ledger, person: int) -> tuple[Membership, str]:
    """Gives the membership after it, and what the host did. They get back those of their seats that are still free."""
    membership = ledger.membership
    gone = membership.people.get(person)
    if not gone or not gone.removed:
        raise Refused("not_allowed", "That person has not been removed.")
    removal = gone.removal or Removal()
    was_host = removal.host_key_hash == hash_token(membership.host_key)
    membership = membership.with_person(replace(gone, removed=False, host=was_host, removal=None))
    seats = [seat for seat in removal.seats if seat not in membership.seats and seat <= ledger.state.settings.seats]
    for seat in seats:
        membership = membership.with_seat(seat, person)
    where = f", with seat {' and seat '.join(map(str, seats))}" if seats else ""
    return membership, f"let {gone.name} back in{' as a host' if was_host else ''}{where}"


def making_room(ledger: Ledger, present: Collection[int]) -> Membership:
    """A full table forgets absent people with no seat. Of one who was removed it keeps enough to keep them out.

    The newcomer's id is above all others, so no id comes round again.
    """
    membership = ledger.membership
    surplus = len(membership.people) + 1 - MAX_PEOPLE
    if surplus <= 0:
        return membership
    needed = {*present, *membership.seats.values()}
    idle = [person for person in membership.people.values() if person.id not in needed]
    # A host's browser does not keep the host's link, so no number of guests may push out the first or the latest.
    hosts = [person for person in idle if person.host][1 : 1 - _HOSTS_KEPT]
    doers = ledger.history.doers()
    guests = sorted((each for each in idle if not each.host), key=lambda each: (each.id in doers, each.removed))
    gone = {person.id: person for person in [*hosts, *guests][:surplus]}
    return replace(
        membership,
        people={key: person for key, person in membership.people.items() if key not in gone},
        shut_out=(*membership.shut_out, *(short_hash(each.token_hash) for each in gone.values() if each.removed)),
    )
