"""Running the server until it is told to stop."""

import asyncio
import socket
from collections.abc import Awaitable, Callable

import uvicorn

from tuckbox.game.definition import LoadedGame
from tuckbox.protocol.requests import MAX_REQUEST_BYTES
from tuckbox.server.app import build_app
from tuckbox.server.line import LineProtocol
from tuckbox.server.site import Site
from tuckbox.server.tables import Tables
from tuckbox.store.contract import Store

# A request somewhat over the limit is refused with a reason. One far over it is not read, and ends its connection.
_MAX_FRAME_BYTES = 4 * MAX_REQUEST_BYTES

Opening = Callable[[Tables, str], Awaitable[None]]
"""Given the tables and the owner's secret. Visitors can connect by then, and are answered once it returns."""


def run(listener: socket.socket, site: Site, store: Store, opening: Opening, edited: LoadedGame | None = None) -> None:
    with asyncio.Runner(loop_factory=_new_loop) as runner:
        runner.run(_serve(listener, site, store, opening, edited))


async def _serve(
    listener: socket.socket, site: Site, store: Store, opening: Opening, edited: LoadedGame | None
) -> None:
    tables, owner_secret = Tables(store, site), store.owner_secret()
    try:
        config = uvicorn.Config(
            build_app(tables, site, owner_secret, edited),
            ws=LineProtocol,
            ws_max_size=_MAX_FRAME_BYTES,
            ws_per_message_deflate=False,
            ws_ping_interval=10,
            ws_ping_timeout=20,
            lifespan="off",
            log_level="error",
            access_log=False,
            server_header=False,
            timeout_graceful_shutdown=3,
        )
        await opening(tables, owner_secret)
        await uvicorn.Server(config).serve([listener])
    finally:
        await tables.close()


def _new_loop() -> asyncio.AbstractEventLoop:
    try:
        import uvloop
    except ImportError:
        return asyncio.new_event_loop()
    return uvloop.new_event_loop()
