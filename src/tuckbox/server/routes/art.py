"""Serves art and a game's own fonts. An address holds a token that comes only with a face the viewer was shown."""

import asyncio

from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response

from tuckbox.server.http.services import service
from tuckbox.server.live.tables import Tables

_KEPT_FOR_GOOD = {"cache-control": "private, max-age=31536000, immutable"}


async def art(request: Request) -> Response:
    tables = service(request, Tables)
    room = await tables.open(request.path_params["table"])
    digest = room.ledger.galleries.art_digests.get(request.path_params["token"]) if room else None
    return picture_reply(await tables.art.get(digest) if digest else None)


def picture_reply(picture: tuple[bytes, str] | None) -> Response:
    if picture is None:
        return PlainTextResponse("There is no such picture.", 404)
    return Response(picture[0], media_type=picture[1], headers=_KEPT_FOR_GOOD)


async def own_font(request: Request) -> Response:
    tables = service(request, Tables)
    room = await tables.open(request.path_params["table"])
    digest = room.ledger.galleries.font_digests.get(request.path_params["token"]) if room else None
    return font_reply(await asyncio.to_thread(tables.store.blob, digest) if digest else None)


def font_reply(body: bytes | None) -> Response:
    if body is None:
        return PlainTextResponse("There is no such font.", 404)
    return Response(body, media_type="font/sfnt", headers=_KEPT_FOR_GOOD)
