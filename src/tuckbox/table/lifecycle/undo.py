"""Undoes a change. An undo is a new action, checked like any other, and undoing an undo is a redo."""

from collections.abc import Callable, Sequence
from contextlib import nullcontext

from tuckbox.table.model.access import veils_of
from tuckbox.table.model.change import Change
from tuckbox.table.model.draft import Draft
from tuckbox.table.model.phrases import space_name
from tuckbox.table.model.poses import is_on_the_table
from tuckbox.table.model.records import (
    OPEN_TABLE,
    SETTINGS,
    Asking,
    LookRecord,
    Piece,
    Record,
    Space,
    is_piece,
    same_but_for_stamp,
)
from tuckbox.table.model.refusal import Refused
from tuckbox.table.placement.ordering import make_way
from tuckbox.table.placement.targets import keeps
from tuckbox.table.spaces.nesting import keeping_secrets, nest
from tuckbox.table.spaces.on_faces import require_clear_on_face
from tuckbox.table.spaces.rearrange import lies_properly

Blame = Callable[[int], str]
"""The name of whoever has since changed a record or put something in a place."""
Edit = tuple[int, Record | None, Record | None]


def reverse(draft: Draft, change: Change, blame: Blame) -> None:
    state, draft.restoring = draft.state, True
    edits = []
    for before, after in change.edits:
        record = after or before
        # A question that has been answered since is no reason to refuse.
        if isinstance(record, Asking) and state.records.get(record.id) == after:
            draft.write(record.id, before)
        elif record and not isinstance(record, LookRecord | Asking):
            edits.append((record.id, before, after))
    spaces = {key for key, before, after in edits if isinstance(after or before, Space)}
    stamped = {key for key, before, after in edits if key in spaces and same_but_for_stamp(before, after)}
    for key, _, after in sorted(edits, key=_where_it_was_left):
        if _changed_since(draft, key, after, spaces, key in stamped):
            raise _conflict(blame, _as_far_as_known(draft, key, after))
    _require_places_remain(draft, edits, blame)
    with keeping_secrets(draft, {key for key, _, _ in edits}) if spaces - stamped else nullcontext():
        for key, before, after in sorted(edits, key=lambda edit: edit[0] not in spaces):
            current = state.records.get(key)
            if key in stamped and current and after and current.stamp != after.stamp:
                draft.put(current)
            else:
                draft.write(key, before)
        _require_spaces_fit(draft, sorted(spaces - stamped), blame)
    if any(key == SETTINGS for key, _, _ in edits):
        _require_the_table_holds_it_all(draft, blame)
    for left in [place for place in draft.disturbed if place in state.pieces and place not in draft.before]:
        # A pile that another seat made in private, with a card that has now gone back.
        draft.put(state.pieces[left])
    for key, before, after in edits:
        if isinstance(before, Piece):
            _require_it_can_lie_there(draft, state.pieces[key], blame)
        elif isinstance(after, Piece):
            draft.disturbed.update((after.id, after.place))
    draft.crossed.update(spaces)
    draft.mix(state.pieces[card] for card in change.mixed if card in state.pieces)


def _changed_since(draft: Draft, key: int, expected: Record | None, spaces: set[int], only_stamped: bool) -> bool:
    """The answer must not depend on what another seat did in private, or asking would be a way to find out.

    So a piece behind another seat's veil is judged by that space, which is stamped when any piece enters or leaves.
    """
    state = draft.state
    current = state.records.get(key)
    if current is None or expected is None:
        return current is not expected
    if current.stamp == expected.stamp:
        return False
    if isinstance(current, Space):
        return not (only_stamped and key in state.spaces and not state.is_bag(key) and _knows_all_of(draft, key))
    if isinstance(current, Piece) and current.kind != "pile" and not _knows_all_of(draft, current.place):
        return not any(veil.space in spaces for veil in veils_of(state.veil(current.place)))
    return True


def _where_it_was_left(edit: Edit) -> tuple[int, int, float]:
    """The first conflict is the one that is told. The edits' own order is the one before any shuffle, and secret."""
    key, _, left = edit
    return (0, left.place, left.z) if isinstance(left, Piece) else (1, key, 0)


def _as_far_as_known(draft: Draft, key: int, left: Record | None) -> int:
    """To name whoever took a piece out of a bag or a hand would say which piece they got. So it is that place."""
    state = draft.state
    if not isinstance(left, Piece) or left.place not in state.records:
        return key
    if not _knows_all_of(draft, left.place):
        return veils_of(state.veil(left.place))[-1].space
    return left.place if state.is_bag(left.place) else key


def _knows_all_of(draft: Draft, place: int) -> bool:
    veil, seat = draft.state.veil(place), draft.actor.seat
    return veil is None or (seat in veil.seers and veil.holder in (0, seat))


def _require_places_remain(draft: Draft, edits: Sequence[Edit], blame: Blame) -> None:
    """Nothing may go back to a place that is gone, nor be left in one that goes, nor end up inside itself."""
    state = draft.state
    restored = {key: before for key, before, _ in edits}

    def then(key: int) -> Record | None:
        record = restored[key] if key in restored else state.records.get(key)
        return None if isinstance(record, Space) and record.trashed_with else record

    for key, _, after in edits:
        record, seen = then(key), {key}
        if record is None and after:
            inner = [space for space in state.table_spaces.values() if space.parent == key] or state.spaces_on(key)
            if any(each.id not in restored for each in (*state.members(key), *inner)):
                raise _conflict(blame, key)
        while isinstance(record, Piece | Space):
            outer = record.place if isinstance(record, Piece) else record.bearer or record.parent
            if outer <= OPEN_TABLE:
                break
            record = then(outer)
            if record is None or outer in seen:
                raise _conflict(blame, outer)
            seen.add(outer)


def _require_spaces_fit(draft: Draft, edited: Sequence[int], blame: Blame) -> None:
    state = draft.state
    spaces = [state.spaces[key] for key in edited if key in state.spaces]
    try:
        require_clear_on_face(draft, [space for space in spaces if space.bearer])
        if on_table := {inner.id for space in spaces if not space.bearer for inner in state.with_inner(space)}:
            nest(draft, on_table, by_hand=False)
    except Refused as refusal:
        raise Refused("conflict", f"The spaces have changed since. {refusal}") from None
    for space in spaces:
        members = state.members(space.id)
        if space.keeps_positions and not all(keeps(draft, space, (p.x, p.y)) for p in members):
            raise _conflict(blame, space.id)
        if not all(lies_properly(state, space, piece) for piece in members):
            raise _conflict(blame, space.id)
        if space.limit is not None and len(members) > space.limit and not state.veil(space.id):
            raise _conflict(blame, space.id)


def _require_the_table_holds_it_all(draft: Draft, blame: Blame) -> None:
    state = draft.state
    for piece in state.pieces.values():
        if state.in_plain_sight(piece.place) and not is_on_the_table(state.settings.size, piece):
            raise _conflict(blame, piece.id)


def _require_it_can_lie_there(draft: Draft, piece: Piece, blame: Blame) -> None:
    state = draft.state
    if not is_piece(piece.place):
        make_way(draft, piece)
    for on_it in state.spaces_on(piece.id):
        if state.count(on_it.id) and not state.in_play(on_it):
            raise _conflict(blame, on_it.id)
    if piece.place == OPEN_TABLE and not is_on_the_table(state.settings.size, piece):
        raise _conflict(blame, SETTINGS)
    space = state.spaces.get(piece.place)
    if space is None:
        return
    if not lies_properly(state, space, piece):
        raise _conflict(blame, space.id)
    if space.limit is not None and state.count(space.id) > space.limit:
        raise Refused("conflict", f"{blame(space.id)} has filled {space_name(space, draft.actor.seat)} since.")
    if not state.in_play(space) or (space.keeps_positions and not keeps(draft, space, (piece.x, piece.y))):
        raise _conflict(blame, space.bearer or space.id)


def _conflict(blame: Blame, record: int) -> Refused:
    return Refused("conflict", f"{blame(record)} has changed the same pieces since.")
