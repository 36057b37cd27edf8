"""Flips, turns, locks, layers, puts away and restores any kind of piece."""

from collections.abc import Sequence

from tuckbox.geometry.pose import Pose
from tuckbox.geometry.units import tidy_angle
from tuckbox.table.model import commands
from tuckbox.table.model.access import veils_of
from tuckbox.table.model.draft import Draft
from tuckbox.table.model.events import Event, Verb
from tuckbox.table.model.handlers import rule
from tuckbox.table.model.poses import frame_of, origin_in, pose_of
from tuckbox.table.model.records import BOX, TRASH, Piece, Space
from tuckbox.table.model.refusal import Refused
from tuckbox.table.model.state import TableState
from tuckbox.table.placement.options import PlacementOptions
from tuckbox.table.placement.ordering import UNDERNEATH, turn_over
from tuckbox.table.placement.origins import Returning
from tuckbox.table.placement.put_down import put_down
from tuckbox.table.placement.riders import take_up
from tuckbox.table.placement.selection import (
    bottom_first,
    grasp_all,
    grasp_unlocked,
    grasp_whole,
    require_host,
    require_unlocked,
)
from tuckbox.table.placement.squaring import in_whole_steps, offset_on_the_grid, step_of, stepped


@rule
def flip(draft: Draft, command: commands.Flip) -> None:
    state = draft.state
    pieces = grasp_unlocked(draft, command.pieces)
    pieces = [piece for piece in pieces if piece.kind == "pile" or state.definition.sets[piece.component].two_sided]
    if not pieces:
        raise Refused("not_allowed", "That has only one side.")
    for piece in pieces:
        cards = state.cards_in([piece])
        turn_over(draft, cards)
        draft.tell("turnedOver" if piece.kind == "pile" else "flipped", cards, source=piece.place)


@rule
def rotate(draft: Draft, command: commands.Rotate) -> None:
    """An attachment has its host's angle, so the host stands in for it."""
    whole = (draft.state.pieces[each.link.host] if each.link else each for each in grasp_whole(draft, command.pieces))
    pieces = _taken_up_to_turn(draft, list({piece.id: piece for piece in whole}.values()))
    for piece in pieces:
        space = draft.state.spaces.get(piece.place)
        by = in_whole_steps(command.by, step_of(draft.state, piece, space))
        turn = piece.turn + by if space and space.rotate == "follow" else 0
        rotation, turn = stepped(draft.state, piece, space, (tidy_angle(piece.rotation + by), tidy_angle(turn)))
        _keep_to_the_grid(draft, draft.update(piece, rotation=rotation, turn=turn))
    draft.tell("turned", pieces)


@rule
def exhaust(draft: Draft, command: commands.Exhaust) -> None:
    pieces = _taken_up_to_turn(draft, grasp_whole(draft, command.pieces))
    for piece in pieces:
        _keep_to_the_grid(draft, draft.update(piece, exhausted=command.on))
    draft.tell("exhausted" if command.on else "readied", pieces)


@rule
def lock(draft: Draft, command: commands.Lock) -> None:
    pieces = grasp_whole(draft, command.pieces)
    for piece in pieces:
        draft.update(piece, locked=command.on)
    draft.tell("locked" if command.on else "unlocked", pieces)


@rule
def flip_new_top(draft: Draft, command: commands.FlipNewTop) -> None:
    pieces = grasp_whole(draft, command.pieces)
    if any(piece.kind != "pile" for piece in pieces):
        raise Refused("not_allowed", "Only a pile can turn up its new top card.")
    for piece in pieces:
        draft.update(piece, flip_new_top=command.on)
    draft.tell("adjusted", pieces, count=int(command.on))


@rule
def layer(draft: Draft, command: commands.Layer) -> None:
    pieces = bottom_first(draft.state, grasp_all(draft, command.pieces))
    for piece in pieces if command.to == "front" else pieces[::-1]:
        depth = 0 if command.to == "front" else UNDERNEATH
        put_down(draft, [piece], piece.place, PlacementOptions(depth=depth, pushed=True))
        draft.tell("slid", [piece], target=piece.place, count=min(depth, draft.state.count(piece.place) - 1))


@rule
def trash(draft: Draft, command: commands.Trash) -> None:
    _put_away(draft, command, TRASH, "trashed")


@rule
def put_in_box(draft: Draft, command: commands.PutInBox) -> None:
    _put_away(draft, command, BOX, "boxed")


@rule
def restore(draft: Draft, command: commands.Restore) -> None:
    state = draft.state
    returning = Returning(draft)
    for piece in bottom_first(state, grasp_whole(draft, command.pieces, put_away=True)):
        cards, source = state.cards_in([piece]), piece.place
        returning.from_off_the_table(piece)
        draft.tell("restored", cards, source=source)


@rule
def empty_trash(draft: Draft, command: commands.EmptyTrash) -> None:
    require_host(draft)
    state = draft.state
    pieces = state.members(TRASH)
    count = len(state.cards_in(pieces))
    for piece in pieces:
        draft.destroy(piece)
    for record in list(state.records.values()):
        if isinstance(record, Space) and (record.trashed_with or (record.bearer and record.bearer not in state.pieces)):
            draft.write(record.id, None)
    draft.announce(Event("emptied", count=count))


def public_position(state: TableState, piece: Piece) -> tuple[float, float]:
    """Where it lies; or, behind a veil, where that begins, so that no position within it gets out."""
    veil = state.veil(piece.place)
    if veil is None:
        return pose_of(state, piece)[:2]
    return frame_of(state, state.spaces[veils_of(veil)[-1].space])[:2]


def _put_away(draft: Draft, command: commands.OnPieces, place: int, verb: Verb) -> None:
    """A piece remembers where to come back to."""
    state = draft.state
    pieces = bottom_first(state, grasp_unlocked(draft, command.pieces))
    spaces = (state.spaces.get(piece.place) for piece in pieces)
    frames = [frame_of(state, space) if space else Pose(0, 0) for space in spaces]
    put_down(draft, pieces, place, PlacementOptions({piece.id: public_position(state, piece) for piece in pieces}))
    for piece, frame in zip(pieces, frames, strict=True):
        draft.update(piece, origin=origin_in(piece, frame))
    for source in dict.fromkeys(piece.place for piece in pieces):
        draft.tell(verb, state.cards_in(piece for piece in pieces if piece.place == source), source=source)


def _keep_to_the_grid(draft: Draft, piece: Piece) -> None:
    if (offset := offset_on_the_grid(draft.state, piece)) != piece.offset:
        draft.update(piece, offset=offset)


def _taken_up_to_turn(draft: Draft, pieces: Sequence[Piece]) -> list[Piece]:
    require_unlocked(pieces)
    return take_up(draft, pieces)[0]
