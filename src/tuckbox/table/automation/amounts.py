"""Works out a step's amounts, and tests its condition."""

from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from itertools import islice
from typing import TypeVar

from tuckbox.game.content.definition import cell_text
from tuckbox.game.content.fields import number_in
from tuckbox.game.schema.kinds import KINDS
from tuckbox.game.schema.model import MAX_NUMBER, MAX_PIECES
from tuckbox.game.schema.picks import Amount, Condition, Measure, PieceChoice, Where
from tuckbox.sheets.card_sheet import shortened
from tuckbox.table.automation.picks import Cue, is_wanted, may_read, picked_in, places_meant
from tuckbox.table.model.access import is_shown, sees_into, veils_of
from tuckbox.table.model.draft import Draft
from tuckbox.table.model.records import NO_DETAILS, Piece
from tuckbox.table.model.refusal import Refused
from tuckbox.table.placement.board_spots import track_under

Pick = TypeVar("Pick", bound=PieceChoice)


def number(draft: Draft, cue: Cue, amount: Amount) -> int:
    """Call this before the step changes anything. A total with fractions in it is rounded down at the end."""
    if isinstance(amount, int):
        return amount
    if not isinstance(amount, Measure):
        return draft.state.settings.seats
    measured = _MEASURES[amount.measure](draft, cue, with_numbers(draft, cue, amount))
    times, divisor, plus = (number(draft, cue, each) for each in (amount.times, amount.divided_by, amount.plus))
    if not divisor:
        raise Refused("not_allowed", "An amount would be divided by 0.")
    result = measured * times // divisor + plus
    return max(-MAX_NUMBER, min(result, MAX_NUMBER))


def how_many(draft: Draft, cue: Cue, amount: Amount) -> int:
    return max(0, min(number(draft, cue, amount), MAX_PIECES))


def at_most(draft: Draft, cue: Cue, amount: Amount | None) -> int | None:
    """For a count that means all when it is left out."""
    return None if amount is None else how_many(draft, cue, amount)


def with_numbers(draft: Draft, cue: Cue, pick: Pick) -> Pick:
    """The measures in its clauses are taken once, and not for each card."""
    if not any(isinstance(clause.value, Measure) for clause in pick.where):
        return pick
    return pick.model_copy(update={"where": measured_clauses(draft, cue, pick.where)})


def measured_clauses(draft: Draft, cue: Cue, where: Where) -> Where:
    return tuple(
        each.model_copy(update={"value": number(draft, cue, each.value)}) if isinstance(each.value, Measure) else each
        for each in where
    )


def is_met(draft: Draft, cue: Cue, condition: Condition) -> bool:
    bounds = (condition.equals, condition.at_least, condition.at_most)
    exactly, least, most = (None if each is None else number(draft, cue, each) for each in bounds)
    if condition.measure == "count" and (condition.times, condition.divided_by, condition.plus) == (1, 1, 0):
        enough = max(exactly or 0, least or 0, most or 0, 0) + 1
        found = _count(draft, cue, with_numbers(draft, cue, condition), enough)
    else:
        found = number(draft, cue, condition)
    if bounds == (None, None, None):
        return found > 0
    return (least is None or found >= least) and (most is None or found <= most) and exactly in (None, found)


def _count(draft: Draft, cue: Cue, pick: Measure, enough: int | None = None) -> int:
    """A condition counts what is secret too, and the audit warns of that."""
    state, places = draft.state, places_meant(draft.state, cue, pick)
    if not (isinstance(pick, Condition) or pick.read_hidden or draft.in_setup):
        places = [place for place in places if _may_count(draft, cue, pick, place)]
    if pick.this or pick.where or pick.whose:
        return sum(1 for _ in islice(_pieces(draft, cue, pick, places), enough))
    tallies = (each for place in places for each in state.tally(place).items())
    return sum(count for component, count in tallies if is_wanted(state, pick, component))


def _may_count(draft: Draft, cue: Cue, pick: Measure, place: int) -> bool:
    """Someone shut out is told one total where that begins, and sees the backs unless the space is closed."""
    state = draft.state
    shut = [veil for veil in veils_of(state.veil(place)) if not sees_into(veil, cue.seat)]
    if pick.narrows and state.is_bag(place):
        return False
    if not shut:
        return True
    space = state.spaces[place]
    is_the_total = shut[-1].space == place and shut[-1].counted and len(state.with_inner(space)) == 1
    return is_the_total and (space.others_see == "everything" or not pick.narrows)


def _total(draft: Draft, cue: Cue, pick: Measure) -> Fraction | int:
    pieces = _pieces(draft, cue, pick, places_meant(draft.state, cue, pick))
    readable = (piece for piece in pieces if may_read(draft, pick, piece, cue.seat))
    return sum(
        _number_on(draft, piece) if pick.field is None else _cell(draft, piece, pick.field) for piece in readable
    )


def _position(draft: Draft, cue: Cue, pick: Measure) -> int:
    """Of the one that is furthest along its track."""
    state, reads_all = draft.state, pick.read_hidden or draft.in_setup
    places = [each for each in places_meant(state, cue, pick) if reads_all or sees_into(state.veil(each), cue.seat)]
    lying = map(state.outermost, _pieces(draft, cue, pick, places))
    return max((int(piece.spot) for piece in lying if track_under(state, piece)), default=0)


def _pieces(draft: Draft, cue: Cue, pick: Measure, places: Sequence[int]) -> Iterator[Piece]:
    return (piece for place in places for piece in picked_in(draft, cue, pick, place))


def _number_on(draft: Draft, piece: Piece) -> int:
    if KINDS[piece.kind].counts:
        return (piece.details or NO_DETAILS).value
    faces = draft.state.definition.sets[piece.component].states
    return (faces[piece.state].worth or 0) if KINDS[piece.kind].rolls else 0


def _cell(draft: Draft, piece: Piece, field: str) -> Fraction:
    """An empty one is 0. A timer's refusal goes into the log, so only a card that everyone sees is named."""
    row = draft.state.read(piece)
    found, text = number_in(row, field), cell_text(row, field)
    if found is None and text:
        is_public = draft.in_setup or is_shown(draft.state, piece, 0)
        what = f"{shortened(row.name)} is “{shortened(text)}”, which" if is_public else "one of the cards"
        raise Refused("not_allowed", f"The {field} of {what} is not a number.")
    return Fraction(str(found or 0))


_MEASURES: dict[str, Callable[[Draft, Cue, Measure], Fraction | int]] = {
    "count": _count,
    "total": _total,
    "position": _position,
    "players": lambda draft, cue, pick: draft.state.settings.seats,
}
