"""Commits journal entries on a thread of their own, as many at a time as have gathered, across all tables."""

import asyncio
import contextvars
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass
from queue import SimpleQueue

from tuckbox.store.clock import now
from tuckbox.store.contract import JournalWrite, Store, UnreachableError


@dataclass(eq=False)
class TableJournal:
    """One table's way in. Both callbacks run on the event loop."""

    table: str
    epoch: int
    submit: "Callable[[TableJournal, JournalWrite], None]"
    stored: Callable[[int], None]
    failed: Callable[[Exception], None]
    clock: Callable[[], float]
    broken: bool = False
    """Once an entry is lost, those behind it must not be kept: they build on it."""

    def append(self, number: int, entry: bytes, snapshot: bytes | None) -> None:
        self.submit(self, JournalWrite(self.table, number, entry, snapshot, self.epoch, self.clock()))


_Gathered = list[tuple[TableJournal, JournalWrite]]


class Committer:
    def __init__(self, store: Store) -> None:
        self._store = store
        self.commits = self.entries = self.failures = 0
        self.seconds = 0.0
        self._submitted = self._settled = 0
        self._loop = asyncio.get_running_loop()
        self._context = contextvars.Context()
        """For its callbacks, each of which would otherwise get a copy of its caller's."""
        self._gathered: _Gathered = []
        self._queue: SimpleQueue[_Gathered | None] = SimpleQueue()
        self._thread = threading.Thread(target=self._run, name="committer", daemon=True)
        self._thread.start()

    def journal(
        self,
        table: str,
        epoch: int,
        stored: Callable[[int], None],
        failed: Callable[[Exception], None],
        clock: Callable[[], float] = now,
    ) -> TableJournal:
        return TableJournal(table, epoch, self._submit, stored, failed, clock)

    async def all_written(self) -> None:
        """Waits until all that has been appended so far is stored, or is known to be lost."""
        wanted = self._submitted
        while self._settled < wanted:
            await asyncio.sleep(0.005)

    async def close(self) -> None:
        """Once all that is queued has been written."""
        self._hand_over()
        self._queue.put(None)
        await asyncio.to_thread(self._thread.join)

    def _submit(self, journal: TableJournal, write: JournalWrite) -> None:
        if not self._gathered:
            # A thread woken in the middle of an action would only wait for the interpreter, and be woken again.
            self._loop.call_soon(self._hand_over, context=self._context)
        self._submitted += 1
        self._gathered.append((journal, write))

    def _hand_over(self) -> None:
        gathered, self._gathered = self._gathered, []
        self._queue.put(gathered)

    def _run(self) -> None:
        queue = self._queue
        while (batch := queue.get()) is not None:
            more: _Gathered | None = batch
            while not queue.empty() and (more := queue.get()) is not None:
                batch += more
            self._commit(batch)
            self._settled += len(batch)
            if more is None:
                return

    def _commit(self, gathered: _Gathered) -> None:
        started, batch, writes = time.perf_counter(), [], []
        for journal, write in gathered:
            if not journal.broken:
                batch.append((journal, write))
                writes.append(write)
        if not batch:
            return
        try:
            self._store.append(writes)
        except Exception as error:
            self._recover(batch, error)
        else:
            self.commits += 1
            self.entries += len(writes)
            self.seconds += time.perf_counter() - started
            self._loop.call_soon_threadsafe(_report, batch, context=self._context)

    def _recover(self, batch: _Gathered, error: Exception) -> None:
        self.failures += 1
        by_journal: dict[TableJournal, _Gathered] = {}
        for journal, write in batch:
            by_journal.setdefault(journal, []).append((journal, write))
        for journal, own in by_journal.items():
            if len(by_journal) > 1 and not isinstance(error, UnreachableError):
                # One table's fault must not fail the others.
                self._commit(own)
            else:
                journal.broken = True
                self._loop.call_soon_threadsafe(journal.failed, error)


def _report(batch: _Gathered) -> None:
    for journal, write in batch:
        journal.stored(write.number)
