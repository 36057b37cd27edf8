"""The outcome of one action. One type serves rollback, undo, the journal, patches and the log."""

from typing import Literal

from msgspec import Struct

from tuckbox.table.records import OPEN_TABLE, Record

Verb = Literal[
    "slid", "moved", "grouped", "flipped", "turned", "exhausted", "readied", "locked", "unlocked", "adjusted",
    "copied", "added", "annotated", "trashed", "boxed", "restored", "emptied",
    "drew", "dealt", "tookOut", "shuffled", "cut", "split", "turnedOver", "released", "bowled",
    "changed", "rolled", "counted", "started", "paused", "reset", "pressed", "wrote", "rang", "marked",
    "attached", "brought",
    "peeked", "showed", "searched", "lookedAtTop", "picked", "reordered",
    "shuffledBack", "turnedBack", "recalled", "sorted", "tookBlind", "passed",
    "addedSpace", "movedSpace", "trashedSpace", "restoredSpace", "seated", "setUp", "undid", "redid",
    "styledSpace", "exposed", "styledTable", "resized", "revised", "rewound", "sighted",
]  # fmt: skip


class Event(Struct, array_like=True, frozen=True):
    """What was meant, which the records alone do not say."""

    verb: Verb
    pieces: tuple[int, ...] = ()
    source: int = OPEN_TABLE
    target: int = OPEN_TABLE
    count: int = 0
    seats: tuple[int, ...] = ()
    heard_by: tuple[int, ...] | None = None
    """The seats that may learn it happened. None is everyone."""
    of: Verb | None = None
    """What an undo or redo was of, or how a face came to be sighted."""
    revealed: bool = False
    """An undo took back something that had shown a hidden face or a roll."""
    name: str = ""
    """Of the space, spot or set concerned, where no record need be left to say."""
    automatic: bool = False
    """The table did it, by a sequence."""
    after_mixing: bool = False
    before_mixing: bool = False
    """Cards were mixed earlier, or later, in the action. How one of those looked on that side says nothing of this."""
    host: int = 0
    """The card that the pieces were attached to."""
    seen_since: bool = False
    """An undo took back something that showed nothing itself, but came before a hidden face was seen."""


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
