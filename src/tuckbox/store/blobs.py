"""Stores pictures, fonts and revisions by their digests, and removes them while other servers go on saving.

A blob is stored before the table or revision that uses it, so for a while nothing shows that it is needed. Two kinds of
setting close that gap, with no lock that a dead server could keep:

- A writer *holds* its digests, and then takes any *mark* off them. It lets go once its table or revision is stored.
- A remover marks what it means to remove. Then it reads the holds, and after them what is in use. It removes what is in
  neither, and still has its own mark.

So either the remover sees the hold or what came of it, or the writer takes the mark off, or the writer finds the blob
gone and stores it again.
"""

import secrets
from abc import abstractmethod
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, suppress
from operator import length_hint
from typing import Any

from tuckbox.game.text.progress import report_progress
from tuckbox.store import clock
from tuckbox.store.contract import Blobs, StoreError, UnreachableError
from tuckbox.store.links import SqlLinks

Row = Sequence[Any]
Run = Callable[..., list[Row]]
"""Takes a statement, and then a value for each `?` in it."""

_HOLD, _MARK = "hold: ", "mark: "
_SECONDS_HELD = 3600
"""At most, as its server may have been killed."""
_AT_ONCE = 500


class SqlBlobs(SqlLinks):
    @abstractmethod
    def _transaction(self, reading: bool = False) -> AbstractContextManager[Run]:
        """One for reading sees the store as it was at one moment."""

    @abstractmethod
    def _require_room(self, size: int) -> None:
        """Raises `FullError` if that many bytes are known not to fit."""

    @abstractmethod
    def _delete_blob(self, run: Run, digest: str) -> None: ...

    @abstractmethod
    def _shrink(self) -> None:
        """Gives back what space can be had without holding up play."""

    def blob(self, digest: str) -> bytes | None:
        return next((bytes(body) for (body,) in self._run("SELECT body FROM blob WHERE digest = ?", digest)), None)

    def blob_sizes(self) -> dict[str, int]:
        return {digest: int(size) for digest, size in self._run("SELECT digest, length(body) FROM blob")}

    @contextmanager
    def holding(self, digests: Collection[str]) -> Iterator[None]:
        hold = self._hold(digests)
        try:
            yield
        finally:
            with suppress(StoreError):
                self._run("DELETE FROM setting WHERE name = ?", hold)

    @contextmanager
    def adding(self, blobs: Blobs) -> Iterator[None]:
        """Each is marked until the block ends, so that it can be taken back unless another writer wants it."""
        mark = secrets.token_hex(8)
        try:
            while unsure := self._unsure(list(blobs), mark):
                self._unmark(unsure)
                self._insert({digest: blobs[digest] for digest in self._unsure(unsure, mark)}, mark)
            yield
        except Exception as error:
            # What the database did not answer may have been stored all the same.
            if not isinstance(error, UnreachableError):
                with suppress(StoreError):
                    if self._remove(self._marked(mark), mark):
                        self._shrink()
            raise
        finally:
            self._drop_marks(mark)

    def keep(self, blobs: Blobs) -> None:
        self._hold(blobs)
        with self.adding(blobs):
            pass

    def held(self) -> set[str]:
        return {digest for until, digests in self._holds().values() if until > clock.now() for digest in digests}

    def remove_blobs(self, digests: Collection[str], in_use: Callable[[], Collection[str]]) -> set[str]:
        mark = secrets.token_hex(8)
        try:
            with self._transaction() as run:
                for digest in sorted(digests):
                    upsert = "INSERT INTO setting VALUES (?, ?) ON CONFLICT (name) DO UPDATE SET value = excluded.value"
                    run(upsert, _MARK + digest, mark)
            unheld = set(digests) - self.held()
            removed = self._remove(unheld.difference(in_use()), mark)
        finally:
            self._drop_marks(mark)
        for hold in (name for name, (until, _) in self._holds().items() if until < clock.now()):
            self._run("DELETE FROM setting WHERE name = ?", hold)
        return removed

    def _hold(self, digests: Collection[str]) -> str:
        self._set(hold := _HOLD + secrets.token_hex(8), " ".join([str(clock.now() + _SECONDS_HELD), *digests]))
        self._unmark(digests)
        return hold

    def _holds(self) -> dict[str, tuple[float, list[str]]]:
        found = self._run("SELECT name, value FROM setting WHERE name LIKE ?", f"{_HOLD}%")
        return {name: (float(value.split()[0]), value.split()[1:]) for name, value in found}

    def _unsure(self, digests: list[str], mark: str) -> list[str]:
        """Gives those that are missing, or that someone else may remove."""
        sure = set()
        for start in range(0, len(digests), _AT_ONCE):
            some = digests[start : start + _AT_ONCE]
            statement = f"""SELECT digest FROM blob WHERE digest IN ({", ".join("?" * len(some))})
                AND NOT EXISTS (SELECT 1 FROM setting WHERE name = '{_MARK}' || digest AND value <> ?)"""
            sure |= {digest for (digest,) in self._run(statement, *some, mark)}
        return [digest for digest in digests if digest not in sure]

    def _insert(self, blobs: Blobs, mark: str) -> None:
        self._require_room(sum(map(length_hint, blobs.values())))
        # A transaction for each picture, so that a large game does not hold up the tables in play.
        for done, (digest, read) in enumerate(blobs.items()):
            report_progress("Storing pictures", done, len(blobs))
            body = read()
            self._require_room(len(body))
            with self._transaction() as run:
                if run("INSERT INTO blob VALUES (?, ?) ON CONFLICT DO NOTHING RETURNING digest", digest, body):
                    run("INSERT INTO setting VALUES (?, ?) ON CONFLICT DO NOTHING", _MARK + digest, mark)

    def _marked(self, mark: str | None = None) -> set[str]:
        statement = "SELECT name FROM setting WHERE name LIKE ? AND value = coalesce(?, value)"
        return {name.removeprefix(_MARK) for (name,) in self._run(statement, f"{_MARK}%", mark)}

    def _unmark(self, digests: Collection[str]) -> None:
        for digest in self._marked().intersection(digests):
            self._run("DELETE FROM setting WHERE name = ?", _MARK + digest)

    def _drop_marks(self, mark: str) -> None:
        """One that is left does no harm, as only its maker acts on it."""
        with suppress(StoreError):
            self._run("DELETE FROM setting WHERE name LIKE ? AND value = ?", f"{_MARK}%", mark)

    def _remove(self, digests: Collection[str], mark: str) -> set[str]:
        removed = set()
        for done, digest in enumerate(digests):
            report_progress("Removing pictures", done, len(digests))
            with self._transaction() as run:
                if run("DELETE FROM setting WHERE name = ? AND value = ? RETURNING name", _MARK + digest, mark):
                    self._delete_blob(run, digest)
                    removed.add(digest)
        return removed
