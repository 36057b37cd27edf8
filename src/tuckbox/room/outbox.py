"""The outbox holds back a room's messages until every entry made before them is stored."""

from collections import deque
from collections.abc import Callable
from functools import partial
from typing import Protocol

from tuckbox.protocol.frames import Frame, for_the_wire
from tuckbox.room.connection import Connection
from tuckbox.room.ledger import Entry, Ledger

Post = list[tuple[Connection, Frame | None]]


class Journal(Protocol):
    def append(self, number: int, entry: bytes, snapshot: bytes | None) -> None:
        """Return at once. Call the room's `stored` later, or its `abandon` if the entry could not be kept."""


class Outbox:
    def __init__(self, ledger: Ledger, journal: Journal | None) -> None:
        self._ledger = ledger
        self._journal = journal
        self._waiting: deque[tuple[int, Post]] = deque()
        self.held: list[Callable[[], None]] | None = None
        """While this is a list, each call to the journal or to a transport goes on it, for another thread to make."""

    def record(self, entry: Entry) -> None:
        ledger = self._ledger
        entry.handles = ledger.handles.take_unsaved()
        ledger.absorb(entry)
        if self._journal is None:
            return
        self._waiting.append((ledger.number, []))
        body, snapshot = ledger.to_store(entry)
        if self.held is None:
            self._journal.append(ledger.number, body, snapshot)
        else:
            self.held.append(partial(self._journal.append, ledger.number, body, snapshot))

    def send(self, connection: Connection, frame: Frame | None) -> None:
        """None closes the connection."""
        self.send_all([(connection, frame)])

    def send_all(self, post: Post) -> None:
        if self.held is not None:
            # Compressing is heavy too, so it is not left to the transport.
            ready = {frame: for_the_wire(frame) for frame in {frame for _, frame in post} if frame}
            post = [(connection, frame and ready[frame]) for connection, frame in post]
        if self._waiting:
            self._waiting[-1][1].extend(post)
        elif self.held is None:
            _deliver(post)
        else:
            self.held.append(partial(_deliver, post))

    def stored(self, number: int) -> None:
        while self._waiting and self._waiting[0][0] <= number:
            _deliver(self._waiting.popleft()[1])

    @property
    def backlog(self) -> int:
        return len(self._waiting)

    def discard(self) -> list[Connection]:
        """Drop all that is waiting, and return those it was for."""
        addressees = [connection for _, frames in self._waiting for connection, _ in frames]
        self._waiting.clear()
        return addressees


def _deliver(post: Post) -> None:
    for connection, frame in post:
        if frame is None:
            connection.transport.close()
        else:
            connection.transport.send(frame)
