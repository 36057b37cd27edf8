"""Carries out the dealer's routine tasks, each as one action."""

import math
import re
from collections.abc import Sequence

from tuckbox.game.content.definition import compared_value, field_text
from tuckbox.table.actions.decks import shuffle_cards, take_into_hand
from tuckbox.table.model import commands
from tuckbox.table.model.access import hand_of, seat_along, sees_face, sees_into
from tuckbox.table.model.draft import Draft
from tuckbox.table.model.events import Event
from tuckbox.table.model.handlers import rule
from tuckbox.table.model.records import NOWHERE, TRASH, TURN, Piece, Turn
from tuckbox.table.model.refusal import Refused
from tuckbox.table.model.state import TableState
from tuckbox.table.placement.options import PlacementOptions
from tuckbox.table.placement.ordering import rearrange
from tuckbox.table.placement.put_down import as_one, can_pile, put_down
from tuckbox.table.placement.selection import (
    all_cards,
    grasp_source,
    named_space,
    place_of,
    require_reach,
    require_seat,
    require_seats_exist,
    require_unlocked,
    top_cards,
)
from tuckbox.table.placement.targets import cascade, land_at

_NUMBER = re.compile(r"[-+]?[0-9]+(\.[0-9]+)?")


@rule
def put_back(draft: Draft, command: commands.PutBack) -> None:
    state = draft.state
    source, target = grasp_source(draft, command), named_space(draft, command.into)
    require_reach(draft, target)
    if target.id == place_of(source) or target.arrangement not in ("stack", "bag"):
        raise Refused("not_allowed", "Choose another deck or bag to put them back into.")
    top_cards(draft, source, 1)
    cards = all_cards(state, source)
    require_unlocked(cards)
    put_down(draft, cards[::-1], target.id, PlacementOptions(face_up=False))
    # First, or its words could tell whether the shuffle brought one of them to the top.
    draft.tell("shuffledBack" if command.shuffle else "turnedBack", cards, source=place_of(source), target=target.id)
    if command.shuffle:
        shuffle_cards(draft, all_cards(state, target))


@rule
def recall(draft: Draft, command: commands.Recall) -> None:
    """It reaches into hands and bags too, so they come back face down and shuffled, telling nothing of who had what."""
    state = draft.state
    piece_set = state.definition.sets.get(command.component)
    pieces = [state.pieces[key] for key in sorted(state.pieces) if _is_recalled(state, key, command.component)]
    if piece_set is None or piece_set.kind == "annotation" or not pieces:
        raise Refused("not_enough", "There are no pieces of that set to recall.")
    draft.mix(pieces)
    draft.unsettled.in_motion.update(piece.id for piece in pieces)
    options = PlacementOptions(face_up=piece_set.made_face_up)
    # Triggers fire in the order in which pieces leave, so they leave before they are shuffled.
    put_down(draft, sorted(pieces, key=lambda piece: (piece.place, piece.z)), NOWHERE, options)
    pieces = [draft.update(piece, rotation=0, exhausted=False) for piece in pieces]
    pieces = draft.random.sample(pieces, len(pieces))
    if not command.space and len(pieces) > 1:
        draft.note("shuffled", pieces)
    if command.space:
        space = named_space(draft, command.space)
        require_reach(draft, space)
        if space.arrangement not in ("stack", "bag") or space.bearer:
            raise Refused("not_allowed", "Choose a deck or a bag on the table to recall them to.")
        put_down(draft, pieces, space.id)
        shuffle_cards(draft, all_cards(state, space))
    elif can_pile(state, pieces):
        land_at(draft, as_one(draft, pieces), command.at, options)
    else:
        cascade(draft, pieces, command.at, options)
    draft.announce(Event("recalled", name=piece_set.label or piece_set.name))


@rule
def sort(draft: Draft, command: commands.Sort) -> None:
    """Cards whose faces the seat does not see keep their order, after the rest."""
    state, seat = draft.state, draft.actor.seat
    space = named_space(draft, command.space)
    require_reach(draft, space)
    veil, members = state.veil(space.id), state.members(space.id)
    if not sees_into(veil, seat) or space.arrangement in ("stack", "bag"):
        raise Refused("not_allowed", "Only cards that you can see can be sorted.")
    require_unlocked(members)
    seen = [piece for piece in members if piece.kind != "pile" and sees_face(piece, veil, seat)]
    if len(seen) < 2:
        raise Refused("not_enough", "You need at least two cards that you can see to sort.")
    sort_cards(draft, members, seen, command.by)
    draft.tell("sorted", seen, source=space.id)


def sort_cards(draft: Draft, cards: Sequence[Piece], known: Sequence[Piece], by: str, descending: bool = False) -> None:
    """`by` is `catalogue`, `name` or a field, whose numbers come before its words. The unknown go after the rest."""
    state, sets = draft.state, draft.state.definition.sets
    order = {name: {key: index for index, key in enumerate(sets[name].cards)} for name in {p.component for p in known}}

    def rank(piece: Piece) -> tuple[float, str, int, int]:
        row = state.read(piece)
        value = "" if by == "catalogue" else row.name if by == "name" else compared_value(row, by)
        text = field_text(value).strip().casefold()
        number = float(text) if by != "name" and _NUMBER.fullmatch(text) else math.inf
        return number, text, list(sets).index(piece.component), order[piece.component].get(piece.card, -1)

    sorted_ids = {piece.id for piece in known}
    rest = [piece for piece in cards if piece.id not in sorted_ids]
    rearrange(draft, cards, sorted(known, key=rank, reverse=descending) + rest)


@rule
def take_blind(draft: Draft, command: commands.TakeBlind) -> None:
    """Like a gift, it needs no access. Cards that are locked, or in their holder's grip, are as likely as the rest."""
    require_seat(draft, [command.seat])
    hand = hand_of(draft.state, command.seat)
    if hand is None or command.seat == draft.actor.seat:
        raise Refused("not_allowed", "Choose another seat that has a hand.")
    cards = all_cards(draft.state, hand)
    if not cards:
        raise Refused("not_enough", "That hand is empty.")
    with draft.despite_holds():
        card = draft.update(draft.random.choice(cards), locked=False)
        take_into_hand(draft, hand, [card])
    draft.tell("tookBlind", [card], seats=(command.seat,))


@rule
def pass_turn(draft: Draft, command: commands.PassTurn) -> None:
    state = draft.state
    give_turn(draft, seat_along(state, state.turn, 1) if command.seat is None else command.seat)


def give_turn(draft: Draft, seat: int) -> None:
    require_seats_exist(draft.state, [seat])
    draft.put(Turn(TURN, 0, seat))
    draft.announce(Event("passed", seats=(seat,) if seat else ()))


def _is_recalled(state: TableState, piece_id: int, component: str) -> bool:
    piece = state.pieces[piece_id]
    if piece.component != component or state.outermost(piece).place == TRASH:
        return False
    holder = state.pieces.get(piece.place)
    # A lock behind a veil is private, so it cannot be what keeps a piece there.
    return not (holder and holder.kind == "bowl") and not (piece.locked and not state.veil(piece.place))
