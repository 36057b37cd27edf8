"""Applies landing rules: it picks each arriving piece's spot and row, on a board or in a space with `dropPolicy`."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from tuckbox.game.schema.board_settings import rule_for
from tuckbox.geometry.grids import Spot
from tuckbox.geometry.pose import Point, Pose, turned
from tuckbox.geometry.units import tidy
from tuckbox.table.model.draft import Draft
from tuckbox.table.model.poses import frame_of
from tuckbox.table.model.records import Board, LandingRowRecord, Piece, Space
from tuckbox.table.placement.board_spots import (
    emptiest_first,
    goes_to_the_start,
    lies_loose,
    snaps_to,
    spot_named,
    spot_nearest,
    spots_for,
)
from tuckbox.table.placement.options import PlacementOptions

NO_ROW = LandingRowRecord()


class Landing(NamedTuple):
    spot: str = ""
    offset: Point | None = None
    row: LandingRowRecord = NO_ROW
    along: float | None = None
    """The angle from the space that a piece lines up with, when it comes to an edge or leaves one."""
    under: Piece | None = None
    """The lowest of the pieces that the row's depth puts above it."""
    stays: bool = False
    """It was put down again on its own spot, and keeps what its row gave it."""


def row_for(rows: Sequence[LandingRowRecord], already_there: int, chosen: int | None) -> LandingRowRecord:
    """The row an arrival takes. Past the end of the list, the last row repeats."""
    index = already_there if chosen is None else chosen
    return rows[min(index, len(rows) - 1)] if rows else NO_ROW


def rows_at(space: Space, spot: str, piece: Piece) -> Sequence[LandingRowRecord]:
    """A cell's own rules replace the space's whole."""
    cell = space.board.named.get(spot) if space.board else None
    policy = space.landing if cell is None or cell.landing is None else cell.landing
    return rule_for(policy, piece.kind, piece.component) or ()


class Arrivals:
    """Pieces that land in one space, one after another. Each counts those before it."""

    def __init__(self, draft: Draft, pieces: Sequence[Piece], space: Space, options: PlacementOptions) -> None:
        self._state, self._reader, self._space, self._options = draft.state, draft.actor.seat, space, options
        self._expected = len(pieces)
        self._vacancies: dict[tuple[str, str], Iterator[Spot]] = {}
        in_the_air = {*draft.unsettled.in_motion} - draft.unsettled.put_down | {piece.id for piece in pieces}
        self.lifted = {key for key in in_the_air if getattr(self._state.pieces.get(key), "place", None) == space.id}
        """Those that the space still lists, and that are in the air."""

    def landing_of(self, piece: Piece, overhang: Point | None) -> Landing:
        space, options = self._space, self._options
        slides = options.pushed and piece.place == space.id
        if slides and (piece.id not in options.at or not (space.board or space.keeps_positions)):
            return Landing(piece.spot, piece.offset)
        if space.board is None:
            return Landing() if slides or options.carried else self._by_its_row(piece, None)
        spot = self._spot_of(piece, space.board, overhang)
        if options.carried or self._is_dropped_loose(piece, space.board, spot):
            x, y, _ = frame_of(self._state, space).to_local(Pose(*options.at[piece.id]))
            if options.carried or slides:
                return Landing(spot.name, (tidy(x), tidy(y)))
            return self._by_its_row(piece, spot._replace(x=x, y=y))
        if piece.place == space.id and spot.name == piece.spot:
            if slides:
                return Landing(piece.spot, piece.offset)
            if options.row is None and rows_at(space, spot.name, piece):
                return Landing(piece.spot, piece.offset, stays=True)
        return self._by_its_row(piece, spot)

    def _is_dropped_loose(self, piece: Piece, board: Board, spot: Spot) -> bool:
        """A spot that was asked for wins over a point that lies in another."""
        point = self._options.at.get(piece.id)
        if point is None or not lies_loose(board, piece):
            return False
        return spot == spot_nearest(self._state, self._space, board, piece, point)

    def _by_its_row(self, piece: Piece, spot: Spot | None) -> Landing:
        name = spot.name if spot else ""
        rows = rows_at(self._space, name, piece)
        row = row_for(rows, sum(1 for _ in islice(self._alike(piece, name), len(rows))), self._options.row)
        above = list(islice(self._alike(piece, name), row.depth or 0))
        offset = row.offset if self._space.on_table and self._space.arrangement != "bag" else None
        if spot:
            dx, dy = offset or (0, 0)
            offset = tidy(spot.x + dx), tidy(spot.y + dy)
        return Landing(name, offset, row, self._along(piece, spot), above[-1] if above else None)

    def _alike(self, piece: Piece, spot: str) -> Iterator[Piece]:
        """The others of its kind that are already there, from the top."""
        state, place = self._state, self._space.id
        there = reversed(state.on_spot(place, spot)) if spot else state.from_top(place)
        return (other for other in there if other.kind == piece.kind and other.id not in self.lifted)

    def _spot_of(self, piece: Piece, board: Board, overhang: Point | None) -> Spot:
        state, space, options = self._state, self._space, self._options
        if piece.id in options.spots:
            return spot_named(space, options.spots[piece.id], self._reader)
        if piece.id in options.at:
            dx, dy = turned(*overhang, frame_of(state, space).rotation) if overhang else (0, 0)
            x, y = options.at[piece.id]
            return spot_nearest(state, space, board, piece, (x - dx, y - dy))
        if goes_to_the_start(board, piece.kind):
            return spot_named(space, "0", self._reader)
        key = (piece.kind, piece.component)
        if key not in self._vacancies:
            spots = spots_for(state, space, board, snaps_to(board, *key), state.count(space.id) + self._expected)
            self._vacancies[key] = emptiest_first(spots, lambda name: sum(1 for _ in self._alike(piece, name)))
        return next(self._vacancies[key])

    def _along(self, piece: Piece, spot: Spot | None) -> float | None:
        """A piece lies along an edge with its longer side."""
        state, board = self._state, self._space.board
        if spot and spot.kind == "edges":
            width, height = state.definition.sets[state.uppermost(piece).component].size
            return (spot.angle + 90 * (height > width)) % 180
        left = board and piece.place == self._space.id and board.grid.find(piece.spot)
        return 0 if left and left.kind == "edges" else None
