"""Counts what blind playtesters have left for a designer, and how much of that is new. Every function may block."""

from collections.abc import Sequence
from contextlib import suppress

from msgspec import DecodeError, Struct, json
from msgspec.structs import astuple

from tuckbox.room.ledger import decode_entry
from tuckbox.store.contract import Store, StoreError, TableSummary


class Tally(Struct, frozen=True):
    tables: int = 0
    games: int = 0
    """That have ended."""
    surveys: int = 0
    notes: int = 0


class BlindNews:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._known: dict[str, tuple[int, Tally]] = {}
        """By table, with how many entries it had."""

    def since_last_look(self, lineage: str) -> Tally:
        looked, new = self._store.facts("looked"), [Tally()]
        for table in self._tables(lineage):
            seen = json.decode(looked.get(table.id, "{}"), type=Tally)
            pairs = zip(astuple(self._tally(table)), astuple(seen), strict=True)
            new.append(Tally(*(max(now - was, 0) for now, was in pairs)))
        return Tally(*map(sum, zip(*map(astuple, new), strict=True)))

    def look(self, lineage: str) -> None:
        """The report must open even on a full disk."""
        looked = self._store.facts("looked")
        with suppress(StoreError):
            for table in self._tables(lineage):
                if (tally := json.encode(self._tally(table)).decode()) != looked.get(table.id):
                    self._store.set_fact("looked", table.id, tally)

    def _tables(self, lineage: str) -> Sequence[TableSummary]:
        """Those that someone has come to."""
        blind = self._store.facts("blind")
        return [table for table in self._store.tables(False, lineage) if table.id in blind and table.entries]

    def _tally(self, table: TableSummary) -> Tally:
        if self._known.get(table.id, (None,))[0] != table.entries:
            ending, games, surveys, notes = None, 0, set(), 0
            with suppress(DecodeError):
                for entry in (decode_entry(each.entry) for each in self._store.journal(table.id, 0)):
                    games += bool(entry.ending and not ending)
                    ending, notes = entry.ending_after(ending), notes + bool(entry.note)
                    surveys |= {(games, entry.answers.person)} if entry.answers else set()
            self._known[table.id] = table.entries, Tally(1, games, len(surveys), notes)
        return self._known[table.id][1]
