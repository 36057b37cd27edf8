"""Serves the owner's routes that say what the store holds, and erase what is no longer wanted."""

import asyncio
from contextlib import suppress

from starlette.requests import Request
from starlette.responses import Response

from tuckbox.playtest.history.purging import PurgeScope, consequences, foresee, purge
from tuckbox.playtest.history.usage import Usage
from tuckbox.server.http.errors import BadRequest
from tuckbox.server.http.game_shelf import GameShelf
from tuckbox.server.http.services import service
from tuckbox.server.routes.studio import asked_for, reply
from tuckbox.store.contract import StoreError
from tuckbox.store.identity import lineage_at


async def sizes(request: Request) -> Response:
    """Apart from the lobby's listing, which need not wait for it."""
    shelf, usage = service(request, GameShelf), service(request, Usage)

    def measured() -> object:
        store, found, games = usage.store, usage.sizes(), {}
        for game, folder in (shelf.examples() | shelf.library.folders()).items():
            with suppress(StoreError):
                games[game] = found.games.get(lineage_at(store, folder), 0)
        return {"total": store.size(), "isFull": not store.has_room(), "games": games, "tables": found.tables}

    return reply(await asyncio.to_thread(measured))


async def preview_purge(request: Request) -> Response:
    going = await asyncio.to_thread(foresee, service(request, Usage), await asked_for(request, PurgeScope))
    return reply({"tables": going.tables, "bytes": going.bytes, "consequences": consequences(going)})


async def purge_store(request: Request) -> Response:
    if (scope := await asked_for(request, PurgeScope)).tables is None:
        raise BadRequest("List the tables to erase, as the preview gives them.")
    return reply(await asyncio.to_thread(purge, service(request, Usage), scope))
