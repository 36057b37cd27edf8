"""Chooses the spot of a board that a piece goes to."""

from collections.abc import Callable, Iterator, Sequence
from itertools import count

from tuckbox.game.schema.board_settings import EVERY_PIECE, rule_for
from tuckbox.geometry.grids import Snap, Spot, SpotKind, Within
from tuckbox.geometry.pose import Point, Pose
from tuckbox.geometry.tracks import Track
from tuckbox.table.model.phrases import space_name
from tuckbox.table.model.poses import frame_of
from tuckbox.table.model.records import Board, Piece, Space
from tuckbox.table.model.refusal import Refused
from tuckbox.table.model.state import TableState

_CELLS: tuple[SpotKind, ...] = ("cells",)


def snaps_to(board: Board, kind: str, component: str) -> Sequence[SpotKind]:
    """A piece that snaps to nothing still counts as in a cell."""
    return [each for each in snapping(board, kind, component) if each != "none"] or _CELLS


def lies_loose(board: Board, piece: Piece) -> bool:
    """Whether it stays just where it is dropped."""
    return "none" in snapping(board, piece.kind, piece.component)


def snapping(board: Board, kind: str, component: str) -> Sequence[Snap]:
    usual: Sequence[Snap] = ("none",) if board.grid.outlines else _CELLS
    return rule_for(board.snap, kind, component) or board.snap.get(EVERY_PIECE) or usual


def goes_to_the_start(board: Board, kind: str) -> bool:
    """If it arrives with no spot. Markers set out together, whereas cards and tiles are laid along a track."""
    return board.grid.track is not None and kind == "token"


def track_under(state: TableState, piece: Piece) -> Track | None:
    space = state.spaces.get(piece.place)
    return space.board.grid.track if space and space.board and piece.spot else None


def spot_named(space: Space, name: str, reader: int) -> Spot:
    spot = space.board and space.board.grid.find(name)
    if spot and (not space.board or not space.board.grid.is_open or space.outline.contains(spot.x, spot.y)):
        return spot
    fault = f"has no spot named {name[:60]!r}" if space.board else "is not a board, so it has no spots"
    where = space_name(space, reader)
    raise Refused("not_allowed", f"{where[0].upper()}{where[1:]} {fault}.")


def spot_nearest(state: TableState, space: Space, board: Board, piece: Piece, point: Point) -> Spot:
    x, y, _ = frame_of(state, space).to_local(Pose(*point))
    return board.grid.nearest(x, y, snaps_to(board, piece.kind, piece.component), _within(state, space, board))


def spots_for(state: TableState, space: Space, board: Board, kinds: Sequence[SpotKind], wanted: int) -> list[Spot]:
    """In reading order. `wanted` is how many an open lattice has to offer."""
    return board.grid.spots(kinds, _within(state, space, board), wanted)


def emptiest_first(spots: Sequence[Spot], taken: Callable[[str], int]) -> Iterator[Spot]:
    """Yields spots endlessly. Each spot is judged when its turn comes, so pieces may land in between."""
    for level in count(min(taken(spot.name) for spot in spots)):
        yield from (spot for spot in spots if taken(spot.name) <= level)


def _within(state: TableState, space: Space, board: Board) -> Within:
    """The part of an open lattice that is in its space, and clear of the table's edge."""
    frame, margin = frame_of(state, space), min(board.grid.box) / 2
    across, down = (side / 2 - margin for side in state.settings.size)

    def within(x: float, y: float) -> bool:
        on_table = frame.to_table(Pose(x, y))
        return space.outline.contains(x, y) and abs(on_table.x) <= across + 0.01 and abs(on_table.y) <= down + 0.01

    return within
