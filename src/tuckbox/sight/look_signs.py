"""Marks shared cards, for everyone to see, while a seat is looking at them."""

from collections.abc import Callable

from tuckbox.protocol.views import Onlooker, PieceView
from tuckbox.table.model.state import TableState


def onlookers(state: TableState, view_of: Callable[[int], PieceView | None]) -> tuple[Onlooker, ...] | None:
    """It is on the cards that show. A look behind a veil has none, as that would say which card it is of."""
    signs = []
    for _, look in sorted(state.looks.items()):
        of_a_deck = {"search": look.cards[-1:], "top": look.cards[:1]}.get(look.kind)
        # Who a step shows cards to is a secret.
        for card in (of_a_deck or look.cards) if look.by else ():
            view = None if state.veil(state.pieces[card].place) else view_of(card)
            if view and (of_a_deck or view.card is None):
                signs.append(Onlooker(view.id, look.seat, look.kind == "search"))
    return tuple(signs) or None
