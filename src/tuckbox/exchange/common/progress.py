"""Telling the user how long work is getting on."""

from collections.abc import Callable

Progress = Callable[[str, int, int], None]
"""What is being done, how many are done, and of how many."""


def unwatched(activity: str, done: int, total: int) -> None:
    """For when no one is shown."""
