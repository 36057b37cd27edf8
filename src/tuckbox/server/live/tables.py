"""Manages the server's tables. Each is stored before anyone is told, opened on a visit, and closed when idle."""

import asyncio
import logging
import os
import time
from collections.abc import Awaitable
from contextlib import suppress
from dataclasses import dataclass, field
from random import SystemRandom
from typing import NamedTuple

from msgspec.structs import replace

from tuckbox.faces.pictures.cache import TileCache
from tuckbox.game.content.definition import LoadedGame
from tuckbox.game.loading.lineage import pictures_and_fonts
from tuckbox.room.bulletins import Invitation
from tuckbox.room.ledger import Ledger, new_key
from tuckbox.room.limits import Limits
from tuckbox.room.membership import Blind
from tuckbox.server.http.site import Site
from tuckbox.server.live.host_keys import HostKeys
from tuckbox.server.live.leases import Leases
from tuckbox.server.live.live_room import LiveRoom
from tuckbox.server.live.screen_art import GameArt, ScreenArt
from tuckbox.server.live.tunnel import Tunnel
from tuckbox.server.live.updates import Updates
from tuckbox.server.live.waiting import SECONDS_AT_THE_DOOR, SECONDS_FOR_HELLO, Waiting
from tuckbox.server.live.webhooks import NewsWatch, Webhooks
from tuckbox.store.clock import going_on_from
from tuckbox.store.committer import Committer, TableJournal
from tuckbox.store.contract import (
    LEASE_SECONDS,
    Blobs,
    BusyError,
    FullError,
    NewTable,
    OvertakenError,
    Store,
    StoreError,
    UnreachableError,
)
from tuckbox.store.identity import lineage_of, places_of
from tuckbox.store.opening import cache_folder
from tuckbox.studio.library.sources import followed, source_of

MAX_OPEN_TABLES = 5_000

# The variable is for tests and benchmarks, and is not part of the command line's promise.
_IDLE_SECONDS = float(os.environ.get("TUCKBOX_IDLE_SECONDS", 600))
_BETWEEN_ROUNDS = 0.5
DISK_FULL = "The server's disk is full, so it cannot save a move or let anyone in. Whoever runs it must make room."
_STORE_BUSY = "The server's store is in use by another program, so for now it cannot save a move or let anyone in."
_NOT_SAVED = "The server could not save the last move, so it did not happen."

_logger = logging.getLogger("tuckbox")


class NotNowError(StoreError):
    """This server cannot have the table at the moment. It, or another, soon will."""


def obstacle_in(error: Exception) -> str | None:
    """Gives words for anyone, if the store refuses writes for a reason that can pass."""
    return DISK_FULL if isinstance(error, FullError) else _STORE_BUSY if isinstance(error, BusyError) else None


def table_path(table: str, key: str) -> str:
    """The key is in the fragment, which a browser does not send, so it stays out of every proxy's log."""
    return f"/t/{table}#{key}"


class Home(NamedTuple):
    """The game that a table belongs to."""

    source: str
    lineage: str


class _Metered(NamedTuple):
    """A journal that tells a table's limits how much it has stored."""

    journal: TableJournal
    limits: Limits

    def append(self, number: int, entry: bytes, snapshot: bytes | None) -> None:
        self.limits.stored += len(entry) + len(snapshot or b"")
        self.journal.append(number, entry, snapshot)


@dataclass(eq=False)
class _Open:
    room: LiveRoom
    journal: TableJournal
    used_at: float = field(default_factory=time.monotonic)
    alarm: asyncio.TimerHandle | None = None


class Tables:
    def __init__(self, store: Store, site: Site, rate: int) -> None:
        """`rate` limits one connection's requests per second. With 0, guests have no limits over time."""
        self.rate = rate
        self.store, self._site, self.random = store, site, SystemRandom()
        self.committer = Committer(store)
        self.updates = Updates(store, self.random, self.committer.all_written)
        self.leases = Leases(store, self._let_go_of, self._lose_all)
        self.art = ScreenArt(TileCache(cache_folder()))
        self.connections, self.is_draining = 0, False
        self.silent, self.at_the_door = Waiting(SECONDS_FOR_HELLO), Waiting(SECONDS_AT_THE_DOOR)
        """Sockets that have shown no key, and those that have shown one but given no name."""
        self._open: dict[str, _Open] = {}
        self._changing: dict[str, asyncio.Task[bool]] = {}
        """Those that are being opened or let go. Each says at its end whether there may be such a table."""
        self.host_keys = HostKeys(store, lambda: {table: opened.room for table, opened in self._open.items()})
        self.tunnel = Tunnel(site, self._tell_hosts_the_address)
        self._webhooks = Webhooks(store, site)
        self._rounds = asyncio.create_task(self._do_the_rounds())

    def __len__(self) -> int:
        return len(self._open)

    async def create(
        self, game: LoadedGame, players: int | None, variant: str | None, home: Home | None = None
    ) -> tuple[str, LiveRoom]:
        """A revision from a game's history comes with that game's `home`, and its table holds changes back."""
        self._require_room()
        ledger = await asyncio.to_thread(Ledger.begin, game, players, variant, self.random)
        source, lineage = home or await asyncio.to_thread(lambda: Home(source_of(game), lineage_of(self.store, game)))
        if home:
            ledger.membership = replace(ledger.membership, holds_changes=True)
        table = await asyncio.to_thread(self._stored, ledger, pictures_and_fonts(game), source, lineage)
        opened = self._opened(table, await self._claim(table), ledger)
        await self.updates.follow(opened.room, source, lineage, None if home else game)
        self._open[table] = opened
        self._prepare_art()
        return table, opened.room

    async def create_blind(
        self, game: LoadedGame, players: int | None, variant: str | None, lineage: str, blind: Blind
    ) -> tuple[str, str]:
        """Of a revision that is in the store. It follows no files. Gives its id and its host's key."""
        self._require_room()

        def stored() -> tuple[str, str]:
            ledger = Ledger.begin(game, players, variant, self.random)
            ledger.membership = replace(ledger.membership, blind=blind)
            with self.store.holding(game.definition.stored_files):
                return self._stored(ledger, {}, "", lineage), ledger.membership.host_key

        return await asyncio.to_thread(stored)

    async def create_beside(self, original: str, ledger: Ledger, holds_changes: bool) -> str:
        """Another table of the same game, whose files are in the store already."""
        ledger.membership = replace(ledger.membership, holds_changes=holds_changes)
        revisions = ledger.in_play, ledger.published
        needed = [digest for each in revisions for digest in (each.digest, *each.definition.stored_files)]

        def stored() -> str:
            with self.store.holding(needed):
                if self.store.table_keys(original) is None:
                    raise StoreError("That table has just been erased.")
                return self._stored(ledger, {}, *self.store.source(original))

        return await asyncio.to_thread(stored)

    async def move_to(self, table: str, room: LiveRoom, game: LoadedGame) -> None:
        """From now on the table belongs to this copy of its game."""
        source, lineage = source_of(game), await asyncio.to_thread(lineage_of, self.store, game)
        await asyncio.to_thread(self.store.set_source, table, source, lineage)
        await self.updates.follow(room, source, lineage, game)

    async def open(self, table: str) -> LiveRoom | None:
        while table in self._changing or table not in self._open:
            if table not in self._changing:
                self._require_room()
                self._change(table, self._reopen(table))
            # One visitor giving up must not cancel the work for the rest.
            if not await asyncio.shield(self._changing[table]):
                return None
        self._open[table].used_at = time.monotonic()
        return self._open[table].room

    async def visit(self, table: str) -> LiveRoom | None:
        """Open it for someone whose link or token is about to be judged, with every renewal so far in force."""
        while room := await self.open(table):
            await self.host_keys.follow(table, room)
            if room.is_listening:
                break
        return room

    def drop(self, table: str, room: LiveRoom, refusal: str | None = None) -> None:
        """Forget what is in memory. The next visitor gets the table as it is stored.

        Actions that were not yet stored are refused if they are known to be lost. Otherwise their senders ask again.
        """
        opened = self._open.get(table)
        if opened and opened.room is room:
            del self._open[table]
            opened.journal.broken = True
            if opened.alarm:
                opened.alarm.cancel()
        self.updates.forget(room)
        room.stop_listening()
        room.when_free(room.abandon, refusal)

    async def delete(self, table: str) -> bool:
        """Its links stop working until it is restored. Returns whether there is such a table."""
        found = await asyncio.to_thread(self.store.set_deleted, table, True)
        self._let_go_of([table])
        await self.open(table)
        return found

    async def drain(self) -> None:
        """Store and answer all that has been taken, and free every table for another server."""
        self.is_draining = True
        while self._open or self._changing:
            self._let_go_of(list(self._open))
            await asyncio.wait(self._changing.values())

    async def close(self) -> None:
        self._rounds.cancel()
        await self.art.close()
        self.host_keys.close()
        await self.drain()
        self.updates.close()
        await self.leases.close()
        await self.committer.close()

    def _require_room(self) -> None:
        if self.is_draining:
            raise NotNowError("This server is stopping. Try again in a moment.")
        if len(self._open) >= MAX_OPEN_TABLES:
            raise NotNowError(f"This server has {MAX_OPEN_TABLES:,} tables open, which is its limit.")

    def _stored(self, ledger: Ledger, blobs: Blobs, source: str, lineage: str) -> str:
        table, title, seats = new_key(self.random)[:10], ledger.definition.file.name, ledger.seats
        contents = ledger.membership.host_key, ledger.in_play.body, ledger.snapshot()
        self.store.create(NewTable(table, title, seats, *contents, blobs, source, lineage))
        return table

    async def _claim(self, table: str) -> int:
        deadline = time.monotonic() + 2 * LEASE_SECONDS
        while (epoch := await asyncio.to_thread(self.store.claim, table)) is None:
            if self.is_draining or time.monotonic() > deadline:
                raise NotNowError("Another server has this table. Try again in a moment.")
            await asyncio.sleep(0.1)
        return epoch

    async def _reopen(self, table: str) -> bool:
        if not (epoch := await self._claim(table)):
            return False
        if not (stored := await asyncio.to_thread(self.store.load, table)):
            await asyncio.to_thread(self.store.release, table)
            return False
        ledger = await asyncio.to_thread(Ledger.reopen, *stored, self.store.blob)
        latest = await asyncio.to_thread(self.store.journal, table, ledger.number - 1)
        opened = self._opened(table, epoch, ledger, latest[-1].at)
        if ledger.membership.blind and opened.room.limits:
            opened.room.limits.stored = await asyncio.to_thread(self.store.table_size, table)
        await self.updates.follow(opened.room, *await asyncio.to_thread(self._present_source, table), None)
        self._open[table] = opened
        self._prepare_art()
        return True

    async def _look_for_its_files(self, table: str, room: LiveRoom) -> bool:
        """Any program that shares the store may have met them at their new place."""
        with suppress(StoreError):
            source, lineage = await asyncio.to_thread(self._present_source, table)
            if self.updates.has_lost_its_files(room) and source != self.updates.source(room):
                await self.updates.follow(room, source, lineage, None)
        return True

    def _present_source(self, table: str) -> tuple[str, str]:
        """With its lineage. A table follows its game to wherever the files were last met."""
        stored, lineage = self.store.source(table)
        if (source := followed(stored, places_of(self.store, lineage))) != stored:
            self.store.set_source(table, source, lineage)
        return source, lineage

    def _opened(self, table: str, epoch: int, ledger: Ledger, played_at: float = 0) -> _Open:
        _logger.info("Table %s is open.", table, extra={"event": "table_opened", "table": table, "epoch": epoch})

        def stored(number: int) -> None:
            room.when_free(room.stored, number)
            room.when_free(news.look)

        def failed(error: Exception) -> None:
            news = "Table %s could not be saved, and goes back to its last saved action. %s"
            _logger.error(news, table, error, extra={"event": "save_failed", "table": table, "epoch": epoch})
            is_lost = not isinstance(error, OvertakenError | UnreachableError)
            self.drop(table, opened.room, (obstacle_in(error) or _NOT_SAVED) if is_lost else None)

        def set_alarm(seconds: float) -> None:
            if opened.alarm:
                opened.alarm.cancel()
            opened.alarm = asyncio.get_running_loop().call_later(seconds, ring)

        def ring() -> None:
            if room.is_busy:
                room.when_free(set_alarm, 0)
            elif room.is_listening:
                room.start_apart(room.ring_timers)

        clock = going_on_from(played_at)
        journal = self.committer.journal(table, epoch, stored, failed, clock)
        limits = Limits(self.rate > 0, is_blind=ledger.membership.blind is not None)
        room: LiveRoom = LiveRoom(
            ledger,
            self.random,
            _Metered(journal, limits),
            lambda key: Invitation(self._site.shared + table_path(table, key), self._site.news),
            clock=lambda: int(clock() * 1000),
            alarm=lambda seconds: room.when_free(set_alarm, seconds),
            limits=limits,
        )
        news: NewsWatch = NewsWatch(self._webhooks, table, room)
        opened: _Open = _Open(room, journal)
        return opened

    def _change(self, table: str, change: Awaitable[bool]) -> None:
        async def changing() -> bool:
            try:
                return await change
            finally:
                # A callback would come later. Awaiting a task that has ended never yields, so `open` would spin.
                del self._changing[table]

        self._changing[table] = asyncio.create_task(changing())

    def _let_go_of(self, tables: list[str]) -> None:
        for table in tables:
            if table not in self._changing:
                self._change(table, self._let_go(table))

    async def _let_go(self, table: str) -> bool:
        if opened := self._open.get(table):
            opened.room.stop_listening()
            while (opened.room.is_busy or opened.room.backlog) and not opened.journal.broken:
                await asyncio.sleep(0.005)
            self.drop(table, opened.room)
            _logger.info("Table %s is closed.", table, extra={"event": "table_closed", "table": table})
        # If the store is away, the lease runs out by itself.
        with suppress(StoreError):
            await asyncio.to_thread(self.store.release, table)
        return True

    def _lose_all(self) -> None:
        if self._open:
            _logger.error("The leases have run out, so every table is read again.", extra={"event": "leases_lapsed"})
        for table, opened in list(self._open.items()):
            self.drop(table, opened.room)

    def _tell_hosts_the_address(self) -> None:
        for opened in self._open.values():
            opened.room.when_free(opened.room.tell_hosts_the_invitation)

    def _prepare_art(self) -> None:
        galleries = {opened.room.ledger.in_play: opened.room.ledger.gallery for opened in self._open.values()}
        self.art.prepare(
            Tables, (GameArt(list(each.pictures.values()), self.store.blob) for each in galleries.values())
        )

    async def _do_the_rounds(self) -> None:
        while True:
            await asyncio.sleep(_BETWEEN_ROUNDS)
            self.leases.check()
            self._prepare_art()
            for table, opened in self._open.items():
                if (
                    opened.room.connections
                    and table not in self._changing
                    and self.updates.has_lost_its_files(opened.room)
                ):
                    self._change(table, self._look_for_its_files(table, opened.room))
            now = time.monotonic()
            for opened in self._open.values():
                opened.used_at = now if opened.room.connections else opened.used_at
            self._let_go_of([table for table, opened in self._open.items() if now - opened.used_at > _IDLE_SECONDS])
