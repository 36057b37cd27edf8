"""Works out who is asking, and whether they may use the route. Every request passes here first."""

import asyncio
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import Enum
from typing import Literal

from starlette.datastructures import MutableHeaders
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Match
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from tuckbox.game.text.problems import GameError
from tuckbox.room.host_links import designers_key
from tuckbox.room.membership import Person, keys_match
from tuckbox.server.http.errors import BadRequest, error_reply
from tuckbox.server.http.game_shelf import GameShelf
from tuckbox.server.http.jobs import Jobs
from tuckbox.server.http.services import service
from tuckbox.server.live.live_room import LiveRoom
from tuckbox.server.live.tables import Tables, obstacle_in, table_path
from tuckbox.store.contract import NO_ROOM, FullError, Store, StoreError
from tuckbox.store.pages import page_by_key
from tuckbox.studio.files.refusals import NotSaved

_UNAUTHORIZED = 401
_STORE_FAILED = "The server cannot reach its store. Try again in a moment."
_CLOSED = "No link opens this."
_FILES_FAILED = "The game's files cannot be used as they are. Ask its designer."


class Needs(Enum):
    """What a route asks of a request. Each value is the sentence for one that does not have it."""

    NOTHING = "It is open to all."
    PICTURE_TOKEN = "Its address holds a token that comes only with a face that the viewer was shown."
    PAGE_KEY = "Its address holds the key of a published page, and the route looks that up."
    KEY_IN_HELLO = "The socket's first message holds the key or the token, and the room judges that."
    GUEST = "Only someone at this table can do that."
    HOST = "Only the host of this table can do that."
    DESIGNER = (
        "The host's link does not open the game's files. "
        "Open this table from the lobby or the Studio, or by the link that tuckbox printed as your own."
    )
    OWNER_AT_A_TABLE = "Only the owner of this server can do that."
    EDITOR = "This opens only by the owner's link, or by this game's editor's link. Yours may have been renewed."
    OWNER = "This opens only by the owner's link, which tuckbox prints when it starts. Yours may have been renewed."


_NO_HEADER = (Needs.NOTHING, Needs.PICTURE_TOKEN, Needs.PAGE_KEY, Needs.KEY_IN_HELLO)
_AT_A_TABLE = {
    Needs.GUEST: ("guest", "host", "editor", "owner"),
    Needs.HOST: ("host", "editor", "owner"),
    Needs.DESIGNER: ("editor", "owner"),
    Needs.OWNER_AT_A_TABLE: ("owner",),
}


@dataclass(frozen=True)
class Caller:
    """Someone at a table is known by their token, which opens that table's routes and no others."""

    scope: Literal["owner", "editor", "host", "guest"]
    key: str = ""
    """The owner's or the editor's, as it was when the request came in."""
    game: str = ""
    """The lineage of an editor's game, away from a table."""
    at_table: tuple[LiveRoom, Person] | None = None

    def link_to(self, table: str, host_key: str) -> str:
        """The caller's own. If their key is renewed while the request runs, it ends, like their other links."""
        return table_path(table, designers_key(self.key, host_key) if self.key else host_key)


def caller_of(request: Request) -> Caller:
    caller: Caller = request.state.caller
    return caller


async def link_to_a_new_table(request: Request, table: str, host_key: str) -> str:
    """An editor's link opens only the tables that they started."""
    caller = caller_of(request)
    if caller.scope == "editor":
        await asyncio.to_thread(service(request, Tables).store.set_editor_of, table, caller.key)
    return caller.link_to(table, host_key)


class Access:
    """The middleware that lets a request through to its route. A route that is not in `stated` is closed."""

    def __init__(self, app: ASGIApp, stated: Mapping[Needs, Sequence[BaseRoute]]) -> None:
        self._app = app
        self._needs = {id(route): needs for needs, routes in stated.items() for route in routes}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        for route in scope["app"].routes:
            match, found = route.matches(scope)
            if match is Match.FULL:
                break
        else:
            # The router can then only say that there is no such page or method, or redirect.
            await self._app(scope, receive, send)
            return
        needs = self._needs.get(id(route))
        if needs in _NO_HEADER:
            try:
                await self._app(scope, receive, send)
            except (BadRequest, GameError, StoreError) as error:
                await _reply_to(error, None)(scope, receive, send)
        elif scope["type"] == "websocket":
            await send({"type": "websocket.close"})
        elif needs is None:
            await error_reply(_CLOSED, _UNAUTHORIZED)(scope, receive, send)
        else:
            scope["path_params"] = found["path_params"]
            await self._answer(Request(scope), needs, receive, send)

    async def _answer(self, request: Request, needs: Needs, receive: Receive, send: Send) -> None:
        async def send_uncached(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message)["cache-control"] = "no-store"
            await send(message)

        caller = None
        try:
            request.state.caller = caller = await _admitted(request, needs)
            await self._app(request.scope, receive, send_uncached)
        except (BadRequest, GameError, NotSaved, StoreError) as error:
            await _reply_to(error, caller)(request.scope, receive, send_uncached)
        except ClientDisconnect:
            # A browser drops a request that a newer one has overtaken, and nobody is left to answer.
            return
        except OSError as error:
            if error.errno not in NO_ROOM:
                raise
            await _reply_to(FullError("The server's disk is full."), caller)(request.scope, receive, send_uncached)


async def _admitted(request: Request, needs: Needs) -> Caller:
    key = request.headers.get("authorization", "").removeprefix("Bearer ")
    if key and needs in _AT_A_TABLE:
        caller = await _at_the_table(service(request, Tables), request.path_params["table"], key)
        if caller and caller.scope in _AT_A_TABLE[needs]:
            return caller
    elif key:
        caller = await asyncio.to_thread(_holder_of, service(request, Tables).store, key)
        if caller and caller.scope == "owner":
            return caller
        if caller and needs is Needs.EDITOR and caller.game == await _game_asked_for(request):
            return caller
    raise BadRequest(needs.value, _UNAUTHORIZED)


async def _at_the_table(tables: Tables, table: str, token: str) -> Caller | None:
    room = await tables.visit(table)
    person = room.ledger.membership.holder_of(token) if room else None
    if not room or not person or person.removed:
        return None
    if person.host and person.designer and (key := room.designers_secrets.get(person.designer)):
        return Caller(person.designer, key, at_table=(room, person))
    return Caller("host" if person.host else "guest", at_table=(room, person))


def _holder_of(store: Store, key: str) -> Caller | None:
    """The store is asked each time, as another server or `tuckbox renew-link` may have changed it."""
    if keys_match(key, store.owner_secret()):
        return Caller("owner", key)
    games = (game for game, expected in store.editor_keys().items() if keys_match(key, expected))
    return next((Caller("editor", key, game) for game in games), None)


async def _game_asked_for(request: Request) -> str | None:
    """The lineage of the game that the address names, by itself or by one of its tables or jobs."""
    named = request.path_params
    try:
        if "job" in named:
            return service(request, Jobs).get(named["job"]).editor_of
        if "subject" in named:
            return await lineage_of_subject(request)
        return await asyncio.to_thread(service(request, GameShelf).lineage, named["game"])
    except BadRequest:
        return None


async def lineage_of_subject(request: Request) -> str:
    """A report's subject is the id of a game or of any of its tables, or the key of its page."""
    subject, store = request.path_params["subject"], service(request, Tables).store
    page = await asyncio.to_thread(page_by_key, store, subject)
    lineage = page.lineage if page else (await asyncio.to_thread(store.source, subject))[1]
    return lineage or await asyncio.to_thread(service(request, GameShelf).lineage, subject)


def _reply_to(error: Exception, caller: Caller | None) -> Response:
    """The text of a failure can name a path, so it goes only to those whose link reaches that path."""
    scope = caller.scope if caller else None
    if isinstance(error, BadRequest):
        return error_reply(error, error.status)
    if isinstance(error, StoreError):
        status = 507 if isinstance(error, FullError) else 500 if caller else 503
        return error_reply(error if scope == "owner" else obstacle_in(error) or _STORE_FAILED, status)
    return error_reply(error if scope in ("owner", "editor") else _FILES_FAILED, 400)
