"""The people at a table, their seats, and the house rules. It is replaced whole, never changed in place."""

import hashlib
import hmac
import unicodedata
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from tuckbox.table.refusal import Refused

MAX_PEOPLE = 200
_JOINER = "\u200d"

Designer = Literal["", "editor", "owner"]


class Person(Struct, array_like=True, frozen=True):
    id: int
    name: str
    token_hash: bytes
    host: bool = False
    removed: bool = False
    is_bot: bool = False
    designer: Designer = ""
    """Whose own link a host came by. It is empty for the plain host's link."""


class Company(Struct, array_like=True, frozen=True):
    invite_key: str
    host_key: str
    people: dict[int, Person] = {}
    seats: dict[int, int] = {}
    """The person who has each seat that is taken."""
    locked: bool = False
    all_seeing: bool = False
    undo_reveals: bool = True
    holds_changes: bool = False
    """Changes to the game's files wait until the host publishes them."""

    def holder_of(self, token: str) -> Person | None:
        wanted = hash_token(token)
        return next((person for person in self.people.values() if person.token_hash == wanted), None)

    def is_host(self, person: int) -> bool:
        return person in self.people and self.people[person].host

    def seats_of(self, person: int) -> list[int]:
        return sorted(seat for seat, taker in self.seats.items() if taker == person)

    def taker(self, seat: int) -> Person | None:
        return self.people[self.seats[seat]] if seat in self.seats else None

    def name_of(self, seat: int) -> str:
        taker = self.taker(seat)
        return taker.name if taker else f"seat {seat}" if seat else "The host"

    def with_person(self, person: Person) -> "Company":
        return replace(self, people={**self.people, person.id: person})

    def with_seat(self, seat: int, person: int) -> "Company":
        seats = {number: taker for number, taker in self.seats.items() if number != seat}
        return replace(self, seats={**seats, seat: person} if person else seats)

    def require_free(self, seat: int) -> None:
        if taker := self.taker(seat):
            raise Refused("occupied", f"{taker.name} has seat {seat}.")


def hash_token(token: str) -> bytes:
    return hashlib.sha256(token.encode()).digest()


def keys_match(given: str, expected: str) -> bool:
    return hmac.compare_digest(given.encode(), expected.encode())


def one_line(text: str) -> str:
    """Without the control and direction characters that could make it pass for someone else's words."""
    kept = (c for c in text if c.isspace() or c == _JOINER or unicodedata.category(c) not in ("Cc", "Cf"))
    return " ".join("".join(kept).split())
