"""Serves the routes for a game's linked sheets. Only the owner can give or approve a link."""

import asyncio
import tempfile
from pathlib import Path

import msgspec
from starlette.requests import Request
from starlette.responses import JSONResponse, Response

from tuckbox.exchange.common.downloading import NotDownloaded
from tuckbox.exchange.common.sheet_links import FetchedSheet, fetch_sheet
from tuckbox.game.loading.load import game_file_in
from tuckbox.server.http.errors import BadRequest, in_prose
from tuckbox.server.http.game_shelf import GameShelf
from tuckbox.server.http.inputs import body_of
from tuckbox.server.http.services import service
from tuckbox.server.live.tables import Tables
from tuckbox.server.routes.access import caller_of
from tuckbox.sheets.card_sheet import SheetError
from tuckbox.sheets.reading import read_spreadsheet
from tuckbox.studio.library.linked_sheets import LinkedSheets, approve, linked_sheets, refresh, set_keep_fresh
from tuckbox.studio.library.sources import game_file_of
from tuckbox.studio.library.uploads import add_file


class _Asked(msgspec.Struct, rename="camel", forbid_unknown_fields=True):
    link: str = ""
    """In the body, so that no proxy logs it."""
    keep_fresh: bool | None = None


async def list_links(request: Request) -> Response:
    file = await _game_file(request)
    return _reply(request, await asyncio.to_thread(linked_sheets, file) if file else LinkedSheets([], False))


async def refresh_links(request: Request) -> Response:
    """With `keepFresh`, it sets that switch instead."""
    if (file := await _game_file(request)) is None:
        raise BadRequest("This game has no linked sheets.")
    if (keep_fresh := (await _asked(request)).keep_fresh) is None:
        return _reply(request, await asyncio.to_thread(refresh, file))
    await asyncio.to_thread(set_keep_fresh, file.parent, keep_fresh)
    return await list_links(request)


async def approve_link(request: Request) -> Response:
    """It is the link that the owner was shown, in case the game's has been changed since."""
    file, link = await _own_game_file(request), (await _asked(request)).link
    await asyncio.to_thread(approve, file.parent, link)
    return _reply(request, await asyncio.to_thread(refresh, file))


async def add_link(request: Request) -> Response:
    """Makes the copy. The Studio's next save gives it to a set."""
    folder = (await _own_game_file(request)).parent
    link, fetched = await fetched_as_asked(request)
    worksheets = await asyncio.to_thread(_worksheets, fetched)
    sheet = await asyncio.to_thread(add_file, folder, fetched.file_name, fetched.content, may_share=False)
    await asyncio.to_thread(approve, folder, link, fetched)
    return JSONResponse({"sheet": sheet, "source": link, "worksheets": worksheets})


async def fetched_as_asked(request: Request) -> tuple[str, FetchedSheet]:
    assert caller_of(request).scope == "owner"
    link = (await _asked(request)).link.strip()
    try:
        return link, await asyncio.to_thread(fetch_sheet, link)
    except NotDownloaded as failure:
        raise BadRequest(str(failure)) from None


def _worksheets(fetched: FetchedSheet) -> list[str]:
    with tempfile.TemporaryDirectory(prefix="tuckbox-") as scratch:
        (path := Path(scratch, f"sheet{Path(fetched.file_name).suffix}")).write_bytes(fetched.content)
        try:
            return [each.worksheet for each in read_spreadsheet(path).sheets if each.worksheet]
        except SheetError as error:
            raise BadRequest(error.remark.message) from None


async def _game_file(request: Request) -> Path | None:
    """The same routes serve the Studio and the designer at a table."""
    if at_table := caller_of(request).at_table:
        return game_file_of(service(request, Tables).updates.source(at_table[0]))
    return await _own_game_file(request)


async def _own_game_file(request: Request) -> Path:
    path = await asyncio.to_thread(service(request, GameShelf).own_path, request.path_params["game"])
    return await asyncio.to_thread(lambda: (game_file_in(path) if path.is_dir() else path).resolve())


async def _asked(request: Request) -> _Asked:
    try:
        return msgspec.json.decode(await body_of(request, "This request") or b"{}", type=_Asked)
    except (msgspec.DecodeError, UnicodeError) as error:
        raise BadRequest(f"This request cannot be read: {error}.") from None


def _reply(request: Request, linked: LinkedSheets) -> Response:
    for each in linked.sheets:
        each.problem, each.warnings = in_prose(each.problem), list(map(in_prose, each.warnings))
    caller = caller_of(request)
    return JSONResponse(msgspec.to_builtins(linked) | {"isOwner": caller.scope == "owner"})
