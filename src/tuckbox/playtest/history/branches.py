"""Finds where a stored branch came from, if it was made before branches recorded that."""

from collections.abc import Iterator, Sequence

from tuckbox.playtest.history.replay import ledger_at
from tuckbox.room.ledger import Origin, decode_entry
from tuckbox.store.contract import Store, TableSummary
from tuckbox.table.model.records import Piece, Record

_SECONDS_TO_MAKE = 60


def traced(store: Store, branch: str, tables: Sequence[TableSummary]) -> Origin | None:
    """The original was told just before the branch was made. The moment is the one with the most like pieces."""
    start, made_at = ledger_at(store, branch, 0), next((each.created_at for each in tables if each.id == branch), 0)
    assert start.origin
    # These are the words in stored journals, whatever tables are told today.
    news = f" started another table from {start.origin.called}, hidden cards and all."

    def announcements() -> Iterator[tuple[float, str, int]]:
        for table in tables:
            if table.created_at < made_at < table.played_at + _SECONDS_TO_MAKE:
                for number, at, body in store.journal(table.id, 0):
                    told = decode_entry(body).told if 0 <= made_at - at < _SECONDS_TO_MAKE else ()
                    yield from ((at, table.id, number) for each in told if (each.public or "").endswith(news))

    def likeness(record: Record | None) -> int:
        if not isinstance(record, Piece):
            return 0
        own = start.state.pieces.get(record.id)
        return 1 if own and (own.stamp, own.place) == (record.stamp, record.place) else -1

    if not (found := max(announcements(), default=None)):
        return None
    _, original, announced = found
    alike, best = 0, (0, 0)
    for number, _, body in store.journal(original, 0)[:announced]:
        change = decode_entry(body).change
        alike += sum(likeness(after) - likeness(before) for before, after in change.edits) if change else 0
        best = max(best, (alike, number))
    return Origin(start.origin.called, original, best[1])
