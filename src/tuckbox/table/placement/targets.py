"""Finds the space that takes a piece dropped at a point, and a place for pieces that the table puts down itself."""

from collections.abc import Sequence
from itertools import product

from msgspec.structs import replace

from tuckbox.game.schema.kinds import KINDS
from tuckbox.geometry.arrangement import SPREAD
from tuckbox.geometry.outline import Outline
from tuckbox.geometry.pose import Point, Pose, reach
from tuckbox.geometry.scattering import Scatter
from tuckbox.geometry.units import tidy
from tuckbox.table.model.access import sees_into
from tuckbox.table.model.draft import Draft
from tuckbox.table.model.poses import (
    centre_of,
    frame_of,
    is_on_the_table,
    onto_the_table,
    outline_of,
    own_angle,
    pose_of,
)
from tuckbox.table.model.records import OPEN_TABLE, Piece, Space
from tuckbox.table.model.scene import Placed
from tuckbox.table.model.scene_updates import spaces_covering
from tuckbox.table.model.state import TableState
from tuckbox.table.placement.acceptance import objection
from tuckbox.table.placement.options import PLAINLY, PlacementOptions
from tuckbox.table.placement.put_down import put_down
from tuckbox.table.placement.selection import out_of_reach

SQUARELY = 10
GAP = 5
CASCADE = 10
NEAREST_FIRST = (0, *(side * step for step in range(1, 9) for side in (1, -1)))
_ROUNDING = 0.1
"""How far over an edge a piece that lay on it can get by being carried about."""


def spaces_at(draft: Draft, point: Point) -> list[Space]:
    """Innermost first. A piece that the actor cannot see, or is moving, offers none."""
    if not draft.state.face_spaces:
        return draft.state.table_spaces_covering(*point)

    def offers_its_spaces(bearer: Placed) -> bool:
        seen = draft.unrestricted or sees_into(bearer.veil, draft.actor.seat)
        return seen and bearer.id not in draft.unsettled.in_motion

    return spaces_covering(draft.state, *point, offers_its_spaces)


def space_at(
    draft: Draft, point: Point, piece: Piece, group: Sequence[Piece] = (), played: bool = False
) -> Space | None:
    """The innermost space at a point that takes the piece, with its whole group if the space arranges them."""
    state = draft.state
    for space in spaces_at(draft, point):
        arrivals = group if group and not space.takes_each_alone else (piece,)
        refusal = out_of_reach(draft, space) or objection(draft, space, arrivals)
        if refusal is None:
            return space
        # Falling through would show everyone a card that its player meant to keep hidden.
        if played and state.veil(space.id) and any(state.veil(each.place) for each in (piece, *group)):
            raise refusal
    return None


def keeps(draft: Draft, space: Space, point: Point) -> bool:
    """Whether a piece of this space is still in it there. One that spreads its pieces out has its whole box."""
    frame, outline = frame_of(draft.state, space), space.outline
    if space.arrangement in (*SPREAD, "scatter"):
        frame, outline = frame.to_table(Pose(*outline.middle)), Outline("rectangle", outline.size)
    return outline.covers(frame, *point, _ROUNDING)


def land_at(draft: Draft, piece: Piece, point: Point, options: PlacementOptions = PLAINLY) -> None:
    """The table itself sets a piece down: inside the edge, in whatever space is there, forming no pile."""
    state = draft.state
    piece = state.pieces[piece.id]
    pose = Pose(*point, own_angle(state, piece) + options.turn if options.angle is None else options.angle)
    [point] = onto_the_table(state.settings.size, [pose], [outline_of(state, piece).size])
    space = space_at(draft, point, piece)
    place = space.id if space else OPEN_TABLE
    # Nobody chose this space, so its `faceOnEnter` must not expose a card that was hidden.
    face_up = False if state.veil(piece.place) not in (None, state.veil(place)) else options.face_up
    pieces = state.cards_in([piece]) if space and draft.in_setup and not options.stays_a_pile else [piece]
    at = {each.id: point for each in (piece, *state.cards_in([piece]))}
    put_down(draft, pieces, place, replace(options, at=at, face_up=face_up))


def cascade(draft: Draft, pieces: Sequence[Piece], start: Point, options: PlacementOptions = PLAINLY) -> None:
    """Each a step down and to the right of the last. They come back over the table's edge together."""
    state = draft.state
    poses = [
        Pose(start[0] + step * CASCADE, start[1] + step * CASCADE, own_angle(state, piece) + options.turn)
        for step, piece in enumerate(pieces)
    ]
    sizes = [outline_of(state, piece).size for piece in pieces]
    for piece, point in zip(pieces, onto_the_table(state.settings.size, poses, sizes), strict=True):
        land_at(draft, piece, point, options)


def beside(draft: Draft, source: Space | Piece, piece: Piece) -> Point:
    """Just right of a space or piece, for a piece that came from it.

    Or else below, left or above, where it would seem to be in a bowl or a bag, or some other space would take it away.
    """
    state = draft.state
    if isinstance(source, Space):
        pose, size = frame_of(state, source), source.outline.extent
    else:
        pose, size = pose_of(state, source), outline_of(state, source).size
    own = reach(outline_of(state, piece).size, own_angle(state, piece))
    across, down = (half + other + GAP for half, other in zip(reach(size, pose.rotation), own, strict=True))
    around = {space.id for space in spaces_at(draft, pose[:2])} - {source.id}

    def is_clear(point: Point) -> bool:
        holders = (each for each in state.scene.covering(*point, "holder") if sees_into(each.veil, draft.actor.seat))
        if any(KINDS[state.pieces[each.id].kind].dispenses for each in holders if each.id in state.pieces):
            return False
        is_taken = any(not space.is_free and space.id not in around for space in spaces_at(draft, point))
        return is_on_the_table(state.settings.size, Pose(*point)) and not is_taken

    sides = [(pose.x + x, pose.y + y) for x, y in ((across, 0), (0, down), (-across, 0), (0, -down))]
    return next(filter(is_clear, sides), sides[0])


def clear_point(state: TableState, space: Space, piece: Piece) -> Point:
    """For a deal into a free space: its centre, or the nearest clear place beside that, then in the lines around."""
    frame, centre = frame_of(state, space), centre_of(state, space)
    size = state.definition.sets[piece.component].size
    taken = [centre.to_local(Pose(member.x, member.y)) for member in state.members(space.id)]
    for down, across in product(NEAREST_FIRST, repeat=2):
        x, y = across * (size[0] + GAP), down * (size[1] + GAP)
        point = centre.to_table(Pose(x, y))[:2]
        in_the_way = (abs(other.x - x) < size[0] and abs(other.y - y) < size[1] for other in taken)
        if (
            is_on_the_table(state.settings.size, Pose(*point))
            and space.outline.covers(frame, *point)
            and not any(in_the_way)
        ):
            return point
    heart, others = (tidy(centre.x), tidy(centre.y)), ((member.x, member.y) for member in state.members(space.id))
    return Scatter(frame, space.outline, heart, others).take(heart, size)
