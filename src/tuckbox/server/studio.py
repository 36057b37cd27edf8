"""The Studio's routes."""

import asyncio
from typing import TypeVar

import msgspec
from starlette.requests import Request
from starlette.responses import Response

from tuckbox.server.access import link_to_a_new_table
from tuckbox.server.art import font_reply, picture_reply
from tuckbox.server.errors import BadRequest
from tuckbox.server.inputs import body_of
from tuckbox.server.screenart import StudioArt
from tuckbox.server.services import service
from tuckbox.server.shelf import Shelf
from tuckbox.server.tables import Tables
from tuckbox.studio.bench.bench import Bench, BenchRequest
from tuckbox.studio.bench.staging import Showing
from tuckbox.studio.preview import Previewer, PreviewRequest
from tuckbox.studio.revising.operations import Revision
from tuckbox.studio.shown import ShownFiles
from tuckbox.studio.uploads import add_file, add_standard_deck
from tuckbox.studio.workshop import Save, Workshop

Asked = TypeVar("Asked")


class Studio:
    """For one game."""

    def __init__(self, workshop: Workshop) -> None:
        self._workshop = workshop
        self._shown = ShownFiles()
        self._previewer, self._bench = Previewer(self._shown), Bench(self._shown, workshop.originals)
        self._pictures = StudioArt(self._shown.original)

    async def files(self, request: Request) -> Response:
        """What the browser has already, by the versions that it names, is left out."""
        return _reply(await asyncio.to_thread(self._workshop.files, request.query_params.getlist("have")))

    async def save(self, request: Request) -> Response:
        return _reply(await asyncio.to_thread(self._workshop.save, await _asked(request, Save)))

    async def preview(self, request: Request) -> Response:
        asked = await _asked(request, PreviewRequest)
        return _reply(await asyncio.to_thread(self._previewer.preview, self._workshop.game, asked))

    async def on_the_bench(self, request: Request) -> Response:
        asked, workshop = await _asked(request, BenchRequest), self._workshop
        return _reply(await asyncio.to_thread(self._bench.answer, workshop.game, workshop.version, asked))

    async def survey(self, request: Request) -> Response:
        asked, workshop = await _asked(request, BenchRequest), self._workshop
        return _reply(await asyncio.to_thread(self._bench.survey, workshop.game, workshop.version, asked))

    async def revise(self, request: Request) -> Response:
        asked = await _asked(request, Revision)
        return _reply(await asyncio.to_thread(lambda: asked.answer(self._workshop.originals())))

    async def upload(self, request: Request) -> Response:
        name = request.query_params.get("name", "")
        content = bytes(await body_of(request, "This file"))
        return _reply(await asyncio.to_thread(add_file, self._workshop.game.folder, name, content))

    async def standard_deck(self, request: Request) -> Response:
        return _reply(await asyncio.to_thread(add_standard_deck, self._workshop.game.folder))

    async def picture(self, request: Request) -> Response:
        """Only one that the Studio has listed."""
        path = await asyncio.to_thread(self._workshop.picture, request.query_params.get("path", ""))
        return picture_reply(await self._pictures.get(self._shown.token_for(path)) if path else None)

    async def try_it(self, request: Request) -> Response:
        showing, game = await _asked(request, Showing), await asyncio.to_thread(self._workshop.load)
        table, room = await service(request, Tables).create(game, *showing.within(game.definition.file))
        return _reply(await link_to_a_new_table(request, table, room.ledger.company.host_key))

    async def art(self, request: Request) -> Response:
        token = request.path_params["token"]
        return picture_reply(await self._pictures.get(token) if self._shown.has(token) else None)

    async def font(self, request: Request) -> Response:
        return font_reply(await asyncio.to_thread(self._shown.original, request.path_params["token"]))


class Studios(dict[str, Studio]):
    """Those that have been opened, by their game's id."""


async def studio_of(request: Request) -> Studio:
    opened, shelf = service(request, Studios), service(request, Shelf)
    game = request.path_params["game"]
    if game not in opened:
        opened.setdefault(game, Studio(Workshop(await asyncio.to_thread(shelf.load_own, game))))
    return opened[game]


async def _asked(request: Request, shape: type[Asked]) -> Asked:
    try:
        return msgspec.json.decode(await body_of(request, "This change"), type=shape)
    except (msgspec.DecodeError, RecursionError, UnicodeError) as error:
        raise BadRequest(f"The Studio cannot read this request: {error}.") from None


def _reply(answer: object) -> Response:
    return Response(msgspec.json.encode(answer), media_type="application/json")
