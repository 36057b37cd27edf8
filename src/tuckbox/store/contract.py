"""What any store offers. It keeps bytes that it does not look into, and every method may block."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple, Protocol

FORMAT = 1
"""Of a table's game, snapshots and journal entries. Each table records the one it was written in."""


class StoreError(Exception):
    """The text is a sentence for whoever runs the server."""


class OvertakenError(StoreError):
    """Another server has added to a table since this one read it."""


class NewTable(NamedTuple):
    id: str
    title: str
    seats: int
    host_key: str
    game: bytes
    snapshot: bytes
    art: Mapping[str, Callable[[], bytes]]
    """A way to read each picture, by its digest. Those already stored are not read."""
    source: str = ""
    """Where its game came from."""


class Write(NamedTuple):
    table: str
    number: int
    entry: bytes
    snapshot: bytes | None
    """The whole table once this entry is in."""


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


class Store(Protocol):
    def owner_secret(self) -> str: ...

    def create(self, table: NewTable) -> None: ...

    def append(self, writes: Sequence[Write]) -> None:
        """All of them durably, or none. A number that its table has already is an `OvertakenError`."""

    def load(self, table: str) -> StoredTable | None:
        """None also for one that is deleted."""

    def tables(self, deleted: bool = False) -> list[TableSummary]:
        """The most recently played first."""

    def set_deleted(self, table: str, deleted: bool) -> bool:
        """It is only put aside. Returns whether there is such a table."""

    def source(self, table: str) -> str: ...

    def set_source(self, table: str, source: str) -> None: ...

    def art(self, digest: str) -> bytes | None: ...

    def close(self) -> None: ...
