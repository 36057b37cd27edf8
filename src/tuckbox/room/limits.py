"""Limits what guests may add to a table on a server, in one action and over time. A host has no such limits,
except at a blind playtest, where anyone can be one.
"""

import time
from collections.abc import Container
from functools import partial
from math import ceil

from tuckbox.room.allowance import Allowance, Bucket, Clock
from tuckbox.room.ledger import Entry
from tuckbox.room.membership import Person
from tuckbox.table.model.growth import GrowthCheck
from tuckbox.table.model.refusal import Refused

_MB = 1_000_000
MAX_PIECES_AT_ONCE, MAX_BYTES_AT_ONCE = 2_000, 2 * _MB
MAX_BLIND_TABLE_BYTES = 20 * _MB
TABLE_IS_FULL = "This table is full: a playtest's table can store 20 MB. End the game, and start a new one."

_PIECES = "A guest can add 5,000 pieces, and then 1,000 a minute."
_BYTES = "A guest's actions can store 16 MB, and then 4 MB a minute."
_CHAT = "A guest can send 30 lines of chat, and then one a second."
_REMARKS = "A guest can make 30 notes, changes of seat or answers to the survey, and then 20 a minute."
_LINKS = "A guest can make 5 personal links, and then one every ten minutes."
_ARRIVALS = "A table lets 250 new guests in, and then one a second."


class TooSoon(Refused):
    """The same request may go through after a wait."""

    def __init__(self, rule: str, seconds: float) -> None:
        whole = ceil(seconds)
        super().__init__("not_allowed", f"{rule} Try again in {'a second' if whole == 1 else f'{whole} seconds'}.")
        self.seconds = seconds


class Limits:
    def __init__(self, over_time: bool = True, clock: Clock = time.monotonic, is_blind: bool = False) -> None:
        """Without `over_time`, only the limits on one action hold."""
        self.over_time, self._is_blind = over_time, is_blind
        self.stored = 0
        """The bytes that the table takes in the store. They count only at a blind playtest."""
        self._pieces = Allowance(5_000, 1_000 / 60, clock)
        self._links = Allowance(5, 1 / 600, clock)
        self._bytes = Allowance(16 * _MB, 4 * _MB / 60, clock)
        self._chat = Allowance(30, 1, clock)
        self._remarks = Allowance(30, 20 / 60, clock)
        self._work = Allowance(5, 0.25, clock)
        """It counts the seconds that the server spends on a guest's requests, of whatever kind."""
        self._arrivals = Bucket(250, 1, clock)
        self._arrivals_told = Bucket(20, 1 / 30, clock)

    def spares(self, person: Person) -> bool:
        return bool(person.designer) if self._is_blind else person.host

    def is_full(self, for_feedback: bool = False) -> bool:
        """A full table can still be ended, and its survey answered."""
        return self._is_blind and self.stored > MAX_BLIND_TABLE_BYTES + for_feedback * _MB

    def require_room(self, for_feedback: bool) -> None:
        if self.is_full(for_feedback):
            raise Refused("full", TABLE_IS_FULL)

    def growth_check(self, person: Person) -> GrowthCheck | None:
        """Refuses at once a guest who has already stored too much."""
        if self.spares(person):
            return None
        self._check_growth(person.id, 0, 0)
        return partial(self._check_growth, person.id)

    def charge_for_action(self, person: Person, pieces: int, stored_bytes: int) -> None:
        if self.over_time and not self.spares(person):
            self._bytes.spend(person.id, stored_bytes)
            if pieces > 0:
                self._pieces.spend(person.id, pieces)

    def charge_for_words(self, person: Person, entry: Entry) -> None:
        """Refuses an entry, which changes no piece, if there have been too many like it."""
        if self.over_time and not self.spares(person) and (entry.said or entry.told or entry.answers):
            allowance, rule = (self._chat, _CHAT) if entry.said else (self._remarks, _REMARKS)
            _require(allowance.wait(person.id, 1), rule)
            allowance.spend(person.id, 1)

    def charge_for_work(self, person: int, seconds: float) -> None:
        self._work.spend(person, seconds)

    def charge_for_a_link(self, person: Person) -> None:
        if self.over_time and not self.spares(person):
            _require(self._links.wait(person.id, 1), _LINKS)
            self._links.spend(person.id, 1)

    def pause_for(self, person: int) -> float:
        """Gives the seconds for which this person's next request must wait."""
        return self._work.wait(person, 0)

    def let_in(self, person: Person, known: Container[int]) -> bool:
        """Refuses a newcomer who is one too many. Says whether the log has room for a watcher's arrival."""
        if not person.designer:
            self.require_room(for_feedback=True)
        if not self.over_time or self.spares(person):
            return True
        _require(self._arrivals.wait(1), _ARRIVALS)
        self._arrivals.spend(1)
        for allowance in (self._pieces, self._bytes, self._chat, self._remarks, self._work):
            allowance.add_newcomer(person.id, known)
        if self._arrivals_told.wait(1):
            return False
        self._arrivals_told.spend(1)
        return True

    def _check_growth(self, person: int, pieces: int, size: int) -> None:
        more, ask = ("", "") if self._is_blind else (" The host can add more.", ", or ask the host")
        if pieces > MAX_PIECES_AT_ONCE:
            raise Refused("full", f"A guest can add at most {MAX_PIECES_AT_ONCE:,} pieces at once.{more}")
        if size > MAX_BYTES_AT_ONCE:
            limit = f"at most {MAX_BYTES_AT_ONCE // _MB} MB of drawing and writing"
            raise Refused("full", f"A guest can add or move {limit} at once. Take fewer pieces{ask}.")
        if not self.over_time:
            return
        # The action is stopped before its whole size is known, so the wait is one that does for any.
        if pieces and self._pieces.wait(person, pieces):
            raise TooSoon(_PIECES, self._pieces.wait(person, MAX_PIECES_AT_ONCE))
        if self._bytes.wait(person, size):
            raise TooSoon(_BYTES, self._bytes.wait(person, MAX_BYTES_AT_ONCE))


def _require(wait: float, rule: str) -> None:
    if wait:
        raise TooSoon(rule, wait)
