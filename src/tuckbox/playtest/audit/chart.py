"""Builds the audit's chart of who sees and touches what in each space, and merges rows that are alike."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from random import Random

from msgspec.structs import replace

from tuckbox.game.content.definition import LoadedGame
from tuckbox.playtest.audit.audit_room import SPECTATOR
from tuckbox.playtest.audit.probing import Powers, Probe
from tuckbox.sight.naming import listed
from tuckbox.table.lifecycle.setup import set_up
from tuckbox.table.model.records import Space
from tuckbox.table.model.state import TableState

_OWNER = "its owner"


@dataclass(frozen=True)
class ChartRow:
    who: str
    sees: str
    can: tuple[str, ...]


@dataclass(frozen=True)
class ChartEntry:
    """Spaces that work alike."""

    title: str
    names: tuple[str, ...]
    rows: tuple[ChartRow, ...]


class Chart:
    def __init__(self, game: LoadedGame, players: int, variant: str | None) -> None:
        state = set_up(game, players, variant, Random(0))
        self.spaces = [space for _, space in sorted(state.spaces.items()) if state.in_play(space)]
        self.owners = {space.id: state.owner(space) for space in self.spaces}
        # A layout can make thousands of spaces that differ only in where they are. One of each sort is tried.
        sorts = {space.id: _sort_of(state, space) for space in self.spaces}
        samples = {sorts[space.id]: space for space in reversed(self.spaces)}
        probe = Probe(state, list(samples.values()))
        found = {sort: probe.powers(space) for sort, space in samples.items()}
        self.powers = {space.id: found[sorts[space.id]] for space in self.spaces}

    def entries(self) -> list[ChartEntry]:
        copies: defaultdict[str, defaultdict[tuple[ChartRow, ...], list[Space]]] = defaultdict(
            lambda: defaultdict(list)
        )
        for space in self.spaces:
            copies[space.name][_rows(self.powers[space.id], self.owners[space.id])].append(space)
        alike: defaultdict[tuple[str, str, tuple[ChartRow, ...]], list[Space]] = defaultdict(list)
        for by_rows in copies.values():
            for rows, spaces in by_rows.items():
                stem = re.sub(r"\s*\d+$", "", spaces[0].label)
                alike[stem, self._whose(spaces, len(by_rows) == 1, rows), rows].append(spaces[0])
        return [
            ChartEntry(_labels(stem, spaces) + whose, tuple(space.name for space in spaces), rows)
            for (stem, whose, rows), spaces in alike.items()
        ]

    def _whose(self, copies: Sequence[Space], all_alike: bool, rows: Sequence[ChartRow]) -> str:
        if copies[0].per_seat and all_alike:
            return " (each seat's)"
        owners = sorted({self.owners[space.id] for space in copies} - {0})
        matters = not all_alike or any(row.who == _OWNER for row in rows)
        return f" ({_seats(owners)})" if owners and matters else ""


def _sort_of(state: TableState, space: Space) -> object:
    settings = replace(space, id=0, stamp=0, name="", label="", x=0, y=0, rotation=0)
    outer, top = state.outer(space), state.top(space.id)
    return repr(settings), outer and outer.id, top and (top.component, top.face_up)


def _rows(powers: Mapping[int, Powers], owner: int) -> tuple[ChartRow, ...]:
    groups: defaultdict[Powers, list[int]] = defaultdict(list)
    seats = sorted((viewer for viewer in powers if viewer != SPECTATOR), key=lambda seat: seat != owner)
    for seat in seats:
        groups[powers[seat]].append(seat)
    named = [(_who(group, owner, len(seats)), each) for each, group in groups.items()]
    if len(named) > 1:
        # The largest group that has no name of its own is best called the rest.
        rest = max(range(len(named)), key=lambda n: (not named[n][0], len(groups[named[n][1]]), n))
        named.append(("other seats", named.pop(rest)[1]))
    return tuple(
        ChartRow(who or _seats(sorted(groups[each])), *each)
        for who, each in (*named, ("spectators", powers[SPECTATOR]))
    )


def _who(group: Sequence[int], owner: int, seats: int) -> str:
    """Empty for a group that has no name of its own."""
    beside = {owner % seats + 1, (owner - 2) % seats + 1} - {owner}
    if list(group) == [owner]:
        return _OWNER
    if len(group) == seats:
        return "every seat"
    if owner and len(beside) < seats - 1 and set(group) - {owner} == beside:
        return "owner, neighbours" if owner in group else "its neighbours"
    return ""


def _seats(seats: Sequence[int]) -> str:
    return f"{'seat' if len(seats) == 1 else 'seats'} {listed([str(seat) for seat in seats])}"


def _labels(stem: str, spaces: Sequence[Space]) -> str:
    numbers = [space.label.removeprefix(stem).strip() for space in spaces]
    if len(spaces) == 1 or not all(number.isdecimal() for number in numbers):
        return listed(list(dict.fromkeys(space.label for space in spaces)))
    unbroken = [int(number) for number in numbers] == list(range(int(numbers[0]), int(numbers[0]) + len(numbers)))
    return f"{stem} {f'{numbers[0]} to {numbers[-1]}' if unbroken and len(numbers) > 2 else listed(numbers)}"
