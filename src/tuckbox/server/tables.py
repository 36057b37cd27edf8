"""The server's tables: new ones are stored before anyone hears of them, and stored ones open on the first visit."""

import asyncio
import logging
from random import SystemRandom

from tuckbox.game.definition import LoadedGame
from tuckbox.game.lineage import lineage_of, pictures_and_fonts
from tuckbox.room.ledger import Ledger, new_key
from tuckbox.room.room import Room
from tuckbox.server.site import Site
from tuckbox.server.updates import Updates
from tuckbox.store.committer import Committer
from tuckbox.store.contract import Blobs, NewTable, OvertakenError, Store
from tuckbox.studio.sources import source_of

_logger = logging.getLogger("tuckbox")


def table_path(table: str, key: str) -> str:
    """The key is in the fragment, which a browser does not send, so it stays out of every proxy's log."""
    return f"/t/{table}#{key}"


class Tables:
    def __init__(self, store: Store, site: Site) -> None:
        self.store = store
        self._site = site
        self.random = SystemRandom()
        self.updates = Updates(store, self.random)
        self._committer = Committer(store)
        self._rooms: dict[str, asyncio.Future[Room | None]] = {}
        self._alarms: dict[Room, asyncio.TimerHandle] = {}

    async def create(self, game: LoadedGame, players: int | None, variant: str | None) -> tuple[str, Room]:
        ledger = await asyncio.to_thread(Ledger.begin, game, players, variant, self.random)
        source, lineage = source_of(game), lineage_of(game)
        table = await asyncio.to_thread(self._stored, ledger, pictures_and_fonts(game), source, lineage)
        room = self._room_for(table, ledger)
        await self.updates.follow(room, source, lineage, game)
        self._rooms[table] = asyncio.get_running_loop().create_future()
        self._rooms[table].set_result(room)
        return table, room

    async def create_beside(self, original: str, ledger: Ledger) -> str:
        """Another table of the same game, whose files are in the store already."""
        return await asyncio.to_thread(lambda: self._stored(ledger, {}, *self.store.source(original)))

    async def move_to(self, table: str, room: Room, game: LoadedGame) -> None:
        """From now on the table belongs to this copy of its game."""
        source, lineage = source_of(game), lineage_of(game)
        await asyncio.to_thread(self.store.set_source, table, source, lineage)
        await self.updates.follow(room, source, lineage, game)

    async def open(self, table: str) -> Room | None:
        if table not in self._rooms:
            self._rooms[table] = asyncio.create_task(self._reopen(table))
        # One visitor giving up must not cancel the loading for the rest.
        return await asyncio.shield(self._rooms[table])

    def drop(self, table: str, room: Room, reason: str) -> None:
        """Forget what is in memory. The next visitor gets the table as it is stored."""
        loading = self._rooms.get(table)
        if loading and loading.done() and loading.result() is room:
            del self._rooms[table]
        self._set_alarm(room, None)
        self.updates.forget(room)
        room.abandon(reason)

    async def delete(self, table: str) -> bool:
        """Its links stop working until it is restored. Returns whether there is such a table."""
        found = await asyncio.to_thread(self.store.set_deleted, table, True)
        if table in self._rooms and (room := await self.open(table)):
            # What has been done at it is stored first, so that it comes back just as it was left.
            while room.backlog:
                await asyncio.sleep(0.005)
            self.drop(table, room, "This table has been deleted.")
        return found

    async def close(self) -> None:
        self.updates.close()
        for room in list(self._alarms):
            self._set_alarm(room, None)
        await self._committer.close()

    def _set_alarm(self, room: Room, seconds: float | None) -> None:
        if earlier := self._alarms.pop(room, None):
            earlier.cancel()
        if seconds is not None:
            self._alarms[room] = asyncio.get_running_loop().call_later(seconds, room.ring_timers)

    def _stored(self, ledger: Ledger, blobs: Blobs, source: str, lineage: str) -> str:
        table, title, seats = new_key(self.random)[:10], ledger.state.definition.file.name, ledger.state.settings.seats
        contents = ledger.company.host_key, ledger.in_play.body, ledger.snapshot()
        self.store.create(NewTable(table, title, seats, *contents, blobs, source, lineage))
        return table

    async def _reopen(self, table: str) -> Room | None:
        room = None
        try:
            if stored := await asyncio.to_thread(self.store.load, table):
                opened = self._room_for(table, await asyncio.to_thread(Ledger.reopen, *stored, self.store.blob))
                await self.updates.follow(opened, *await asyncio.to_thread(self.store.source, table), None)
                room = opened
        finally:
            if room is None:
                del self._rooms[table]
        return room

    def _room_for(self, table: str, ledger: Ledger) -> Room:
        def failed(error: Exception) -> None:
            _logger.error("Table %s could not be saved, and goes back to its last saved action. %s", table, error)
            overtaken = isinstance(error, OvertakenError)
            cause = "Another server has this table open too." if overtaken else "Its disk may be full."
            self.drop(table, room, f"The server could not save that, so it did not happen. {cause}")

        journal = self._committer.journal(table, lambda number: room.stored(number), failed)
        room: Room = Room(
            ledger,
            self.random,
            journal,
            lambda key: self._site.shared + table_path(table, key),
            alarm=lambda seconds: self._set_alarm(room, seconds),
        )
        return room
