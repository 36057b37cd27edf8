"""Defines what every store offers. A store keeps bytes without reading them, and every method may block."""

import errno
from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import AbstractContextManager
from typing import Literal, NamedTuple, Protocol

FORMAT = 1
"""Of a table's game, snapshots and journal entries. Each table records the one it was written in."""

LEASE_SECONDS = 4

NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
MAKE_ROOM = "Make room on it. With 10 MB free, you can erase tables in the lobby or with `tuckbox purge`."

Blobs = Mapping[str, Callable[[], bytes]]
"""A way to read each picture, font or revision, by its digest. Those already stored are not read.

One that has a `len` is refused before anything is written, if they are known not to fit.
"""

FactKind = Literal["caption", "left out", "home", "page", "cover", "blind", "looked", "webhook", "personal links"]


class StoreError(Exception):
    """The text is a sentence for whoever runs the server."""


class OvertakenError(StoreError):
    """Another server has taken a table over."""


class FullError(StoreError):
    """There is no room on its disk, for now."""


class BusyError(StoreError):
    """Another program has it locked, or has taken all its connections. Nothing was written."""


class UnreachableError(StoreError):
    """The database does not answer. What was being written may or may not have been kept."""


def in_units(size: int) -> str:
    for unit, name in ((10**9, "GB"), (10**6, "MB")):
        if size >= unit:
            return f"{size / unit:,.1f} {name}"
    return f"{-(-size // 1000)} kB"


class NewTable(NamedTuple):
    id: str
    title: str
    seats: int
    host_key: str
    game: bytes
    snapshot: bytes
    blobs: Blobs
    source: str = ""
    """Where its game came from."""
    lineage: str = ""
    """The same for all tables of one game, whatever its revision."""
    is_recorded: bool = False
    """It was played in a program, and is kept only for the report."""


class JournalWrite(NamedTuple):
    table: str
    number: int
    entry: bytes
    snapshot: bytes | None
    """The whole table once this entry is in. Earlier ones stay, so that a replay can start near any moment."""
    epoch: int = 0
    """From the writer's claim, or 0 for a table that has never been claimed."""
    at: float = 0
    """In Unix seconds, on the table's own clock. 0 is now."""


class StoredTable(NamedTuple):
    game: bytes
    snapshot: bytes
    entries: list[bytes]
    """Those after the snapshot, in order."""


class TableSummary(NamedTuple):
    id: str
    title: str
    seats: int
    """When it was set up."""
    host_key: str
    played_at: float
    deleted_at: float | None = None
    created_at: float = 0
    is_recorded: bool = False
    lineage: str = ""
    entries: int = 0


class TableExtent(NamedTuple):
    id: str
    lineage: str
    format: int
    game: str
    """The digest of the revision that it began with."""
    deleted_at: float | None
    entries: int


class TableKeys(NamedTuple):
    host: str
    owner: str
    editor: str
    """The key of the editor who started the table, for as long as that key is good. Otherwise it is empty."""


class Written(NamedTuple):
    number: int
    at: float
    """In Unix seconds."""
    entry: bytes


class StoredRevision(NamedTuple):
    number: int
    """From 1, in the order in which its game's revisions were first met."""
    id: str
    digest: str
    name: str
    created_at: float

    @property
    def label(self) -> str:
        return f"{self.number} ({self.name})" if self.name else str(self.number)


class Store(Protocol):
    is_shared: bool
    """Whether other machines use it, so that claims must be renewed."""
    address: str
    """Another process can open it by this, which may hold a password."""

    def owner_secret(self) -> str: ...

    def renew_owner_secret(self) -> str:
        """The old one could hand out every host's and editor's link and publish any game, so those end with it."""

    def editor_keys(self) -> dict[str, str]:
        """By the lineage of their games."""

    def renew_editor_key(self, lineage: str) -> None:
        """Make one, after withdrawing any that the game has."""

    def withdraw_editor_key(self, lineage: str) -> None:
        """The tables that were started with it get new host keys."""

    def set_editor_of(self, table: str, key: str) -> None: ...

    def table_keys(self, table: str) -> TableKeys | None: ...

    def renew_host_key(self, table: str, old: str | None = None) -> str | None:
        """Returns the new one. None if there is no such table, or if `old` is given and is no longer its key."""

    def last_renewal(self) -> str:
        """A mark that changes after any host key has."""

    def create(self, table: NewTable) -> None: ...

    def claim(self, table: str) -> int | None:
        """Become the table's one writer, and get the epoch to write under. From then on every earlier one is refused.

        None if another server has it. That one is asked to let go, so try again in a moment.
        """

    def release(self, table: str) -> None: ...

    def renew(self) -> list[str] | None:
        """Keep all claims for `LEASE_SECONDS` more, and learn which tables to release. None if all have expired."""

    def append(self, writes: Sequence[JournalWrite]) -> None:
        """All of them durably, or none. An old epoch, or a number that is taken, is an `OvertakenError`."""

    def load(self, table: str, number: int | None = None, even_if_deleted: bool = False) -> StoredTable | None:
        """As it was after that entry, or else as it is."""

    def journal(self, table: str, after: int = -1) -> list[Written]:
        """In order. Number 0 stands for the table's beginning, and its entry is empty."""

    def tables(self, deleted: bool | None = False, lineage: str | None = None) -> list[TableSummary]:
        """The most recently played first, and with None deleted or not. Recorded ones are listed only by lineage."""

    def set_deleted(self, table: str, deleted: bool) -> bool:
        """It is only put aside. Returns whether there is such a table."""

    def source(self, table: str) -> tuple[str, str]:
        """With its lineage."""

    def set_source(self, table: str, source: str, lineage: str) -> None: ...

    def holding(self, digests: Collection[str]) -> AbstractContextManager[None]:
        """No purge removes these blobs during the block, in which to store whatever uses them."""

    def adding(self, blobs: Blobs) -> AbstractContextManager[None]:
        """Stores blobs that are held. The block ends by writing their user. If it fails, they are taken back."""

    def keep(self, blobs: Blobs) -> None:
        """Stores them, and holds them for an hour."""

    def blob(self, digest: str) -> bytes | None: ...

    def note_revision(self, lineage: str, revision: str, digest: str) -> StoredRevision:
        """One that is known already keeps its number and name."""

    def revisions(self, lineage: str) -> list[StoredRevision]: ...

    def name_revision(self, lineage: str, revision: str, name: str) -> None: ...

    def lineages_with(self, revision: str) -> list[str]: ...

    def facts(self, kind: FactKind) -> dict[str, str]:
        """Small texts about tables or games, by their ids."""

    def fact(self, kind: FactKind, about: str) -> str:
        """Empty if there is none."""

    def set_fact(self, kind: FactKind, about: str, text: str | None) -> None:
        """None removes it."""

    def size(self) -> int:
        """The bytes that it takes on its disk."""

    def has_room(self) -> bool:
        """False from when the disk is found full until it takes a write again."""

    def extents(self) -> list[TableExtent]:
        """Of every table, deleted and recorded ones too."""

    def table_size(self, table: str) -> int:
        """The bytes of its journal and snapshots."""

    def records_with(self, table: str, part: bytes) -> list[bytes]:
        """Its first snapshot, and the entries that have these bytes in them."""

    def blob_sizes(self) -> dict[str, int]: ...

    def lineages(self) -> list[str]:
        """Those that have revisions."""

    def held(self) -> set[str]: ...

    def erase_table(self, table: str) -> bool:
        """Only if it is deleted. Returns whether it was."""

    def erase_revisions(self, lineage: str, numbers: Collection[int]) -> list[int]:
        """Only those that have no name, which it returns. No later revision gets one of their numbers."""

    def remove_blobs(self, digests: Collection[str], in_use: Callable[[], Collection[str]]) -> set[str]:
        """Those that are not held, nor in use when it asks. Returns them."""

    def compact(self) -> None:
        """Gives free space back to the disk, and leaves no trace of the tables that were erased."""

    def close(self) -> None: ...
