"""Measures a store, erases tables and revisions from it, and finds out whether its disk has room again."""

import secrets
from abc import abstractmethod
from collections.abc import Collection
from contextlib import suppress

from tuckbox.game.text.progress import report_progress
from tuckbox.store.blobs import SqlBlobs
from tuckbox.store.contract import StoreError, TableExtent
from tuckbox.store.links import EDITORS_TABLE

LAST_REVISION = "last revision of "
"""The name of a setting, with a game's lineage after it. It keeps an erased revision's number from being used again."""
WITH_SECRETS = ("journal", "snapshot", "game_table", "setting")

_ERASED, _PROBE = "erased: ", "probe"
_PROBE_BYTES = 128 * 1024
_ENTRIES_AT_ONCE = 2_000


class SqlSpace(SqlBlobs):
    _CONTAINS: str
    """The condition that `body` has these bytes in it."""
    _was_full = False

    @abstractmethod
    def size(self) -> int: ...

    @abstractmethod
    def _rewrite(self, has_erased_tables: bool) -> None:
        """Leaves no free space, and no trace of a deleted row with secrets."""

    def has_room(self) -> bool:
        if self._was_full:
            with suppress(StoreError):
                self._require_room(_PROBE_BYTES)
                self._set(_PROBE, secrets.token_hex(_PROBE_BYTES // 2))
                self._run("DELETE FROM setting WHERE name = ?", _PROBE)
                self._was_full = False
        return not self._was_full

    def extents(self) -> list[TableExtent]:
        rows = self._run(
            """SELECT id, lineage, format, game, deleted_at,
                coalesce((SELECT max(number) FROM journal WHERE table_id = id), 0) FROM game_table"""
        )
        return [TableExtent(*row) for row in rows]

    def table_size(self, table: str) -> int:
        total = "SELECT coalesce(sum(length(body)), 0) FROM {} WHERE table_id = ?"
        return sum(int(self._run(total.format(part), table)[0][0]) for part in ("journal", "snapshot"))

    def records_with(self, table: str, part: bytes) -> list[bytes]:
        first = self._run("SELECT body FROM snapshot WHERE table_id = ? AND number = 0", table)
        entries = self._run(f"SELECT body FROM journal WHERE table_id = ? AND {self._CONTAINS}", table, part)
        return [body for (body,) in (*first, *entries)]

    def lineages(self) -> list[str]:
        return [lineage for (lineage,) in self._run("SELECT DISTINCT lineage FROM revision")]

    def erase_table(self, table: str) -> bool:
        """Its journal waits for `compact`. This takes little room, so it can be the first step on a full disk."""
        with self._transaction() as run:
            if found := run("DELETE FROM game_table WHERE id = ? AND deleted_at IS NOT NULL RETURNING id", table):
                for name in (EDITORS_TABLE, "caption: ", "left out: ", "blind: ", "looked: ", "personal links: "):
                    run("DELETE FROM setting WHERE name = ?", name + table)
                run("INSERT INTO setting VALUES (?, '') ON CONFLICT DO NOTHING", _ERASED + table)
        return bool(found)

    def erase_revisions(self, lineage: str, numbers: Collection[int]) -> list[int]:
        delete = "DELETE FROM revision WHERE lineage = ? AND number = ? AND name = '' RETURNING number"
        highest = """INSERT INTO setting VALUES (?, ?) ON CONFLICT (name) DO UPDATE SET value = excluded.value
            WHERE CAST(setting.value AS integer) < CAST(excluded.value AS integer)"""
        with self._transaction() as run:
            run(highest, LAST_REVISION + lineage, str(max(numbers, default=0)))
            return [number for number in numbers if run(delete, lineage, number)]

    def compact(self) -> None:
        report_progress("Giving the space back", 0, 0)
        self._shrink()
        erased = [name for (name,) in self._run("SELECT name FROM setting WHERE name LIKE ?", f"{_ERASED}%")]
        for table in (name.removeprefix(_ERASED) for name in erased):
            [(last,)] = self._run("SELECT coalesce(max(number), 0) FROM journal WHERE table_id = ?", table)
            for until in range(_ENTRIES_AT_ONCE, last + _ENTRIES_AT_ONCE + 1, _ENTRIES_AT_ONCE):
                for part in ("journal", "snapshot"):
                    self._run(f"DELETE FROM {part} WHERE table_id = ? AND number <= ?", table, until)
        self._rewrite(bool(erased))
        for name in erased:
            self._run("DELETE FROM setting WHERE name = ?", name)
