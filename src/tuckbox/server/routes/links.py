"""Serves the routes that hand out, renew and withdraw links."""

import asyncio
from collections.abc import Callable

from starlette.requests import Request
from starlette.responses import JSONResponse, Response

from tuckbox.room.hosting import with_a_new_invitation
from tuckbox.room.limits import TooSoon
from tuckbox.room.membership import Person
from tuckbox.room.personal_links import with_a_personal_link, without_personal_links
from tuckbox.server.http.errors import BadRequest
from tuckbox.server.http.game_shelf import GameShelf
from tuckbox.server.http.services import service
from tuckbox.server.http.site import Site
from tuckbox.server.live.announcing import until_stored
from tuckbox.server.live.live_room import LiveRoom
from tuckbox.server.live.tables import Tables, table_path
from tuckbox.server.routes.access import caller_of


async def host_link(request: Request, room: LiveRoom, host: Person) -> Response:
    """The plain one, to hand to someone else."""
    return _link_reply(request, table_path(request.path_params["table"], room.ledger.membership.host_key))


async def renew_host_link(request: Request, room: LiveRoom, host: Person) -> Response:
    if not await service(request, Tables).host_keys.renew(request.path_params["table"], room, host):
        raise BadRequest("Someone else has just renewed the host's link.", 409)
    await until_stored(request, room)
    return await host_link(request, room, host)


async def take_table_back(request: Request) -> Response:
    """The owner renews a table's host link from outside, so nobody stays a host."""
    table = request.path_params["table"]
    if not (key := await asyncio.to_thread(service(request, Tables).store.renew_host_key, table)):
        raise BadRequest("There is no such table.", 404)
    return JSONResponse({"link": caller_of(request).link_to(table, key)})


async def renew_invitation(request: Request) -> Response:
    """The owner does it from outside. Those who have joined keep their place."""
    room, random = await _table_asked_for(request), service(request, Tables).random
    await room.apart(lambda: room.note(with_a_new_invitation(room.ledger.membership, "The owner", random)))
    await until_stored(request, room)
    return JSONResponse({})


async def personal_link(request: Request, room: LiveRoom, person: Person) -> Response:
    """POST makes one if there is none, and DELETE withdraws it."""

    def change() -> None:
        membership = room.ledger.membership
        if membership.people[person.id].personal_key and request.method == "DELETE":
            room.note(without_personal_links(membership, {person.id}))
        elif not membership.people[person.id].personal_key and request.method == "POST":
            entry = with_a_personal_link(membership, person.id, service(request, Tables).random)
            if room.limits:
                room.limits.charge_for_a_link(person)
            room.note(entry)

    await _change_personal_links(request, room, change)
    key = room.ledger.membership.people[person.id].personal_key
    return _link_reply(request, table_path(request.path_params["table"], key)) if key else JSONResponse({"link": ""})


async def withdraw_personal_links(request: Request) -> Response:
    """All those of one table."""
    room = await _table_asked_for(request)

    def change() -> None:
        room.note(without_personal_links(room.ledger.membership, room.ledger.membership.people))

    await _change_personal_links(request, room, change)
    return JSONResponse({})


async def _change_personal_links(request: Request, room: LiveRoom, change: Callable[[], None]) -> None:
    """The lobby lists their holders without opening each table."""
    try:
        await room.apart(change)
    except TooSoon as refusal:
        raise BadRequest(str(refusal), 429) from None
    await until_stored(request, room)
    names = ", ".join(each.name for each in room.ledger.membership.people.values() if each.personal_key)
    store = service(request, Tables).store
    await asyncio.to_thread(store.set_fact, "personal links", request.path_params["table"], names or None)


async def _table_asked_for(request: Request) -> LiveRoom:
    if not (room := await service(request, Tables).open(request.path_params["table"])):
        raise BadRequest("There is no such table.", 404)
    return room


async def editors_link(request: Request) -> Response:
    """It is empty while the game has none."""
    key = (await asyncio.to_thread(service(request, Tables).store.editor_keys)).get(await _own_game(request))
    return _link_reply(request, f"/studio/{request.path_params['game']}#{key}") if key else JSONResponse({"link": ""})


async def renew_editors_link(request: Request) -> Response:
    await asyncio.to_thread(service(request, Tables).store.renew_editor_key, await _own_game(request))
    return await editors_link(request)


async def withdraw_editors_link(request: Request) -> Response:
    await asyncio.to_thread(service(request, Tables).store.withdraw_editor_key, await _own_game(request))
    return JSONResponse({"link": ""})


async def renew_owners_link(request: Request) -> Response:
    return JSONResponse({"link": f"/#{await asyncio.to_thread(service(request, Tables).store.renew_owner_secret)}"})


async def _own_game(request: Request) -> str:
    return await asyncio.to_thread(service(request, GameShelf).own_lineage, request.path_params["game"])


def _link_reply(request: Request, path: str) -> Response:
    return JSONResponse({"link": service(request, Site).shared + path})
