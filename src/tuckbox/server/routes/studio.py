"""Serves the Studio's routes."""

import asyncio
import logging
import threading
from collections.abc import Callable
from functools import partial
from typing import TypeVar

import msgspec
from starlette.background import BackgroundTask
from starlette.requests import Request
from starlette.responses import Response

from tuckbox.exchange.importers.files.rulebook import UnreadableRulebook, pages_of
from tuckbox.game.text.problems import GameError
from tuckbox.server.http.errors import BadRequest
from tuckbox.server.http.game_shelf import GameShelf
from tuckbox.server.http.inputs import body_of
from tuckbox.server.http.services import service
from tuckbox.server.live.screen_art import GameArt
from tuckbox.server.live.tables import Tables
from tuckbox.server.routes.access import link_to_a_new_table
from tuckbox.server.routes.art import font_reply, picture_reply
from tuckbox.store.contract import StoreError
from tuckbox.store.history import GameHistory
from tuckbox.studio.library.uploads import add_file, add_rulebook, add_standard_deck, put_picture
from tuckbox.studio.revising.operations import ReviseRequest
from tuckbox.studio.sandbox.sandbox import Sandbox, SandboxRequest
from tuckbox.studio.sandbox.staging import SetupChoice
from tuckbox.studio.workshop.draft_faces import FacesRequest, draft_faces
from tuckbox.studio.workshop.preview import PreviewRequest, preview
from tuckbox.studio.workshop.saving import Save, Workshop
from tuckbox.studio.workshop.shown_files import ShownFiles
from tuckbox.workers import WorkerFailed, in_a_worker

Asked = TypeVar("Asked")

_SECONDS_FOR_A_RULEBOOK = 90

_logger = logging.getLogger("tuckbox")


class Studio:
    """For one game."""

    def __init__(self, workshop: Workshop, history: Callable[[], GameHistory]) -> None:
        self._workshop, self._history = workshop, history
        self._recording, self._recorded = threading.Lock(), (workshop.game, 0)
        self.shown, self._reading_a_pdf = ShownFiles(), asyncio.Lock()
        self._sandbox = Sandbox(self.shown, workshop.originals)

    def record(self) -> int:
        """Puts the files as they are in the game's history, and gives their number there, or else 0. It blocks."""
        with self._recording:
            if (game := self._workshop.as_on_disk()) is None:
                return 0
            try:
                history, (recorded, number) = self._history(), self._recorded
                # A purge may have erased it since.
                if recorded is not game or all(each.number != number for each in history.revisions()):
                    self._recorded = game, history.record(game)
            except (BadRequest, GameError, StoreError) as error:
                # The designer's files come first, so no save is refused for this.
                _logger.warning("A revision could not be recorded. %s", error)
                return 0
            return self._recorded[1]

    async def files(self, request: Request) -> Response:
        """What the browser has already, by the versions that it names, is left out."""
        files = await asyncio.to_thread(self._workshop.files, request.query_params.getlist("have"))
        response = reply(files)
        response.background = BackgroundTask(self.record) if files else None
        return response

    async def save(self, request: Request) -> Response:
        asked = await asked_for(request, Save)
        await asyncio.to_thread(self.record)
        outcome = await asyncio.to_thread(self._workshop.save, asked)
        await asyncio.to_thread(self.record)
        return reply(outcome)

    async def preview(self, request: Request) -> Response:
        asked = await asked_for(request, PreviewRequest)
        return reply(await asyncio.to_thread(preview, self._workshop.game, asked, self.shown))

    async def faces(self, request: Request) -> Response:
        asked = await asked_for(request, FacesRequest)
        return reply(await asyncio.to_thread(draft_faces, self._workshop.game, asked, self.shown))

    async def in_the_sandbox(self, request: Request) -> Response:
        asked, workshop = await asked_for(request, SandboxRequest), self._workshop
        return reply(await asyncio.to_thread(self._sandbox.answer, workshop.game, workshop.version, asked))

    async def survey(self, request: Request) -> Response:
        asked, workshop = await asked_for(request, SandboxRequest), self._workshop
        return reply(await asyncio.to_thread(self._sandbox.survey, workshop.game, workshop.version, asked))

    async def revise(self, request: Request) -> Response:
        asked = await asked_for(request, ReviseRequest)
        return reply(await asyncio.to_thread(lambda: asked.answer(self._workshop.originals())))

    async def upload(self, request: Request) -> Response:
        name = request.query_params.get("name", "")
        content = bytes(await body_of(request, "This file"))
        return reply(await asyncio.to_thread(add_file, self._workshop.game.folder, name, content))

    async def put_picture(self, request: Request) -> Response:
        query, content = request.query_params, bytes(await body_of(request, "This file"))
        asked = query.get("path", ""), content, "replaces" in query
        return reply(await asyncio.to_thread(put_picture, self._workshop.game.folder, *asked))

    async def rulebook(self, request: Request) -> Response:
        """Answers with rules that are made from a PDF. They are not saved yet."""
        name, content = request.query_params.get("name", ""), bytes(await body_of(request, "This file"))
        try:
            async with self._reading_a_pdf:
                pages = await in_a_worker(_SECONDS_FOR_A_RULEBOOK, pages_of, content)
        except UnreadableRulebook as reason:
            raise BadRequest(f"This file {reason}.") from None
        except WorkerFailed as failure:
            raise BadRequest(f"This PDF cannot be used: reading it {failure}.") from None
        return reply(await asyncio.to_thread(add_rulebook, self._workshop.game.folder, name, pages))

    async def standard_deck(self, request: Request) -> Response:
        return reply(await asyncio.to_thread(add_standard_deck, self._workshop.game.folder))

    async def picture(self, request: Request) -> Response:
        """Only one that the Studio has listed."""
        path = await asyncio.to_thread(self._workshop.picture, request.query_params.get("path", ""))
        picture = await asyncio.to_thread(self.shown.picture_in, self._workshop.game.folder, path) if path else None
        return await picture_reply(request, picture, self.shown.original)

    async def try_it(self, request: Request) -> Response:
        showing, game = await asked_for(request, SetupChoice), await asyncio.to_thread(self._workshop.load)
        table, room = await service(request, Tables).create(game, *showing.within(game.definition.file))
        return reply(await link_to_a_new_table(request, table, room.ledger.membership.host_key))

    async def art(self, request: Request) -> Response:
        shown = self.shown
        service(request, Tables).art.prepare(Studio, [GameArt(shown.latest, shown.original)])
        return await picture_reply(request, shown.pictures.get(request.path_params["token"]), shown.original)

    async def font(self, request: Request) -> Response:
        digest = self.shown.font_digests.get(request.path_params["token"], "")
        return font_reply(await asyncio.to_thread(self.shown.original, digest))


class Studios(dict[str, Studio]):
    """Those that have been opened, by their game's id."""


async def studio_of(request: Request) -> Studio:
    opened, shelf = service(request, Studios), service(request, GameShelf)
    game = request.path_params["game"]
    if game not in opened:
        workshop = Workshop(await asyncio.to_thread(shelf.load_own, game))
        opened.setdefault(game, Studio(workshop, partial(shelf.history, game)))
    return opened[game]


async def asked_for(request: Request, shape: type[Asked]) -> Asked:
    try:
        return msgspec.json.decode(await body_of(request, "This change"), type=shape)
    except (msgspec.DecodeError, RecursionError, UnicodeError) as error:
        raise BadRequest(f"The server cannot read this request: {error}.") from None


def reply(answer: object) -> Response:
    return Response(msgspec.json.encode(answer), media_type="application/json")
