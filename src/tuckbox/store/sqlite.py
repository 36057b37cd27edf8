"""Stores tables in one SQLite file, for one machine."""

import os
import shutil
import sqlite3
import tempfile
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from tuckbox.store import clock
from tuckbox.store.blobs import Row, Run
from tuckbox.store.contract import (
    MAKE_ROOM,
    NO_ROOM,
    BusyError,
    FullError,
    JournalWrite,
    OvertakenError,
    StoreError,
    in_units,
)
from tuckbox.store.space import WITH_SECRETS
from tuckbox.store.sql import SqlStore

_APPLICATION_ID = int.from_bytes(b"Tuck")
_OLDEST_SQLITE = (3, 35)
"""The first with `RETURNING`."""
_SECONDS_FOR_A_LOCK = 10
_INCREMENTAL = 2
_PAGES_AT_ONCE = 1_000
_LOG_BYTES = 5_000_000
"""About the most that the write-ahead log grows to, but for a single large write."""
_LEAST_FREE = 64 * 1024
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
    _CONTAINS = "instr(body, ?) > 0"

    def __init__(self, path: Path) -> None:
        self.name, self.address = str(path), f"sqlite:///{path.absolute()}"
        self._path = path
        self._lock = threading.Lock()
        if sqlite3.sqlite_version_info < _OLDEST_SQLITE:
            raise StoreError(
                f"This Python has SQLite {sqlite3.sqlite_version}, and tuckbox needs 3.35 or later. "
                "Install tuckbox with uv's own Python, as the README shows, or use PostgreSQL."
            )
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            # It holds every hidden card and every key.
            path.touch(mode=0o600)
            self._database = sqlite3.connect(
                path, timeout=_SECONDS_FOR_A_LOCK, isolation_level=None, check_same_thread=False
            )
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

    def size(self) -> int:
        return self._pages("page_count") * self._pages("page_size")

    def has_room(self) -> bool:
        self._was_full |= self._free() < _LEAST_FREE
        return super().has_room()

    def _pages(self, pragma: str) -> int:
        return int(self._run(f"PRAGMA {pragma}")[0][0])

    def _free(self) -> float:
        try:
            return shutil.disk_usage(self._path.parent).free
        except OSError:
            return float("inf")

    def _require_room(self, size: int) -> None:
        """Art leaves room for the log, so that play can go on, and so that it can be taken back."""
        needed = size + min(size, _LOG_BYTES)
        if needed > (free := self._free()) and needed > free + self._pages("freelist_count") * self._pages("page_size"):
            sizes = f"This needs {in_units(needed)}, and {in_units(int(free))} is free."
            raise FullError(f"{self.name}: the disk is full. {sizes} {MAKE_ROOM}")

    def _delete_blob(self, run: Run, digest: str) -> None:
        """Its pages are about to be cut off. Wiping them would take as much room in the log as they have."""
        run("PRAGMA secure_delete = OFF")
        try:
            run("DELETE FROM blob WHERE digest = ?", digest)
        finally:
            run("PRAGMA secure_delete = ON")

    def _shrink(self) -> None:
        if self._pages("auto_vacuum") == _INCREMENTAL:
            while self._pages("freelist_count"):
                self._run(f"PRAGMA incremental_vacuum({_PAGES_AT_ONCE})")
        # Cutting the log short would wait for any reader, such as a backup, and keep every table waiting too.
        [(_, logged, copied)] = self._run("PRAGMA wal_checkpoint(PASSIVE)")
        if logged == copied:
            self._run("PRAGMA wal_checkpoint(TRUNCATE)")

    def _rewrite(self, has_erased_tables: bool) -> None:
        if self._pages("auto_vacuum") != _INCREMENTAL:
            # A store that was made without this can gain it only by being written anew, art and all.
            self._require_room(2 * (self.size() - self._pages("freelist_count") * self._pages("page_size")))
            self._run("PRAGMA auto_vacuum = INCREMENTAL")
            self._run("VACUUM")
        elif has_erased_tables:
            # Deleting wipes a row, but not the copies that were left on other pages as it was moved about.
            for table in WITH_SECRETS:
                with self._transaction() as run:
                    run(f"CREATE TEMPORARY TABLE kept AS SELECT * FROM {table}")
                    run(f"DELETE FROM {table}")
                    run(f"INSERT INTO {table} SELECT * FROM kept")
                    run("DROP TABLE kept")
        self._shrink()
        [(_, logged, copied)] = self._run("PRAGMA wal_checkpoint(PASSIVE)")
        if has_erased_tables and (logged != copied or self._run("PRAGMA wal_checkpoint(TRUNCATE)")[0][0]):
            raise BusyError(f"{self.name}: another program, such as a backup, is reading the store.")

    def _write(self, write: JournalWrite, now: float) -> None:
        table, number, entry, snapshot, epoch, at = write
        if not self._database.execute(_APPEND, (number, at or now, entry, table, epoch)).rowcount:
            raise OvertakenError(f"{self.name}: another server has taken this table over.")
        if snapshot is not None:
            self._database.execute("INSERT INTO snapshot VALUES (?, ?, ?)", (table, number, snapshot))

    def _prepare(self) -> None:
        self._run("PRAGMA secure_delete = ON")
        if not self._pages("page_count"):
            self._run("PRAGMA auto_vacuum = INCREMENTAL")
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
        self._run(f"PRAGMA journal_size_limit = {4 * _LOG_BYTES}")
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
        code = getattr(error, "sqlite_errorcode", 0) & 0xFF
        if code in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
            return BusyError(f"{self.name}: another program has the store locked.")
        is_vague = code in (sqlite3.SQLITE_IOERR, sqlite3.SQLITE_CANTOPEN)
        if code == sqlite3.SQLITE_FULL or (is_vague and _is_out_of_room(self._path.parent)):
            self._was_full = True
            return FullError(f"{self.name}: the disk is full. {MAKE_ROOM}")
        return StoreError(f"{self.name}: {error}.")


def _is_out_of_room(folder: Path) -> bool:
    """SQLite says only "I/O error" for a quota or a limit on a file's size, and for a full disk under its index."""
    try:
        with tempfile.TemporaryFile(dir=folder, buffering=0) as probe:
            for _ in range(2):
                probe.write(os.urandom(_LEAST_FREE))
    except OSError as error:
        return error.errno in NO_ROOM
    return False
