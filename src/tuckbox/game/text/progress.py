"""Lets work deep inside loading or storing a game say how far it is, to whoever started it."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

_listeners: ContextVar[list[Callable[[str, int, int], None]]] = ContextVar("listeners")


@contextmanager
def reporting_to(listener: Callable[[str, int, int], None]) -> Iterator[None]:
    token = _listeners.set(listeners := [listener])
    try:
        yield
    finally:
        # A task that was started in the block has a copy of the context, and may go on.
        listeners.clear()
        _listeners.reset(token)


def report_progress(activity: str, done: int, total: int) -> None:
    for listener in _listeners.get([]):
        listener(activity, done, total)
