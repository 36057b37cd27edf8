"""Draws the lobby's pictures of games and tables. Each is drawn again only when its subject changes."""

import asyncio
from collections import OrderedDict
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from random import Random

from starlette.requests import Request
from starlette.responses import FileResponse, Response

from tuckbox.client.picture import picture_for, sample_faces
from tuckbox.client.schematic import ArtReader, fan_of_faces, schematic
from tuckbox.faces.pictures.cache import READY_MADE
from tuckbox.faces.pictures.levels import ScreenPicture, Tile
from tuckbox.game.content.definition import LoadedGame
from tuckbox.game.loading.lineage import pictures_and_fonts
from tuckbox.game.loading.load import load_game
from tuckbox.game.revisions.revision import Revision
from tuckbox.game.text.problems import GameError
from tuckbox.room.ledger import Ledger
from tuckbox.server.http.errors import BadRequest
from tuckbox.server.http.game_shelf import GameShelf
from tuckbox.server.http.services import service
from tuckbox.server.live.screen_art import Reader
from tuckbox.server.live.tables import Tables
from tuckbox.store.contract import Store

_WIDTH = 640
_FANNED = 5
_KEPT = 300
_SECONDS_FOR_A_TILE = 60
_NO_TABLE = "There is no such table."


TileSource = Callable[[ScreenPicture, Tile, Reader], bytes | None]


def tiles_for_a_thread(tables: Tables) -> TileSource:
    art, loop = tables.art, asyncio.get_running_loop()
    return lambda *asked: asyncio.run_coroutine_threadsafe(art.tile(*asked), loop).result(_SECONDS_FOR_A_TILE)


def _small_art(ledger: Ledger, read: Reader, tiles: TileSource) -> ArtReader:
    def by_token(token: str) -> bytes | None:
        picture = ledger.gallery.pictures[token]
        small = (level for level in picture.levels if max(picture.size_of(level)) <= _WIDTH)
        with suppress(TimeoutError):
            return tiles(picture, Tile(next(small)), read)
        return None

    return by_token


def ready_made_portrait(example: LoadedGame) -> Path:
    return READY_MADE / f"{example.folder.name}-{Revision(example.definition).id}.png"


class Portraits:
    def __init__(self) -> None:
        self._kept: OrderedDict[str, tuple[object, bytes]] = OrderedDict()
        # One at a time, so that a full lobby does not hold up the tables in play.
        self._turn = asyncio.Lock()

    async def reply(self, subject: str, version: object, draw: Callable[[], bytes]) -> Response:
        if self._kept.get(subject, (None,))[0] != version:
            async with self._turn:
                if self._kept.get(subject, (None,))[0] != version:
                    self._kept[subject] = version, await asyncio.to_thread(draw)
        self._kept.move_to_end(subject)
        if len(self._kept) > _KEPT:
            self._kept.popitem(last=False)
        return Response(self._kept[subject][1], media_type="image/png")


async def game_picture(request: Request) -> Response:
    shelf, portraits = service(request, GameShelf), service(request, Portraits)
    folder = await asyncio.to_thread(shelf.folder, request.path_params["game"])
    if folder in shelf.examples().values() and (ready := next(READY_MADE.glob(f"{folder.name}-*.png"), None)):
        return FileResponse(ready)
    tiles = tiles_for_a_thread(service(request, Tables))
    version = (await asyncio.to_thread(shelf.summary, folder)).version
    try:
        return await portraits.reply(str(folder), version, lambda: portrait_of_a_game(load_game(folder), tiles))
    except (OSError, GameError):
        # Its files were deleted or changed while it waited its turn. The lobby asks again for what is there now.
        return Response(status_code=204)


async def table_picture(request: Request) -> Response:
    store = service(request, Tables).store
    portraits, tiles = service(request, Portraits), tiles_for_a_thread(service(request, Tables))
    for table in await asyncio.to_thread(store.tables):
        if table.id == request.path_params["table"]:
            return await portraits.reply(table.id, table.played_at, partial(_of_a_table, store, table.id, tiles))
    raise BadRequest(_NO_TABLE, 404)


def portrait_of_a_game(game: LoadedGame, tiles: TileSource) -> bytes:
    """A deal that no one will play, so a hand can be shown. A table of nothing but backs gives way to some cards."""
    readers, ledger = pictures_and_fonts(game), Ledger.begin(game, None, None, Random(1))
    picture, art = picture_for(ledger, 1), _small_art(ledger, lambda digest: readers[digest](), tiles)
    hands = {space.id for space in picture.spaces.values() if not space.on_table}
    pieces = [each for each in picture.pieces.values() if each.space not in hands]
    is_all_backs = all(each.card is None and picture.components[each.component].kind == "card" for each in pieces)
    if is_all_backs and (faces := sample_faces(ledger, _FANNED)):
        return fan_of_faces(picture, faces, _WIDTH, art)
    return schematic(picture, _WIDTH, art=art)


def _of_a_table(store: Store, table: str, tiles: TileSource) -> bytes:
    """From the store and not from the room, which may change while this is drawn. The owner may be a player."""
    stored = store.load(table)
    if stored is None:
        raise BadRequest(_NO_TABLE, 404)
    ledger = Ledger.reopen(*stored, store.blob)
    return schematic(picture_for(ledger, 0), _WIDTH, art=_small_art(ledger, store.blob, tiles))
