"""Hides the shape of a card that was face up only in the middle of an action. Viewers see only an action's end."""

from collections.abc import Iterator
from contextlib import contextmanager

from tuckbox.table.actions.settle import settle
from tuckbox.table.model.draft import Draft
from tuckbox.table.model.poses import outline_of
from tuckbox.table.model.records import Piece, is_piece


@contextmanager
def shapes_withheld(draft: Draft) -> Iterator[None]:
    """Each card that was out of the public's sight keeps its set's outline until every trigger has run."""
    state = draft.state

    def was_unseen(card: int) -> bool:
        old = draft.before.get(card, state.pieces[card])
        return not (isinstance(old, Piece) and old.face_up) or is_piece(old.place) or bool(state.veil(old.place))

    def cards() -> list[Piece]:
        return [card for key in draft.before if (card := state.pieces.get(key)) and card.card]

    state.is_withheld = lambda card: card in draft.before and was_unseen(card)
    try:
        yield
        outlines = [(card, outline_of(state, card)) for card in cards()]
    finally:
        state.is_withheld = None
    if shown := [card for card, outline in outlines if outline_of(state, card) != outline]:
        put_down = draft.unsettled.put_down
        draft.next_stage()
        draft.unsettled.put_down = put_down
        # As the sequence did. To be refused for a grip now would say what shape the card has.
        with draft.despite_holds():
            for card in shown:
                draft.put(card)
            settle(draft)
