"""Chooses which connection to close when a table has too many. It is never someone's only one."""

from collections import Counter
from collections.abc import Collection

from tuckbox.protocol.messages import Closed
from tuckbox.room.connection import Connection

MAX_CONNECTIONS_TO_A_TABLE, MAX_TABS, MAX_AT_THE_DOOR = 400, 16, 200

TOO_MANY_TABS = Closed(
    "tabs", f"One person can have a table open in {MAX_TABS} tabs, or fewer when it is crowded. This was your oldest."
)


def surplus_tab(connections: Collection[Connection]) -> Connection | None:
    """It is the oldest of whoever has the most."""
    tabs = Counter(each.person for each in connections if each.person)
    for person, most in tabs.most_common(1):
        if most > MAX_TABS or tabs.total() > MAX_CONNECTIONS_TO_A_TABLE:
            return next(each for each in connections if each.person == person)
    return None


def surplus_at_the_door(connections: Collection[Connection]) -> Connection | None:
    """It is the guest who has waited longest. A browser comes straight back, with what was typed still there."""
    waiting = [each for each in connections if each.knocking_as_host is not None]
    if len(waiting) <= MAX_AT_THE_DOOR:
        return None
    return min(waiting, key=lambda each: bool(each.knocking_as_host))
