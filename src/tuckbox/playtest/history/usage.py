"""Works out which blobs each stored table and revision needs, and so how much room each game and table takes."""

from collections import Counter, defaultdict
from contextlib import suppress
from typing import NamedTuple

from msgspec import DecodeError, Struct, json, msgpack

from tuckbox.room.ledger import Edition
from tuckbox.store.contract import FORMAT, Store, StoreError, TableExtent


class _Stored(Struct):
    digest: str


class _RevisionsFiles(Struct):
    """The part of a `Definition` that names other blobs. It is read a hundred times quicker than the whole."""

    art: dict[str, _Stored]
    fonts: list[_Stored] = []


class _EditionChange(Struct):
    """The part of an `Entry` or a `Snapshot` that names blobs."""

    edition: Edition | None = None


class TableUse(NamedTuple):
    entries: int
    size: int
    """Of its journal and snapshots."""
    revisions: frozenset[str]
    """The digests of all that it has ever had, as its replay shows them."""


class Sizes(NamedTuple):
    """In bytes."""

    tables: dict[str, int]
    """Each with the pictures that no other table has."""
    games: dict[str, int]
    """By lineage, each with its tables and its history."""


class Usage:
    """Every method may block, and raises `StoreError` rather than guess. What it has read is not read again."""

    def __init__(self, store: Store) -> None:
        self.store = store
        self._tables: dict[str, TableUse] = {}
        self._files: dict[str, frozenset[str]] = {}

    def of_table(self, table: TableExtent) -> TableUse:
        if table.format > FORMAT:
            raise StoreError(f"Table {table.id} was saved by a newer tuckbox. Update this one.")
        known = self._tables.get(table.id)
        if known is None or known.entries != table.entries:
            try:
                records = [
                    msgpack.decode(each, type=_EditionChange) for each in self.store.records_with(table.id, b"edition")
                ]
            except DecodeError:
                raise StoreError(f"Table {table.id} is damaged, so its pictures are not known. Delete it.") from None
            digests = frozenset({table.game, *(digest for each in records for digest in each.edition or ())})
            known = self._tables[table.id] = TableUse(table.entries, self.store.table_size(table.id), digests)
        return known

    def files_of(self, revision: str) -> frozenset[str]:
        """Gives the digests of its pictures and fonts."""
        if revision not in self._files:
            if (body := self.store.blob(revision)) is None:
                return frozenset()
            try:
                found = json.decode(body, type=_RevisionsFiles)
            except DecodeError:
                raise StoreError("A stored revision is damaged, so its pictures are not known.") from None
            self._files[revision] = frozenset(each.digest for each in (*found.art.values(), *found.fonts))
        return self._files[revision]

    def with_files(self, revisions: set[str] | frozenset[str]) -> set[str]:
        return set(revisions).union(*map(self.files_of, revisions))

    def in_use(self) -> set[str]:
        """Gives every blob that a table or a revision needs."""
        store = self.store
        played = {digest for table in store.extents() for digest in self.of_table(table).revisions}
        return self.with_files(played | {each.digest for game in store.lineages() for each in store.revisions(game)})

    def sizes(self) -> Sizes:
        """What is damaged is left out."""
        blobs, own, needs = self.store.blob_sizes(), Counter[str](), dict[str, set[str]]()
        games, of_games = Counter[str](), defaultdict[str, set[str]](set)
        for table in self.store.extents():
            with suppress(StoreError):
                use = self.of_table(table)
                own[table.id], needs[table.id] = use.size, self.with_files(use.revisions)
                games[table.lineage] += use.size
                of_games[table.lineage] |= needs[table.id]
        for lineage in self.store.lineages():
            with suppress(StoreError):
                of_games[lineage] |= self.with_files({each.digest for each in self.store.revisions(lineage)})
        users = Counter(digest for each in needs.values() for digest in each)
        for name, digests in needs.items():
            own[name] += sum(blobs.get(digest, 0) for digest in digests if users[digest] == 1)
        for lineage, digests in of_games.items():
            games[lineage] += sum(blobs.get(digest, 0) for digest in digests)
        return Sizes(dict(own), dict(games))
