"""Makes and withdraws the link that brings someone's own place at a table to another device."""

from collections.abc import Container
from random import Random

from msgspec.structs import replace

from tuckbox.room.ledger import Entry, new_key
from tuckbox.room.membership import Membership


def with_a_personal_link(membership: Membership, person: int, random: Random) -> Entry:
    """Its first word tells the browser to show it in place of its own token."""
    holder = membership.people[person]
    return Entry(membership=membership.with_person(replace(holder, personal_key=f"me-{new_key(random)}")))


def without_personal_links(membership: Membership, people: Container[int]) -> Entry:
    kept = {key: replace(it, personal_key="") if key in people else it for key, it in membership.people.items()}
    return Entry(membership=replace(membership, people=kept))
