"""Serves the Studio's routes."""

import asyncio
from typing import TypeVar

import msgspec
from starlette.requests import Request
from starlette.responses import Response

from tuckbox.server.http.errors import BadRequest
from tuckbox.server.http.game_shelf import GameShelf
from tuckbox.server.http.inputs import body_of
from tuckbox.server.http.services import service
from tuckbox.server.live.screen_art import GameArt
from tuckbox.server.live.tables import Tables
from tuckbox.server.routes.access import link_to_a_new_table
from tuckbox.server.routes.art import font_reply, picture_reply
from tuckbox.studio.library.uploads import add_file, add_standard_deck
from tuckbox.studio.revising.operations import ReviseRequest
from tuckbox.studio.sandbox.sandbox import Sandbox, SandboxRequest
from tuckbox.studio.sandbox.staging import SetupChoice
from tuckbox.studio.workshop.preview import Previewer, PreviewRequest
from tuckbox.studio.workshop.saving import Save, Workshop
from tuckbox.studio.workshop.shown_files import ShownFiles

Asked = TypeVar("Asked")


class Studio:
    """For one game."""

    def __init__(self, workshop: Workshop) -> None:
        self._workshop = workshop
        self._shown = ShownFiles()
        self._previewer, self._sandbox = Previewer(self._shown), Sandbox(self._shown, workshop.originals)

    async def files(self, request: Request) -> Response:
        """What the browser has already, by the versions that it names, is left out."""
        return _reply(await asyncio.to_thread(self._workshop.files, request.query_params.getlist("have")))

    async def save(self, request: Request) -> Response:
        return _reply(await asyncio.to_thread(self._workshop.save, await _asked(request, Save)))

    async def preview(self, request: Request) -> Response:
        asked = await _asked(request, PreviewRequest)
        return _reply(await asyncio.to_thread(self._previewer.preview, self._workshop.game, asked))

    async def in_the_sandbox(self, request: Request) -> Response:
        asked, workshop = await _asked(request, SandboxRequest), self._workshop
        return _reply(await asyncio.to_thread(self._sandbox.answer, workshop.game, workshop.version, asked))

    async def survey(self, request: Request) -> Response:
        asked, workshop = await _asked(request, SandboxRequest), self._workshop
        return _reply(await asyncio.to_thread(self._sandbox.survey, workshop.game, workshop.version, asked))

    async def revise(self, request: Request) -> Response:
        asked = await _asked(request, ReviseRequest)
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
        picture = await asyncio.to_thread(self._shown.picture_in, path) if path else None
        return await picture_reply(request, picture, self._shown.original)

    async def try_it(self, request: Request) -> Response:
        showing, game = await _asked(request, SetupChoice), await asyncio.to_thread(self._workshop.load)
        table, room = await service(request, Tables).create(game, *showing.within(game.definition.file))
        return _reply(await link_to_a_new_table(request, table, room.ledger.membership.host_key))

    async def art(self, request: Request) -> Response:
        shown = self._shown
        service(request, Tables).art.prepare(Studio, [GameArt(shown.latest, shown.original)])
        return await picture_reply(request, shown.pictures.get(request.path_params["token"]), shown.original)

    async def font(self, request: Request) -> Response:
        digest = self._shown.font_digests.get(request.path_params["token"], "")
        return font_reply(await asyncio.to_thread(self._shown.original, digest))


class Studios(dict[str, Studio]):
    """Those that have been opened, by their game's id."""


async def studio_of(request: Request) -> Studio:
    opened, shelf = service(request, Studios), service(request, GameShelf)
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
