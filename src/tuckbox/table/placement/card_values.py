"""Handles a card's counters and live values: its owner, who knows them, who may change them, and flips."""

from collections.abc import Iterator, Sequence

from tuckbox.game.content.fields import as_number
from tuckbox.game.content.live_values import ValueRule
from tuckbox.game.schema.card_schema import Transfer
from tuckbox.game.schema.kinds import KINDS
from tuckbox.game.schema.model import MAX_NUMBER
from tuckbox.table.model.access import is_blind_to, sees_face, sees_into
from tuckbox.table.model.draft import Draft
from tuckbox.table.model.events import Event
from tuckbox.table.model.records import Mark, Piece
from tuckbox.table.model.refusal import Refused
from tuckbox.table.model.state import TableState

MAX_LIVE_TEXT = 100

_WHO_MAY = {"scripts": "the game's own sequences", "host": "the host", "owner": "the card's owner"}


def owner_of(state: TableState, card: Piece) -> int:
    """The seat whose space it is in, or else the last seat that had it."""
    space = state.space_at_place(card.place)
    return (space and state.owner(space)) or card.keeper


def owners_change_values(state: TableState) -> bool:
    return any(rule.changed_by == "owner" for rule in state.values.values())


def is_buried(state: TableState, card: Piece) -> bool:
    """In a bag, or face down in a pile or stack, where a mark would tell it from the rest."""
    space = state.spaces.get(card.place)
    is_stacked = space.arrangement == "stack" if space else state.is_pile(card.place)
    return state.is_bag(card.place) or (is_stacked and not card.face_up)


def shows_marks_unturned(state: TableState, card: Piece, seat: int) -> bool:
    """Whether a seat that does not see a card's face can be told anything of what is on it."""
    veil = state.veil(card.place)
    return sees_into(veil, seat) and not is_blind_to(veil, seat) and not is_buried(state, card)


def knows_exactly(state: TableState, card: Piece, rule: ValueRule, seat: int) -> bool:
    if state.is_bag(card.place) or (state.shows_only_top(card.place) and state.top(card.place) is not card):
        return False
    if sees_face(card, state.veil(card.place), seat):
        return True
    is_theirs = rule.kind == "counter" and seat != 0 and seat == owner_of(state, card)
    return shows_marks_unturned(state, card, seat) and (rule.visible_when == "always" or is_theirs)


def adjust_cards(draft: Draft, cards: Sequence[Piece], name: str, by: int, to: int | None) -> None:
    """A counter stops at 0 and at its most. It is never refused for that, as the count may be a secret."""
    rule = _rule_for(draft, cards, name)
    if rule.kind == "replace":
        raise Refused("not_allowed", f"{rule.label} is text, not a count. Write its new value.")
    least, most = (0, rule.counter.max) if rule.counter else (-MAX_NUMBER, MAX_NUMBER)
    for card in cards:
        start = dict(card.marks).get(name, 0) if to is None else to
        _mark(draft, card, rule, min(max(int(start) + by, least), most) or None)


def write_on_card(draft: Draft, card: Piece, name: str, text: str) -> None:
    """No text brings the printed value back."""
    rule, text = _rule_for(draft, [card], name), " ".join(text.split())
    value = as_number(text) if rule.is_number else text
    if rule.kind != "replace":
        raise Refused("not_allowed", f"{rule.label} is a count, not text. Add to it or subtract from it.")
    if value is None:
        raise Refused("not_allowed", f"{rule.label} is a number, X or *.")
    if len(text) > MAX_LIVE_TEXT:
        raise Refused("not_allowed", f"{rule.label} takes at most {MAX_LIVE_TEXT} characters.")
    _mark(draft, card, rule, value if text else None)


def follow_cards(draft: Draft) -> None:
    """When the table settles: cards change owner, and counters do what they do on a flip."""
    state = draft.state
    for card, was in list(_cards_touched(draft)):
        # An owner is told more of a card than the rest, and so could follow it.
        is_lost = is_buried(state, card) or draft.mixed_since(card.id, draft.stage - 1)
        keeper = 0 if is_lost else _last_to_have(state, card, was)
        veil = state.veil(card.place)
        # Where cards face outwards, the facing makes no difference to those who see them.
        flipped = was and was.face_up != card.face_up and not (veil and veil.blind and was.place == card.place)
        marks = _after_a_flip(state, card.marks) if flipped and card.marks else card.marks
        if (keeper, marks) != (card.keeper, card.marks):
            with draft.despite_holds():
                draft.update(card, keeper=keeper, marks=marks)


def _last_to_have(state: TableState, card: Piece, was: Piece | None) -> int:
    spaces = (state.space_at_place(each.place) for each in (card, was) if each)
    return next((seat for space in spaces if space and (seat := state.owner(space))), card.keeper)


def _cards_touched(draft: Draft) -> Iterator[tuple[Piece, Piece | None]]:
    state, written = draft.state, draft.unsettled.written
    for key, was in written.items():
        piece, was = state.pieces.get(key), was if isinstance(was, Piece) else None
        if piece and KINDS[piece.kind].has_values:
            yield piece, was
        elif piece and piece.kind == "pile" and (was is None or was.place != piece.place):
            cards = (card for card in state.members(key) if card.id not in written and KINDS[card.kind].has_values)
            yield from ((card, card) for card in cards)


def _after_a_flip(state: TableState, marks: Sequence[Mark]) -> tuple[Mark, ...]:
    counters = {name: rule.counter for name, rule in state.values.items() if rule.counter}
    kept = {name: value for name, value in marks if name not in counters or counters[name].on_flip == "keep"}
    for name, count in marks:
        if name in counters and isinstance(moving := counters[name].on_flip, Transfer):
            kept[moving.transfer] = min(int(kept.get(moving.transfer, 0)) + int(count), counters[moving.transfer].max)
    return tuple(sorted(kept.items()))


def _rule_for(draft: Draft, cards: Sequence[Piece], name: str) -> ValueRule:
    """No answer depends on which card it is, or on its layout."""
    state, actor = draft.state, draft.actor
    rule = state.values.get(name)
    if rule is None:
        choice = f"They have: {', '.join(state.values)}." if state.values else "They have none."
        raise Refused("not_allowed", f"Cards have no counter or live value named {name[:60]!r}. {choice}")
    if draft.automatic or draft.in_setup or (actor.host and rule.changed_by != "scripts"):
        return rule
    owns_them = rule.changed_by == "owner" and all(owner_of(state, card) == actor.seat for card in cards)
    if rule.changed_by != "anySeat" and not owns_them:
        raise Refused("not_allowed", f"Only {_WHO_MAY[rule.changed_by]} can change {rule.label}.")
    return rule


def _mark(draft: Draft, card: Piece, rule: ValueRule, value: int | float | str | None) -> None:
    """Only those who know the value hear that it changed."""
    state, others = draft.state, [mark for mark in card.marks if mark[0] != rule.name]
    card = draft.update(card, marks=tuple(sorted(others if value is None else [*others, (rule.name, value)])))
    knowing = {seat for seat in range(state.settings.seats + 1) if knows_exactly(state, card, rule, seat)}
    doer = set() if draft.automatic else {draft.actor.seat} - {0}
    draft.announce(
        Event("marked", (card.id,), heard_by=None if 0 in knowing else tuple(sorted(knowing | doer)), name=rule.name)
    )
