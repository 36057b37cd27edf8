"""Serves the routes that export a game. Several files come as one zip file."""

import asyncio
import shutil
from pathlib import Path

import msgspec
from starlette.requests import Request
from starlette.responses import JSONResponse, Response

from tuckbox.game.content.definition import LoadedGame
from tuckbox.server.http.errors import BadRequest, in_prose
from tuckbox.server.http.game_shelf import GameShelf
from tuckbox.server.http.inputs import body_of
from tuckbox.server.http.jobs import Job, Jobs
from tuckbox.server.http.services import service
from tuckbox.server.routes.access import caller_of


def game_asked_for(request: Request) -> LoadedGame:
    return service(request, GameShelf).load(request.path_params["game"], request.query_params.get("revision"))


async def exportable(request: Request) -> Response:
    from tuckbox.exchange.exporters.printables import printable

    return JSONResponse(printable(await asyncio.to_thread(game_asked_for, request)))


async def start_export(request: Request) -> Response:
    from tuckbox.exchange.exporters.exporting import Export, export

    try:
        asked = msgspec.json.decode(await body_of(request, "This request"), type=Export)
    except msgspec.DecodeError as error:
        raise BadRequest(f"These are not settings for an export: {error}.") from None
    if asked.form == "tts" and not asked.base_url.strip():
        raise BadRequest("Say where the pictures will be, as Tabletop Simulator finds them only by their full address.")

    def work(job: Job) -> object:
        game, history = game_asked_for(request), service(request, GameShelf).history(request.path_params["game"])
        target = job.folder / asked.name_for(game)
        result = export(game, asked, target, job.progress, history)
        job.file = Path(shutil.make_archive(str(target), "zip", target)) if target.is_dir() else target
        return {"summary": result.in_words(), "notes": list(map(in_prose, result.notes))}

    return service(request, Jobs).start(work, Job(editor_of=caller_of(request).game))
