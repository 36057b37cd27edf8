"""Passes every seat's pieces to a neighbour at once."""

from collections.abc import Sequence

from tuckbox.table.model import commands
from tuckbox.table.model.access import seat_along
from tuckbox.table.model.draft import Draft
from tuckbox.table.model.events import Event
from tuckbox.table.model.handlers import rule
from tuckbox.table.model.phrases import in_mid_sentence
from tuckbox.table.model.records import NOWHERE, Piece, Space
from tuckbox.table.model.refusal import Refused
from tuckbox.table.placement.put_down import put_down
from tuckbox.table.placement.selection import all_cards, named_space, require_seat


@rule
def pass_hands(draft: Draft, command: commands.PassRound) -> None:
    """Like a deal, it needs no access to the others' hands. A lock behind a veil is private, and holds nothing back."""
    require_seat(draft)
    state, own = draft.state, named_space(draft, command.space)
    if not (own.role == "hand" and own.per_seat and own.owner == draft.actor.seat) or state.is_bag(own.id):
        raise Refused("not_allowed", "Choose your own hand.")
    hands = [space for _, space in sorted(state.table_spaces.items()) if space.per_seat and space.name == own.name]
    if len(hands) < 2:
        raise Refused("not_allowed", "There is no one to pass to.")
    with draft.despite_holds():
        loads = []
        for hand in hands:
            free = (each for each in all_cards(state, hand) if not each.locked or state.veil(hand.id))
            loads.append((hand, [draft.update(each, locked=False) for each in free]))
        pass_round(draft, loads, hands, 1 if command.direction == "left" else -1)


def pass_round(
    draft: Draft, loads: Sequence[tuple[Space, Sequence[Piece]]], targets: Sequence[Space], places: int
) -> None:
    """Each space's pieces, bottom first, go so many seats to the left: to that seat's copy, or first target."""
    state, routes = draft.state, []
    for source, pieces in loads:
        seat = seat_along(state, state.owner(source), places)
        theirs = sorted((each for each in targets if state.owner(each) == seat), key=lambda it: it.name != source.name)
        if not theirs:
            raise Refused("not_allowed", f"Seat {seat} has no space to pass to.")
        if theirs[0].id != source.id:
            routes.append((pieces, theirs[0]))
    # A space with a limit has room only once its own pieces have left.
    if any(target.limit is not None for _, target in routes):
        put_down(draft, [piece for pieces, _ in routes for piece in pieces], NOWHERE)
    for pieces, target in routes:
        put_down(draft, pieces, target.id)
    # Told even if nothing moved, as a closed space does not say whether it is empty.
    first = loads[0][0]
    whose = "each seat's" if len({state.owner(source) for source, _ in loads}) > 1 else f"seat {state.owner(first)}'s"
    passed = tuple(piece.id for pieces, _ in routes for piece in pieces)
    name = f"{whose} {in_mid_sentence(first.label)}"
    draft.announce(Event("passedRound", passed, source=first.id, count=places, name=name))
