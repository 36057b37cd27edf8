"""Serves the routes that save a table as a configuration or an archive. Everyone at the table is told."""

import asyncio
from collections.abc import Mapping
from itertools import count
from pathlib import Path

from starlette.requests import Request
from starlette.responses import JSONResponse, Response

from tuckbox.game.content.definition import LoadedGame
from tuckbox.game.loading.configurations import configuration_text, file_for
from tuckbox.game.schema.configuration import MAX_NAME
from tuckbox.game.text.paths import GameFolder
from tuckbox.room.membership import Person
from tuckbox.server.http.errors import BadRequest
from tuckbox.server.http.game_shelf import GameShelf
from tuckbox.server.http.inputs import name_given
from tuckbox.server.http.jobs import Job, Jobs
from tuckbox.server.http.services import service
from tuckbox.server.http.workplace import Workplace
from tuckbox.server.live.announcing import announce
from tuckbox.server.live.live_room import LiveRoom
from tuckbox.server.live.tables import Tables
from tuckbox.server.routes.exports import archive_in, archive_reply
from tuckbox.studio.files.writing import replace_files
from tuckbox.studio.library.sources import game_from

_AS_IT_STOOD = "As the table stood"


async def save_configuration(request: Request, room: LiveRoom, host: Person) -> Response:
    """A game that has no folder of the user's, such as an example, first becomes one of their games."""
    tables, shelf = service(request, Tables), service(request, GameShelf)
    name = name_given(request, MAX_NAME)
    text = await _as_text(room, name)
    game, file = await _game_of(request), file_for(name)
    is_new = not shelf.library.is_own(game)
    if GameFolder(game.folder).find(file) and "replace" not in request.query_params:
        raise BadRequest(f"{game.definition.file.name} has a configuration of that name already.", 409)
    if is_new:
        game = await asyncio.to_thread(shelf.add, game.definition.file.name, game)
        await tables.move_to(request.path_params["table"], room, game)
    await asyncio.to_thread(replace_files, game.folder, {GameFolder(game.folder).find(file) or file: text})
    await announce(request, f"{host.name} saved the table, including hidden cards, as the configuration “{name}”.")
    return JSONResponse({"game": game.definition.file.name, "isNew": is_new, "file": file})


async def download_archive(request: Request, room: LiveRoom, host: Person) -> Response:
    """With the table itself as a configuration."""
    game = await _game_of(request)
    names = (_AS_IT_STOOD if number == 1 else f"{_AS_IT_STOOD} {number}" for number in count(1))
    name = next(each for each in names if not (game.folder / file_for(each)).exists())
    text = await _as_text(room, name)
    source, _ = await asyncio.to_thread(service(request, Tables).store.source, request.path_params["table"])

    async def work(job: Job) -> Response:
        archive = await job.in_a_worker("files", _archive_of_a_table, source, {file_for(name): text})
        news = f"{host.name} downloaded an archive of the game and of this table, including hidden cards."
        await announce(request, news)
        return archive_reply(archive)

    return await service(request, Jobs).reply(request, work)


def _archive_of_a_table(place: Workplace, source: str, more: Mapping[str, bytes]) -> Path:
    return archive_in(place.folder, _game_from(source), more)


async def _as_text(room: LiveRoom, name: str) -> bytes:
    definition, saved = await room.apart(lambda: (room.ledger.definition, room.as_configuration(name)))
    return await asyncio.to_thread(configuration_text, definition, saved)


async def _game_of(request: Request) -> LoadedGame:
    source, _ = await asyncio.to_thread(service(request, Tables).store.source, request.path_params["table"])
    return await asyncio.to_thread(_game_from, source)


def _game_from(source: str) -> LoadedGame:
    if game := game_from(source):
        return game
    raise BadRequest("The files that this table was started from have been moved or deleted. Put them back first.")
