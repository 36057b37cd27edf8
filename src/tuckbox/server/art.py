"""Art and a game's own fonts. Its address is a token that only came with a face the viewer was shown."""

import asyncio
from collections import OrderedDict
from collections.abc import Callable

from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response

from tuckbox.faces.art import UnreadableArt, for_screen
from tuckbox.server.tables import Tables

_PICTURES_KEPT = 1_000
_DRAWN_AT_ONCE = 2
_KEPT_FOR_GOOD = {"cache-control": "private, max-age=31536000, immutable"}


class ScreenArt:
    """Pictures resized for the screen. Each is made once, however many ask for it at the same time."""

    def __init__(self, original: Callable[[str], bytes | None]) -> None:
        self._original = original
        self._pictures: OrderedDict[str, asyncio.Task[tuple[bytes, str] | None]] = OrderedDict()
        self._turns = asyncio.Semaphore(_DRAWN_AT_ONCE)

    async def get(self, digest: str) -> tuple[bytes, str] | None:
        if digest not in self._pictures:
            self._pictures[digest] = asyncio.create_task(self._make(digest))
            if len(self._pictures) > _PICTURES_KEPT:
                self._pictures.popitem(last=False)
        self._pictures.move_to_end(digest)
        return await asyncio.shield(self._pictures[digest])

    async def _make(self, digest: str) -> tuple[bytes, str] | None:
        async with self._turns:
            original = await asyncio.to_thread(self._original, digest)
            try:
                return await asyncio.to_thread(for_screen, original) if original else None
            except UnreadableArt:
                return None


async def art(request: Request) -> Response:
    tables: Tables = request.app.state.tables
    room = await tables.open(request.path_params["table"])
    digest = room.ledger.galleries.art_digests.get(request.path_params["token"]) if room else None
    return picture_reply(await request.app.state.art.get(digest) if digest else None)


def picture_reply(picture: tuple[bytes, str] | None) -> Response:
    if picture is None:
        return PlainTextResponse("There is no such picture.", 404)
    return Response(picture[0], media_type=picture[1], headers=_KEPT_FOR_GOOD)


async def own_font(request: Request) -> Response:
    tables: Tables = request.app.state.tables
    room = await tables.open(request.path_params["table"])
    digest = room.ledger.galleries.font_digests.get(request.path_params["token"]) if room else None
    return font_reply(await asyncio.to_thread(tables.store.blob, digest) if digest else None)


def font_reply(body: bytes | None) -> Response:
    if body is None:
        return PlainTextResponse("There is no such font.", 404)
    return Response(body, media_type="font/sfnt", headers=_KEPT_FOR_GOOD)
