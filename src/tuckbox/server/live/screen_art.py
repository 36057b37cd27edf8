"""Resizes pictures for the screen, and decides which of them are cached."""

import asyncio
from collections import OrderedDict
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice, zip_longest

from tuckbox.faces.pictures.art import UnreadableArt, for_screen
from tuckbox.game.revisions.revision import Revision
from tuckbox.store.contract import StoreError

Resized = tuple[bytes, str]
"""A picture and its media type."""

_PICTURES_KEPT = 1_000
_DRAWN_AT_ONCE = 2


class _Resizing:
    def __init__(self, original: Callable[[str], bytes | None]) -> None:
        """`original` gives a picture by its digest."""
        self._original = original
        self._turns = asyncio.Semaphore(_DRAWN_AT_ONCE)

    async def _in_turn(self, digest: str) -> Resized | None:
        async with self._turns:
            return await asyncio.to_thread(self._resized, digest)

    def _resized(self, digest: str) -> Resized | None:
        original = self._original(digest)
        try:
            return for_screen(original) if original else None
        except UnreadableArt:
            return None


class StudioArt(_Resizing):
    """For those who may see every picture. Each is made once, however many ask for it at the same time."""

    def __init__(self, original: Callable[[str], bytes | None]) -> None:
        super().__init__(original)
        self._pictures: OrderedDict[str, asyncio.Task[Resized | None]] = OrderedDict()

    async def get(self, digest: str) -> Resized | None:
        if digest not in self._pictures:
            self._pictures[digest] = asyncio.create_task(self._in_turn(digest))
            if len(self._pictures) > _PICTURES_KEPT:
                self._pictures.popitem(last=False)
        self._pictures.move_to_end(digest)
        return await asyncio.shield(self._pictures[digest])


class TableArt(_Resizing):
    """For players. A quick answer must not tell one of them that another has fetched that picture.

    So what is kept depends only on the games in play. Any other picture is made for one request, and then forgotten.
    """

    def __init__(self, original: Callable[[str], bytes | None]) -> None:
        super().__init__(original)
        self._kept: dict[str, Resized | None] = {}
        self._games: list[Revision] = []
        self._preparing: asyncio.Task[None] | None = None
        self._requests = 0
        self._no_requests = asyncio.Event()
        self._no_requests.set()

    async def get(self, digest: str) -> Resized | None:
        if digest in self._kept:
            return self._kept[digest]
        self._requests += 1
        self._no_requests.clear()
        try:
            return await self._in_turn(digest)
        finally:
            self._requests -= 1
            if not self._requests:
                self._no_requests.set()

    def prepare(self, in_play: Iterable[Revision]) -> asyncio.Task[None]:
        """Starts on the pictures of these games, unless it has already. The task ends once all that fit are kept."""
        games = list(dict.fromkeys(in_play))
        if self._preparing is None or games != self._games:
            self.close()
            self._games, self._preparing = games, asyncio.create_task(self._keep(games))
        return self._preparing

    def close(self) -> None:
        if self._preparing:
            self._preparing.cancel()

    async def _keep(self, games: list[Revision]) -> None:
        # The games take turns, so that a large one does not crowd out the rest.
        in_turn = filter(None, chain.from_iterable(zip_longest(*map(_digests, games))))
        wanted = dict.fromkeys(islice(in_turn, _PICTURES_KEPT))
        for digest in wanted:
            if digest in self._kept:
                continue
            await self._no_requests.wait()
            try:
                self._kept[digest] = await asyncio.to_thread(self._resized, digest)
            except StoreError:
                self._preparing = None
                return
            if len(self._kept) > _PICTURES_KEPT:
                del self._kept[next(each for each in self._kept if each not in wanted)]


def _digests(game: Revision) -> Iterator[str]:
    """Backs, boards and the like come before the cards' own pictures, as every viewer needs them."""
    art = game.definition.art
    of_rows = {row.art for each in game.definition.sets.values() for row in each.cards.values()}
    return iter(dict.fromkeys(art[path].digest for path in sorted(art, key=of_rows.__contains__)))
