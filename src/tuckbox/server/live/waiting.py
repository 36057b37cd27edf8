"""Limits the connections that are not yet at a table. They time out, and can only push out each other."""

import asyncio
from typing import Any, Protocol

import h11
from uvicorn.protocols.http.h11_impl import H11Protocol

MAX_WAITING = 1_000
SECONDS_FOR_HELLO, SECONDS_AT_THE_DOOR = 10, 600


class Waiter(Protocol):
    def cut_off(self) -> None:
        """It does not wait for the other side to agree."""


class Waiting:
    def __init__(self, seconds: float) -> None:
        self._seconds = seconds
        self._deadlines: dict[Waiter, asyncio.TimerHandle] = {}

    def __len__(self) -> int:
        return len(self._deadlines)

    def add(self, waiter: Waiter) -> None:
        """Adding it again does not extend its time."""
        if waiter in self._deadlines:
            return
        self._deadlines[waiter] = asyncio.get_running_loop().call_later(self._seconds, self._cut_off, waiter)
        if len(self._deadlines) > MAX_WAITING:
            self._cut_off(next(iter(self._deadlines)))

    def discard(self, waiter: Waiter) -> None:
        if deadline := self._deadlines.pop(waiter, None):
            deadline.cancel()

    def _cut_off(self, waiter: Waiter) -> None:
        self.discard(waiter)
        waiter.cut_off()


class TimedHttpProtocol(H11Protocol):
    """uvicorn alone waits for ever for a request's head, and for the rest of a body that it has already refused."""

    def __init__(self, waiting: Waiting, **rest: Any) -> None:
        super().__init__(**rest)
        self._waiting = waiting

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._waiting.add(self)

    def data_received(self, data: bytes) -> None:
        super().data_received(data)
        if self.conn.our_state in (h11.IDLE, h11.DONE):
            self._waiting.add(self)
        else:
            self._waiting.discard(self)

    def connection_lost(self, exc: Exception | None) -> None:
        self._waiting.discard(self)
        super().connection_lost(exc)

    def cut_off(self) -> None:
        self.transport.abort()
