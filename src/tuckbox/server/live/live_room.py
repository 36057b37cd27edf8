"""A live room does its heavy work on a thread, so that other tables go on meanwhile.

While it does, the room is busy and belongs to that thread. The event loop may then read only what is replaced whole,
such as the membership. For anything else it goes through `when_free`, `until_free` or `apart`.
"""

import asyncio
from collections import deque
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Any, TypeVar, TypeVarTuple

from tuckbox.room.room import Room

MOST_BUSY_TABLES = 32

_Result = TypeVar("_Result")
_Arguments = TypeVarTuple("_Arguments")

# Not the loop's own threads, which are few and may all be waiting for a disk.
_threads = ThreadPoolExecutor(MOST_BUSY_TABLES, "room")


class LiveRoom(Room):
    def __init__(self, *arguments: Any, **named: Any) -> None:
        super().__init__(*arguments, **named)
        self.is_busy = False
        self._freed = asyncio.Event()
        self._put_off: deque[Callable[[], object]] = deque()

    def when_free(self, work: Callable[[*_Arguments], object], *arguments: *_Arguments) -> None:
        """For quick work. It runs on the event loop, at once or else in its order. The room's thread may ask too."""
        if self.is_busy:
            self._put_off.append(partial(work, *arguments))
        else:
            work(*arguments)

    async def until_free(self) -> None:
        """The room is then the caller's, until it next awaits something."""
        while self.is_busy:
            await self._freed.wait()

    async def apart(self, work: Callable[[*_Arguments], _Result], *arguments: *_Arguments) -> _Result:
        """For heavy work. Once it has begun, it runs to its end even if the caller is cancelled."""
        await self.until_free()
        return await asyncio.shield(self.start_apart(work, *arguments))

    def start_apart(self, work: Callable[[*_Arguments], _Result], *arguments: *_Arguments) -> asyncio.Future[_Result]:
        """The room must be free, and the result must not be cancelled."""
        assert not self.is_busy
        self.is_busy, self._freed, self._outbox.held = True, asyncio.Event(), []
        done = asyncio.get_running_loop().run_in_executor(_threads, work, *arguments)
        done.add_done_callback(self._take_back)
        return done

    def _take_back(self, _: object) -> None:
        held, self._outbox.held, self.is_busy = self._outbox.held, None, False
        self._freed.set()
        for call in held or ():
            call()
        while self._put_off:
            self._put_off.popleft()()
