"""Watches the files of every game in play, on one thread."""

import asyncio
import logging
import threading
import time
from collections.abc import Callable
from pathlib import Path

import watchfiles

from tuckbox.studio.library.watching import Reading, Watch

_SETTLING_PAUSE = 0.075
_WITHOUT_NOTICE = 1.0
"""Seconds between looks when the system reports nothing, as on a network drive or in some containers."""

_logger = logging.getLogger("tuckbox")


class Watcher:
    def __init__(self, heard: Callable[[str, Reading], None]) -> None:
        """`heard` runs on the event loop, and is given the source that was read."""
        self.watches: dict[str, Watch] = {}
        self.wake = threading.Event()
        """Set it after adding a watch, or asking one to read again."""
        self._heard, self._loop, self._closed = heard, asyncio.get_running_loop(), threading.Event()
        self._thread = threading.Thread(target=self._run, name="watcher", daemon=True)
        self._thread.start()

    def close(self) -> None:
        """Python can crash if it exits while a thread is inside watchfiles."""
        self._closed.set()
        self.wake.set()
        self._thread.join(_WITHOUT_NOTICE)

    def _run(self) -> None:
        while True:
            self.wake.clear()
            folders = self._look_until_settled()
            if self._closed.is_set():
                return
            try:
                for _ in watchfiles.watch(
                    *folders, watch_filter=None, recursive=False, stop_event=self.wake, debounce=50, step=25,
                    rust_timeout=int(1000 * _WITHOUT_NOTICE), yield_on_timeout=True,
                ):  # fmt: skip
                    if self._look_until_settled() != folders:
                        break
            except (OSError, RuntimeError):
                # A folder has just gone, or the system will watch no more.
                self.wake.wait(_WITHOUT_NOTICE)

    def _look_until_settled(self) -> set[Path]:
        """Returns the folders to watch."""
        while sum(self._look(*each) for each in list(self.watches.items())) and not self._closed.wait(_SETTLING_PAUSE):
            pass
        return {folder for watch in list(self.watches.values()) for folder in watch.folders()}

    def _look(self, source: str, watch: Watch) -> bool:
        """Returns whether to look again soon."""
        try:
            reading = watch.look(time.monotonic())
        except Exception:
            _logger.exception("A game's files could not be read.")
            reading = Reading(problems=("tuckbox failed to read the game's files. Its terminal has the details.",))
        if reading and not self._closed.is_set():
            self._loop.call_soon_threadsafe(self._heard, source, reading)
        return watch.is_settling
