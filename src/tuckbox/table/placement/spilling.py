"""Leaves a space's pieces on the table when the space is removed, or the piece that it is on goes out of play."""

from collections.abc import Sequence
from typing import NamedTuple

from tuckbox.geometry.pose import Pose
from tuckbox.table.model.draft import Draft
from tuckbox.table.model.poses import origin_in
from tuckbox.table.model.records import BOX, NOWHERE, TRASH, Piece, PieceOrigin, Space
from tuckbox.table.placement.facing import turn_down
from tuckbox.table.placement.options import PlacementOptions
from tuckbox.table.placement.ordering import rearrange
from tuckbox.table.placement.put_down import as_one, can_pile
from tuckbox.table.placement.targets import land_at


class Spilled(NamedTuple):
    layer: tuple[float, ...]
    piece: Piece
    pose: Pose
    was_veiled: bool
    origin: PieceOrigin | None = None


def spill_spaces_out_of_play(draft: Draft) -> bool:
    """Returns whether anything had to leave."""
    state, written = draft.state, draft.unsettled.written
    bearers = state.face_spaces if state.scene.all_stale else written.keys() & state.face_spaces.keys()
    # In the order that they lay in, as a card's own id says which row it was made from.
    lay = {bearer: placed.layer if (placed := state.scene.placed.get(bearer)) else () for bearer in bearers}
    return sum(_spill_from(draft, bearer) for bearer in sorted(lay, key=lambda bearer: (lay[bearer], bearer))) > 0


def lift_out(draft: Draft, space: Space, frame: Pose) -> list[Spilled]:
    """Take every piece out of a space. What lay in a heap, or off the table, becomes one pile where it can."""
    state = draft.state
    members = state.members(space.id)
    if space.arrangement == "bag":
        rearrange(draft, members, draft.random.sample(members, len(members)))
        draft.mix(members)
        members = state.members(space.id)
    lay = [state.scene.placed.get(piece.id) for piece in members]
    veiled = space.arrangement == "bag" or bool(state.veil(space.id)) or any(each and each.veil for each in lay)
    if members and not all(lay) and can_pile(state, members):
        members, lay = [as_one(draft, members)], lay[-1:]
    spilled, centre = [], frame.to_table(Pose(*space.heart))
    for piece, placed in zip(members, lay, strict=True):
        if veiled:
            turn_down(draft, piece)
        layer, pose = (placed.layer, placed.pose) if placed else ((piece.z,), centre)
        spilled.append(Spilled(layer, draft.update(piece, place=NOWHERE), pose, veiled, origin_in(piece, frame)))
    return spilled


def set_down(draft: Draft, spilled: Sequence[Spilled], to_return: bool = False) -> None:
    """`to_return` is for when their space waits in the trash or the box."""
    # The scene still has each where it was, so none may land in a space on another.
    draft.unsettled.in_motion.update(each.piece.id for each in spilled)
    for _, piece, pose, was_veiled, origin in sorted(spilled, key=lambda each: each.layer):
        land_at(draft, piece, pose[:2], PlacementOptions(face_up=False if was_veiled else None, angle=pose.rotation))
        if to_return and piece.id in draft.state.pieces:
            draft.update(piece, origin=origin)


def _spill_from(draft: Draft, bearer: int) -> int:
    state, emptied = draft.state, 0
    for space in state.spaces_on(bearer):
        members = state.members(space.id)
        if members and not state.in_play(space):
            lay = state.scene.placed.get(bearer)
            draft.unsettled.in_motion.update((bearer, *(piece.id for piece in members)))
            with draft.despite_holds():
                spilled = lift_out(draft, space, lay.pose.to_table(space.pose) if lay else space.pose)
                set_down(draft, spilled, to_return=state.pieces[bearer].place in (TRASH, BOX))
            emptied += 1
        emptied += sum(_spill_from(draft, member.id) for member in members)
    return emptied
