"""A workplace is what a job has in its worker process: a folder, the store, and a way to tell of its progress."""

import tempfile
import time
from collections.abc import Callable
from contextlib import ExitStack
from functools import cached_property
from pathlib import Path
from typing import Any

from tuckbox.game.text.progress import reporting_to
from tuckbox.store.contract import Store
from tuckbox.store.opening import open_store
from tuckbox.workers import send_news

_SECONDS_BETWEEN_NEWS = 0.1


class Workplace:
    def __init__(self, folder: Path, store_address: str, closing: ExitStack) -> None:
        self.folder = folder
        self._store_address, self._closing = store_address, closing
        self._told = "", 0.0

    @cached_property
    def store(self) -> Store:
        store = open_store(self._store_address, must_exist=True)
        self._closing.callback(store.close)
        return store

    def progress(self, activity: str, done: int = 0, total: int = 0) -> None:
        if activity != self._told[0] or time.monotonic() > self._told[1] + _SECONDS_BETWEEN_NEWS:
            self._told = activity, time.monotonic()
            send_news(activity, done, total)


def at_a_workplace(folder: Path, store_address: str, work: Callable[..., Any], *arguments: object) -> Any:
    """Temporary files go into the job's folder too, as a worker that is cancelled cannot remove them."""
    usual, tempfile.tempdir = tempfile.tempdir, str(folder)
    try:
        with ExitStack() as closing:
            place = Workplace(folder, store_address, closing)
            with reporting_to(place.progress):
                return work(place, *arguments)
    finally:
        tempfile.tempdir = usual
