"""The Studio's routes. Every one needs the owner's secret, and none takes a file's path."""

import asyncio
from typing import TypeVar

import msgspec
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from tuckbox.server.art import ScreenArt, font_reply, picture_reply
from tuckbox.server.owner import BadRequest, body_of, for_the_owner
from tuckbox.server.tables import Tables, table_path
from tuckbox.studio.preview import Previewer, PreviewRequest
from tuckbox.studio.workshop import Save, Workshop

Asked = TypeVar("Asked")


class StudioRoutes:
    def __init__(self, workshop: Workshop) -> None:
        self._workshop = workshop
        self._previewer = Previewer()
        self._pictures = ScreenArt(self._previewer.original)
        self.routes = [
            Route("/api/studio", for_the_owner(self._files)),
            Route("/api/studio/save", for_the_owner(self._save), methods=["POST"]),
            Route("/api/studio/preview", for_the_owner(self._preview), methods=["POST"]),
            Route("/api/studio/tables", for_the_owner(self._try_it), methods=["POST"]),
            Route("/api/studio/art/{token}", for_the_owner(self._art)),
            Route("/api/studio/font/{token}", for_the_owner(self._font)),
        ]

    async def _files(self, request: Request) -> Response:
        """What the browser has already, by the versions that it names, is left out."""
        return _reply(await asyncio.to_thread(self._workshop.files, request.query_params.getlist("have")))

    async def _save(self, request: Request) -> Response:
        return _reply(await asyncio.to_thread(self._workshop.save, await _asked(request, Save)))

    async def _preview(self, request: Request) -> Response:
        asked = await _asked(request, PreviewRequest)
        return _reply(await asyncio.to_thread(self._previewer.preview, self._workshop.game, asked))

    async def _try_it(self, request: Request) -> Response:
        tables: Tables = request.app.state.tables
        table, room = await tables.create(await asyncio.to_thread(self._workshop.load), None, None)
        return _reply(table_path(table, room.ledger.company.host_key))

    async def _art(self, request: Request) -> Response:
        token = request.path_params["token"]
        return picture_reply(await self._pictures.get(token) if self._previewer.has_shown(token) else None)

    async def _font(self, request: Request) -> Response:
        return font_reply(await asyncio.to_thread(self._previewer.original, request.path_params["token"]))


async def _asked(request: Request, shape: type[Asked]) -> Asked:
    try:
        return msgspec.json.decode(await body_of(request, "This change"), type=shape)
    except (msgspec.DecodeError, RecursionError, UnicodeError) as error:
        raise BadRequest(f"The Studio cannot read this request: {error}.") from None


def _reply(answer: object) -> Response:
    return Response(msgspec.json.encode(answer), media_type="application/json")
