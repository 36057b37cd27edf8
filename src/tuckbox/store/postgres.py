"""Stores tables in PostgreSQL, which several machines share. The database alone decides who writes each table."""

import asyncio
import re
import secrets
import ssl
import threading
from collections.abc import Awaitable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import cache
from itertools import count
from typing import Any, TypeVar
from urllib.parse import urlsplit

import asyncpg

from tuckbox.store import clock
from tuckbox.store.blobs import Row, Run
from tuckbox.store.contract import (
    LEASE_SECONDS,
    MAKE_ROOM,
    BusyError,
    FullError,
    JournalWrite,
    OvertakenError,
    StoreError,
    UnreachableError,
)
from tuckbox.store.postgres_address import connection_arguments
from tuckbox.store.space import WITH_SECRETS
from tuckbox.store.sql import SqlStore

T = TypeVar("T")

_CONNECTIONS = 8
_ANSWERING, _REWRITING = 30, 3600
_DISK_FULL, _LOCKED = "53100", "55P03"
_PREPARING = int.from_bytes(b"Tuck")
_SESSION = "SET synchronous_commit = on; SET idle_in_transaction_session_timeout = '60s'"
_LEASE = f"interval '{LEASE_SECONDS} seconds'"

# One entry for each schema version: the statements that lead to it from the one before.
_MIGRATIONS = (
    (
        "CREATE TABLE setting (name text PRIMARY KEY, value text NOT NULL)",
        "CREATE TABLE blob (digest text PRIMARY KEY, body bytea NOT NULL)",
        "CREATE TABLE node (id text PRIMARY KEY, expires_at timestamptz NOT NULL)",
        """CREATE TABLE game_table (
            id text PRIMARY KEY, format integer NOT NULL, title text NOT NULL, seats integer NOT NULL,
            host_key text NOT NULL, game text NOT NULL REFERENCES blob, created_at float8 NOT NULL,
            source text NOT NULL, deleted_at float8, lineage text NOT NULL, is_recorded integer NOT NULL,
            epoch bigint NOT NULL, node text, wanted_at timestamptz)""",
        "CREATE INDEX game_table_by_lineage ON game_table (lineage)",
        "CREATE INDEX game_table_to_release ON game_table (node) WHERE wanted_at IS NOT NULL OR deleted_at IS NOT NULL",
        """CREATE TABLE revision (
            lineage text, number integer, id text NOT NULL, digest text NOT NULL REFERENCES blob, name text NOT NULL,
            created_at float8 NOT NULL, PRIMARY KEY (lineage, number), UNIQUE (lineage, id))""",
        "CREATE TABLE snapshot (table_id text, number bigint, body bytea NOT NULL, PRIMARY KEY (table_id, number))",
        """CREATE TABLE journal (
            table_id text, number bigint, at float8 NOT NULL, body bytea NOT NULL, epoch bigint NOT NULL,
            PRIMARY KEY (table_id, number))""",
    ),
)

# One statement, so that a node that freezes never holds a lock. The share lock makes a claim wait for this commit, and
# this commit see any earlier claim. A write under an old epoch finds no table, and a row without one is refused.
_APPEND = """
    WITH held AS (SELECT id, epoch FROM game_table WHERE id = ANY($1::text[]) FOR SHARE),
    written AS (
        SELECT held.id, w.* FROM unnest($1::text[], $2::bigint[], $3::bytea[], $4::bytea[], $5::bigint[], $6::float8[])
            AS w(wanted, number, entry, snapshot, epoch, at)
        LEFT JOIN held ON held.id = w.wanted AND held.epoch = w.epoch),
    entries AS (INSERT INTO journal SELECT id, number, coalesce(nullif(at, 0), $7), entry, epoch FROM written)
    INSERT INTO snapshot SELECT id, number, snapshot FROM written WHERE snapshot IS NOT NULL"""

# An owner that is alive but has ignored the request for a whole lease is stuck, and loses the table too.
_CLAIM = f"""
    UPDATE game_table SET epoch = epoch + 1, node = $1, wanted_at = NULL
    WHERE id = $2 AND (node = $1 OR wanted_at < now() - {_LEASE}
        OR NOT EXISTS (SELECT FROM node WHERE node.id = game_table.node AND expires_at > now()))
    RETURNING epoch"""


class PostgresStore(SqlStore):
    """The driver is asynchronous, so it has an event loop on a thread of its own."""

    is_shared = True
    _CONTAINS = "position(CAST(? AS bytea) IN body) > 0"

    def __init__(self, url: str) -> None:
        self._node, self._is_registered = secrets.token_hex(8), False
        self._renewing = threading.Lock()
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, name="postgresql", daemon=True)
        self._thread.start()
        self.name, self.address, self._pool = "PostgreSQL", url, None
        try:
            self.name = f"PostgreSQL at {urlsplit(url).hostname or 'its socket'}"
            self._pool = self._wait(_pool_for(url))
            self._prepare()
        except (StoreError, ValueError) as error:
            self.close()
            # What could not be parsed is not repeated, as it may hold a password.
            raise (
                error if isinstance(error, StoreError) else StoreError("--store is not a PostgreSQL address.")
            ) from None

    def claim(self, table: str) -> int | None:
        if not self._is_registered:
            self.renew()
        if found := self._run(_CLAIM, self._node, table):
            return int(found[0][0])
        ask = "UPDATE game_table SET wanted_at = coalesce(wanted_at, now()) WHERE id = ? RETURNING id"
        return None if self._run(ask, table) else 0

    def release(self, table: str) -> None:
        self._run("UPDATE game_table SET node = NULL, wanted_at = NULL WHERE id = ? AND node = ?", table, self._node)

    def renew(self) -> list[str] | None:
        with self._renewing:
            return self._renewed()

    def _renewed(self) -> list[str] | None:
        extend = f"UPDATE node SET expires_at = now() + {_LEASE} WHERE id = ? AND expires_at > now() RETURNING id"
        if self._run(extend, self._node):
            wanted = "SELECT id FROM game_table WHERE node = ? AND (wanted_at IS NOT NULL OR deleted_at IS NOT NULL)"
            return [table for (table,) in self._run(wanted, self._node)]
        # Under a new name, so that what it held before stays free for others.
        had_claims, self._node = self._is_registered, secrets.token_hex(8)
        self._run("DELETE FROM node WHERE expires_at < now()")
        self._run(f"INSERT INTO node VALUES (?, now() + {_LEASE})", self._node)
        self._is_registered = True
        return None if had_claims else []

    def append(self, writes: Sequence[JournalWrite]) -> None:
        self._run(_APPEND, *zip(*writes, strict=True), clock.now())

    def close(self) -> None:
        if self._is_registered:
            with suppress(StoreError):
                self._run("DELETE FROM node WHERE id = ?", self._node)
        if self._pool:
            self._loop.call_soon_threadsafe(self._pool.terminate)
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    def size(self) -> int:
        tables = [*WITH_SECRETS, "blob", "revision"]
        return int(self._run("SELECT sum(pg_total_relation_size(t::regclass)) FROM unnest(?::text[]) t", tables)[0][0])

    def _require_room(self, size: int) -> None:
        """The database does not say how much it has."""

    def _delete_blob(self, run: Run, digest: str) -> None:
        run("DELETE FROM blob WHERE digest = ?", digest)

    def _shrink(self) -> None:
        """It frees the end of the file, and lets the rest be used again."""
        self._maintain("VACUUM blob")

    def _rewrite(self, has_erased_tables: bool) -> None:
        for table in WITH_SECRETS if has_erased_tables else ():
            # The planner's statistics quote rows too.
            self._maintain(f"VACUUM (FULL, ANALYZE) {table}")
        sizes = "SELECT pg_table_size('blob'), coalesce(sum(pg_column_size(body)), 0) FROM blob"
        [(taken, used)] = self._run(sizes)
        # No picture can be read while they are all copied, which a little space is not worth.
        if taken > 1.2 * used:
            self._maintain("VACUUM FULL blob")

    def _maintain(self, statement: str) -> None:
        async def run() -> None:
            assert self._pool
            async with self._pool.acquire() as connection:
                # While it waits for a lock, as behind a backup, every table waits behind it.
                await connection.execute("SET lock_timeout = '2s'")
                try:
                    await connection.execute(statement)
                finally:
                    await connection.execute("RESET lock_timeout")

        self._wait(run(), _REWRITING)

    def _prepare(self) -> None:
        with self._transaction() as run:
            run("SELECT pg_advisory_xact_lock(?)", _PREPARING)
            run("CREATE TABLE IF NOT EXISTS tuckbox_schema (version integer PRIMARY KEY)")
            [(version,)] = run("SELECT count(*) FROM tuckbox_schema")
            if version > len(_MIGRATIONS):
                raise StoreError(f"{self.name}: this store was written by a newer tuckbox. Update this one.")
            for number, statements in enumerate(_MIGRATIONS[version:], version + 1):
                for statement in statements:
                    run(statement)
                run("INSERT INTO tuckbox_schema VALUES (?)", number)

    def _run(self, statement: str, *values: object) -> list[Row]:
        assert self._pool
        rows: list[Row] = self._wait(self._pool.fetch(_numbered(statement), *map(_storable, values)))
        return rows

    @contextmanager
    def _transaction(self, reading: bool = False) -> Iterator[Run]:
        assert self._pool
        connection = self._wait(self._pool.acquire())

        def run(statement: str, *values: object) -> Any:
            return self._wait(connection.fetch(_numbered(statement), *values))

        try:
            run("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY" if reading else "BEGIN")
            yield run
            run("COMMIT")
        except BaseException:
            with suppress(StoreError):
                run("ROLLBACK")
            raise
        finally:
            with suppress(StoreError):
                self._wait(self._pool.release(connection))

    def _insert_all(self, run: Run, table: str, columns: Sequence[str], rows: Sequence[Row]) -> None:
        one = f"({', '.join('?' * len(columns))})"
        for start in range(0, len(rows), 500):
            some = rows[start : start + 500]
            values = (_storable(value) for row in some for value in row)
            run(f"INSERT INTO {table} ({', '.join(columns)}) VALUES {', '.join([one] * len(some))}", *values)

    def _wait(self, work: Awaitable[T], seconds: float = _ANSWERING) -> T:
        """A failure's details are left out, as they can quote a row, with its secrets."""
        try:
            return asyncio.run_coroutine_threadsafe(asyncio.wait_for(work, seconds), self._loop).result()
        except (asyncpg.NotNullViolationError, asyncpg.UniqueViolationError) as error:
            if error.table_name not in ("journal", "snapshot"):
                raise StoreError(f"{self.name}: {error.message}.") from None
            raise OvertakenError(f"{self.name}: another server has taken this table over.") from None
        except asyncpg.PostgresError as error:
            # Only a plain error is known to have rolled back. A panic may come after the commit was written.
            is_definite = error.severity_en == "ERROR" and not error.sqlstate.startswith(("08", "40", "57"))
            cause = error.message or "the connection was lost"
            self._was_full |= error.sqlstate == _DISK_FULL
            if is_definite and error.sqlstate == _DISK_FULL:
                raise FullError(f"{self.name}: the disk is full. {MAKE_ROOM}") from None
            if is_definite and error.sqlstate == _LOCKED:
                raise BusyError(f"{self.name}: another program has the store locked.") from None
            # Memory and connections, which it may soon have again.
            kind = (BusyError if error.sqlstate.startswith("53") else StoreError) if is_definite else UnreachableError
            raise kind(f"{self.name}: {cause}.") from None
        except asyncpg.ClientConfigurationError as error:
            # Its other messages can quote the address, with its password.
            cause = (
                f": {str(error).splitlines()[0]}" if re.match("`?(ssl|target_session|root cert)", str(error)) else ""
            )
            raise StoreError(f"--store is not a PostgreSQL address{cause}.") from None
        except ssl.SSLCertVerificationError as error:
            advice = "If its host gives you a certificate file, add `sslrootcert=FILE` to the address."
            raise StoreError(
                f"{self.name}: its certificate is not trusted ({error.verify_message}). {advice}"
            ) from None
        except (OSError, asyncpg.InterfaceError, asyncpg.InternalClientError) as error:
            cause = getattr(error, "strerror", None) or type(error).__name__
            cause = "it does not offer TLS, which the address asks for" if "rejected SSL" in str(error) else cause
            raise UnreachableError(f"{self.name} does not answer ({cause}).") from None


async def _pool_for(url: str) -> Any:
    async def leave_as_it_is(connection: object) -> None:
        """No session setting is left changed, so the usual reset would be a wasted round trip."""

    async def set_up(connection: Any) -> None:
        """Not at start-up, where a pooler refuses settings that it does not know."""
        await connection.execute(_SESSION)

    return await asyncpg.create_pool(
        **connection_arguments(url), min_size=0, max_size=_CONNECTIONS, init=set_up, reset=leave_as_it_is,
        server_settings={"application_name": "tuckbox"},
    )  # fmt: skip


@cache
def _numbered(statement: str) -> str:
    numbers = count(1)
    return re.sub(r"\?", lambda _: f"${next(numbers)}", statement)


def _storable(value: object) -> object:
    """PostgreSQL's text cannot hold this one character, which a title or an address can."""
    return value.replace("\0", "\ufffd") if isinstance(value, str) else value
