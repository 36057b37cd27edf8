"""Limits one connection's requests per second."""

import time

_SECONDS_OF_BURST = 4


class RateLimit:
    def __init__(self, rate: int) -> None:
        """Limits one connection's requests per second. 0 means no limit."""
        self._gap, self._paid_until = 1 / rate if rate else 0.0, 0.0

    def allows(self) -> bool:
        now = time.monotonic()
        if self._paid_until - now > _SECONDS_OF_BURST:
            return False
        self._paid_until = max(self._paid_until, now) + self._gap
        return True
