"""Lets one seat see faces for a while: a peek, a shown card, a search, or the top of a deck.

Who may look is decided in `sightings`, as for every other way of coming to see a face.
"""

from collections import Counter
from collections.abc import Sequence
from typing import Literal

from tuckbox.game.schema.kinds import KINDS
from tuckbox.table.actions.decks import take_into_hand
from tuckbox.table.model import commands
from tuckbox.table.model.access import sees_face, sees_into, veils_of
from tuckbox.table.model.draft import Draft
from tuckbox.table.model.events import Event
from tuckbox.table.model.handlers import rule
from tuckbox.table.model.records import OPEN_TABLE, LookRecord, Piece, Space, look_id
from tuckbox.table.model.refusal import Refused
from tuckbox.table.placement.ordering import rearrange
from tuckbox.table.placement.selection import (
    all_cards,
    grasp_source,
    grasp_uppermost,
    place_of,
    require_seat,
    require_unlocked,
    top_cards,
)


@rule
def peek(draft: Draft, command: commands.Peek) -> None:
    require_seat(draft)
    cards = grasp_uppermost(draft, command.pieces)
    _open_cards(draft, draft.actor.seat, "peek", cards)
    for source, count in _count_by_source(draft, cards).items():
        draft.announce(Event("peeked", source=source, count=count, name=_noun(draft, cards)))


@rule
def show(draft: Draft, command: commands.Show) -> None:
    require_seat(draft, command.seats)
    state, cards = draft.state, grasp_uppermost(draft, command.pieces)
    seats = sorted(set(command.seats) - {draft.actor.seat})
    if not seats:
        raise Refused("not_allowed", "Choose another seat to show it to.")
    for seat in seats:
        _open_cards(draft, seat, "show", cards)
    unseen = [card for card in cards if not sees_face(card, state.veil(card.place), draft.actor.seat)]
    counts = _count_by_source(draft, unseen) + Counter({OPEN_TABLE: len(cards) - len(unseen)})
    for source, count in counts.items():
        draft.announce(Event("showed", source=source, count=count, seats=tuple(seats), name=_noun(draft, cards)))


@rule
def search(draft: Draft, command: commands.Search) -> None:
    require_seat(draft)
    source = _stacked_source(draft, command)
    top_cards(draft, source, 1)
    _open_search(draft, source.id, all_cards(draft.state, source))
    draft.announce(Event("searched", source=source.id))


@rule
def look_at_top(draft: Draft, command: commands.LookAtTop) -> None:
    seat = command.seat or draft.actor.seat
    require_seat(draft, [seat])
    source = _stacked_source(draft, command)
    cards = tuple(card.id for card in top_cards(draft, source, command.count))
    draft.put(LookRecord(look_id(seat, draft.actor.seat), 0, seat, draft.actor.seat, "top", cards, (source.id, *cards)))
    draft.announce(Event("lookedAtTop", source=source.id, count=len(cards), seats=(seat,)))


@rule
def pick(draft: Draft, command: commands.Pick) -> None:
    state = draft.state
    cards = _looked_at(draft, draft.actor.seat, "search")
    wanted = (command.component, command.card)
    picked = next((card for card in cards if (card.component, card.card) == wanted), None)
    if picked is None:
        raise Refused("unknown_piece", "That card is no longer there.")
    require_unlocked(cards)
    state.read(picked)
    place, rest = picked.place, [card for card in cards if card is not picked]
    # The card leaves by way of the top, so that neither a gap nor a handle tells where it was.
    rearrange(draft, cards, [*rest, picked])
    draft.mix(cards)
    take_into_hand(draft, state.spaces.get(place) or state.pieces[place], [state.pieces[picked.id]])
    if len(rest) > 1:
        _open_search(draft, place, rest)
    draft.tell("picked", [picked], source=place)


@rule
def reorder(draft: Draft, command: commands.Reorder) -> None:
    cards = _looked_at(draft, command.by, "top")
    if sorted(command.order) != list(range(len(cards))):
        raise Refused("not_allowed", "The new order must name each of the cards once.")
    require_unlocked(cards)
    rearrange(draft, cards, [cards[index] for index in command.order])
    draft.mix(cards)
    draft.tell("reordered", cards, source=cards[0].place)


@rule
def end_look(draft: Draft, command: commands.EndLook) -> None:
    look = draft.state.looks.get(look_id(command.seat, command.by))
    if look and draft.actor.seat in (look.seat, look.by or look.seat):
        draft.write(look.id, None)


def end_stale_looks(draft: Draft) -> None:
    for look in list(draft.state.looks.values()):
        stale = not (draft.disturbed.isdisjoint(look.watched) and draft.crossed.isdisjoint(look.watched_hidden))
        stale |= any(card not in draft.state.pieces for card in look.cards)
        if (stale and look.id not in draft.unsettled.written) or max(look.seat, look.by) > draft.state.settings.seats:
            draft.write(look.id, None)


def _stacked_source(draft: Draft, command: commands.OnSource) -> Space | Piece:
    source = grasp_source(draft, command)
    if not (source.arrangement == "stack" if isinstance(source, Space) else source.kind == "pile"):
        raise Refused("not_allowed", "That needs a deck or a pile.")
    if not sees_into(draft.state.veil(place_of(source)), draft.actor.seat):
        raise Refused("no_access", "You cannot see into that.")
    return source


def _noun(draft: Draft, pieces: Sequence[Piece]) -> str:
    """What sort of pieces a closed space holds is its secret."""
    state = draft.state
    if any(
        state.spaces[veil.space].others_see != "everything" for p in pieces for veil in veils_of(state.veil(p.place))
    ):
        return "piece"
    kinds = {KINDS[piece.kind].piles_with or piece.kind for piece in pieces}
    return kinds.pop() if len(kinds) == 1 else "piece"


def _count_by_source(draft: Draft, cards: Sequence[Piece]) -> Counter[int]:
    """A place behind a veil counts as where that begins."""
    veils = (veils_of(draft.state.veil(card.place)) for card in cards)
    return Counter(over[-1].space if over else card.place for card, over in zip(cards, veils, strict=True))


def _open_cards(draft: Draft, seat: int, kind: Literal["peek", "show"], cards: Sequence[Piece]) -> None:
    veils = [draft.state.veil(card.place) for card in cards]
    watched = tuple(card.id for card, veil in zip(cards, veils, strict=True) if not veil)
    hidden = tuple(sorted({each.space for veil in veils for each in veils_of(veil)}))
    by = draft.actor.seat
    draft.put(LookRecord(look_id(seat, by), 0, seat, by, kind, tuple(card.id for card in cards), watched, hidden))


def _open_search(draft: Draft, place: int, cards: Sequence[Piece]) -> None:
    seat = draft.actor.seat
    draft.put(LookRecord(look_id(seat, seat), 0, seat, seat, "search", tuple(card.id for card in cards), (place,)))


def _looked_at(draft: Draft, by: int, kind: str) -> list[Piece]:
    look = draft.state.looks.get(look_id(draft.actor.seat, by))
    if look is None or look.kind != kind:
        raise Refused("conflict", "Those cards have changed since you looked. Look again.")
    return [draft.state.pieces[card] for card in look.cards]
