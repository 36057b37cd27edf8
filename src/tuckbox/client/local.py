"""Connects a client to a room in the same process. It gets the same bytes that a socket would carry."""

from collections import deque
from collections.abc import Callable

from tuckbox.client.session import Session
from tuckbox.protocol.frames import Frame
from tuckbox.room.room import Room

# Frames are read only when they are needed, but must not pile up for a seat that never looks.
_MOST_UNREAD = 256


class _Inbox:
    """The room's transport to one session."""

    def __init__(self, overflowing: Callable[[], None]) -> None:
        self.unread: deque[Frame] = deque()
        self.open = True
        self._overflowing = overflowing

    def send(self, frame: Frame) -> None:
        if len(self.unread) > _MOST_UNREAD:
            self._overflowing()
        self.unread.append(frame)

    def close(self) -> None:
        self.open = False


class LocalSession(Session):
    def __init__(self, room: Room, token: str, seat: int, record: bool, after_acting: Callable[[], None]) -> None:
        super().__init__(room.ledger.membership.invite_key, token, "", seat, record)
        self._room, self._after_acting = room, after_acting
        self._inbox = _Inbox(self._read)
        self._connection = room.connect(self._inbox)
        room.receive(self._connection, self._greeting())

    @property
    def open(self) -> bool:
        return self._inbox.open

    def catch_up(self) -> None:
        # In this process nothing runs by itself, so a timer ends when someone next looks or acts.
        self._room.ring_timers()
        self._read()

    def _read(self) -> None:
        while self._inbox.unread:
            self._take_in(self._inbox.unread.popleft())

    def close(self) -> None:
        self._inbox.close()
        self._room.disconnect(self._connection)

    def _exchange(self, request: str) -> None:
        if not self.open:
            raise ConnectionError("This seat has been closed.")
        self._room.receive(self._connection, request)
        self.catch_up()
        self._after_acting()
