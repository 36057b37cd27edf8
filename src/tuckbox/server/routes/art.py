"""Serves art and a game's own fonts. An address holds a token that comes only with a face the viewer was shown."""

import asyncio
import re

from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response

from tuckbox.faces.pictures.levels import ScreenPicture, Tile
from tuckbox.server.http.services import service
from tuckbox.server.live.screen_art import Reader
from tuckbox.server.live.tables import Tables

_KEPT_FOR_GOOD = {"cache-control": "private, max-age=31536000, immutable"}


async def art(request: Request) -> Response:
    tables = service(request, Tables)
    room = await tables.open(request.path_params["table"])
    picture = room.ledger.galleries.pictures.get(request.path_params["token"]) if room else None
    return await picture_reply(request, picture, tables.store.blob)


async def picture_reply(request: Request, picture: ScreenPicture | None, read: Reader) -> Response:
    """`tile` is a level, a column and a row, as in `2-0-1`. Without it, the sharpest level that is in one piece."""
    asked, content = request.query_params.get("tile"), None
    if picture and (asked is None or re.fullmatch(r"[0-9]{1,2}(-[0-9]{1,2}){2}", asked)):
        tile = Tile(*map(int, asked.split("-"))) if asked else picture.usual
        content = await service(request, Tables).art.tile(picture, tile, read)
    if content is None:
        return PlainTextResponse("There is no such picture.", 404)
    return Response(content, media_type="image/webp", headers=_KEPT_FOR_GOOD)


async def own_font(request: Request) -> Response:
    tables = service(request, Tables)
    room = await tables.open(request.path_params["table"])
    digest = room.ledger.galleries.font_digests.get(request.path_params["token"]) if room else None
    return font_reply(await asyncio.to_thread(tables.store.blob, digest) if digest else None)


def font_reply(body: bytes | None) -> Response:
    if body is None:
        return PlainTextResponse("There is no such font.", 404)
    return Response(body, media_type="font/sfnt", headers=_KEPT_FOR_GOOD)
