"""Serves the owner's routes that make, copy, rename, delete and restore games."""

import asyncio
import tempfile
from pathlib import Path

from starlette.requests import Request
from starlette.responses import JSONResponse, Response

from tuckbox.game.loading.archives import MAX_UNPACKED_BYTES
from tuckbox.game.loading.load import load_game
from tuckbox.server.http.errors import BadRequest
from tuckbox.server.http.game_shelf import GameShelf
from tuckbox.server.http.inputs import name_given, uploaded
from tuckbox.server.http.services import service
from tuckbox.studio.library.creating import rename
from tuckbox.studio.library.games import id_of

_LONGEST_NAME = 100


async def new_game(request: Request) -> Response:
    """An empty one, a copy of the game named by `from`, or the archive that is sent as `filename`."""
    shelf = service(request, GameShelf)
    query, original = request.query_params, None
    if "filename" in query:
        with tempfile.TemporaryDirectory(prefix="tuckbox-") as scratch:
            archive = await uploaded(request, Path(scratch), MAX_UNPACKED_BYTES)
            original = await asyncio.to_thread(load_game, archive)
    elif query.get("from"):
        original = await asyncio.to_thread(shelf.load, query["from"])
    name = original.definition.file.name if original and "name" not in query else name_given(request, _LONGEST_NAME)
    return JSONResponse({"id": id_of((await asyncio.to_thread(shelf.add, name, original)).folder)})


async def rename_game(request: Request) -> Response:
    name = name_given(request, _LONGEST_NAME)
    await asyncio.to_thread(lambda: rename(service(request, GameShelf).own_folder(request.path_params["game"]), name))
    return JSONResponse({})


async def delete_game(request: Request) -> Response:
    return JSONResponse(
        {"id": await asyncio.to_thread(service(request, GameShelf).delete, request.path_params["game"])}
    )


async def restore_game(request: Request) -> Response:
    library = service(request, GameShelf).library
    for each in await asyncio.to_thread(library.deleted):
        if each.id == request.path_params["game"]:
            await asyncio.to_thread(library.restore, each)
            return JSONResponse({})
    raise BadRequest("That game is no longer among the deleted ones.", 404)
