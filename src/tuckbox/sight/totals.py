"""Adds up a space that has `showTotal`, from only the faces that an audience sees there."""

from fractions import Fraction

from tuckbox.game.content.fields import number_in
from tuckbox.game.schema.kinds import KINDS
from tuckbox.sight.audience import sees_face
from tuckbox.table.model.records import NO_DETAILS, Piece, Space
from tuckbox.table.model.state import TableState


def total_seen(state: TableState, space: Space, audience: int) -> int | float | None:
    """For an audience that sees into the space. A stack or a pile shows its top piece alone."""
    if not space.show_total or state.is_bag(space.id):
        return None
    members, veil = state.members(space.id), state.veil(space.id)
    showing = map(state.uppermost, members[-1:] if state.shows_only_top(space.id) else members)
    seen = (piece for piece in showing if sees_face(piece, veil, audience))
    total = sum((_worth(state, piece, space.show_total) for piece in seen), Fraction())
    return total.numerator if total.denominator == 1 and abs(total.numerator) < 2**53 else float(total)


def _worth(state: TableState, piece: Piece, summed: bool | str) -> Fraction | int:
    traits, pieces = KINDS[piece.kind], state.definition.sets[piece.component]
    if summed not in (True, "dice", "counters"):
        return Fraction(str(number_in(pieces.row(piece.card), str(summed)) or 0))
    if traits.rolls and summed != "counters":
        return pieces.states[piece.state].worth or 0
    return (piece.details or NO_DETAILS).value if traits.counts and summed != "dice" else 0
