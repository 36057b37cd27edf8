"""Routes for those who are at a table. Each is known by the token that they came to it with."""

import asyncio
from collections.abc import Awaitable, Callable

from starlette.requests import Request
from starlette.responses import Response

from tuckbox.room.company import Person
from tuckbox.room.room import Room
from tuckbox.server.owner import BadRequest, Endpoint, with_plain_errors

AtTheTable = Callable[[Request, Room, Person], Awaitable[Response]]


def for_anyone_at_the_table(endpoint: AtTheTable) -> Endpoint:
    return _guarded(endpoint, host_only=False)


def for_the_host(endpoint: AtTheTable) -> Endpoint:
    return _guarded(endpoint, host_only=True)


async def announce(request: Request, news: str) -> None:
    """The answer waits until the line is stored, so that nothing is taken in silence."""
    if room := await request.app.state.tables.open(request.path_params["table"]):
        room.announce(news)
    await until_stored(request, room)


async def until_stored(request: Request, room: Room | None) -> None:
    """All that has happened at the table so far."""
    wanted = room.ledger.number if room else 0
    while room and room.is_listening and room.ledger.number - room.backlog < wanted:
        await asyncio.sleep(0.005)
    if room is None or await request.app.state.tables.open(request.path_params["table"]) is not room:
        raise BadRequest("The table could not be saved. Try again.", 500)


def _guarded(endpoint: AtTheTable, host_only: bool) -> Endpoint:
    async def guarded(request: Request) -> Response:
        room: Room | None = await request.app.state.tables.open(request.path_params["table"])
        token = request.headers.get("authorization", "").removeprefix("Bearer ")
        person = room.ledger.company.holder_of(token) if room else None
        if not room or not person or person.removed or (host_only and not person.host):
            raise BadRequest(f"Only {'the host of' if host_only else 'someone at'} this table can do that.", 401)
        return await endpoint(request, room, person)

    return with_plain_errors(guarded)
