"""Holds a table's people, their seats and the host's settings. It is replaced whole, never changed in place."""

import hashlib
import hmac
import unicodedata
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from tuckbox.table.model.refusal import Refused

MAX_PEOPLE = 200
_JOINER = "\u200d"

Designer = Literal["", "editor", "owner"]
_RANKS: tuple[Designer, ...] = ("", "editor", "owner")


class Removal(Struct, array_like=True, frozen=True):
    """What a removed person had, so that it can be given back."""

    seats: tuple[int, ...] = ()
    host_key_hash: bytes = b""
    """For a host: the link that they came by, which does not bring them back."""


class Person(Struct, array_like=True, frozen=True):
    id: int
    name: str
    token_hash: bytes
    host: bool = False
    removed: bool = False
    is_bot: bool = False
    designer: Designer = ""
    """Whose own link a host came by. It is empty for the plain host's link."""
    had_seats: tuple[int, ...] = ()
    """Those that they have left since the game was set up, and whose hidden cards they may know."""
    wants_seat: int = 0
    """The seat that they have asked the host for."""
    notice: str = ""
    """What the host did to their seat. It is shown to them until they have read it."""
    removal: Removal | None = None
    personal_key: str = ""
    """Another device shows it as its token, and is then this person too."""

    def has_personal_key(self, key: str) -> bool:
        return bool(self.personal_key) and keys_match(key, self.personal_key)

    def outranks(self, other: "Person") -> bool:
        """Says whether their link reaches further."""
        return _RANKS.index(self.designer) > _RANKS.index(other.designer)


class Blind(Struct, array_like=True, frozen=True):
    """Marks a table that a visitor started from a game's published page."""

    question: str = ""
    """What the designer wants to learn, which ends the survey."""


class Membership(Struct, array_like=True, frozen=True):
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
    shut_out: tuple[bytes, ...] = ()
    """The `short_hash` of each removed person who has since been forgotten."""
    blind: Blind | None = None

    def holder_of(self, token: str) -> Person | None:
        wanted, people = hash_token(token), self.people.values()
        return next((each for each in people if each.token_hash == wanted or each.has_personal_key(token)), None)

    def guest(self, person: int) -> Person:
        if person not in self.people or self.people[person].removed:
            raise Refused("not_allowed", "That person is not at the table.")
        return self.people[person]

    def may_edit(self, person: int) -> bool:
        """A blind playtest is of the table as it was published, and the editor shows settings from the game's files."""
        return self.is_host(person) and (self.blind is None or bool(self.people[person].designer))

    def require_editor(self, person: int) -> None:
        if not self.is_host(person):
            raise Refused("not_allowed", "Only the host can do that.")
        if not self.may_edit(person):
            raise Refused("not_allowed", "Only the designer can edit the table of a blind playtest.")

    def is_host(self, person: int) -> bool:
        return person in self.people and self.people[person].host

    def seats_of(self, person: int) -> list[int]:
        return sorted(seat for seat, taker in self.seats.items() if taker == person)

    def taker(self, seat: int) -> Person | None:
        return self.people[self.seats[seat]] if seat in self.seats else None

    def name_of(self, seat: int) -> str:
        taker = self.taker(seat)
        return taker.name if taker else f"seat {seat}" if seat else "The host"

    def with_person(self, person: Person) -> "Membership":
        return replace(self, people={**self.people, person.id: person})

    def with_seat(self, seat: int, person: int) -> "Membership":
        """With no person it is freed. Once it is taken, no one is asking for it any more."""
        people = dict(self.people)
        if (leaver := self.taker(seat)) and seat not in leaver.had_seats:
            people[leaver.id] = replace(leaver, had_seats=(*leaver.had_seats, seat))
        for asker in [each for each in people.values() if person and each.wants_seat == seat]:
            notice = "" if asker.id == person else f"Seat {seat}, which you asked for, went to {people[person].name}."
            people[asker.id] = replace(asker, wants_seat=0, notice=notice)
        seats = {number: taker for number, taker in self.seats.items() if number != seat}
        return replace(self, people=people, seats={**seats, seat: person} if person else seats)

    def with_notice(self, person: int, notice: str) -> "Membership":
        return self.with_person(replace(self.people[person], notice=notice))

    def for_a_new_game(self) -> "Membership":
        return replace(self, people={key: replace(person, had_seats=()) for key, person in self.people.items()})

    def require_free(self, seat: int) -> None:
        if taker := self.taker(seat):
            raise Refused("occupied", f"{taker.name} has seat {seat}.")


def hash_token(token: str) -> bytes:
    return hashlib.sha256(token.encode()).digest()


def short_hash(token_hash: bytes) -> bytes:
    return token_hash[:8]


def keys_match(given: str, expected: str) -> bool:
    return hmac.compare_digest(given.encode(), expected.encode())


def one_line(text: str) -> str:
    """Without the control and direction characters that could make it pass for someone else's words."""
    kept = (c for c in text if c.isspace() or c == _JOINER or unicodedata.category(c) not in ("Cc", "Cf"))
    return " ".join("".join(kept).split())
