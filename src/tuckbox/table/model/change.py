"""A `Change` is the outcome of one action. One type serves rollback, undo, the journal, patches and the log."""

from msgspec import Struct

from tuckbox.table.model.events import Event
from tuckbox.table.model.records import Record


class Sighting(Struct, array_like=True, frozen=True):
    """An action let seats see faces that they did not know."""

    seats: tuple[int, ...]
    looked_at: tuple[int, ...] = ()
    """The stamps of cards that were looked at where they lay. Undoing what put them there would hide them again."""


class Change(Struct, array_like=True, frozen=True):
    actor: int
    """The seat that acted, or 0 for the host or the setup."""
    edits: tuple[tuple[Record | None, Record | None], ...]
    """Each record before and after. None is one that does not exist."""
    events: tuple[Event, ...] = ()
    mixed: tuple[int, ...] = ()
    """Cards that nobody could keep track of."""
    sighting: Sighting | None = None
