"""A store in one SQLite file."""

import hashlib
import secrets
import sqlite3
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from tuckbox.store.contract import (
    FORMAT,
    Blobs,
    NewTable,
    OvertakenError,
    StoredRevision,
    StoredTable,
    StoreError,
    TableSummary,
    Write,
    Written,
)

_APPLICATION_ID = int.from_bytes(b"Tuck")
_WRITING = "BEGIN IMMEDIATE"
_LAST = 2**62
_REVISIONS = "SELECT number, id, digest, name, created_at FROM revision WHERE lineage = ?"

# One entry for each schema version: the statements that lead to it from the one before.
_MIGRATIONS = (
    (
        "CREATE TABLE setting (name TEXT PRIMARY KEY, value TEXT NOT NULL)",
        "CREATE TABLE blob (digest TEXT PRIMARY KEY, body BLOB NOT NULL)",
        """CREATE TABLE game_table (
            id TEXT PRIMARY KEY, format INTEGER NOT NULL, title TEXT NOT NULL, seats INTEGER NOT NULL,
            host_key TEXT NOT NULL, game TEXT NOT NULL REFERENCES blob, created_at REAL NOT NULL)""",
        """CREATE TABLE snapshot (
            table_id TEXT NOT NULL, number INTEGER NOT NULL, body BLOB NOT NULL, PRIMARY KEY (table_id, number))""",
        """CREATE TABLE journal (
            table_id TEXT NOT NULL, number INTEGER NOT NULL, at REAL NOT NULL, body BLOB NOT NULL,
            PRIMARY KEY (table_id, number)) WITHOUT ROWID""",
    ),
    (
        "ALTER TABLE game_table ADD COLUMN source TEXT NOT NULL DEFAULT ''",
        "ALTER TABLE game_table ADD COLUMN deleted_at REAL",
    ),
    (
        "ALTER TABLE game_table ADD COLUMN lineage TEXT NOT NULL DEFAULT ''",
        "ALTER TABLE game_table ADD COLUMN is_recorded INTEGER NOT NULL DEFAULT 0",
        "CREATE INDEX game_table_by_lineage ON game_table (lineage)",
        """CREATE TABLE revision (
            lineage TEXT NOT NULL, number INTEGER NOT NULL, id TEXT NOT NULL, digest TEXT NOT NULL REFERENCES blob,
            name TEXT NOT NULL, created_at REAL NOT NULL, PRIMARY KEY (lineage, number), UNIQUE (lineage, id))""",
    ),
)


class SqliteStore:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._lock = threading.Lock()
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            # It holds every hidden card and every key.
            path.touch(mode=0o600)
            self._database = sqlite3.connect(path, timeout=10, isolation_level=None, check_same_thread=False)
        except (OSError, sqlite3.Error) as error:
            raise StoreError(f"{path}: the store cannot be opened ({getattr(error, 'strerror', error)}).") from None
        try:
            self._prepare()
        except StoreError:
            self.close()
            raise

    def owner_secret(self) -> str:
        with self._transaction() as database:
            database.execute("INSERT OR IGNORE INTO setting VALUES ('owner secret', ?)", (secrets.token_hex(16),))
            return str(database.execute("SELECT value FROM setting WHERE name = 'owner secret'").fetchone()[0])

    def create(self, table: NewTable) -> None:
        game = hashlib.sha256(table.game).hexdigest()
        self.keep({**table.blobs, game: lambda: table.game})
        with self._transaction() as database:
            row = (table.id, FORMAT, table.title, table.seats, table.host_key, game, time.time(), table.source)
            database.execute(
                "INSERT INTO game_table VALUES (?, ?, ?, ?, ?, ?, ?, ?, NULL, ?, ?)",
                (*row, table.lineage, table.is_recorded),
            )
            database.execute("INSERT INTO snapshot VALUES (?, 0, ?)", (table.id, table.snapshot))

    def keep(self, blobs: Blobs) -> None:
        # A transaction for each picture, so that a large game does not hold up the tables in play.
        for digest, read in blobs.items():
            with self._transaction(None) as database:
                known = database.execute("SELECT 1 FROM blob WHERE digest = ?", (digest,)).fetchone()
            if not known:
                body = read()
                with self._transaction() as database:
                    database.execute("INSERT OR IGNORE INTO blob VALUES (?, ?)", (digest, body))

    def append(self, writes: Sequence[Write]) -> None:
        now = time.time()
        # One statement is a transaction by itself, and each further one is a turn lost to the event loop's thread.
        with self._transaction(None if len(writes) == 1 and writes[0].snapshot is None else _WRITING) as database:
            for table, number, entry, snapshot in writes:
                row = (table, number, now, entry)
                if not database.execute("INSERT INTO journal VALUES (?, ?, ?, ?) ON CONFLICT DO NOTHING", row).rowcount:
                    raise OvertakenError(f"{self._path}: another server is playing this table. Stop one of the two.")
                if snapshot is not None:
                    # Earlier ones stay, so that a replay can start near any moment.
                    database.execute("INSERT INTO snapshot VALUES (?, ?, ?)", (table, number, snapshot))

    def load(self, table: str, number: int | None = None) -> StoredTable | None:
        last = _LAST if number is None else number
        with self._transaction("BEGIN") as database:
            found = database.execute(
                "SELECT format, body FROM game_table JOIN blob ON game = digest WHERE id = ? AND deleted_at IS NULL",
                (table,),
            ).fetchone()
            if found is None:
                return None
            if found[0] > FORMAT:
                raise StoreError(f"{self._path}: table {table} was saved by a newer tuckbox. Update this one.")
            first, snapshot = database.execute(
                "SELECT number, body FROM snapshot WHERE table_id = ? AND number <= ? ORDER BY number DESC LIMIT 1",
                (table, last),
            ).fetchone()
            entries = database.execute(
                "SELECT body FROM journal WHERE table_id = ? AND number > ? AND number <= ? ORDER BY number",
                (table, first, last),
            )
            return StoredTable(found[1], snapshot, [body for (body,) in entries])

    def journal(self, table: str, after: int = -1) -> list[Written]:
        with self._transaction("BEGIN") as database:
            began = database.execute("SELECT 0, created_at, x'' FROM game_table WHERE id = ? AND ? < 0", (table, after))
            entries = database.execute(
                "SELECT number, at, body FROM journal WHERE table_id = ? AND number > ? ORDER BY number", (table, after)
            )
            return [Written(*row) for row in (*began, *entries)]

    def tables(self, deleted: bool = False, lineage: str | None = None) -> list[TableSummary]:
        with self._transaction("BEGIN") as database:
            rows = database.execute(
                """SELECT id, title, seats, host_key, coalesce(
                       (SELECT at FROM journal WHERE table_id = id ORDER BY number DESC LIMIT 1), created_at
                   ) AS played_at, deleted_at, created_at, is_recorded FROM game_table
                   WHERE (deleted_at IS NOT NULL) = ? AND coalesce(lineage = ?, NOT is_recorded)
                   ORDER BY played_at DESC""",
                (deleted, lineage),
            )
            return [TableSummary(*row) for row in rows]

    def set_deleted(self, table: str, deleted: bool) -> bool:
        with self._transaction() as database:
            row = (time.time() if deleted else None, table)
            return database.execute("UPDATE game_table SET deleted_at = ? WHERE id = ?", row).rowcount > 0

    def source(self, table: str) -> tuple[str, str]:
        with self._transaction("BEGIN") as database:
            found = database.execute("SELECT source, lineage FROM game_table WHERE id = ?", (table,)).fetchone()
        return (found[0], found[1]) if found else ("", "")

    def set_source(self, table: str, source: str, lineage: str) -> None:
        with self._transaction() as database:
            database.execute("UPDATE game_table SET source = ?, lineage = ? WHERE id = ?", (source, lineage, table))

    def note_revision(self, lineage: str, revision: str, digest: str) -> StoredRevision:
        with self._transaction() as database:
            database.execute(
                "INSERT OR IGNORE INTO revision SELECT ?, count(*) + 1, ?, ?, '', ? FROM revision WHERE lineage = ?",
                (lineage, revision, digest, time.time(), lineage),
            )
            return StoredRevision(*database.execute(f"{_REVISIONS} AND id = ?", (lineage, revision)).fetchone())

    def revisions(self, lineage: str) -> list[StoredRevision]:
        with self._transaction("BEGIN") as database:
            return [StoredRevision(*row) for row in database.execute(f"{_REVISIONS} ORDER BY number", (lineage,))]

    def name_revision(self, lineage: str, revision: str, name: str) -> None:
        with self._transaction() as database:
            database.execute("UPDATE revision SET name = ? WHERE lineage = ? AND id = ?", (name, lineage, revision))

    def blob(self, digest: str) -> bytes | None:
        with self._transaction("BEGIN") as database:
            found = database.execute("SELECT body FROM blob WHERE digest = ?", (digest,)).fetchone()
        return bytes(found[0]) if found else None

    def close(self) -> None:
        with self._lock:
            self._database.close()

    def _prepare(self) -> None:
        with self._transaction() as database:
            (version,) = database.execute("PRAGMA user_version").fetchone()
            (application,) = database.execute("PRAGMA application_id").fetchone()
            if application != _APPLICATION_ID and database.execute("SELECT 1 FROM sqlite_master").fetchone():
                raise StoreError(f"{self._path}: this database belongs to another program. Choose another --store.")
            if version > len(_MIGRATIONS):
                raise StoreError(f"{self._path}: this store was written by a newer tuckbox. Update this one.")
            for statements in _MIGRATIONS[version:]:
                for statement in statements:
                    database.execute(statement)
            database.execute(f"PRAGMA application_id = {_APPLICATION_ID}")
            database.execute(f"PRAGMA user_version = {len(_MIGRATIONS)}")
        self._database.execute("PRAGMA journal_mode = WAL")
        self._database.execute("PRAGMA synchronous = FULL")
        # On macOS a plain fsync stops short of the disk. Elsewhere this has no effect.
        self._database.execute("PRAGMA fullfsync = ON")

    @contextmanager
    def _transaction(self, begin: str | None = _WRITING) -> Iterator[sqlite3.Connection]:
        with self._lock:
            try:
                if begin:
                    self._database.execute(begin)
                with self._database:
                    yield self._database
            except sqlite3.Error as error:
                raise StoreError(f"{self._path}: {error}.") from error
