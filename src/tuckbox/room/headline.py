"""Says how a table stands in a sentence, with nothing in it that a spectator does not see."""

from collections.abc import Collection
from typing import NamedTuple

from tuckbox.room.feedback import result_in_words
from tuckbox.room.ledger import Ledger


class Standing(NamedTuple):
    turn: int
    has_ended: bool


class Headline(NamedTuple):
    game: str
    news: str
    is_heard: bool
    """The player whose turn it is has the table open."""


def standing_of(ledger: Ledger) -> Standing:
    return Standing(0 if ledger.ending else ledger.state.turn, ledger.ending is not None)


def headline_of(ledger: Ledger, present: Collection[int]) -> Headline | None:
    """A blind playtest's turns are no news to its designer."""
    game, membership = ledger.definition.file.name, ledger.membership
    if ending := ledger.ending:
        ended = "A blind playtest has ended." if membership.blind else "The game has ended."
        return Headline(game, " ".join([ended, *result_in_words(ending, membership)]), False)
    if not membership.blind and (player := membership.taker(ledger.state.turn)):
        return Headline(game, f"It is {player.name}'s turn.", player.id in present)
    return None
