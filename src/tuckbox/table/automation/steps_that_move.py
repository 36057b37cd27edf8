"""Carries out the steps that move pieces: move, collect, sendHome, draw, deal and pass. Access is ignored."""

from collections.abc import Sequence
from itertools import islice

from tuckbox.game.schema.picks import PieceChoice
from tuckbox.game.schema.steps import THE_BOX, CollectStep, DealStep, DrawStep, MoveStep, PassStep, SendHomeStep
from tuckbox.table.actions.decks import deal_to, refill, shuffle_cards
from tuckbox.table.actions.new_pieces import twin_of
from tuckbox.table.actions.passing import pass_round
from tuckbox.table.actions.pieces import public_position
from tuckbox.table.automation.amounts import at_most, how_many, number
from tuckbox.table.automation.picks import (
    Cue,
    holders_among,
    owned,
    picked_in,
    places_meant,
    spaces_in_play,
    spaces_meant,
)
from tuckbox.table.model.access import hand_of, sees_into
from tuckbox.table.model.draft import Draft
from tuckbox.table.model.events import Event
from tuckbox.table.model.handlers import step_handler
from tuckbox.table.model.phrases import counted, space_name
from tuckbox.table.model.records import BOX, OPEN_TABLE, Home, Piece, Space
from tuckbox.table.model.refusal import Refused
from tuckbox.table.placement.acceptance import objection
from tuckbox.table.placement.homes import is_away, put_home
from tuckbox.table.placement.options import PlacementOptions
from tuckbox.table.placement.put_down import put_down
from tuckbox.table.placement.selection import all_cards


@step_handler
def move(draft: Draft, cue: Cue, step: MoveStep) -> None:
    count = at_most(draft, cue, step.count)
    for place, target in _routes(draft, cue, step, places_meant(draft.state, cue, step)):
        pieces = _drawn(draft, cue, step, place, count)
        if count and len(pieces) < count and cue.asked and not step.up_to:
            raise _too_few(draft, place, count, len(pieces))
        _send(draft, pieces, place, target, PlacementOptions(face_up=step.face_up, spots=_all_on(step.spot, pieces)))


@step_handler
def collect(draft: Draft, cue: Cue, step: CollectStep) -> None:
    """Angles are squared up, as they would mark a card."""
    state, targets = draft.state, {}
    places = places_meant(state, cue, step)
    bags = [] if step.space else [bag.id for bag in holders_among(state, places) if bag.kind == "bag"]
    for place, target in _routes(draft, cue, step, [*bags, *places]):
        pieces = [draft.update(each, rotation=0, exhausted=False) for each in _available(draft, cue, step, place, None)]
        _send(draft, pieces, place, target, PlacementOptions(face_up=step.face_up))
        targets[target and target.id] = target
    for target in filter(None, targets.values()) if step.shuffle else ():
        if len(cards := all_cards(state, target)) > 1:
            shuffle_cards(draft, cards)
            draft.tell("shuffled", cards, source=target.id)


@step_handler
def send_home(draft: Draft, cue: Cue, step: SendHomeStep) -> None:
    """A piece that has no home, as one added in play, stays where it is."""
    state, going = draft.state, dict[Home, list[Piece]]()
    places = places_meant(state, cue, step)
    bags = [] if step.space else [bag.id for bag in holders_among(state, places) if bag.kind == "bag"]
    for place in (*bags, *places):
        away = [piece for piece in _available(draft, cue, step, place, None) if is_away(state, piece)]
        for piece in _lift(draft, away[::-1], place):
            assert piece.home
            going.setdefault(piece.home, []).append(piece)
    for home, pieces in going.items():
        put_home(draft, state.as_they_are(pieces), home)
    # Whether any piece in a private space was away is not for everyone to hear.
    draft.announce(Event("sentHome", name=state.definition.sets[step.component].label if step.component else ""))


@step_handler
def deal(draft: Draft, cue: Cue, step: DrawStep | DealStep) -> None:
    """A draw is a deal to the acting player's hand; in setup, to everyone's."""
    state, whole, count = draft.state, cue.asked and not step.up_to, how_many(draft, cue, step.count)
    hands = [hand for seat in range(1, state.settings.seats + 1) if (hand := hand_of(state, seat))]
    if isinstance(step, DealStep):
        targets = spaces_meant(state, cue, step.to, step.owner) if step.to else owned(state, cue, hands, step.owner)
    else:
        targets = hands if draft.in_setup else owned(state, cue, hands, "acting")
        if whole and not targets:
            raise Refused("not_allowed", "Take a seat to draw cards." if hands else "There is no hand to draw to.")
    for source in _sources(draft, cue, step):
        others = [target for target in _of_the_same_owner(draft, source, targets) or targets if target.id != source]
        wanted = count * len(others)
        cards = _drawn(draft, cue, step, source, wanted)
        if whole and len(cards) < wanted:
            raise _too_few(draft, source, wanted, len(cards))
        shares = (
            [cards[turn :: len(others)] for turn in range(len(others))]
            if whole
            else _what_fits(draft, cards, others, count)
        )
        for target, share in zip(others, shares, strict=True):
            share = _lift(draft, share, source)
            deal_to(draft, share, target, step.face_up)
            if target.role == "hand" and (seat := state.owner(target)):
                draft.tell("dealt", share, source=source, count=len(share), seats=(seat,))
            else:
                draft.tell("dealt", share, source=source, target=target.id, count=len(share))


@step_handler
def pass_on(draft: Draft, cue: Cue, step: PassStep) -> None:
    state, count = draft.state, at_most(draft, cue, step.count)
    places = number(draft, cue, step.seats) * (1 if step.direction == "left" else -1)
    sources = [space for space in spaces_meant(state, cue, step.space, step.owner) if state.owner(space)]
    targets = spaces_meant(state, cue, step.to or step.space.model_copy(update={"owner": None}))
    picks = [(space, _available(draft, cue, step, space.id, count)[::-1]) for space in sources]
    if picks:
        pass_round(draft, [(space, _lift(draft, pieces, space.id)) for space, pieces in picks], targets, places)


def _sources(draft: Draft, cue: Cue, step: DrawStep) -> list[int]:
    """Spaces, or else the bags or bowls of the component that is named."""
    state = draft.state
    if places := places_meant(state, cue, step):
        return places
    holders = holders_among(state, [OPEN_TABLE, *(space.id for space in spaces_in_play(state))])
    return [holder.id for holder in holders if holder.component in step.space.name][:1]


def _routes(
    draft: Draft, cue: Cue, step: MoveStep | CollectStep, places: Sequence[int]
) -> list[tuple[int, Space | None]]:
    """Each place with where its pieces go: to its owner's, or the acting player's, or the first with room."""
    state = draft.state
    targets = spaces_meant(state, cue, step.to, step.owner)
    if not targets:
        return [(place, None) for place in places] if step.to.name == (THE_BOX,) else []
    roomy = [each for each in targets if each.limit is None or state.count(each.id) < each.limit]
    usual = owned(state, cue, targets, "acting") or roomy or targets
    return [(place, (_of_the_same_owner(draft, place, targets) or usual)[0]) for place in places]


def _of_the_same_owner(draft: Draft, place: int, targets: Sequence[Space]) -> list[Space]:
    """Only each seat's own copy of a space is paired off."""
    state, source = draft.state, draft.state.spaces.get(place)
    if source is None or not (source.per_seat or source.bearer):
        return []
    seat = state.owner(source)
    return [each for each in targets if seat and state.owner(each) == seat and each.id != place]


def _drawn(draft: Draft, cue: Cue, step: PieceChoice, place: int, most: int | None) -> list[Piece]:
    """A deck that runs out is refilled. One in which the step only fails to find what it wants is not."""
    state, pieces = draft.state, _available(draft, cue, step, place, most)
    deck = state.spaces.get(place)
    if not (deck and deck.refill_from and most and len(pieces) < most) or len(pieces) < len(all_cards(state, deck)):
        return pieces
    left = {piece.id for piece in pieces}
    refill(draft, deck)
    more = (each for each in _available(draft, cue, step, place, most) if each.id not in left)
    return [*state.as_they_are(pieces), *more][:most]


def _available(draft: Draft, cue: Cue, step: PieceChoice, place: int, most: int | None) -> list[Piece]:
    """The top one first. A lock behind a veil is private, so it cannot be what keeps a piece there."""
    state = draft.state
    if (bowl := state.pieces.get(place)) and bowl.kind == "bowl":
        return [supply] * (most or 0) if (supply := state.top(place)) else []
    pieces = (each for each in picked_in(draft, cue, step, place) if not each.locked or state.veil(place))
    if not state.is_bag(place):
        return list(islice(pieces, most))
    inside = list(pieces)
    return draft.random.sample(inside, len(inside) if most is None else min(most, len(inside)))


def _what_fits(draft: Draft, cards: Sequence[Piece], targets: Sequence[Space], each: int) -> list[list[Piece]]:
    """One at a time to each in turn, passing over a space that is full or does not take the next card."""
    state, left = draft.state, list(cards[::-1])
    shares: list[list[Piece]] = [[] for _ in targets]
    for _ in range(min(each, len(cards))):
        for target, share in zip(targets, shares, strict=True):
            has_room = target.limit is None or state.count(target.id) + len(share) < target.limit
            if left and has_room and not objection(draft, target, left[-1:]):
                share.append(left.pop())
    return shares


def _lift(draft: Draft, pieces: Sequence[Piece], place: int) -> list[Piece]:
    """Viewers see only an action's end. A piece that was out of their sight on the way must not keep its id."""
    state = draft.state
    if getattr(state.pieces.get(place), "kind", None) == "bowl":
        return [twin_of(draft, supply, place) for supply in pieces]
    # One that a shuffle has brought back to where it started must be treated like any other from that shuffle.
    passing = [
        piece
        for piece in pieces
        if piece.id in draft.mixed or getattr(draft.before.get(piece.id, piece), "place", None) != piece.place
    ]
    draft.mix(pieces if state.is_bag(place) else passing if state.veil(place) else ())
    return [draft.update(piece, locked=False) if piece.locked else piece for piece in pieces]


def _send(draft: Draft, pieces: Sequence[Piece], place: int, target: Space | None, options: PlacementOptions) -> None:
    """Given from the top. They keep their order."""
    state = draft.state
    if not pieces or (target and target.id == place and not options.spots):
        return
    pieces = _lift(draft, pieces[::-1], place)
    if target is None:
        put_down(
            draft,
            pieces,
            BOX,
            PlacementOptions({each.id: public_position(state, each) for each in pieces}, None, options.face_up),
        )
        draft.tell("boxed", pieces)
    else:
        put_down(draft, pieces, target.id, options)
        draft.tell("moved", pieces, source=place, target=target.id)


def _all_on(spot: str | None, pieces: Sequence[Piece]) -> dict[int, str]:
    return {} if spot is None else {piece.id: spot for piece in pieces}


def _too_few(draft: Draft, place: int, wanted: int, there: int) -> Refused:
    state, seat, space = draft.state, draft.actor.seat, draft.state.spaces.get(place)
    where = space_name(space, seat) if space else f"the {state.pieces[place].kind}" if place else "the table"
    noun = "card" if space and space.arrangement != "bag" else "piece"
    has = f"has only {counted(there, noun)}" if there else "is empty"
    if not (draft.in_setup or sees_into(state.veil(place), seat)):
        has = "has too few"
    return Refused("not_enough", f"That takes {counted(wanted, noun)}, and {where} {has}.")
