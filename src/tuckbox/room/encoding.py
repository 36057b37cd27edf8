"""Encodes a large change or table a record at a time, as one long call would keep every other thread waiting.

The results are only for `msgpack` to encode, and give the same bytes as their originals.
"""

from collections.abc import Collection
from typing import Any

from msgspec import Raw, msgpack
from msgspec.structs import replace

from tuckbox.room.history import History, UndoStep
from tuckbox.table.model.change import Change

MANY_RECORDS = 1_000


def records_in_parts(records: Collection[object]) -> list[Any]:
    return [Raw(msgpack.encode(each)) for each in records] if len(records) > MANY_RECORDS else list(records)


def change_in_parts(change: Change) -> Change:
    return replace(change, edits=records_in_parts(change.edits))


def history_in_parts(history: History) -> History:
    def in_parts(by_seat: dict[int, list[UndoStep]]) -> dict[int, list[UndoStep]]:
        return {seat: [replace(s, change=change_in_parts(s.change)) for s in steps] for seat, steps in by_seat.items()}

    return replace(history, done=in_parts(history.done), undone=in_parts(history.undone))
