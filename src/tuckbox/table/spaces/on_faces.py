"""Puts spaces on the face of a card or tile."""

from collections.abc import Collection, Sequence

from msgspec.structs import replace

from tuckbox.game.schema.kinds import KINDS
from tuckbox.game.schema.space_settings import MAX_SPACES_ON_A_FACE
from tuckbox.geometry.pose import Point, Pose
from tuckbox.geometry.regions import Area, lies_within, relation
from tuckbox.table.model.draft import Draft
from tuckbox.table.model.records import Space, face_space_id
from tuckbox.table.model.refusal import Refused
from tuckbox.table.model.scene import Placed
from tuckbox.table.spaces.move import posed
from tuckbox.table.spaces.nesting import Overlap, region_of


def bearer_at(draft: Draft, point: Point, space: Space, carried: Collection[int] = ()) -> Placed | None:
    """The highest card or tile in plain sight at a point that is big enough for a space, or else just the highest."""
    state = draft.state
    there = [
        placed
        for placed in state.scene.covering(*point)
        if KINDS[(piece := state.pieces[placed.id]).kind].is_panel
        and not placed.veil
        and state.shows_its_spaces(piece)
        and piece.id not in carried
        and not any(base in carried for base in piece.on)
    ]
    return next((placed for placed in there if _could_fit(space, placed)), there[0] if there else None)


def onto_face(draft: Draft, space: Space, bearer: Placed, pose: Pose, taken: Collection[int] = ()) -> Space:
    """The space as it would be on the upper face, at this pose on the table, with an id that is not taken."""
    state, piece = draft.state, draft.state.pieces[bearer.id]
    if space.per_seat or (space.id in state.table_spaces and len(state.with_inner(space)) > 1):
        cause = "belongs to a seat" if space.per_seat else "holds other spaces"
        raise Refused("not_allowed", f"{space.label} {cause}, so it cannot go on a {piece.kind}.")
    if space.bearer != piece.id:
        first = 0 if piece.face_up else MAX_SPACES_ON_A_FACE
        slots = (face_space_id(piece.id, first + slot) for slot in range(MAX_SPACES_ON_A_FACE))
        free = next((slot for slot in slots if slot not in state.records and slot not in taken), None)
        if free is None:
            raise Refused("full", f"A face holds at most {MAX_SPACES_ON_A_FACE} spaces.")
        space = replace(space, id=free, parent=0)
    space = posed(space, bearer.pose.to_local(pose))
    if not _could_fit(space, bearer):
        raise Refused("overlap", f"{space.label} is too big for the face of that {piece.kind}.")
    if not lies_within(region_of(space), Area(Pose(0, 0), bearer.outline)):
        raise Refused("overlap", f"{space.label} would hang over the edge of that {piece.kind}. All of it must fit.")
    return space


def require_clear_on_face(draft: Draft, spaces: Sequence[Space]) -> None:
    for space in spaces:
        for other in draft.state.spaces_on(space.bearer):
            if other.id != space.id and other.on_front == space.on_front:
                how = relation(region_of(space), region_of(other))
                if how in ("inside", "around"):
                    if (other if how == "inside" else space).is_a_track:
                        continue
                    raise Refused("overlap", f"{space.label} would overlap {other.label}. A face does not allow that.")
                if how != "apart":
                    raise Overlap(space, other, how, draft.actor.seat)


def _could_fit(space: Space, bearer: Placed) -> bool:
    (short, long), (room_short, room_long) = sorted(space.outline.size), sorted(bearer.outline.size)
    return space.outline.shape == "point" or (short <= room_short and long <= room_long)
