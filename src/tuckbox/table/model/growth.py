"""Counts what an action adds while it runs, so that one which adds too much is stopped early."""

from collections.abc import Callable

from msgspec import msgpack

from tuckbox.table.model.records import Piece, Record

GrowthCheck = Callable[[int, int], None]
"""It is given the new pieces and the bytes so far, and refuses if they are too many."""


class Growth:
    """The bytes are of what players can make large: lines, writing, and new spaces. Moving those stores them again."""

    __slots__ = ("_bytes", "_check", "_pieces")

    def __init__(self, check: GrowthCheck) -> None:
        self._check, self._pieces, self._bytes = check, 0, 0

    def expect(self, pieces: int) -> None:
        """Refuses before any of the work is done."""
        self._check(self._pieces + pieces, self._bytes)

    def count(self, old: Record | None, new: Record | None, is_first_write: bool) -> None:
        """A change keeps each record as it first was, and as it last is."""
        pieces, size = 0, _weight(new) + (_weight(old) if is_first_write else -_weight(old))
        if old is None and isinstance(new, Piece):
            pieces = new.kind != "pile"
        elif old is None:
            size += len(msgpack.encode(new))
        if pieces or size:
            self._pieces += pieces
            self._bytes += size
            self._check(self._pieces, self._bytes)


def _weight(record: Record | None) -> int:
    if type(record) is Piece and (record.details or record.marks):
        return len(msgpack.encode((record.details, record.marks)))
    return 0
