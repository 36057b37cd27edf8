"""The Studio's routes. Every one needs the owner's secret."""

import asyncio
from typing import TypeVar

import msgspec
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from tuckbox.server.art import ScreenArt, font_reply, picture_reply
from tuckbox.server.owner import BadRequest, body_of, for_the_owner
from tuckbox.server.tables import Tables, table_path
from tuckbox.studio.bench.bench import Bench, BenchRequest
from tuckbox.studio.bench.staging import Showing
from tuckbox.studio.preview import Previewer, PreviewRequest
from tuckbox.studio.shown import ShownFiles
from tuckbox.studio.uploads import add_file, add_standard_deck
from tuckbox.studio.workshop import Save, Workshop

Asked = TypeVar("Asked")


class StudioRoutes:
    def __init__(self, workshop: Workshop) -> None:
        self._workshop = workshop
        self._shown = ShownFiles()
        self._previewer, self._bench = Previewer(self._shown), Bench(self._shown)
        self._pictures = ScreenArt(self._shown.original)
        self.routes = [
            Route("/api/studio", for_the_owner(self._files)),
            Route("/api/studio/save", for_the_owner(self._save), methods=["POST"]),
            Route("/api/studio/preview", for_the_owner(self._preview), methods=["POST"]),
            Route("/api/studio/bench", for_the_owner(self._on_the_bench), methods=["POST"]),
            Route("/api/studio/upload", for_the_owner(self._upload), methods=["POST"]),
            Route("/api/studio/standard-deck", for_the_owner(self._standard_deck), methods=["POST"]),
            Route("/api/studio/picture", for_the_owner(self._picture)),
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

    async def _on_the_bench(self, request: Request) -> Response:
        asked, workshop = await _asked(request, BenchRequest), self._workshop
        return _reply(await asyncio.to_thread(self._bench.answer, workshop.game, workshop.version, asked))

    async def _upload(self, request: Request) -> Response:
        name = request.query_params.get("name", "")
        content = bytes(await body_of(request, "This file"))
        return _reply(await asyncio.to_thread(add_file, self._workshop.game.folder, name, content))

    async def _standard_deck(self, request: Request) -> Response:
        return _reply(await asyncio.to_thread(add_standard_deck, self._workshop.game.folder))

    async def _picture(self, request: Request) -> Response:
        """Only one that the Studio has listed."""
        path = await asyncio.to_thread(self._workshop.picture, request.query_params.get("path", ""))
        return picture_reply(await self._pictures.get(self._shown.token_for(path)) if path else None)

    async def _try_it(self, request: Request) -> Response:
        tables: Tables = request.app.state.tables
        showing, game = await _asked(request, Showing), await asyncio.to_thread(self._workshop.load)
        table, room = await tables.create(game, *showing.within(game.definition.file))
        return _reply(table_path(table, room.ledger.company.host_key))

    async def _art(self, request: Request) -> Response:
        token = request.path_params["token"]
        return picture_reply(await self._pictures.get(token) if self._shown.has(token) else None)

    async def _font(self, request: Request) -> Response:
        return font_reply(await asyncio.to_thread(self._shown.original, request.path_params["token"]))


async def _asked(request: Request, shape: type[Asked]) -> Asked:
    try:
        return msgspec.json.decode(await body_of(request, "This change"), type=shape)
    except (msgspec.DecodeError, RecursionError, UnicodeError) as error:
        raise BadRequest(f"The Studio cannot read this request: {error}.") from None


def _reply(answer: object) -> Response:
    return Response(msgspec.json.encode(answer), media_type="application/json")
