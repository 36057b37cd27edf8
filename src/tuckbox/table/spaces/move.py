"""Moves, reshapes and removes spaces, and deals with the pieces in them."""

from collections.abc import Sequence

from msgspec.structs import replace

from tuckbox.geometry.outline import Outline
from tuckbox.geometry.pose import Pose
from tuckbox.geometry.units import tidy, tidy_angle
from tuckbox.table.model.draft import Draft
from tuckbox.table.model.poses import frame_of
from tuckbox.table.model.records import NOWHERE, OPEN_TABLE, Space
from tuckbox.table.model.space_from_settings import heart_for, tidy_outline
from tuckbox.table.placement.acceptance import objection
from tuckbox.table.placement.facing import turn_down
from tuckbox.table.placement.options import PlacementOptions
from tuckbox.table.placement.put_down import put_down
from tuckbox.table.placement.riders import carry_member
from tuckbox.table.placement.spilling import Spilled, lift_out
from tuckbox.table.placement.targets import keeps


def posed(space: Space, pose: Pose) -> Space:
    return replace(space, x=tidy(pose.x), y=tidy(pose.y), rotation=tidy_angle(pose.rotation))


def reshaped(space: Space, outline: Outline) -> Space:
    outline = tidy_outline(outline)
    return replace(space, outline=outline, heart=heart_for(outline, space.arrangement))


def shift(draft: Draft, old: Space, new: Space, carries: bool = True) -> list[Space]:
    """A space takes the spaces inside it along, and the pieces of them all. Returns those spaces as they now are."""
    state, start = draft.state, frame_of(draft.state, old)
    inner = state.with_inner(old)[1:]
    draft.put(new)
    end = frame_of(state, new) if carries else start
    for space in inner:
        draft.put(posed(space, end.to_table(start.to_local(space.pose))))
    for space in (old, *inner):
        for piece in state.members(space.id):
            carry_member(draft, piece, space, start, end)
            if space.id != old.id or new.id == old.id:
                continue
            if state.veil(old.id) and state.veil(new.id) is None:
                turn_down(draft, piece)
            draft.update(piece, place=new.id)
    if new.id != old.id:
        draft.write(old.id, None)
    return [state.spaces[space.id] for space in (new, *inner)]


def let_go_of_strays(draft: Draft, spaces: Sequence[Space]) -> list[Spilled]:
    """Lift out the pieces that these spaces no longer cover, or that they have taken over the table's edge."""
    state, strays = draft.state, []
    width, height = state.settings.size
    for space in spaces:
        frame, veiled = frame_of(state, space), state.veil(space.id) is not None
        for piece in state.members(space.id) if space.keeps_positions else ():
            if keeps(draft, space, (piece.x, piece.y)) and abs(piece.x) <= width / 2 and abs(piece.y) <= height / 2:
                continue
            angle = (frame.rotation + piece.turn if space.rotate == "follow" else piece.rotation) + 90 * piece.exhausted
            if veiled:
                turn_down(draft, piece)
            lifted = draft.update(piece, place=NOWHERE)
            strays.append(Spilled((piece.z,), lifted, Pose(piece.x, piece.y, angle), veiled))
    return strays


def gather_loose_pieces(draft: Draft, spaces: Sequence[Space]) -> None:
    """An open, free space that has come to cover a loose piece holds it. Other spaces would move it, or hide it."""
    state = draft.state
    for space in reversed(spaces):
        if not space.is_free or state.veil(space.id):
            continue
        frame, outside = (
            frame_of(state, space),
            {OPEN_TABLE, *(each.id for each in state.around(space) if each.is_free)},
        )
        near = state.scene.centred_within(frame.x, frame.y, sum(space.outline.extent) / 2)
        for placed in sorted(near, key=lambda placed: placed.layer):
            piece = state.pieces.get(placed.id)
            if piece is None or piece.place not in outside or piece.id in draft.before or placed.veil:
                continue
            lies_on_it = space.bearer in piece.on if space.bearer else not piece.on
            if lies_on_it and space.outline.covers(frame, *placed.pose[:2]) and not objection(draft, space, [piece]):
                at, angle = {piece.id: placed.pose[:2]}, placed.pose.rotation
                options = PlacementOptions(at, angle=angle, pushed=True, keep_rank=True, carried=True)
                put_down(draft, [piece], space.id, options)


def empty_out(draft: Draft, space: Space) -> list[Spilled]:
    """Lift out the pieces of a space that is about to go, and of those inside it."""
    state = draft.state
    return [each for inner in state.with_inner(space) for each in lift_out(draft, inner, frame_of(state, inner))]
