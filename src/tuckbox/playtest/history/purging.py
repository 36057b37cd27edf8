"""Erases deleted tables for good, with the revisions and pictures that nothing needs any more."""

from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple

from msgspec import Struct

from tuckbox.faces.pictures.cache import TileCache
from tuckbox.game.revisions.revision import stored_revision
from tuckbox.playtest.history.usage import Usage
from tuckbox.store.contract import StoredRevision, StoreError, TableExtent
from tuckbox.store.opening import cache_folder
from tuckbox.store.pages import all_pages


class PurgeScope(Struct, rename="camel", forbid_unknown_fields=True):
    tables: list[str] | None = None
    """Deleted ones. None is all of them."""
    every_game: bool = True
    """Otherwise only the histories of those tables' games are thinned out."""
    histories: bool = False
    """A game that is left with no table and no named revision loses its whole history."""


class GoingRevisions(Struct):
    game: str
    numbers: list[int]


class Purge(Struct, rename="camel"):
    tables: list[str]
    revisions: list[GoingRevisions]
    pictures: int
    """With fonts."""
    bytes: int


class _Plan(NamedTuple):
    tables: list[TableExtent]
    revisions: dict[str, list[StoredRevision]]
    """By lineage."""
    blobs: dict[str, int]
    """With their sizes."""
    pictures: set[str]
    """Those of the blobs that are not known to be revisions."""
    titles: dict[str, str]
    table_sizes: dict[str, int]

    def summary(self) -> Purge:
        revisions = [
            GoingRevisions(self.titles[lineage], [each.number for each in going])
            for lineage, going in self.revisions.items()
            if going
        ]
        size = sum(self.blobs.values()) + sum(self.table_sizes[each.id] for each in self.tables)
        return Purge([each.id for each in self.tables], revisions, len(self.pictures & self.blobs.keys()), size)


def foresee(usage: Usage, scope: PurgeScope) -> Purge:
    """Changes nothing."""
    return _plan(usage, scope).summary()


def purge(usage: Usage, scope: PurgeScope) -> Purge:
    """Servers may go on playing and saving. One that is cut short is finished by the next."""
    store, plan, cache = usage.store, _plan(usage, scope), TileCache(cache_folder())
    # First, as it makes room on a full disk for the rest.
    cache.forget(plan.blobs)
    tables = [each for each in plan.tables if store.erase_table(each.id)]
    restored = {each.lineage for each in plan.tables if each not in tables}
    revisions = {}
    for lineage, going in plan.revisions.items():
        erased = [] if lineage in restored else store.erase_revisions(lineage, [each.number for each in going])
        revisions[lineage] = [each for each in going if each.number in erased]
    blobs = {digest: plan.blobs[digest] for digest in store.remove_blobs(plan.blobs, usage.in_use)}
    try:
        store.compact()
    except StoreError as error:
        unfinished = "Purge again to finish: until then, what was erased may still be in the store's files."
        raise type(error)(f"{error} {unfinished}") from None
    return plan._replace(tables=tables, revisions=revisions, blobs=blobs).summary()


def consequences(going: Purge) -> list[str]:
    """Gives what the user is told before they confirm."""
    said = []
    if count := len(going.tables):
        its = "its" if count == 1 else "their"
        said += [
            f"{_counted(count, 'deleted table')} will be erased, with {its} replay, chat and hidden cards.",
            f"{its.title()} results, notes and survey answers will leave the playtest report.",
            "Branches will stay, with their own copy of the cards, and count only the moves made since they branched.",
        ]
    for each in going.revisions:
        said.append(
            f"{each.game} will lose {'revision' if len(each.numbers) == 1 else 'revisions'} {_runs(each.numbers)}."
        )
    if going.revisions:
        said.append("No table that stays has played those. To keep one, first name it in the Studio or in the report.")
    if going.pictures:
        said.append(f"{_counted(going.pictures, 'stored picture')} that nothing else uses will be erased.")
    return said


def _plan(usage: Usage, scope: PurgeScope) -> _Plan:
    store = usage.store
    blobs, held, every = store.blob_sizes(), store.held(), store.extents()
    held |= usage.with_files({page.digest for page in all_pages(store)})
    going = [each for each in every if each.deleted_at and (scope.tables is None or each.id in scope.tables)]
    ids = {each.id for each in going}
    staying = [each for each in every if each.id not in ids]
    played_at_those = defaultdict[str, set[str]](set)
    for table in going:
        played_at_those[table.lineage].add(table.game)
        # Erasing is the way to be rid of a damaged table.
        with suppress(StoreError):
            played_at_those[table.lineage] |= usage.of_table(table).revisions

    kept = {digest for table in staying for digest in usage.of_table(table).revisions}
    with_tables, doubtful, revisions = {each.lineage for each in staying}, {}, {}
    for lineage in store.lineages():
        history = store.revisions(lineage)
        is_idle = lineage not in with_tables and not any(each.name or each.digest in held for each in history)
        if not (scope.every_game or lineage in played_at_those):
            kept |= {each.digest for each in history}
        elif is_idle and (scope.histories or {each.digest for each in history} <= played_at_those.get(lineage, set())):
            revisions[lineage] = history
        else:
            kept |= {each.digest for each in history if each.name or each is history[-1]}
            doubtful[lineage] = history
    needed = usage.with_files(kept) | held
    for lineage, history in doubtful.items():
        # One that has no picture of its own costs next to nothing, and may be a day's work.
        revisions[lineage] = [each for each in history if not usage.files_of(each.digest) <= needed]
        kept |= {each.digest for each in history if each not in revisions[lineage]}
    revisions = {lineage: each for lineage, each in revisions.items() if each}
    unused = {digest: size for digest, size in blobs.items() if digest not in needed and digest not in kept}
    bodies = {each.digest for history in revisions.values() for each in history}.union(*played_at_those.values())
    titles = {lineage: _title(usage, history[-1]) for lineage, history in revisions.items()}
    sizes = {each.id: store.table_size(each.id) for each in going}
    return _Plan(going, revisions, unused, unused.keys() - bodies, titles, sizes)


def _title(usage: Usage, revision: StoredRevision) -> str:
    with suppress(ValueError):
        return stored_revision(usage.store.blob(revision.digest) or b"").definition.file.name
    return "A game"


def _runs(numbers: Iterable[int]) -> str:
    runs: list[list[int]] = []
    for number in numbers:
        if runs and runs[-1][-1] == number - 1:
            runs[-1].append(number)
        else:
            runs.append([number])
    return ", ".join(f"{run[0]} to {run[-1]}" if len(run) > 2 else ", ".join(map(str, run)) for run in runs)


def _counted(count: int, thing: str) -> str:
    return f"{count:,} {thing}{'s' * (count != 1)}"
