"""Implements the parts of a store that are the same in SQLite and in PostgreSQL."""

import hashlib
from abc import abstractmethod
from collections.abc import Callable, Iterator, Sequence

from tuckbox.store import clock
from tuckbox.store.blobs import Row, Run
from tuckbox.store.contract import (
    FORMAT,
    FactKind,
    NewTable,
    StoredRevision,
    StoredTable,
    StoreError,
    TableSummary,
    Written,
)
from tuckbox.store.space import LAST_REVISION, SqlSpace

_LAST = 2**62
_REVISIONS = "SELECT number, id, digest, name, created_at FROM revision WHERE lineage = ?"
_COPIED = {
    "setting": ("name", "value"),
    "blob": ("digest", "body"),
    "game_table": (
        "id", "format", "title", "seats", "host_key", "game", "created_at", "source", "deleted_at", "lineage",
        "is_recorded", "epoch",
    ),
    "revision": ("lineage", "number", "id", "digest", "name", "created_at"),
    "snapshot": ("table_id", "number", "body"),
    "journal": ("table_id", "number", "at", "body", "epoch"),
}  # fmt: skip
"""Each begins with its key."""
_ROWS_AT_ONCE = {"blob": 8, "snapshot": 20}


class SqlStore(SqlSpace):
    name: str
    """For messages. It holds no password."""

    @abstractmethod
    def _insert_all(self, run: Run, table: str, columns: Sequence[str], rows: Sequence[Row]) -> None: ...

    def create(self, table: NewTable) -> None:
        game = hashlib.sha256(table.game).hexdigest()
        blobs = {**table.blobs, game: lambda: table.game}
        row = (table.id, FORMAT, table.title, table.seats, table.host_key, game, clock.now(), table.source, None)
        with self.holding(blobs), self.adding(blobs), self._transaction() as run:
            self._insert_all(run, "game_table", _COPIED["game_table"], [(*row, table.lineage, +table.is_recorded, 0)])
            run("INSERT INTO snapshot VALUES (?, 0, ?)", table.id, table.snapshot)

    def load(self, table: str, number: int | None = None, even_if_deleted: bool = False) -> StoredTable | None:
        """What it reads changes only when the table is erased, so it needs no transaction."""
        last = _LAST if number is None else number
        game = "SELECT format, body FROM game_table JOIN blob ON game = digest WHERE id = ?"
        if not (found := self._run(game if even_if_deleted else f"{game} AND deleted_at IS NULL", table)):
            return None
        if found[0][0] > FORMAT:
            raise StoreError(f"{self.name}: table {table} was saved by a newer tuckbox. Update this one.")
        snapshots = "SELECT number, body FROM snapshot WHERE table_id = ? AND number <= ? ORDER BY number DESC LIMIT 1"
        if not (nearest := self._run(snapshots, table, last)):
            return None
        [(first, snapshot)] = nearest
        entries = "SELECT body FROM journal WHERE table_id = ? AND number > ? AND number <= ? ORDER BY number"
        return StoredTable(found[0][1], snapshot, [body for (body,) in self._run(entries, table, first, last)])

    def journal(self, table: str, after: int = -1) -> list[Written]:
        began = self._run("SELECT created_at FROM game_table WHERE id = ?", table) if after < 0 else []
        entries = "SELECT number, at, body FROM journal WHERE table_id = ? AND number > ? ORDER BY number"
        return [*(Written(0, at, b"") for (at,) in began), *(Written(*row) for row in self._run(entries, table, after))]

    def tables(self, deleted: bool | None = False, lineage: str | None = None) -> list[TableSummary]:
        rows = self._run(
            f"""SELECT id, title, seats, host_key, coalesce(
                    (SELECT at FROM journal WHERE table_id = id ORDER BY number DESC LIMIT 1), created_at
                ) AS played_at, deleted_at, created_at, is_recorded, lineage,
                coalesce((SELECT max(number) FROM journal WHERE table_id = id), 0) FROM game_table
                WHERE {"TRUE" if deleted is None else "deleted_at IS NOT NULL" if deleted else "deleted_at IS NULL"}
                AND {"is_recorded = ?" if lineage is None else "lineage = ?"} ORDER BY played_at DESC""",
            0 if lineage is None else lineage,
        )
        return [TableSummary(*row) for row in rows]

    def set_deleted(self, table: str, deleted: bool) -> bool:
        when = clock.now() if deleted else None
        return bool(self._run("UPDATE game_table SET deleted_at = ? WHERE id = ? RETURNING id", when, table))

    def source(self, table: str) -> tuple[str, str]:
        found = self._run("SELECT source, lineage FROM game_table WHERE id = ?", table)
        return (found[0][0], found[0][1]) if found else ("", "")

    def set_source(self, table: str, source: str, lineage: str) -> None:
        self._run("UPDATE game_table SET source = ?, lineage = ? WHERE id = ?", source, lineage, table)

    def note_revision(self, lineage: str, revision: str, digest: str) -> StoredRevision:
        # Another server may take the same number for another revision, and then this tries the next.
        while not (found := self._run(f"{_REVISIONS} AND id = ?", lineage, revision)):
            last = max((each.number for each in self.revisions(lineage)), default=0)
            row = (
                lineage,
                max(last, int(self._setting(LAST_REVISION + lineage) or 0)) + 1,
                revision,
                digest,
                clock.now(),
            )
            insert = "INSERT INTO revision VALUES (?, ?, ?, ?, '', ?) ON CONFLICT DO NOTHING RETURNING number"
            if self._run(insert, *row):
                return StoredRevision(row[1], revision, digest, "", row[4])
        return StoredRevision(*found[0])

    def revisions(self, lineage: str) -> list[StoredRevision]:
        return [StoredRevision(*row) for row in self._run(f"{_REVISIONS} ORDER BY number", lineage)]

    def name_revision(self, lineage: str, revision: str, name: str) -> None:
        self._run("UPDATE revision SET name = ? WHERE lineage = ? AND id = ?", name, lineage, revision)

    def lineages_with(self, revision: str) -> list[str]:
        return [lineage for (lineage,) in self._run("SELECT lineage FROM revision WHERE id = ?", revision)]

    def facts(self, kind: FactKind) -> dict[str, str]:
        found = self._run("SELECT name, value FROM setting WHERE name LIKE ?", f"{kind}: %")
        return {name.removeprefix(f"{kind}: "): text for name, text in found}

    def fact(self, kind: FactKind, about: str) -> str:
        return self._setting(f"{kind}: {about}")

    def set_fact(self, kind: FactKind, about: str, text: str | None) -> None:
        if text is None:
            self._run("DELETE FROM setting WHERE name = ?", f"{kind}: {about}")
        else:
            self._set(f"{kind}: {about}", text)

    def copy_into(self, target: "SqlStore", copied: Callable[[str, int], None] = lambda part, rows: None) -> int:
        """All of it as it is at one moment, or nothing, while play goes on. Returns how many tables there are."""
        with self._transaction(reading=True) as read, target._transaction() as write:
            if write("SELECT 1 FROM game_table LIMIT 1"):
                raise StoreError(f"{target.name}: this store has tables already. Restore into an empty one.")
            for table in ("revision", "blob", "setting"):
                write(f"DELETE FROM {table}")
            for table, columns in _COPIED.items():
                done = 0
                for rows in _in_batches(read, table, columns):
                    target._insert_all(write, table, columns, rows)
                    copied(table, done := done + len(rows))
            return int(read("SELECT count(*) FROM game_table")[0][0])


def _in_batches(read: Run, table: str, columns: Sequence[str]) -> Iterator[list[Row]]:
    key = columns[: 2 if columns[1] == "number" else 1]
    listed, after = ", ".join(key), ("", -1)[: len(key)]
    statement = f"SELECT {', '.join(columns)} FROM {table} WHERE ({listed}) > ({', '.join('?' * len(key))})"
    while rows := read(f"{statement} ORDER BY {listed} LIMIT {_ROWS_AT_ONCE.get(table, 5_000)}", *after):
        yield rows
        after = tuple(rows[-1][: len(key)])
