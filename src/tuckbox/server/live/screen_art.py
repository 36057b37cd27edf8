"""Gives viewers the tiles of pictures, and prepares those of the games in use.

A quick answer must not tell one viewer that another has fetched a picture. So tiles are made and kept in an order that
follows from the games alone. One that is asked for before its turn is made for that request, and then forgotten.
"""

import asyncio
import hashlib
import logging
import os
import time
from collections import deque
from collections.abc import AsyncIterator, Callable, Hashable, Iterable, Iterator, Sequence
from contextlib import asynccontextmanager, nullcontext
from itertools import chain, islice, zip_longest
from typing import NamedTuple

from tuckbox.faces.pictures import cache
from tuckbox.faces.pictures.art import UnreadableArt, drawn_in_a_worker, is_large
from tuckbox.faces.pictures.levels import LARGEST_OVERVIEW, Batch, ScreenPicture, Tile
from tuckbox.store.contract import StoreError

Reader = Callable[[str], bytes | None]
"""Gives a picture's file by its digest."""

_WORTH_WAITING_FOR = 4
"""A large picture this near the front of the line is not also made for a request."""
_MOST_FOR_REQUESTS = 4
_SECONDS_BETWEEN_CHECKS = 300
"""The cache may have been deleted, or a full disk emptied."""

_logger = logging.getLogger("tuckbox")


class GameArt(NamedTuple):
    pictures: Sequence[ScreenPicture]
    read: Reader


class ScreenArt:
    def __init__(self, kept: cache.TileCache) -> None:
        self.cache = kept
        self._wanted: dict[Hashable, list[GameArt]] = {}
        self._line: deque[tuple[Batch, Reader]] = deque()
        self._moved_on, self._is_outdated, self._checked_at = asyncio.Event(), False, time.monotonic()
        self._preparing: asyncio.Task[None] | None = None
        self._unreadable: set[Batch] = set()
        self._turns = asyncio.Semaphore(min(os.cpu_count() or 1, _MOST_FOR_REQUESTS))
        self._requests, self._no_requests = 0, asyncio.Event()
        self._no_requests.set()
        # Two at once could take more memory than a small server has.
        self._one_large = asyncio.Lock()

    async def tile(self, picture: ScreenPicture, tile: Tile, read: Reader) -> bytes | None:
        """None if there is no such tile, or the picture cannot be drawn."""
        if tile.level not in picture.levels or tile not in picture.boxes(tile.level):
            return None
        batch = picture.batch_of(tile.level)
        while True:
            moved_on, is_coming = self._moved_on, self._is_coming(batch)
            found = await asyncio.to_thread(self.cache.read, batch, tile)
            if found or batch in self._unreadable:
                return found
            if not is_coming:
                break
            await moved_on.wait()
        async with self._turn():
            # Its own turn may have come while it waited.
            found = await asyncio.to_thread(self.cache.read, batch, tile)
            return found or (await self._drawn(picture, [tile], read)).get(tile)

    def prepare(self, user: Hashable, games: Iterable[GameArt]) -> asyncio.Task[None]:
        """Replaces what this user of pictures needs. The task ends once all that fits is kept."""
        games = list(games)
        if [each.pictures for each in games] != [each.pictures for each in self._wanted.get(user, ())]:
            self._wanted[user], self._is_outdated = games, True
        elif time.monotonic() > self._checked_at + _SECONDS_BETWEEN_CHECKS and not self._line:
            self._is_outdated = True
        if self._preparing is None or (self._is_outdated and self._preparing.done()):
            self._preparing = asyncio.create_task(self._keep_all())
        return self._preparing

    async def close(self) -> None:
        if self._preparing:
            self._preparing.cancel()
            await asyncio.wait([self._preparing])

    def _is_coming(self, batch: Batch) -> bool:
        next_up = (each for each, _ in islice(self._line, _WORTH_WAITING_FOR))
        return _is_a_board(batch.picture) and (self._is_outdated or batch in next_up)

    async def _keep_all(self) -> None:
        try:
            while self._is_outdated:
                games = [game for each in self._wanted.values() for game in each]
                self._is_outdated, self._checked_at = False, time.monotonic()
                await self._keep(games)
        except (OSError, StoreError) as error:
            _logger.warning("Pictures cannot be kept, so each is drawn when it is asked for. %s", error)
        finally:
            self._is_outdated = False
            self._line.clear()
            self._move_on()

    async def _keep(self, games: list[GameArt]) -> None:
        # The games take turns, so that a large one does not crowd out the rest.
        self._line = deque(filter(None, chain.from_iterable(zip_longest(*map(_in_order, games)))))
        sizes = await asyncio.to_thread(lambda: {batch: self.cache.renew(batch) for batch, _ in list(self._line)})
        self._line = deque(each for each in self._line if sizes[each[0]] is None and each[0] not in self._unreadable)
        needed, free = sum(filter(None, sizes.values())), 0
        while self._line and not self._is_outdated:
            self._move_on()
            batch, read = self._line[0]
            if sizes[batch] is None:
                if not _is_a_board(batch.picture):
                    await self._no_requests.wait()
                tiles = await self._drawn(batch.picture, batch.tiles, read, batch)
                size = sizes[batch] = sum(len(each) + cache.BYTES_BESIDE_A_TILE for each in tiles.values())
                if (needed := needed + size) > cache.MOST_BYTES:
                    break
                if tiles:
                    free = free if free >= size else await asyncio.to_thread(self.cache.make_room, size)
                    free -= await asyncio.to_thread(self.cache.keep, batch, tiles)
            self._line.popleft()

    def _move_on(self) -> None:
        self._moved_on.set()
        self._moved_on = asyncio.Event()

    @asynccontextmanager
    async def _turn(self) -> AsyncIterator[None]:
        self._requests += 1
        self._no_requests.clear()
        try:
            async with self._turns:
                yield
        finally:
            self._requests -= 1
            if not self._requests:
                self._no_requests.set()

    async def _drawn(
        self, picture: ScreenPicture, tiles: list[Tile], read: Reader, prepared: Batch | None = None
    ) -> dict[Tile, bytes]:
        original, takes_much = await asyncio.to_thread(_original, picture.digest, read)
        try:
            async with self._one_large if takes_much else nullcontext():
                return await drawn_in_a_worker(original, picture, tiles) if original else {}
        except UnreadableArt:
            if prepared:
                self._unreadable.add(prepared)
            return {}


def _original(digest: str, read: Reader) -> tuple[bytes | None, bool]:
    """A file that is being edited may no longer be the one that was named."""
    content = read(digest)
    return (content, is_large(content)) if content and hashlib.sha256(content).hexdigest() == digest else (None, False)


def _is_a_board(picture: ScreenPicture) -> bool:
    return max(picture.width, picture.height) > LARGEST_OVERVIEW


def _in_order(game: GameArt) -> Iterator[tuple[Batch, Reader]]:
    """Boards come first: they are seen at once, and each tile that is made for one request costs the whole picture."""
    boards = [each.batches for each in game.pictures if _is_a_board(each)]
    others = [each.batches[0] for each in game.pictures if not _is_a_board(each)]
    sharper = [batch for each in boards for batch in each[1:]]
    early = _WORTH_WAITING_FOR
    return (
        (batch, game.read) for batch in (*(each[0] for each in boards), *sharper[:early], *others, *sharper[early:])
    )
