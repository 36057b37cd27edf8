"""An allowance limits how much of one thing a table's guests may use over time."""

from collections.abc import Callable, Container
from math import inf

Clock = Callable[[], float]
"""It gives seconds."""

_GUESTS_AT_FULL_USE = 3
_RESERVE = 0.1


class Bucket:
    """It holds `burst`, and refills at `per_second`. What is spent beyond that is owed."""

    def __init__(self, burst: float, per_second: float, clock: Clock) -> None:
        self._burst, self._per_second, self._clock = burst, per_second, clock
        self._full_at = -inf

    def wait(self, amount: float) -> float:
        """Gives the seconds until it holds so much."""
        if amount > self._burst:
            return inf
        return max(self._full_at - self._clock() - (self._burst - amount) / self._per_second, 0)

    def spend(self, amount: float) -> None:
        self._full_at = max(self._full_at, self._clock()) + amount / self._per_second


class Allowance:
    """Each guest has a bucket, and also draws on one that all share, so that coming back under new names gains little.

    When others have emptied the shared one, a guest lives on a small reserve. A newcomer's reserve starts empty.
    """

    def __init__(self, burst: float, per_second: float, clock: Clock) -> None:
        self._burst, self._per_second, self._clock = burst, per_second, clock
        self._shared = self._bucket(_GUESTS_AT_FULL_USE)
        self._guests: dict[int, tuple[Bucket, Bucket]] = {}

    def wait(self, person: int, amount: float) -> float:
        own, reserve = self._buckets(person)
        shared = self._shared.wait(amount)
        return max(own.wait(amount), shared and min(shared, reserve.wait(amount)))

    def spend(self, person: int, amount: float) -> None:
        own, reserve = self._buckets(person)
        own.spend(amount)
        shared = self._shared.wait(amount)
        (reserve if shared and reserve.wait(amount) < shared else self._shared).spend(amount)

    def add_newcomer(self, person: int, known: Container[int]) -> None:
        self._guests = {guest: buckets for guest, buckets in self._guests.items() if guest in known}
        self._buckets(person)[1].spend(self._burst * _RESERVE)

    def _buckets(self, person: int) -> tuple[Bucket, Bucket]:
        if person not in self._guests:
            self._guests[person] = self._bucket(1), self._bucket(_RESERVE)
        return self._guests[person]

    def _bucket(self, share: float) -> Bucket:
        return Bucket(self._burst * share, self._per_second * share, self._clock)
