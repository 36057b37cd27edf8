"""Writes the lobby's caption for a stored table. It is worked out again only after the table has been played."""

from collections.abc import Sequence
from contextlib import suppress

from msgspec import DecodeError, Struct, json

from tuckbox.game.revisions.revision import stored_revision
from tuckbox.room.ledger import decode_entry, decode_snapshot
from tuckbox.store.contract import Store, StoreError, TableSummary
from tuckbox.table.model.records import Settings


class Caption(Struct, frozen=True):
    entries: int
    """How many the table had when this was true."""
    title: str
    seats: int
    has_ended: bool = False
    branched_at: str = ""
    players: str = ""


def captions_of(store: Store, tables: Sequence[TableSummary]) -> dict[str, Caption]:
    kept, captions = store.facts("caption"), {}
    for table in tables:
        caption = json.decode(kept[table.id], type=Caption) if table.id in kept else None
        if not caption or caption.entries != table.entries:
            caption = Caption(table.entries, table.title, table.seats)
            # A table that is damaged or from a newer tuckbox must not close the lobby, nor may a full disk.
            with suppress(StoreError, DecodeError):
                caption = _read(store, table)
                store.set_fact("caption", table.id, json.encode(caption).decode())
        captions[table.id] = caption
    return captions


def _read(store: Store, table: TableSummary) -> Caption:
    """Much quicker than opening the table, as it places no piece."""
    stored, first = (store.load(table.id, number, even_if_deleted=True) for number in (table.entries, 0))
    assert stored and first
    snapshot = decode_snapshot(stored.snapshot)
    ending, edition, membership = snapshot.ending, snapshot.edition, snapshot.membership
    seats = next(each.seats for each in snapshot.records if isinstance(each, Settings))
    for entry in map(decode_entry, stored.entries):
        ending, edition = entry.ending_after(ending), entry.edition or edition
        membership = entry.membership or membership
        edits = entry.change.edits if entry.change else ()
        seats = next((after.seats for _, after in edits if isinstance(after, Settings)), seats)
    title = stored_revision(store.blob(edition[1]) or b"").definition.file.name if edition else table.title
    origin = decode_snapshot(first.snapshot).branched_from()
    players = ", ".join(dict.fromkeys(map(membership.name_of, sorted(membership.seats))))
    return Caption(table.entries, title, seats, ending is not None, origin.called if origin else "", players)
