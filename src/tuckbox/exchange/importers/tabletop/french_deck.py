"""Supplies faces for the standard 52-card deck, which other programs build in and leave out of their files."""

from functools import lru_cache

from tuckbox.game.loading.load import EXAMPLES

SUITS = ("clubs", "diamonds", "hearts", "spades")
RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")

_SPELLED = {"A": "Ace", "J": "Jack", "Q": "Queen", "K": "King"}


def card_name(rank: str, suit: str) -> str:
    return f"{_SPELLED.get(rank, rank)} of {suit}"


def card_face(rank: str, suit: str) -> bytes:
    return _drawing(f"{rank}{suit[0].upper()}")


def card_back() -> bytes:
    return _drawing("back")


@lru_cache(maxsize=64)
def _drawing(name: str) -> bytes:
    return (EXAMPLES / "klondike" / "art" / f"{name}.svg").read_bytes()
