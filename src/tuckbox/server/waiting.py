"""Sockets that are not yet at a table. They time out, and only ever push out one another."""

import asyncio

from tuckbox.server.line import Line

MAX_WAITING = 1_000
SECONDS_FOR_HELLO, SECONDS_AT_THE_DOOR = 10, 600


class Waiting:
    def __init__(self, seconds: float) -> None:
        self._seconds = seconds
        self._deadlines: dict[Line, asyncio.TimerHandle] = {}

    def __len__(self) -> int:
        return len(self._deadlines)

    def add(self, line: Line) -> None:
        """Adding it again gains it no time."""
        if line in self._deadlines:
            return
        self._deadlines[line] = asyncio.get_running_loop().call_later(self._seconds, self._cut_off, line)
        if len(self._deadlines) > MAX_WAITING:
            self._cut_off(next(iter(self._deadlines)))

    def discard(self, line: Line) -> None:
        if deadline := self._deadlines.pop(line, None):
            deadline.cancel()

    def _cut_off(self, line: Line) -> None:
        """It does not wait for the other side to agree."""
        self.discard(line)
        line.close()
        line.socket.abort()
