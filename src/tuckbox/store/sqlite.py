"""Stores tables in one SQLite file, for one machine."""

import sqlite3
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from tuckbox.store import clock
from tuckbox.store.contract import FullError, JournalWrite, OvertakenError, StoreError
from tuckbox.store.sql import Row, Run, SqlStore

_APPLICATION_ID = int.from_bytes(b"Tuck")
_APPEND = "INSERT OR IGNORE INTO journal SELECT id, ?, ?, ?, epoch FROM game_table WHERE id = ? AND epoch = ?"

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
    (
        "ALTER TABLE game_table ADD COLUMN epoch INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE journal ADD COLUMN epoch INTEGER NOT NULL DEFAULT 0",
    ),
)


class SqliteStore(SqlStore):
    is_shared = False

    def __init__(self, path: Path) -> None:
        self.name, self.address = str(path), f"sqlite:///{path.absolute()}"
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

    def claim(self, table: str) -> int | None:
        """At once, so that a server that was killed does not keep its successor waiting."""
        found = self._run("UPDATE game_table SET epoch = epoch + 1 WHERE id = ? RETURNING epoch", table)
        return found[0][0] if found else 0

    def release(self, table: str) -> None:
        """No claim here keeps anyone waiting."""

    def renew(self) -> list[str] | None:
        return []

    def append(self, writes: Sequence[JournalWrite]) -> None:
        now = clock.now()
        if len(writes) == 1 and writes[0].snapshot is None:
            # One statement is a transaction by itself, and each further one is a turn lost to the event loop's thread.
            with self._lock:
                try:
                    self._write(writes[0], now)
                except sqlite3.Error as error:
                    raise self._failure(error) from error
        else:
            with self._transaction():
                for write in writes:
                    self._write(write, now)

    def close(self) -> None:
        with self._lock:
            self._database.close()

    def _write(self, write: JournalWrite, now: float) -> None:
        table, number, entry, snapshot, epoch, at = write
        if not self._database.execute(_APPEND, (number, at or now, entry, table, epoch)).rowcount:
            raise OvertakenError(f"{self.name}: another server has taken this table over.")
        if snapshot is not None:
            self._database.execute("INSERT INTO snapshot VALUES (?, ?, ?)", (table, number, snapshot))

    def _prepare(self) -> None:
        with self._transaction() as run:
            [(version,)], [(application,)] = run("PRAGMA user_version"), run("PRAGMA application_id")
            if application != _APPLICATION_ID and run("SELECT 1 FROM sqlite_master"):
                raise StoreError(f"{self.name}: this database belongs to another program. Choose another --store.")
            if version > len(_MIGRATIONS):
                raise StoreError(f"{self.name}: this store was written by a newer tuckbox. Update this one.")
            if version < len(_MIGRATIONS):
                for statement in (statement for statements in _MIGRATIONS[version:] for statement in statements):
                    run(statement)
                run(f"PRAGMA application_id = {_APPLICATION_ID}")
                run(f"PRAGMA user_version = {len(_MIGRATIONS)}")
        self._run("PRAGMA journal_mode = WAL")
        self._run("PRAGMA synchronous = FULL")
        # On macOS a plain fsync stops short of the disk. Elsewhere this has no effect.
        self._run("PRAGMA fullfsync = ON")

    def _run(self, statement: str, *values: object) -> list[Row]:
        with self._lock:
            return self._execute(statement, *values)

    @contextmanager
    def _transaction(self, reading: bool = False) -> Iterator[Run]:
        with self._lock:
            self._execute("BEGIN" if reading else "BEGIN IMMEDIATE")
            try:
                with self._database:
                    yield self._execute
            except sqlite3.Error as error:
                raise self._failure(error) from error

    def _insert_all(self, run: Run, table: str, columns: Sequence[str], rows: Sequence[Row]) -> None:
        statement = f"INSERT INTO {table} ({', '.join(columns)}) VALUES ({', '.join('?' * len(columns))})"
        self._database.executemany(statement, map(tuple, rows))

    def _execute(self, statement: str, *values: object) -> list[Row]:
        try:
            return self._database.execute(statement, values).fetchall()
        except sqlite3.Error as error:
            raise self._failure(error) from error

    def _failure(self, error: sqlite3.Error) -> StoreError:
        is_full = getattr(error, "sqlite_errorcode", 0) == sqlite3.SQLITE_FULL
        return (FullError if is_full else StoreError)(f"{self.name}: {error}.")
