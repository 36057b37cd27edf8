"""Serves the routes by which a table's host deals with changes to its game."""

from starlette.requests import Request
from starlette.responses import JSONResponse, Response

from tuckbox.room.membership import Person
from tuckbox.server.http.inputs import name_given
from tuckbox.server.http.services import service
from tuckbox.server.live.announcing import until_stored
from tuckbox.server.live.live_room import LiveRoom
from tuckbox.server.live.tables import Tables

MAX_REVISION_NAME = 60


async def publish_draft(request: Request, room: LiveRoom, host: Person) -> Response:
    await service(request, Tables).updates.publish(room)
    await until_stored(request, room)
    return JSONResponse({})


async def name_revision(request: Request, room: LiveRoom, host: Person) -> Response:
    updates = service(request, Tables).updates
    await updates.name(updates.lineage(room), room.ledger.published.id, name_given(request, MAX_REVISION_NAME))
    return JSONResponse({})
