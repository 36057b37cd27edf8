"""Serves the routes that export a game. Several files come as one zip file."""

import asyncio
import shutil
from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import msgspec
from starlette.requests import Request
from starlette.responses import FileResponse, JSONResponse, Response

from tuckbox.exchange.exporters.archive import archive_name, write_archive
from tuckbox.game.content.definition import LoadedGame
from tuckbox.game.loading.load import load_game
from tuckbox.server.http.errors import BadRequest, in_prose
from tuckbox.server.http.game_shelf import GameShelf
from tuckbox.server.http.inputs import body_of
from tuckbox.server.http.jobs import Job, Jobs
from tuckbox.server.http.services import service
from tuckbox.server.http.workplace import Workplace
from tuckbox.server.routes.access import caller_of
from tuckbox.store.history import GameHistory
from tuckbox.studio.library.creating import with_a_folder

if TYPE_CHECKING:
    from tuckbox.exchange.exporters.exporting import Export


class _GameAsked(NamedTuple):
    """All that a worker needs to find it."""

    path: Path
    lineage: str
    revision: str | None

    def history(self, place: Workplace) -> GameHistory:
        return GameHistory(place.store, self.lineage, self.path.resolve())

    def load(self, place: Workplace) -> LoadedGame:
        place.progress("Reading the game")
        return load_game(self.path) if self.revision is None else self.history(place).game(self.revision)


async def exportable(request: Request) -> Response:
    def listed() -> object:
        from tuckbox.exchange.exporters.printables import printable

        shelf = service(request, GameShelf)
        return printable(shelf.load(request.path_params["game"], request.query_params.get("revision")))

    return JSONResponse(await asyncio.to_thread(listed))


async def download_game(request: Request) -> Response:
    game = await asyncio.to_thread(_game_asked, request, with_history="revision" in request.query_params)

    async def work(job: Job) -> Response:
        return archive_reply(await job.in_a_worker("files", _archive_of_a_game, game))

    return await service(request, Jobs).reply(request, work)


def archive_in(folder: Path, game: LoadedGame, more: Mapping[str, bytes] | None = None) -> Path:
    with with_a_folder(game) as whole:
        write_archive(whole, archive := folder / archive_name(game), more)
    return archive


def archive_reply(archive: Path) -> Response:
    return FileResponse(archive, media_type="application/zip", filename=archive.name)


async def start_export(request: Request) -> Response:
    try:
        asked = await asyncio.to_thread(_settings, await body_of(request, "This request"))
    except msgspec.DecodeError as error:
        raise BadRequest(f"These are not settings for an export: {error}.") from None
    if asked.form == "tts" and not asked.base_url.strip():
        raise BadRequest("Say where the pictures will be, as Tabletop Simulator finds them only by their full address.")
    game = await asyncio.to_thread(_game_asked, request, with_history=True)

    async def work(job: Job) -> object:
        job.file, told = await job.in_a_worker("files", _export, game, asked)
        return told

    return service(request, Jobs).start(work, caller_of(request).game)


def _settings(body: bytearray) -> "Export":
    """The first call loads the PDF libraries, which takes long."""
    from tuckbox.exchange.exporters.exporting import Export

    return msgspec.json.decode(body, type=Export)


def _game_asked(request: Request, with_history: bool) -> _GameAsked:
    shelf, game = service(request, GameShelf), request.path_params["game"]
    lineage = shelf.lineage(game) if with_history else ""
    return _GameAsked(shelf.path(game), lineage, request.query_params.get("revision"))


def _archive_of_a_game(place: Workplace, game: _GameAsked) -> Path:
    return archive_in(place.folder, game.load(place))


def _export(place: Workplace, wanted: _GameAsked, asked: "Export") -> tuple[Path, object]:
    from tuckbox.exchange.exporters.exporting import export

    game = wanted.load(place)
    target = place.folder / asked.name_for(game)
    result = export(game, asked, target, place.progress, wanted.history(place))
    if target.is_dir():
        place.progress("Packing the files")
        target = Path(shutil.make_archive(str(target), "zip", target))
    return target, {
        "summary": result.in_words(),
        "revision": result.revision,
        "notes": list(map(in_prose, result.notes)),
    }
