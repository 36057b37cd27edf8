"""Lists what there is to print in a game, and how many of each."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from random import Random

from msgspec import msgpack, structs

from tuckbox.exchange.exporters.boards import board_face, with_spaces
from tuckbox.faces.cards.backs import regions_on_a_back
from tuckbox.faces.compose import compose_back, compose_front
from tuckbox.faces.model.display import Face, Picture
from tuckbox.faces.model.tinting import tinted_face
from tuckbox.faces.pieces.scorepads import with_columns
from tuckbox.faces.text.fonts import Fonts
from tuckbox.game.checks.spaces import spaces_by_name
from tuckbox.game.content.definition import CardRow, Definition, LoadedGame, PieceSet
from tuckbox.game.schema.kinds import KINDS
from tuckbox.game.schema.seat_colors import SEAT_COLORS
from tuckbox.game.text.findings import no_such
from tuckbox.game.text.problems import GameError, Problem
from tuckbox.geometry.outline import Shape
from tuckbox.table.lifecycle.setup import set_up
from tuckbox.table.model.poses import shape_of
from tuckbox.table.model.space_from_settings import space_from

FOR_A_BOWL = 20
"""How many stand in for an endless supply."""


@dataclass(frozen=True, eq=False)
class Side:
    face: Face
    shape: Shape = "rectangle"
    radius: float = 0
    """Of its corners, in millimetres."""

    @property
    def size(self) -> tuple[float, float]:
        return self.face.width / 100, self.face.height / 100


@dataclass(frozen=True)
class Printable:
    component: str
    kind: str
    """That of its component, or `board`."""
    name: str
    count: int
    front: Side
    back: Side | None = None
    """Things that share a back share the one object."""
    row: CardRow | None = None


def printable(game: LoadedGame) -> list[str]:
    """The names of its components and boards that can be printed."""
    definition = game.definition
    sets = [name for name, each in definition.own_sets.items() if KINDS[each.kind].is_printed]
    boards = [name for name, each in spaces_by_name(definition.file.spaces).items() if each.grid and not each.grid.open]
    return list(dict.fromkeys((*sets, *boards)))


def things_of(game: LoadedGame, only: Sequence[str] = ()) -> Iterator[Printable]:
    """In the order of the game's files. Each is laid out only when it is asked for."""
    definition, known = game.definition, printable(game)
    for name in only:
        if name not in known:
            raise GameError([Problem(game.file, None, no_such("printable component or board", name, known))])
    counts = cache(lambda: _counts_at_setup(game))
    for name, pieces in definition.own_sets.items():
        if KINDS[pieces.kind].is_printed and name in (only or known):
            seats = sorted(seat for each, seat in counts() if each == name) if pieces.seat_colored else []
            for seat in seats or [0]:
                things = _of_a_set(definition, pieces, 0 if pieces.cards else counts()[name, seat] or 1)
                yield from (_in_a_seats_color(thing, seat) if seat else thing for thing in things)
    for name, settings in spaces_by_name(definition.file.spaces).items():
        if settings.grid and not settings.grid.open and name in (only or known):
            space = space_from(0, name, settings, settings.pose)
            copies = definition.file.players.max if settings.scope == "perSeat" else 1
            yield Printable(name, "board", space.label, copies, Side(board_face(space, Fonts(definition.fonts))))


def _in_a_seats_color(thing: Printable, seat: int) -> Printable:
    name, color = list(SEAT_COLORS.items())[seat - 1]
    front = replace(thing.front, face=tinted_face(thing.front.face, color))
    return replace(thing, name=f"{thing.name} ({name})", front=front)


def changed_since(game: LoadedGame, things: Sequence[Printable], earlier: Definition) -> Iterator[Printable]:
    """The copies that someone who printed the earlier revision lacks."""
    then, had = replace(game, definition=earlier, setup_lines=(None,) * len(earlier.file.setup)), Counter[object]()
    for thing in things_of(then):
        had[_looks(thing, earlier)] += thing.count
    for thing in things:
        looks = _looks(thing, game.definition)
        spare = min(had[looks], thing.count)
        had[looks] -= spare
        if spare < thing.count:
            yield replace(thing, count=thing.count - spare)


def _looks(thing: Printable, definition: Definition) -> object:
    """A picture is known by what is in it, and not by its name."""

    def of(side: Side) -> object:
        items = side.face.printed_items
        drawn = [
            structs.replace(each, art=definition.art[each.art].digest) if isinstance(each, Picture) else each
            for each in items
        ]
        return side.size, side.shape, side.radius, side.face.paper, side.face.cut, msgpack.encode(drawn)

    return of(thing.front), thing.back and of(thing.back)


def back_of_a_set(definition: Definition, pieces: PieceSet, own: int = 0) -> Side:
    """The one that its pieces share, or else one of their `own`."""
    return _side(definition, pieces, compose_back(definition, pieces, own), None)


def _side(definition: Definition, pieces: PieceSet, face: Face, row: CardRow | None) -> Side:
    """A back has no row."""
    radius = min(face.width, face.height) / 100 * definition.corner_rounding(pieces, row) / 100
    if row and pieces.rows:
        face = with_columns(face, definition.file.players.max)
    spaces = pieces.spaces.front if row else pieces.spaces.back
    return Side(with_spaces(face, spaces, Fonts(definition.fonts)), shape_of(pieces.form), radius)


def _of_a_set(definition: Definition, pieces: PieceSet, alike: int) -> Iterator[Printable]:
    """With one side and two states, the second state is the back. Any further state is a thing of its own."""
    has_a_back = pieces.kind == "card" or bool(pieces.back or pieces.spaces.back or pieces.footprint or pieces.cards)
    has_a_back = has_a_back or bool(pieces.two_sided and regions_on_a_back(definition, pieces, 0))
    back_of = cache(lambda own: back_of_a_set(definition, pieces, own))
    for row in pieces.cards.values() or [pieces.row("")]:
        if not (count := row.count or alike):
            continue
        states = range(len(pieces.states) or 1)
        fronts = [_side(definition, pieces, compose_front(definition, pieces, row, state), row) for state in states]
        back = back_of(row.back) if has_a_back else fronts.pop(1) if fronts[1:] else None
        first_left = len(states) - len(fronts)
        for index, front in enumerate(fronts):
            name = f"{row.name} ({pieces.states[index + first_left].name})" if index else row.name
            yield Printable(
                pieces.name, pieces.kind, name, count, front, back if has_a_back or not index else None, row
            )


def _counts_at_setup(game: LoadedGame) -> Counter[tuple[str, int]]:
    """By component, and by seat if that is its colour. For the most players that the game can be set up for."""
    players, counts = game.definition.file.players, Counter[tuple[str, int]]()
    for number in range(players.max, players.min - 1, -1):
        try:
            state = set_up(game, number, None, Random(0))
        except GameError:
            continue
        for piece in state.pieces.values():
            holder = state.pieces.get(piece.place)
            seat = piece.whose if piece.whose and game.definition.sets[piece.component].seat_colored else 0
            counts[piece.component, seat] += FOR_A_BOWL if holder and holder.kind == "bowl" else 1
        break
    return counts
