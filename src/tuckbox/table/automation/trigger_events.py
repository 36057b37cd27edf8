"""Finds the events that fire triggers. It reads the records of one stage of an action, so no route is missed."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tuckbox.game.schema.steps import Happening
from tuckbox.table.automation.picks import is_in_play
from tuckbox.table.model.draft import Draft
from tuckbox.table.model.records import NOWHERE, TURN, Piece, Space, TriggerRecord
from tuckbox.table.model.space_from_settings import trigger_from
from tuckbox.table.model.state import TableState
from tuckbox.table.placement.acceptance import is_among


class Firing(NamedTuple):
    trigger: TriggerRecord
    space: int
    piece: int
    """0 for one that nobody could keep track of."""
    stage: int = 0
    seat: int = 0
    """The acting player."""


def firings(draft: Draft, seat: int) -> list[Firing]:
    state, found = draft.state, list[Firing]()
    for event, pieces in draft.unsettled.happened:
        if there := [state.pieces[piece] for piece in pieces if piece in state.pieces]:
            found += listeners(state, event, state.space_at_place(there[0].place), there)
    for piece, was, old_place, place in _changes(draft):
        left, entered = state.spaces.get(old_place), state.spaces.get(place)
        if left and old_place != place:
            found += listeners(state, "pieceRemoved", left, [piece])
        if entered and old_place != place:
            found += listeners(state, "pieceAdded", entered, [piece])
        if was and place != NOWHERE and _is_revealed(state, was, old_place, piece):
            found += listeners(state, "cardRevealed", entered, [piece])
    if TURN in draft.unsettled.written and state.turn:
        found += (Firing(trigger_from(each), 0, 0, seat=state.turn) for each in state.definition.file.triggers)
    shuffled = {piece for event, pieces in draft.unsettled.happened if event == "shuffled" for piece in pieces}
    return [
        each._replace(piece=0 if each.piece in shuffled else each.piece, stage=draft.stage, seat=each.seat or seat)
        for each in found
    ]


def listeners(state: TableState, event: Happening, space: Space | None, pieces: Sequence[Piece]) -> Iterator[Firing]:
    """Each fires once, for the first of these pieces that it is about. A piece is judged by its component alone."""
    sets, where = state.definition.sets, space.id if space else 0
    by_component: dict[str, Piece] = {}
    for piece in pieces:
        by_component.setdefault(piece.component, piece)
    declared = [(trigger, list(by_component)) for trigger in space.triggers] if space else []
    # A component's trigger knows nothing of spaces, so it must not tell of what a player does in private.
    if event in ("buttonPressed", "timerEnded") or not state.veil(where):
        declared += [(trigger_from(each), [name]) for name in sorted(by_component) for each in sets[name].triggers]
    for trigger, names in declared:
        about = (name for name in names if is_among(sets[name], trigger.kinds, trigger.tags))
        if trigger.event == event and (name := next(about, None)):
            yield Firing(trigger, where, by_component[name].id)


def _changes(draft: Draft) -> Iterator[tuple[Piece, Piece | None, int, int]]:
    """Each piece as it is and as it was, with where it lay and lies. A pile's cards lie where the pile does."""
    state, written = draft.state, draft.unsettled.written

    def then(key: int) -> Piece | None:
        record = written[key] if key in written else state.pieces.get(key)
        return record if isinstance(record, Piece) else None

    def lying(piece: Piece | None, holder: Piece | None) -> int:
        return NOWHERE if piece is None else holder.place if holder and holder.kind == "pile" else piece.place

    for key in written:
        was, now = then(key), state.pieces.get(key)
        if now and now.kind == "pile":
            if was and was.place != now.place:
                yield from ((card, card, was.place, now.place) for card in state.members(key) if card.id not in written)
        elif (piece := now or was) and piece.kind != "pile":
            yield piece, was, lying(was, was and then(was.place)), lying(now, now and state.pieces.get(now.place))


def _is_revealed(state: TableState, was: Piece, old_place: int, piece: Piece) -> bool:
    """Out of a hidden space it always counts, as its facing there was private."""
    if not (piece.face_up and state.definition.sets[piece.component].two_sided and is_in_play(state, piece)):
        return False
    if state.shows_only_top(piece.place) and state.top(piece.place) is not piece:
        return False
    veil = state.veil(old_place) if old_place in state.records else None
    return not was.face_up or state.is_bag(old_place) or veil not in (None, state.veil(piece.place))
