"""Tells a table what a route did, and waits until that is stored."""

import asyncio

from starlette.requests import Request

from tuckbox.server.http.errors import BadRequest
from tuckbox.server.http.services import service
from tuckbox.server.live.live_room import LiveRoom
from tuckbox.server.live.tables import Tables


async def announce(request: Request, news: str) -> None:
    """The answer waits until the line is stored, so that nothing is taken without the table being told."""
    if room := await service(request, Tables).open(request.path_params["table"]):
        await room.apart(room.announce, news)
    await until_stored(request, room)


async def until_stored(request: Request, room: LiveRoom | None) -> None:
    """All that has happened at the table so far."""
    if room:
        await room.until_free()
        wanted = room.ledger.number
        while room.is_listening and room.ledger.number - room.backlog < wanted:
            await asyncio.sleep(0.005)
            await room.until_free()
    if room is None or await service(request, Tables).open(request.path_params["table"]) is not room:
        raise BadRequest("The table could not be saved. Try again.", 500)
