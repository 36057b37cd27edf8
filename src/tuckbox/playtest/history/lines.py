"""Splits a table's journal into games: which entries belong to each, which still count, and its result.

A game runs from a setup. A rewind takes up the game that it goes back to, so a game's entries form a tree, and the line
to its latest entry is the one that stands. Its result is the one on that line. The report, the replay and notes all
go by this.
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from tuckbox.room.ledger import Ending, Entry


class Turning(NamedTuple):
    """What an entry does to the course of a game. Most do none of it."""

    begins: bool = False
    rewound_to: int | None = None
    ending: Ending | None = None
    resumes: bool = False


def turning_of(entry: Entry) -> Turning:
    return Turning(entry.begins_a_game, entry.rewound_to, entry.ending, entry.resumes)


class Position(NamedTuple):
    game: int
    """The entry that set it up."""
    before: int | None = None
    """The entry of that game which it follows on from."""
    ended_at: int | None = None
    result: Ending | None = None
    """With any corrections so far."""
    is_over: bool = False
    """The table showed the result. A stored rewind to after an ending may have left it open, to be ended again."""


class Lines:
    def __init__(self, turnings: Iterable[Turning] = ()) -> None:
        """`turnings` are those of the entries from 1 on."""
        self.positions = [Position(0)]
        self.latest = {0: 0}
        """The last entry of each game."""
        for turning in turnings:
            self.add(turning)

    def add(self, turning: Turning) -> Position:
        number, last = len(self.positions), self.positions[-1]
        if turning.begins:
            position = Position(number)
        elif (back := turning.rewound_to) is not None:
            position = self.positions[back]._replace(before=back, is_over=turning.ending is not None)
        elif turning.resumes:
            position = Position(last.game, number - 1)
        elif turning.ending:
            position = Position(last.game, number - 1, last.ended_at if last.is_over else number, turning.ending, True)
        else:
            position = last._replace(before=number - 1)
        self.positions.append(position)
        self.latest[position.game] = number
        return position

    def back_from(self, number: int | None) -> Iterator[int]:
        """Gives the line of play that led to an entry, from there to the setup."""
        while number is not None:
            yield number
            number = self.positions[number].before

    def standing(self) -> set[int]:
        """Gives the entries that no rewind has left behind."""
        return {number for latest in self.latest.values() for number in self.back_from(latest)}

    def opened(self) -> set[int]:
        """Gives what endings have opened to everyone: each game's play up to its ending, and none after."""
        opened, closed, played_on = set[int](), dict[int, list[int]](), list[int]()
        for number, position in enumerate(self.positions):
            if position.before != number - 1:
                played_on = []
            if position.is_over and position.ended_at != number:
                played_on.append(number)
                continue
            # Once an ending is taken back, what was played since is part of the game.
            closed.setdefault(position.game, []).extend([*played_on, number])
            played_on = []
            if position.ended_at == number:
                opened.update(closed.pop(position.game))
        return opened
