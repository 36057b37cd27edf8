"""Renews this server's leases on its tables, from a thread that other work cannot block."""

import asyncio
import logging
import threading
import time
from collections.abc import Callable

from tuckbox.store.contract import LEASE_SECONDS, Store, StoreError

_BETWEEN_RENEWALS = 0.4

_logger = logging.getLogger("tuckbox")


class Leases:
    def __init__(self, store: Store, wanted: Callable[[list[str]], None], lapsed: Callable[[], None]) -> None:
        """Both callbacks run on the event loop."""
        self.are_held = True
        self._store, self._wanted, self._lapsed = store, wanted, lapsed
        self._loop, self._closed = asyncio.get_running_loop(), threading.Event()
        self._thread = threading.Thread(target=self._run, name="leases", daemon=True)
        self._renewed_at = time.monotonic()
        if store.is_shared:
            self._thread.start()

    def check(self) -> None:
        """A renewal that hangs cannot say that time has run out, so the event loop asks too."""
        if self._store.is_shared and self.are_held and time.monotonic() - self._renewed_at > LEASE_SECONDS:
            self.are_held = False
            self._lapsed()

    async def close(self) -> None:
        self._closed.set()
        if self._thread.is_alive():
            await asyncio.to_thread(self._thread.join, LEASE_SECONDS)

    def _run(self) -> None:
        was_failing = False
        while not self._closed.wait(_BETWEEN_RENEWALS):
            asked_at = time.monotonic()
            try:
                wanted = self._store.renew()
            except StoreError as error:
                if not was_failing:
                    _logger.error("The tables' leases cannot be renewed. %s", error, extra={"event": "store_down"})
                was_failing = True
                continue
            was_failing, self._renewed_at, self.are_held = False, asked_at, True
            if wanted is None:
                self._loop.call_soon_threadsafe(self._lapsed)
            elif wanted:
                self._loop.call_soon_threadsafe(self._wanted, wanted)
