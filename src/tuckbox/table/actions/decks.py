"""Draws, deals, shuffles, cuts, splits and turns over the pieces of a space, pile, bag or bowl."""

from collections.abc import Sequence

from tuckbox.game.schema.kinds import KINDS
from tuckbox.geometry.pose import Point
from tuckbox.table.actions.new_pieces import twin_of
from tuckbox.table.model import commands
from tuckbox.table.model.access import hand_of
from tuckbox.table.model.draft import Draft
from tuckbox.table.model.handlers import rule
from tuckbox.table.model.phrases import space_name
from tuckbox.table.model.records import Piece, Space
from tuckbox.table.model.refusal import Refused
from tuckbox.table.placement.acceptance import accepts
from tuckbox.table.placement.options import PlacementOptions
from tuckbox.table.placement.ordering import UNDERNEATH, rearrange, require_spaces_empty, turn_over
from tuckbox.table.placement.put_down import as_one, can_pile, put_down
from tuckbox.table.placement.selection import (
    all_cards,
    grasp_source,
    named_space,
    place_of,
    require_reach,
    require_seats_exist,
    require_unlocked,
    top_cards,
)
from tuckbox.table.placement.targets import beside, cascade, clear_point, land_at


@rule
def draw(draft: Draft, command: commands.Draw) -> None:
    """What comes out of a bag or bowl lands beside it."""
    source = grasp_source(draft, command)
    if isinstance(source, Piece) and KINDS[source.kind].dispenses:
        _take_out(draft, source, command.count, None)
        return
    cards = _taken_from(draft, source, command.count)
    take_into_hand(draft, source, cards)
    draft.tell("drew", cards, source=place_of(source))


@rule
def take_out(draft: Draft, command: commands.TakeOut) -> None:
    source = grasp_source(draft, command)
    if not command.into:
        _take_out(draft, source, command.count, command.at)
        return
    space = named_space(draft, command.into)
    require_reach(draft, space)
    pieces = _taken_from(draft, source, command.count)
    put_down(draft, pieces, space.id)
    draft.tell("moved", pieces, source=place_of(source), target=space.id)


def take_into_hand(draft: Draft, source: Space | Piece, cards: Sequence[Piece]) -> None:
    """In a game without hands, the cards cascade beside their source."""
    if not draft.actor.seat:
        raise Refused("not_allowed", "Take a seat to draw cards.")
    require_unlocked(cards)
    hand = hand_of(draft.state, draft.actor.seat)
    if hand is None:
        cascade(draft, cards, beside(draft, source, cards[0]))
    elif hand.id == place_of(source):
        raise Refused("not_allowed", "Those cards are in your hand already.")
    else:
        put_down(draft, cards, hand.id)


@rule
def deal(draft: Draft, command: commands.Deal) -> None:
    state = draft.state
    source = grasp_source(draft, command)
    require_seats_exist(state, command.seats)
    seats = sorted(set(command.seats)) or range(1, state.settings.seats + 1)
    targets = [named_space(draft, command.into)] if command.into else [hand_of(state, seat) for seat in seats]
    others = [target for target in targets if target and target.id != place_of(source)]
    if not others:
        raise Refused(
            "not_allowed", "Choose another space to deal to." if command.into else "There is no hand to deal to."
        )
    cards = _deal_round(draft, source, others, command.count)
    if command.into:
        draft.tell("dealt", cards, source=place_of(source), target=others[0].id, count=command.count)
    else:
        draft.tell("dealt", cards, source=place_of(source), count=command.count, seats=tuple(map(state.owner, others)))


def _deal_round(draft: Draft, source: Space | Piece, targets: Sequence[Space], each: int) -> list[Piece]:
    """One card at a time to each target in turn, whoever may reach into them."""
    cards = _taken_from(draft, source, each * len(targets))
    for turn, target in enumerate(targets):
        deal_to(draft, cards[turn :: len(targets)], target)
    return cards


def deal_to(draft: Draft, cards: Sequence[Piece], target: Space, face_up: bool | None = None) -> None:
    """In a free space, each deal has a point of its own."""
    point = clear_point(draft.state, target, cards[0]) if cards and target.is_free else None
    put_down(draft, cards, target.id, PlacementOptions({card.id: point for card in cards if point}, face_up=face_up))


@rule
def shuffle(draft: Draft, command: commands.Shuffle) -> None:
    source = grasp_source(draft, command)
    cards = _several(draft, source, "shuffle")
    shuffle_cards(draft, cards)
    draft.tell("shuffled", cards, source=place_of(source))


def shuffle_cards(draft: Draft, cards: Sequence[Piece]) -> None:
    require_spaces_empty(draft, cards)
    # Also one that comes to lie where it did, or it could be told from the rest.
    cards = [draft.update(card, link=None) if card.link else card for card in cards]
    rearrange(draft, cards, draft.random.sample(cards, len(cards)))
    draft.mix(cards)
    draft.note("shuffled", cards)


@rule
def cut(draft: Draft, command: commands.Cut) -> None:
    source = grasp_source(draft, command)
    cards = _several(draft, source, "cut")
    at = draft.random.randrange(1, len(cards))
    rearrange(draft, cards, cards[at:] + cards[:at])
    draft.mix(cards)
    draft.tell("cut", cards, source=place_of(source))


@rule
def split(draft: Draft, command: commands.Split) -> None:
    source = grasp_source(draft, command)
    cards = _taken_from(draft, source, command.count)[::-1]
    if len(cards) > 1 and not can_pile(draft.state, cards):
        raise Refused("not_allowed", "Those pieces cannot share a pile.")
    point = beside(draft, source, cards[-1])
    land_at(draft, as_one(draft, cards), point)
    draft.tell("split", cards, source=place_of(source))


@rule
def turn_source_over(draft: Draft, command: commands.TurnOver) -> None:
    source = grasp_source(draft, command)
    top_cards(draft, source, 1)
    cards = all_cards(draft.state, source)
    require_unlocked([source, *cards] if isinstance(source, Piece) else cards)
    turn_over(draft, cards)
    draft.tell("turnedOver", cards, source=place_of(source))


def _several(draft: Draft, source: Space | Piece, verb: str) -> list[Piece]:
    cards = all_cards(draft.state, source)
    if len(cards) < 2:
        raise Refused("not_enough", f"You need at least two cards to {verb}.")
    require_unlocked(cards)
    require_spaces_empty(draft, cards)
    return cards


def _take_out(draft: Draft, source: Space | Piece, count: int, at: Point | None) -> None:
    pieces = _taken_from(draft, source, count)
    draft.unsettled.in_motion.update(piece.id for piece in pieces)
    cascade(draft, pieces, at or beside(draft, source, pieces[0]))
    if isinstance(source, Space) and all(draft.state.pieces[piece.id].place == source.id for piece in pieces):
        raise Refused("not_allowed", f"That would put it straight back into {space_name(source, draft.actor.seat)}.")
    draft.tell("tookOut", pieces, source=place_of(source))


def refill(draft: Draft, deck: Space) -> list[Piece]:
    """Shuffles the pieces of its `refillFrom` space in under what is left, and returns them, the top one first."""
    state, arrived = draft.state, list[Piece]()
    named = [each for _, each in sorted(state.table_spaces.items()) if each.name == deck.refill_from]
    named += (each for each in state.spaces_on(deck.bearer) if each.name == deck.refill_from)
    was_automatic, draft.automatic = draft.automatic, True
    # A grip or a lock behind a veil is private, so it cannot be what stops a draw.
    with draft.despite_holds():
        for source in named:
            if source.id == deck.id or (source.per_seat and state.owner(deck) not in (0, source.owner)):
                continue
            free = (each for each in all_cards(state, source) if not each.locked or state.veil(source.id))
            fitting = [each for each in free if accepts(deck, state.definition.sets[each.component])]
            cards = [draft.update(each, rotation=0, exhausted=False, locked=False) for each in fitting]
            put_down(draft, cards, deck.id, PlacementOptions(face_up=deck.face_on_enter == "up", depth=UNDERNEATH))
            draft.tell("shuffledBack", cards, source=source.id, target=deck.id)
            arrived += cards
        if arrived:
            shuffle_cards(draft, sorted(state.as_they_are(arrived), key=lambda card: card.z))
            draft.end_stage()
    draft.automatic = was_automatic
    return sorted(state.as_they_are(arrived), key=lambda card: -card.z)


def _through_a_refill(draft: Draft, deck: Space, count: int) -> list[Piece] | None:
    """What is left comes first, out of a bag too. None if no refill is needed, or if it is not enough."""
    left = all_cards(draft.state, deck)[::-1] if draft.state.count(deck.id) < count else None
    if left is None or len(left) >= count:
        return None
    cards = draft.state.as_they_are(left + refill(draft, deck))
    return cards[:count] if len(cards) >= count else None


def _taken_from(draft: Draft, source: Space | Piece, count: int) -> list[Piece]:
    """The top one first. A bowl makes them."""
    if isinstance(source, Space) or source.kind != "bowl":
        cards = _through_a_refill(draft, source, count) if isinstance(source, Space) and source.refill_from else None
        cards = cards or top_cards(draft, source, count)
        require_unlocked(cards)
        return cards
    supply = draft.state.top(source.id)
    if supply is None:
        raise Refused("not_enough", "That bowl is empty. Drop a piece in, and it will supply more like it.")
    return [twin_of(draft, supply, source.id) for _ in range(count)]
