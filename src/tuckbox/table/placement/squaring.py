"""Keeps a piece to its `rotationStep`, and a tile with a `footprint` to the lines of a square grid."""

import math

from tuckbox.geometry.footprints import span_of
from tuckbox.geometry.pose import Point
from tuckbox.geometry.units import tidy, tidy_angle
from tuckbox.table.model.poses import EXHAUSTED_TURN, frame_of
from tuckbox.table.model.records import Piece, Space
from tuckbox.table.model.state import TableState
from tuckbox.table.placement.board_spots import lies_loose

Angles = tuple[float, float]
"""A piece's own, and from its space."""


def step_of(state: TableState, piece: Piece, space: Space | None) -> float | None:
    """The space's comes before the component's. A hidden piece turns as its lookalikes do, or it would be known."""
    if space and space.rotation_step:
        return space.rotation_step
    top = state.uppermost(piece)
    if top.component not in state.definition.sets:
        return None
    is_public = top.face_up and not state.veil(top.place)
    return state.definition.sets[top.component if is_public else state.lookalikes.first(top.component)].rotation_step


def in_whole_steps(by: float, step: float | None) -> float:
    """A turn of less than a step is one step."""
    return math.copysign(max(1, abs(by) // step) * step, by) if step and by else by


def stepped(state: TableState, piece: Piece, space: Space | None, angles: Angles) -> Angles:
    step, (rotation, turn) = step_of(state, piece, space), angles
    if not step or (space and not space.on_table):
        return angles
    if space and space.rotate == "follow":
        return rotation, tidy_angle(_nearest(turn, step))
    frame = frame_of(state, space).rotation if space else 0
    return tidy_angle(frame + _nearest(tidy_angle(rotation - frame), step)), turn


def from_its_cell(state: TableState, piece: Piece, space: Space, angles: Angles, exhausted: bool) -> Point | None:
    """How far a tile's centre is from its cell's: half a cell, each way that it spans an even number of them."""
    board, pieces = space.board, state.definition.sets.get(state.uppermost(piece).component)
    if not (board and pieces and pieces.footprint) or board.grid.type != "square" or lies_loose(board, piece):
        return None
    angle = angles[1] if space.rotate == "follow" else angles[0] - frame_of(state, space).rotation
    is_sideways = _nearest(angle + EXHAUSTED_TURN * exhausted, 90) % 180
    across, down = span_of(pieces.footprint)[:: -1 if is_sideways else 1]
    return (1 - across % 2) * board.grid.box[0] / 2, (1 - down % 2) * board.grid.box[1] / 2


def offset_on_the_grid(state: TableState, piece: Piece) -> Point | None:
    """For a piece that has just landed or turned. It keeps its cell."""
    space = state.spaces.get(piece.place)
    shift = space and from_its_cell(state, piece, space, (piece.rotation, piece.turn), piece.exhausted)
    spot = space.board.grid.find(piece.spot) if shift and space and space.board else None
    return (tidy(spot.x + shift[0]), tidy(spot.y + shift[1])) if spot and shift else piece.offset


def _nearest(angle: float, step: float) -> float:
    """A hair is added, so that a tie falls the same way here and in the browser."""
    return math.floor(angle / step + 0.500001) * step
