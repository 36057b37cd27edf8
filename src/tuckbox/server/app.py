"""Builds the web application, with every route listed under the access that it needs."""

import mimetypes
from collections.abc import Awaitable, Callable
from pathlib import Path

from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.requests import Request
from starlette.responses import FileResponse, PlainTextResponse, Response
from starlette.routing import BaseRoute, Mount, Route, WebSocketRoute
from starlette.staticfiles import StaticFiles

from tuckbox.faces.text.families import FILES as FONT_FILES
from tuckbox.game.content.definition import LoadedGame
from tuckbox.playtest.history.blind_news import BlindNews
from tuckbox.playtest.history.usage import Usage
from tuckbox.room.membership import Person
from tuckbox.server.http import jobs
from tuckbox.server.http.game_shelf import GameShelf
from tuckbox.server.http.guard import Guard
from tuckbox.server.http.site import Site
from tuckbox.server.live.live_room import LiveRoom
from tuckbox.server.live.publishing import Publisher
from tuckbox.server.live.sockets import table_socket
from tuckbox.server.live.tables import Tables
from tuckbox.server.routes import (
    corrections,
    exports,
    games,
    history,
    imports,
    linked_sheets,
    links,
    lobby,
    monitoring,
    published,
    replays,
    reports,
    revisions,
    saving,
    sharing,
    space,
    webhook,
)
from tuckbox.server.routes.access import Access, Needs, caller_of
from tuckbox.server.routes.art import art, own_font
from tuckbox.server.routes.portraits import Portraits, game_picture, table_picture
from tuckbox.server.routes.studio import Studio, Studios, studio_of
from tuckbox.store.opening import data_folder
from tuckbox.studio.library.games import Library

_CLIENT = Path(__file__).parent / "static"
# The Windows registry can give a file a wrong type, and browsers then refuse a script or a style sheet.
_MEDIA_TYPES = {
    ".js": "text/javascript", ".css": "text/css", ".html": "text/html", ".txt": "text/plain", ".svg": "image/svg+xml",
    ".json": "application/json", ".png": "image/png", ".pdf": "application/pdf", ".zip": "application/zip",
}  # fmt: skip


def route_table() -> dict[Needs, list[BaseRoute]]:
    return {
        # The page, its scripts and the fonts are the same for everyone, and hold nothing of any game.
        Needs.NOTHING: [
            Route("/", _page),
            Route("/t/{table}", _page),
            Route("/report/{subject}", _page),
            Route("/p/{page}", _page),
            Route("/studio/{game}", _page),
            Route("/fonts/{file}", _font),
            Mount("/assets", StaticFiles(directory=_CLIENT / "assets", check_dir=False)),
            Route("/healthz", monitoring.health),
            Route("/readyz", monitoring.readiness),
        ],
        Needs.PICTURE_TOKEN: [
            Route("/t/{table}/art/{token}", art),
            Route("/t/{table}/font/{token}", own_font),
        ],
        Needs.PAGE_KEY: [
            Route("/p/{page}/about", published.about),
            Route("/p/{page}/cover", published.cover),
            Route("/p/{page}/art/{revision:int}/{number:int}", published.rules_picture),
            Route("/p/{page}/tables", published.start_table, methods=["POST"]),
        ],
        Needs.KEY_IN_HELLO: [WebSocketRoute("/t/{table}/socket", table_socket)],
        Needs.GUEST: [
            _at_a_table("POST", "/personal-link", links.personal_link),
            _at_a_table("DELETE", "/personal-link", links.personal_link),
            Route("/t/{table}/share", sharing.share),
            _at_a_table("POST", "/replays", replays.open_replay),
            _at_a_table("GET", "/replays/{replay}/{step:int}", replays.replay_step),
        ],
        Needs.HOST: [
            _at_a_table("POST", "/replays/{replay}/{step:int}/rewind", replays.rewind_table),
            _at_a_table("POST", "/replays/{replay}/{step:int}/branch", replays.branch_table),
            _at_a_table("POST", "/publish", revisions.publish_draft),
            _at_a_table("GET", "/host-link", links.host_link),
            _at_a_table("POST", "/host-link", links.renew_host_link),
        ],
        Needs.DESIGNER: [
            _at_a_table("POST", "/configurations", saving.save_configuration),
            _at_a_table("POST", "/archive", saving.download_archive),
            _at_a_table("GET", "/card", corrections.written_card),
            _at_a_table("POST", "/card", corrections.correct_card),
            _at_a_table("POST", "/revision", revisions.name_revision),
            Route("/t/{table}/sheets", linked_sheets.list_links),
            Route("/t/{table}/sheets", linked_sheets.refresh_links, methods=["POST"]),
        ],
        Needs.OWNER_AT_A_TABLE: [Route("/t/{table}/share", sharing.share, methods=["POST", "DELETE"])],
        Needs.EDITOR: [
            _in_the_studio("GET", "", Studio.files),
            _in_the_studio("POST", "/save", Studio.save),
            _in_the_studio("POST", "/preview", Studio.preview),
            _in_the_studio("POST", "/faces", Studio.faces),
            _in_the_studio("POST", "/bench", Studio.in_the_sandbox),
            _in_the_studio("POST", "/survey", Studio.survey),
            _in_the_studio("POST", "/revise", Studio.revise),
            _in_the_studio("POST", "/upload", Studio.upload),
            _in_the_studio("POST", "/picture", Studio.put_picture),
            _in_the_studio("POST", "/rulebook", Studio.rulebook),
            _in_the_studio("POST", "/standard-deck", Studio.standard_deck),
            _in_the_studio("GET", "/picture", Studio.picture),
            _in_the_studio("POST", "/tables", Studio.try_it),
            _in_the_studio("GET", "/art/{token}", Studio.art),
            _in_the_studio("GET", "/font/{token}", Studio.font),
            Route("/api/games/{game}/sheets", linked_sheets.list_links),
            Route("/api/games/{game}/sheets", linked_sheets.refresh_links, methods=["POST"]),
            Route("/api/studio/{game}/history", history.list_revisions),
            Route("/api/studio/{game}/history/comparison", history.compare),
            Route("/api/studio/{game}/history/{number:int}/tables", history.play, methods=["POST"]),
            Route("/api/games/{game}/archive", exports.download_game),
            Route("/api/games/{game}/exports", exports.exportable),
            Route("/api/games/{game}/exports", exports.start_export, methods=["POST"]),
            Route("/api/jobs/{job}", jobs.job_status),
            Route("/api/jobs/{job}", jobs.end_job, methods=["DELETE"]),
            Route("/api/jobs/{job}/file", jobs.job_file),
            Route("/api/reports/{subject}", reports.report),
            Route("/api/reports/{subject}/revisions", reports.revisions),
            Route("/api/reports/{subject}/revisions/{number:int}", reports.name_revision, methods=["POST"]),
        ],
        Needs.OWNER: [
            Route("/api/lobby", lobby.overview),
            Route("/api/share", sharing.share, methods=["GET", "POST", "DELETE"]),
            Route("/api/space", space.sizes),
            Route("/api/purge/preview", space.preview_purge, methods=["POST"]),
            Route("/api/purge", space.purge_store, methods=["POST"]),
            Route("/api/owner-link", links.renew_owners_link, methods=["POST"]),
            Route("/api/tables", lobby.new_table, methods=["POST"]),
            Route("/api/tables/{table}", lobby.delete_table, methods=["DELETE"]),
            Route("/api/tables/{table}/restore", lobby.restore_table, methods=["POST"]),
            Route("/api/tables/{table}/results", lobby.leave_results_out, methods=["DELETE"]),
            Route("/api/tables/{table}/results", lobby.put_results_back, methods=["POST"]),
            Route("/api/tables/{table}/picture", table_picture),
            Route("/api/tables/{table}/host-link", links.take_table_back, methods=["POST"]),
            Route("/api/tables/{table}/invitation", links.renew_invitation, methods=["POST"]),
            Route("/api/tables/{table}/personal-links", links.withdraw_personal_links, methods=["DELETE"]),
            Route("/api/games/{game}/webhook", webhook.webhook, methods=["GET", "POST"]),
            Route("/api/games/{game}/page", published.page_of_a_game),
            Route("/api/games/{game}/page", published.publish, methods=["POST"]),
            Route("/api/pages/{page}", published.withdraw, methods=["DELETE"]),
            Route("/api/games", games.new_game, methods=["POST"]),
            Route("/api/games/{game}", games.delete_game, methods=["DELETE"]),
            Route("/api/games/{game}/rename", games.rename_game, methods=["POST"]),
            Route("/api/games/{game}/restore", games.restore_game, methods=["POST"]),
            Route("/api/studio/{game}/history/{number:int}/copy", history.restore_as_a_copy, methods=["POST"]),
            Route("/api/games/{game}/picture", game_picture),
            Route("/api/games/{game}/editor-link", links.editors_link),
            Route("/api/games/{game}/editor-link", links.renew_editors_link, methods=["POST"]),
            Route("/api/games/{game}/editor-link", links.withdraw_editors_link, methods=["DELETE"]),
            Route("/api/games/{game}/sheets/new", linked_sheets.add_link, methods=["POST"]),
            Route("/api/games/{game}/sheets/approved", linked_sheets.approve_link, methods=["POST"]),
            Route("/api/imports/{drop}/link", imports.add_link, methods=["POST"]),
            Route("/api/imports", imports.new_drop, methods=["POST"]),
            Route("/api/imports/{drop}", imports.end_drop, methods=["DELETE"]),
            Route("/api/imports/{drop}/files", imports.add_file, methods=["POST"]),
            Route("/api/imports/{drop}/previews", imports.start_preview, methods=["POST"]),
            Route("/api/jobs/{job}/game", imports.keep_game, methods=["POST"]),
        ],
    }


def build_app(tables: Tables, site: Site, edited: LoadedGame | None = None) -> Starlette:
    for suffix, media_type in _MEDIA_TYPES.items():
        mimetypes.add_type(media_type, suffix)
    stated = route_table()
    app = Starlette(
        routes=[route for routes in stated.values() for route in routes],
        middleware=[Middleware(Guard, site), Middleware(Access, stated)],
        exception_handlers={404: _not_found},
    )
    shelf, replayed = GameShelf(Library(data_folder()), tables.store, edited), replays.Replays(tables.store)
    working, usage = jobs.Jobs(tables.store.address), Usage(tables.store)
    services = tables, site, shelf, replayed, Portraits(), Studios(), working, imports.Drops(), usage
    app.state.services = {type(each): each for each in (*services, Publisher(tables), BlindNews(tables.store))}
    return app


def _at_a_table(method: str, path: str, answer: Callable[[Request, LiveRoom, Person], Awaitable[Response]]) -> Route:
    async def endpoint(request: Request) -> Response:
        at_table = caller_of(request).at_table
        assert at_table
        return await answer(request, *at_table)

    return Route(f"/t/{{table}}{path}", endpoint, methods=[method])


def _in_the_studio(method: str, path: str, answer: Callable[[Studio, Request], Awaitable[Response]]) -> Route:
    async def endpoint(request: Request) -> Response:
        return await answer(await studio_of(request), request)

    return Route(f"/api/studio/{{game}}{path}", endpoint, methods=[method])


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
    if (file := FONT_FILES.get(request.path_params["file"])) is None:
        return PlainTextResponse("There is no such font.", 404)
    return FileResponse(file, media_type=f"font/{file.suffix[1:]}", headers={"cache-control": "max-age=3600"})
