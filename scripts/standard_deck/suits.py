"""Each suit's pip and colours, and each rank's index and pattern of pips."""

from typing import NamedTuple

from scripts.standard_deck.shapes import (
    BLACK,
    NAVY,
    PLUM,
    RED,
    TEAL,
    WINE,
)


class Suit(NamedTuple):
    name: str
    ink: str
    pip: str
    """An outline about 100 across, round the origin."""
    robe: str
    lining: str
    backdrop: str
    skin: str
    hair: str


_SPADE = (
    "M0-54C12-32 47-14 47 12C47 36 17 42 5 23C6 38 10 47 19 54"
    "H-19C-10 47-6 38-5 23C-17 42-47 36-47 12C-47-14-12-32 0-54Z"
)
_HEART = "M0 52C-12 28-49 6-49-22C-49-53-9-58 0-25C9-58 49-53 49-22C49 6 12 28 0 52Z"
_DIAMOND = "M0-56Q18-25 43 0Q18 25 0 56Q-18 25-43 0Q-18-25 0-56Z"
_CLUB = "M-14-10A24 24 0 1 1 14-10A24 24 0 1 1 5 21C6 38 10 47 19 54H-19C-10 47-6 38-5 21A24 24 0 1 1-14-10Z"
SUITS = {
    "C": Suit("clubs", BLACK, _CLUB, TEAL, NAVY, "#e3f0ea", "#b97d54", "#2b2230"),
    "D": Suit("diamonds", RED, _DIAMOND, "#d9622b", WINE, "#fdf0d5", "#dba070", "#4d2c22"),
    "H": Suit("hearts", RED, _HEART, RED, NAVY, "#fde8e2", "#f8d5b5", "#b0622a"),
    "S": Suit("spades", BLACK, _SPADE, NAVY, PLUM, "#e5eaf5", "#f0c8a4", "#3a3f52"),
}


class Rank(NamedTuple):
    name: str
    strokes: str
    """The index, as the centre lines of a pen, in a box 50 by 84 round the origin."""


RANKS = {
    "2": Rank("Two", "M-23-21C-23-49 24-50 24-20C24 1-8 16-24 42H25"),
    "3": Rank("Three", "M-21-42H22L-4-9C34-13 35 43-1 43C-13 43-21 37-25 29"),
    "4": Rank("Four", "M14 42V-42L-27 20H28"),
    "5": Rank("Five", "M21-42H-16L-20-4C0-19 25-9 25 16C25 46-12 51-24 30"),
    "6": Rank("Six", "M16-42C-10-42-24-18-24 16C-24 52 25 52 25 16C25-16-20-18-24 14"),
    "7": Rank("Seven", "M-24-42H25Q-2-4-7 42"),
    "8": Rank("Eight", "M0-5C-28-5-28-43 0-43S28-5 0-5C-33-5-33 43 0 43S33-5 0-5Z"),
    "9": Rank("Nine", "M-16 42C10 42 24 18 24-16C24-52-25-52-25-16C-25 16 20 18 24-14"),
    "10": Rank("Ten", "M-28-42V42M-2-20C-2-50 34-50 34-20V20C34 50-2 50-2 20Z"),
    "J": Rank("Jack", "M0-42H20V20C20 50-22 50-23 21"),
    "Q": Rank("Queen", "M-25-16C-25-52 25-52 25-16V14C25 50-25 50-25 14ZM5 19L29 47"),
    "K": Rank("King", "M-21-42V42M22-42L-21 12M-3-8L25 42"),
    "A": Rank("Ace", "M-27 42L0-42L27 42M-18 19H18"),
}

_SIDE, _TOP = 88, -222
_CORNERS = [(-_SIDE, _TOP), (_SIDE, _TOP)]
_FOUR_ROWS = [*_CORNERS, (-_SIDE, _TOP // 3), (_SIDE, _TOP // 3)]
_WAIST = [(-_SIDE, 0), (_SIDE, 0)]
# The pips that are repeated upside down, and those that appear once.
PIPS: dict[str, tuple[list[tuple[int, int]], list[tuple[int, int]]]] = {
    "2": ([(0, _TOP)], []),
    "3": ([(0, _TOP)], [(0, 0)]),
    "4": (_CORNERS, []),
    "5": (_CORNERS, [(0, 0)]),
    "6": (_CORNERS, _WAIST),
    "7": (_CORNERS, [*_WAIST, (0, _TOP // 2)]),
    "8": ([*_CORNERS, (0, _TOP // 2)], _WAIST),
    "9": (_FOUR_ROWS, [(0, 0)]),
    "10": ([*_FOUR_ROWS, (0, _TOP * 2 // 3)], []),
}
