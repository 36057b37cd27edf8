"""Every route. The page, its scripts and the fonts are the same for everyone, and hold nothing of any game."""

import mimetypes
from pathlib import Path

from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import FileResponse, PlainTextResponse, Response
from starlette.routing import Mount, Route, WebSocketRoute
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp

from tuckbox.faces.fonts import FONT_FILES
from tuckbox.game.definition import LoadedGame
from tuckbox.server import (
    corrections,
    exports,
    games,
    imports,
    jobs,
    lobby,
    monitoring,
    replays,
    reports,
    revisions,
    saving,
)
from tuckbox.server.art import art, own_font
from tuckbox.server.guard import Guard
from tuckbox.server.portraits import Portraits, game_picture, table_picture
from tuckbox.server.shelf import Shelf
from tuckbox.server.site import Site
from tuckbox.server.sockets import table_socket
from tuckbox.server.studio import studio_routes
from tuckbox.server.tables import Tables
from tuckbox.store.contract import StoreError
from tuckbox.store.opening import data_folder
from tuckbox.studio.library import Library

_CLIENT = Path(__file__).parent / "static"


def build_app(tables: Tables, site: Site, owner_secret: str, rate: int, edited: LoadedGame | None = None) -> ASGIApp:
    # The Windows registry can call scripts plain text, which browsers then refuse to run.
    mimetypes.add_type("text/javascript", ".js")
    app = Starlette(
        routes=[
            WebSocketRoute("/t/{table}/socket", table_socket),
            Route("/t/{table}/art/{token}", art),
            Route("/t/{table}/font/{token}", own_font),
            Route("/t/{table}/configurations", saving.save_configuration, methods=["POST"]),
            Route("/t/{table}/archive", saving.download_archive, methods=["POST"]),
            Route("/t/{table}/card", corrections.written_card),
            Route("/t/{table}/card", corrections.correct_card, methods=["POST"]),
            Route("/t/{table}/publish", revisions.publish_draft, methods=["POST"]),
            Route("/t/{table}/revision", revisions.name_revision, methods=["POST"]),
            Route("/t/{table}/replays", replays.open_replay, methods=["POST"]),
            Route("/t/{table}/replays/{replay}/{step:int}", replays.replay_step),
            Route("/t/{table}/replays/{replay}/{step:int}/rewind", replays.rewind_table, methods=["POST"]),
            Route("/t/{table}/replays/{replay}/{step:int}/branch", replays.branch_table, methods=["POST"]),
            Route("/t/{table}", _page),
            Route("/", _page),
            Route("/healthz", monitoring.health),
            Route("/readyz", monitoring.readiness),
            Route("/api/lobby", lobby.overview),
            Route("/api/tables", lobby.new_table, methods=["POST"]),
            Route("/api/tables/{table}", lobby.delete_table, methods=["DELETE"]),
            Route("/api/tables/{table}/restore", lobby.restore_table, methods=["POST"]),
            Route("/api/tables/{table}/picture", table_picture),
            Route("/api/games", games.new_game, methods=["POST"]),
            Route("/api/games/{game}", games.delete_game, methods=["DELETE"]),
            Route("/api/games/{game}/rename", games.rename_game, methods=["POST"]),
            Route("/api/games/{game}/restore", games.restore_game, methods=["POST"]),
            Route("/api/games/{game}/archive", games.download_game),
            Route("/api/games/{game}/exports", exports.exportable),
            Route("/api/games/{game}/exports", exports.start_export, methods=["POST"]),
            Route("/api/imports", imports.new_drop, methods=["POST"]),
            Route("/api/imports/{drop}", imports.end_drop, methods=["DELETE"]),
            Route("/api/imports/{drop}/files", imports.add_file, methods=["POST"]),
            Route("/api/imports/{drop}/previews", imports.start_preview, methods=["POST"]),
            Route("/api/jobs/{job}/game", imports.keep_game, methods=["POST"]),
            Route("/api/jobs/{job}", jobs.job_status),
            Route("/api/jobs/{job}", jobs.end_job, methods=["DELETE"]),
            Route("/api/jobs/{job}/file", jobs.job_file),
            Route("/api/games/{game}/picture", game_picture),
            Route("/api/reports/{subject}", reports.report),
            Route("/api/reports/{subject}/revisions", reports.revisions),
            Route("/api/reports/{subject}/revisions/{number:int}", reports.name_revision, methods=["POST"]),
            Route("/report/{subject}", _page),
            Route("/studio/{game}", _page),
            *studio_routes(),
            Route("/fonts/{index:int}.ttf", _font),
            Mount("/assets", StaticFiles(directory=_CLIENT / "assets", check_dir=False)),
        ],
        exception_handlers={StoreError: _store_failed, 404: _not_found},
    )
    app.state.tables, app.state.owner_secret = tables, owner_secret
    app.state.shelf, app.state.portraits = Shelf(Library(data_folder()), edited), Portraits()
    app.state.drops = {}
    app.state.jobs, app.state.replays = jobs.Jobs(), replays.Replays(tables.store)
    app.state.rate = rate
    return Guard(app, site)


async def _store_failed(request: Request, error: Exception) -> Response:
    return PlainTextResponse("The server cannot reach its store. Try again in a moment.", 503)


async def _not_found(request: Request, error: Exception) -> Response:
    """A person who follows a wrong link gets the page, which says so."""
    if "text/html" in request.headers.get("accept", ""):
        return await _page(request, 404)
    return PlainTextResponse("Not Found", 404)


async def _page(request: Request, status: int = 200) -> Response:
    if not (_CLIENT / "index.html").is_file():
        return PlainTextResponse("The browser client has not been built. In the checkout, run: make client", 503)
    return FileResponse(_CLIENT / "index.html", status, headers={"cache-control": "no-cache"})


async def _font(request: Request) -> Response:
    index = request.path_params["index"]
    if index >= len(FONT_FILES):
        return PlainTextResponse("There is no such font.", 404)
    return FileResponse(FONT_FILES[index], media_type="font/ttf", headers={"cache-control": "max-age=3600"})
