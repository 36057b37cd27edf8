"""Commits journal entries on a thread of their own, as many at a time as have gathered, across all tables."""

import asyncio
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass
from queue import SimpleQueue

from tuckbox.store.contract import Store, UnreachableError, Write


@dataclass(eq=False)
class TableJournal:
    """One table's way in. Both callbacks run on the event loop."""

    table: str
    epoch: int
    submit: "Callable[[TableJournal, Write], None]"
    stored: Callable[[int], None]
    failed: Callable[[Exception], None]
    broken: bool = False
    """Once an entry is lost, those behind it must not be kept: they build on it."""

    def append(self, number: int, entry: bytes, snapshot: bytes | None) -> None:
        self.submit(self, Write(self.table, number, entry, snapshot, self.epoch))


_Gathered = list[tuple[TableJournal, Write]]


class Committer:
    def __init__(self, store: Store) -> None:
        self._store = store
        self.commits = self.entries = self.failures = 0
        self.seconds = 0.0
        self._loop = asyncio.get_running_loop()
        self._gathered: _Gathered = []
        self._queue: SimpleQueue[_Gathered | None] = SimpleQueue()
        self._thread = threading.Thread(target=self._run, name="committer", daemon=True)
        self._thread.start()

    def journal(
        self, table: str, epoch: int, stored: Callable[[int], None], failed: Callable[[Exception], None]
    ) -> TableJournal:
        return TableJournal(table, epoch, self._submit, stored, failed)

    async def close(self) -> None:
        """Once all that is queued has been written."""
        self._hand_over()
        self._queue.put(None)
        await asyncio.to_thread(self._thread.join)

    def _submit(self, journal: TableJournal, write: Write) -> None:
        if not self._gathered:
            # A thread woken in the middle of an action would only wait for the interpreter, and be woken again.
            self._loop.call_soon(self._hand_over)
        self._gathered.append((journal, write))

    def _hand_over(self) -> None:
        gathered, self._gathered = self._gathered, []
        self._queue.put(gathered)

    def _run(self) -> None:
        while True:
            handed = [self._queue.get()]
            while not self._queue.empty():
                handed.append(self._queue.get())
            batch: dict[TableJournal, list[Write]] = {}
            for gathered in handed:
                for journal, write in gathered or ():
                    if not journal.broken:
                        batch.setdefault(journal, []).append(write)
            if batch:
                self._commit(batch)
            if None in handed:
                return

    def _commit(self, batch: dict[TableJournal, list[Write]]) -> None:
        started, all_writes = time.perf_counter(), [write for writes in batch.values() for write in writes]
        try:
            self._store.append(all_writes)
        except Exception as error:
            self.failures += 1
            if len(batch) > 1 and not isinstance(error, UnreachableError):
                # One table's fault must not fail the others.
                for journal, writes in batch.items():
                    self._commit({journal: writes})
                return
            for journal in batch:
                journal.broken = True
                self._loop.call_soon_threadsafe(journal.failed, error)
        else:
            self.commits, self.entries = self.commits + 1, self.entries + len(all_writes)
            self.seconds += time.perf_counter() - started
            self._loop.call_soon_threadsafe(_report, batch)


def _report(batch: dict[TableJournal, list[Write]]) -> None:
    for journal, writes in batch.items():
        journal.stored(writes[-1].number)
