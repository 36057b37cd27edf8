"""Publishes a game's page, and starts a table for each visitor who asks, within the page's limits."""

import asyncio
import time
from collections import defaultdict
from collections.abc import Callable
from functools import lru_cache
from math import ceil
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from tuckbox.faces.pictures.art import UnreadableArt, drawn_in_a_worker
from tuckbox.faces.pictures.levels import ScreenPicture, screen_pictures
from tuckbox.game.content.definition import LoadedGame
from tuckbox.game.content.picture_sizes import measure
from tuckbox.game.content.rasters import UnusablePicture
from tuckbox.game.revisions.revision import stored_revision
from tuckbox.game.text.characters import storable
from tuckbox.room.allowance import Bucket
from tuckbox.room.membership import Blind, one_line
from tuckbox.server.http.errors import BadRequest
from tuckbox.server.live.tables import Tables, table_path
from tuckbox.store import clock, pages
from tuckbox.store.history import GameHistory
from tuckbox.store.pages import PublishedPage
from tuckbox.studio.drafts.setups import require_setup

MAX_BLURB, MAX_QUESTION = 1_000, 200
MAX_TABLES, MAX_BYTES = 200, 500_000_000
STARTS_AT_ONCE, SECONDS_BETWEEN_STARTS = 10, 60

_COVER_PIXELS = 1_200
_FULL = "This playtest is full: it has as many tables as one link can have. Tell its designer, who can make room."


class PageText(NamedTuple):
    """None leaves a part as it was."""

    blurb: str | None = None
    question: str | None = None


class PublishedGame(NamedTuple):
    game: LoadedGame
    pictures: list[ScreenPicture]
    """Those of the rules, in order. No other picture can be had from the page."""


class Publisher:
    def __init__(self, tables: Tables) -> None:
        self._tables, self._store = tables, tables.store
        self._turn = asyncio.Lock()
        self._starting = defaultdict[str, asyncio.Lock](asyncio.Lock)
        self._starts = defaultdict[str, Bucket](
            lambda: Bucket(STARTS_AT_ONCE, 1 / SECONDS_BETWEEN_STARTS, time.monotonic)
        )
        self.published = lru_cache(maxsize=8)(self._read)
        """By a revision's digest. It may block."""

    async def publish(
        self, game: LoadedGame, text: PageText, cover: bytes | None, usual_cover: Callable[[], bytes]
    ) -> PublishedPage:
        """As the game is now. A page that it has already keeps its link. An empty `cover` is the usual one again."""
        if len(text.blurb or "") > MAX_BLURB or len(text.question or "") > MAX_QUESTION:
            raise BadRequest(f"The blurb has at most {MAX_BLURB:,} characters, and the question {MAX_QUESTION}.")
        own_cover = await _for_the_page(cover) if cover else None

        def save() -> PublishedPage:
            require_setup(game)
            history = GameHistory.of(self._store, game)
            revision = history.called(str(history.record(game)))
            was = pages.page_of(self._store, history.lineage) or pages.new_page(history.lineage)
            page = replace(
                was, title=game.definition.file.name, revision=revision.number, digest=revision.digest,
                blurb=was.blurb if text.blurb is None else storable(text.blurb.strip()),
                question=was.question if text.question is None else one_line(storable(text.question)),
                has_own_cover=was.has_own_cover if cover is None else bool(cover), published_at=clock.now(),
            )  # fmt: skip
            pages.save_page(self._store, page, own_cover if page.has_own_cover else usual_cover())
            return page

        async with self._turn:
            return await asyncio.to_thread(save)

    def is_full(self, page: PublishedPage) -> bool:
        """It may block. A deleted table stops counting as one, but takes its room until it is erased."""
        started = pages.tables_from(self._store, page)
        standing = sum(table.id in started for table in self._store.tables(False, page.lineage))
        return standing >= MAX_TABLES or sum(map(self._store.table_size, started)) >= MAX_BYTES

    async def start_table(self, page: PublishedPage, players: int | None, variant: str | None) -> str:
        """Gives the link of its leader."""
        async with self._starting[page.key]:
            if wait := self._starts[page.key].wait(1):
                raise BadRequest(f"Many tables were started just now. Try again in {ceil(wait)} seconds.", 429)
            self._starts[page.key].spend(1)
            if await asyncio.to_thread(self.is_full, page):
                raise BadRequest(_FULL, 403)
            game = (await asyncio.to_thread(self.published, page.digest)).game
            table, key = await self._tables.create_blind(game, players, variant, page.lineage, Blind(page.question))
            await asyncio.to_thread(self._store.set_fact, "blind", table, page.key)
        return table_path(table, key)

    def _read(self, digest: str) -> PublishedGame:
        definition = stored_revision(self._store.blob(digest) or b"").definition
        definition = definition.model_copy(update={"configuration": None}) if definition.configuration else definition
        pictures = screen_pictures(definition) if definition.rules_art else {}
        game = LoadedGame(definition, Path(), definition.file.name, (None,) * len(definition.file.setup))
        return PublishedGame(game, [pictures[path] for path in definition.rules_art.values()])


async def _for_the_page(cover: bytes) -> bytes:
    """Drawn anew, as every picture that a visitor gets is."""
    try:
        art = measure(cover)
        scale = _COVER_PIXELS / max(art.width, art.height)
        picture = ScreenPicture(art.digest, *(max(round(each * scale), 1) for each in (art.width, art.height)))
        return (await drawn_in_a_worker(cover, picture, [picture.usual]))[picture.usual]
    except UnusablePicture as reason:
        raise BadRequest(f"The cover {reason}.") from None
    except UnreadableArt as reason:
        raise BadRequest(f"The cover cannot be used: {reason}.") from None
