"""One thread that watches the files of every game in play."""

import asyncio
import logging
import threading
import time
from collections.abc import Callable

from tuckbox.studio.library.watching import Reading, Watch

_SHORTEST_PAUSE = 0.075
_IDLE_SHARE = 20
"""With very many files it looks less often, so that it never takes more than a twentieth of a core."""

_logger = logging.getLogger("tuckbox")


class Watcher:
    def __init__(self, heard: Callable[[str, Reading], None]) -> None:
        """`heard` runs on the event loop, and is given the source that was read."""
        self.watches: dict[str, Watch] = {}
        self._heard, self._loop, self._closed = heard, asyncio.get_running_loop(), threading.Event()
        threading.Thread(target=self._run, name="watcher", daemon=True).start()

    def close(self) -> None:
        self._closed.set()

    def _run(self) -> None:
        pause = _SHORTEST_PAUSE
        while not self._closed.wait(pause):
            looking = 0.0
            for source, watch in list(self.watches.items()):
                started = time.thread_time()
                if not self._look(source, watch):
                    looking += time.thread_time() - started
            pause = max(_SHORTEST_PAUSE, _IDLE_SHARE * looking)

    def _look(self, source: str, watch: Watch) -> bool:
        """Whether there was more to do than look."""
        try:
            reading = watch.look(time.monotonic())
        except Exception:
            _logger.exception("A game's files could not be read.")
            reading = Reading(problems=("tuckbox failed to read the game's files. Its terminal has the details.",))
        if reading and not self._closed.is_set():
            self._loop.call_soon_threadsafe(self._heard, source, reading)
        return reading is not None or watch.is_settling
