"""A room's transport to one socket. A client that falls too far behind is cut off, and rejoins afresh."""

import asyncio
import types
from collections import deque
from collections.abc import Awaitable, Coroutine, Generator
from contextlib import closing, suppress
from typing import Any

from starlette.websockets import WebSocket, WebSocketDisconnect

from tuckbox.protocol.frames import Frame

MAX_UNSENT_BYTES = 32 * 1024 * 1024
MAX_UNSENT_FRAMES = 20_000
_GONE = (WebSocketDisconnect, RuntimeError)


class Outgoing:
    """A frame goes out at once. Only behind one that the socket has no room for do they queue, for `task` to send."""

    def __init__(self, socket: WebSocket) -> None:
        self._socket = socket
        self._stalled: Awaitable[None] | None = None
        self._queue: deque[Frame | str | None] = deque()
        self._unsent = 0
        self._closing = False
        self._has_work = asyncio.Event()
        self.task = asyncio.create_task(self._catch_up())

    def send(self, frame: Frame | str) -> None:
        if self._closing:
            return
        if not self._has_work.is_set():
            self._send_at_once(frame)
        elif self._unsent > MAX_UNSENT_BYTES or len(self._queue) > MAX_UNSENT_FRAMES:
            self._cut_off()
        else:
            self._unsent += len(frame)
            self._queue.append(frame)

    def close(self) -> None:
        self._closing = True
        self._queue.append(None)
        self._has_work.set()

    def _send_at_once(self, frame: Frame | str) -> None:
        sending = self._sending(frame)
        try:
            awaited = sending.send(None)
        except StopIteration:
            return
        except _GONE:
            self._cut_off()
        else:
            self._stalled = _rest_of(sending, awaited)
            self._has_work.set()

    def _sending(self, frame: Frame | str) -> Coroutine[Any, Any, None]:
        return self._socket.send({"type": "websocket.send", "text" if isinstance(frame, str) else "bytes": frame})

    def _cut_off(self) -> None:
        self._closing = True
        self.task.cancel()

    async def _catch_up(self) -> None:
        with suppress(*_GONE):
            while await self._has_work.wait():
                if stalled := self._stalled:
                    self._stalled = None
                    await stalled
                while self._queue:
                    frame = self._queue.popleft()
                    if frame is None:
                        await self._socket.close()
                        return
                    self._unsent -= len(frame)
                    await self._sending(frame)
                self._has_work.clear()


@types.coroutine
def _rest_of(started: Coroutine[Any, Any, None], awaited: object) -> Generator[Any, Any, None]:
    """A coroutine that was begun outside any task, and has stopped to wait for something."""
    with closing(started), suppress(StopIteration):
        while True:
            yield awaited
            awaited = started.send(None)
