"""Finds the views that a change may have altered."""

from msgspec import Struct
from msgspec.structs import replace

from tuckbox.table.model.change import Change
from tuckbox.table.model.records import (
    OPEN_TABLE,
    Asking,
    LookRecord,
    Piece,
    Record,
    Settings,
    Space,
    same_but_for_stamp,
)
from tuckbox.table.model.state import TableState


class Touched(Struct):
    pieces: set[int] = set()
    places: set[int] = set()
    spaces: set[int] = set()
    looks: set[int] = set()
    questions: set[int] = set()


def pieces_slid_by(change: Change) -> list[Piece] | None:
    """If all that it did was slide pieces about on the open table. No view depends on where another piece lies."""
    slid = []
    for before, after in change.edits:
        if not (isinstance(before, Piece) and isinstance(after, Piece) and after.place == OPEN_TABLE):
            return None
        if replace(before, stamp=after.stamp, z=after.z, x=after.x, y=after.y) != after:
            return None
        slid.append(after)
    return None if change.mixed else slid


def touched_by(state: TableState, change: Change) -> Touched | None:
    """None if the seats or the table's own spaces changed, which can alter any view."""
    touched = Touched()
    for before, after in change.edits:
        record = after or before
        if isinstance(record, Piece):
            _note_piece(state, touched, record, before, after)
        elif isinstance(record, LookRecord):
            touched.looks.add(record.id)
        elif isinstance(record, Asking):
            touched.questions.add(record.id)
        elif isinstance(record, Space | Settings) and not same_but_for_stamp(before, after):
            if not (isinstance(record, Space) and record.bearer):
                return None
            _note_face_space(state, touched, record.id)
    for card in change.mixed:
        _note_dependants(state, touched, card)
    return touched


def _note_piece(state: TableState, touched: Touched, piece: Piece, before: Record | None, after: Record | None) -> None:
    touched.pieces.add(piece.id)
    touched.places.add(piece.place)
    if piece.kind == "pile":
        touched.places.add(piece.id)
    if not (isinstance(before, Piece) and after):
        return
    if before.place != piece.place or before.face_up != piece.face_up or before.link != piece.link:
        touched.places.add(before.place)
        _note_dependants(state, touched, piece.id)


def _note_dependants(state: TableState, touched: Touched, piece: int) -> None:
    """Whatever is seen by way of a piece, or names it by a handle that may now be another."""
    touched.pieces.update(state.put_down_on.get(piece, ()), state.attached.get(piece, ()))
    if state.is_pile(piece):
        touched.places.add(piece)
        if state.veil(piece):
            touched.pieces.update(card.id for card in state.from_top(piece))
    for space in state.face_spaces.get(piece, ()):
        _note_face_space(state, touched, space)


def _note_face_space(state: TableState, touched: Touched, space: int) -> None:
    if space in touched.spaces:
        return
    touched.spaces.add(space)
    touched.places.add(space)
    for piece in state.from_top(space):
        touched.pieces.add(piece.id)
        _note_dependants(state, touched, piece.id)
