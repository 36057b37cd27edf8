"""Keeps the back of a piece from revealing its row, or which of several look-alike sets it belongs to."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from msgspec.structs import replace

from tuckbox.game.content.definition import PieceSet
from tuckbox.table.model.access import is_shown
from tuckbox.table.model.records import Piece, is_piece

if TYPE_CHECKING:
    from tuckbox.table.model.state import TableState


def could_be(state: "TableState", piece: Piece, seat: int) -> Sequence[PieceSet]:
    """The sets that a piece may be of, for all that this seat can see."""
    sets = state.lookalikes.of(piece.component)
    return (state.definition.sets[piece.component],) if len(sets) > 1 and is_shown(state, piece, seat) else sets


def hides_own_back(state: "TableState", piece: Piece) -> bool:
    """Whether a piece shows its set's back, even if it has one of its own."""
    return piece.plain_back or covers_backs(state, piece.place)


def with_back_kept(state: "TableState", piece: Piece, came_from: int) -> Piece:
    """A piece that was face down under cover keeps its set's back until it is turned up.

    Otherwise dragging a double-faced card off a deck, or copying it, would name it.
    """
    is_down = not piece.face_up and piece.kind != "pile"
    plain = is_down and (hides_own_back(state, piece) or covers_backs(state, came_from))
    return piece if plain == piece.plain_back else replace(piece, plain_back=plain)


def covers_backs(state: "TableState", place: int) -> bool:
    """A stack, pile, bag, bowl or sleeve does, and so does a space whose cards face away from their owner."""
    space = state.spaces.get(place)
    if space is None:
        return is_piece(place)
    veil = state.veil(place)
    return space.arrangement in ("stack", "bag") or bool(veil and veil.blind)
