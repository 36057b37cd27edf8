"""Applies the changes in a game's files to its tables, or holds them as a draft for the host."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import ExitStack, asynccontextmanager
from dataclasses import dataclass
from itertools import islice
from random import Random

from msgspec.structs import replace

from tuckbox.game.content.definition import LoadedGame
from tuckbox.game.loading.configurations import configured
from tuckbox.game.loading.lineage import pictures_and_fonts
from tuckbox.game.revisions.changes import changes_for_the_next_game, changes_in_words
from tuckbox.game.revisions.revision import Revision
from tuckbox.game.revisions.slips import new_warnings, slips_between
from tuckbox.game.text.characters import storable
from tuckbox.game.text.problems import GameError, Problem
from tuckbox.protocol.messages import Changes
from tuckbox.room.replace_table import CannotReplace, Update, revise, takes_cards_from_hands, update_from
from tuckbox.server.http.errors import in_prose
from tuckbox.server.live.keeping_fresh import keep_fresh
from tuckbox.server.live.live_room import LiveRoom
from tuckbox.server.live.watcher import Watcher
from tuckbox.store.contract import Store, StoredRevision, StoreError
from tuckbox.store.identity import lineage_of
from tuckbox.store.opening import data_folder
from tuckbox.studio.library.sources import path_of
from tuckbox.studio.library.watching import GONE, Reading, Watch

_MOST_LINES = 200
_MOST_DOUBTS = 10
_FROM_HANDS = "It would take cards out of players' hands."
_HELD = "You are holding changes back."
_SINCE_LAST_PLAYED = "The game's files have changed since this table was last played."

_logger = logging.getLogger("tuckbox")


@dataclass(frozen=True)
class _Prepared:
    """An update whose files are all in the store."""

    update: Update
    lines: tuple[str, ...]
    noted: StoredRevision
    slips: tuple[str, ...]


@dataclass(eq=False)
class _Follower:
    room: LiveRoom
    source: str
    lineage: str
    shown: Changes
    only_offer: bool
    """It has been reopened, and keeps the revision that it was played under until the next save."""
    warnings: tuple[Problem, ...] | None
    """Those of the files that it plays, once they have been read."""
    draft: Reading | None = None
    awaits_a_correction: bool = False


class Updates:
    def __init__(self, store: Store, random: Random, all_written: Callable[[], Awaitable[None]]) -> None:
        self._store, self._random, self._all_written = store, random, all_written
        self._watcher = Watcher(self._heard)
        self._followers: dict[LiveRoom, _Follower] = {}
        self._latest: dict[str, Reading] = {}
        self._turn = asyncio.Lock()
        self._tasks = {asyncio.create_task(keep_fresh(self._watcher.watches.keys, self.tell_of_links))}

    async def follow(self, room: LiveRoom, source: str, lineage: str, game: LoadedGame | None) -> None:
        """`game` is what a new table was made from."""
        self.forget(room)
        noted = await asyncio.to_thread(self._noted, lineage, room.ledger.published)
        folder = path_of(source).parent if source else None
        is_a_copy = folder is not None and folder.is_relative_to(data_folder().resolve())
        shown = Changes(folder=storable(str(folder or "")), is_a_copy=is_a_copy)
        warnings = game.warnings if game else None
        follower = self._followers[room] = _Follower(room, source, lineage, shown, game is None, warnings)
        room.on_next_game = lambda: self._show(follower, applied=())
        self._show(follower, noted)
        if source and source not in self._watcher.watches:
            self._watcher.watches[source] = await asyncio.to_thread(Watch, source, game)
        elif game is None and source in self._latest:
            self._start(self._latest[source], [follower])
        elif game is None and source:
            self._watcher.watches[source].read_again()
        self._watcher.wake.set()

    def forget(self, room: LiveRoom) -> None:
        follower = self._followers.pop(room, None)
        if follower and all(other.source != follower.source for other in self._followers.values()):
            self._watcher.watches.pop(follower.source, None)
            self._latest.pop(follower.source, None)

    async def publish(self, room: LiveRoom) -> None:
        """The draft, if there is one."""
        async with self._holding() as held, self._turn:
            if (follower := self._followers.get(room)) and follower.draft:
                await self._offer(follower, follower.draft, {}, held, is_wanted=True)

    async def correcting(self, room: LiveRoom, write: Callable[[], bool]) -> None:
        """`write` says whether it changed a file. That is not held back from this table, unless a draft already is."""
        async with self._turn:
            if await asyncio.to_thread(write) and (follower := self._followers.get(room)):
                follower.awaits_a_correction = follower.draft is None

    def tell_of_links(self, source: str, problems: tuple[str, ...]) -> None:
        for follower in (each for each in self._followers.values() if each.source == source):
            if follower.shown.link_problems != (shown := tuple(map(in_prose, problems))):
                self._show(follower, link_problems=shown)

    def has_lost_its_files(self, room: LiveRoom) -> bool:
        return room in self._followers and GONE in self._followers[room].shown.problems

    def source(self, room: LiveRoom) -> str:
        return self._followers[room].source

    def lineage(self, room: LiveRoom) -> str:
        return self._followers[room].lineage

    async def name(self, lineage: str, revision: str, name: str) -> None:
        await asyncio.to_thread(self._store.name_revision, lineage, revision, name)
        noted = {each.id: each for each in await asyncio.to_thread(self._store.revisions, lineage)}
        for follower in self._followers.values():
            if follower.lineage == lineage and follower.room.ledger.published.id == revision:
                self._show(follower, noted[revision])

    def close(self) -> None:
        self._watcher.close()
        for task in self._tasks:
            task.cancel()

    def _heard(self, source: str, reading: Reading) -> None:
        followers = [each for each in self._followers.values() if each.source == source]
        if followers:
            self._latest[source] = reading
            self._start(reading, sorted(followers, key=lambda each: not each.room.present))

    def _start(self, reading: Reading, followers: list[_Follower]) -> None:
        task = asyncio.create_task(self._spread(reading, followers))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def _spread(self, reading: Reading, followers: list[_Follower]) -> None:
        async with self._holding() as held, self._turn:
            prepared: dict[str, _Prepared] = {}
            for follower in followers:
                await self._offer(follower, reading, prepared, held, is_wanted=False)

    @asynccontextmanager
    async def _holding(self) -> AsyncIterator[ExitStack]:
        """For the holds on what was stored for an update. They last until each journal shows that it is in use."""
        held = ExitStack()
        try:
            yield held
            await self._all_written()
        finally:
            await asyncio.to_thread(held.close)

    async def _offer(
        self, follower: _Follower, reading: Reading, prepared: dict[str, _Prepared], held: ExitStack, is_wanted: bool
    ) -> None:
        is_wanted = is_wanted or (follower.awaits_a_correction and not reading.doubt)
        follower.awaits_a_correction = False
        reopened = _SINCE_LAST_PLAYED if follower.only_offer else ""
        follower.only_offer, follower.draft, ledger = False, None, follower.room.ledger
        problems = reading.problems
        try:
            # Play again, or a rewind, may come between preparing and applying.
            await follower.room.until_free()
            while not problems and ledger.in_play.digest not in prepared:
                before = ledger.in_play
                prepared[before.digest] = await asyncio.to_thread(self._prepare, before, reading, held)
                await follower.room.until_free()
            if not problems and follower.room in self._followers:
                ready = prepared[ledger.in_play.digest]
                why_wait = reading.doubt or (_HELD if ledger.membership.holds_changes else reopened)
                await follower.room.apart(self._take, follower, reading, ready, None if is_wanted else why_wait)
        except (GameError, StoreError, CannotReplace) as error:
            problems = tuple(str(error).splitlines())
        except Exception:
            _logger.exception("A change to a game could not be brought to its table.")
            problems = ("tuckbox failed to bring this change to the table. Its terminal has the details.",)
        if problems:
            self._show(follower, problems=tuple(map(in_prose, problems)), draft=(), why_draft=())

    def _take(self, follower: _Follower, reading: Reading, ready: _Prepared, why_wait: str | None) -> None:
        """On the room's thread. With None for `why_wait`, the host wants it whatever the doubts."""
        room, update = follower.room, ready.update
        doubts = [] if why_wait is None else _doubts(follower, reading, ready, why_wait)
        is_the_same = update.published.id == room.ledger.published.id
        if reading.game and (is_the_same or not doubts):
            follower.warnings = reading.game.warnings
        if is_the_same:
            self._show(follower, problems=(), draft=(), why_draft=())
        elif doubts:
            if _FROM_HANDS in doubts:
                # The host has learned something of the hands by it.
                room.announce("A change to the game waits for the host, as it would take cards out of hands.")
            later = changes_for_the_next_game(update.in_play.definition, update.published.definition)
            lines = (*ready.lines, *(f"{line} (on Play again)" for line in later)) or ("The order of rows",)
            follower.draft = reading
            self._show(follower, problems=(), draft=lines, why_draft=tuple(map(in_prose, doubts)))
        else:
            room.replaced(revise(room.ledger, update, self._random))
            self._show(follower, ready.noted, applied=ready.lines, problems=(), draft=(), why_draft=())

    def _prepare(self, before: Revision, reading: Reading, held: ExitStack) -> _Prepared:
        game, published = reading.game, reading.revision
        assert game and published
        if saved := before.definition.configuration:
            published = Revision(configured(game, saved.name).definition)
        update = update_from(before, published)
        revisions = {each.digest: each for each in (before, update.in_play, published)}
        blobs = pictures_and_fonts(game) | {digest: each.read for digest, each in revisions.items()}
        lines = changes_in_words(before.definition, update.in_play.definition)
        more = [f"And {len(lines) - _MOST_LINES:,} more"] * (len(lines) > _MOST_LINES)
        slips = tuple(islice(slips_between(before.definition, published.definition), _MOST_DOUBTS))
        lineage = lineage_of(self._store, game)
        held.enter_context(self._store.holding(blobs))
        with self._store.adding(blobs):
            noted = self._noted(lineage, published)
        return _Prepared(update, (*lines[:_MOST_LINES], *more), noted, slips)

    def _noted(self, lineage: str, revision: Revision) -> StoredRevision:
        return self._store.note_revision(lineage, revision.id, revision.digest)

    def _show(self, follower: _Follower, noted: StoredRevision | None = None, **changed: object) -> None:
        follower.room.when_free(self._show_now, follower, noted, changed)

    def _show_now(self, follower: _Follower, noted: StoredRevision | None, changed: dict[str, object]) -> None:
        if noted:
            changed |= {"revision": noted.label, "revision_number": noted.number, "revision_name": noted.name}
        ledger = follower.room.ledger
        later = changes_for_the_next_game(ledger.in_play.definition, ledger.published.definition)
        follower.shown = replace(follower.shown, later=tuple(later), **changed)
        follower.room.tell_hosts(follower.shown)


def _doubts(follower: _Follower, reading: Reading, ready: _Prepared, why_wait: str) -> list[str]:
    """Why a save should wait as a draft. Hands are looked at last, and only for a save that would be taken."""
    known, now = follower.warnings, reading.game.warnings if reading.game else ()
    warnings = [] if known is None else new_warnings(known, now)[:_MOST_DOUBTS]
    doubts = [*filter(None, [why_wait]), *(f"A new warning: {each}" for each in warnings), *ready.slips]
    return doubts or [_FROM_HANDS] * takes_cards_from_hands(follower.room.ledger, ready.update)
