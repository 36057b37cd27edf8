"""Reports the progress of a long import or export to the user."""

from collections.abc import Callable

Progress = Callable[[str, int, int], None]
"""What is being done, how many are done, and of how many."""


def unwatched(activity: str, done: int, total: int) -> None:
    """Reports no progress, for when no one is watching."""
