"""Runs the server until it is told to stop."""

import asyncio
import logging
import signal
import socket
import sys
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import partial

import uvicorn

from tuckbox.game.content.definition import LoadedGame
from tuckbox.protocol.requests import MAX_REQUEST_BYTES
from tuckbox.server.app import build_app
from tuckbox.server.gc_schedule import collect_now_and_then
from tuckbox.server.http.site import Site
from tuckbox.server.live.fast_websocket import FastSocketProtocol
from tuckbox.server.live.sockets import MAX_CONNECTIONS
from tuckbox.server.live.tables import Tables
from tuckbox.server.live.waiting import MAX_WAITING, SECONDS_FOR_HELLO, TimedHttpProtocol, Waiting
from tuckbox.server.routes.monitoring import log_as_json, serve_metrics
from tuckbox.server.stop_signals import stopping_signals
from tuckbox.store.contract import Store

# A request somewhat over the limit is refused with a reason. One far over it is not read, and ends its connection.
_MAX_FRAME_BYTES = 4 * MAX_REQUEST_BYTES

# One answer needs the interpreter about ten times, and waits this long for it each time while a thread works hard.
_SECONDS_BEFORE_A_THREAD_GIVES_WAY = 0.001

_logger = logging.getLogger("tuckbox")

Opening = Callable[[Tables, str], Awaitable[None]]
"""Given the tables and the owner's secret. Visitors can connect by then, and are answered once it returns."""


@dataclass(frozen=True)
class Operation:
    rate: int
    metrics_port: int | None = None
    logs_json: bool = False


def run(
    listener: socket.socket, site: Site, store: Store, opening: Opening, operation: Operation, edited: LoadedGame | None
) -> None:
    if operation.logs_json:
        log_as_json()
    _allow_many_sockets()
    sys.setswitchinterval(_SECONDS_BEFORE_A_THREAD_GIVES_WAY)
    with asyncio.Runner(loop_factory=_new_loop) as runner:
        runner.run(_serve(listener, site, store, opening, operation, edited))


class _DrainingServer(uvicorn.Server):
    tables: Tables

    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        """Uvicorn would raise the signal again, and end the process with the store's last writes still in its log."""
        previous = {each: signal.signal(each, self.handle_exit) for each in (signal.SIGINT, *stopping_signals())}
        try:
            yield
        finally:
            for each, handler in previous.items():
                signal.signal(each, handler)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        """Before the sockets are closed, so that every action that was taken is answered."""
        _logger.info("Stopping.", extra={"event": "draining"})
        await self.tables.drain()
        await super().shutdown(sockets)


async def _serve(
    listener: socket.socket, site: Site, store: Store, opening: Opening, operation: Operation, edited: LoadedGame | None
) -> None:
    tables = Tables(store, site, operation.rate)
    collecting = asyncio.create_task(collect_now_and_then())
    try:
        config = uvicorn.Config(
            build_app(tables, site, edited),
            http=partial(TimedHttpProtocol, Waiting(SECONDS_FOR_HELLO)),  # type: ignore[arg-type]
            ws=FastSocketProtocol,
            ws_max_size=_MAX_FRAME_BYTES,
            ws_per_message_deflate=False,
            ws_ping_interval=10,
            ws_ping_timeout=20,
            lifespan="off",
            log_config=None,
            log_level="error",
            access_log=False,
            server_header=False,
            timeout_graceful_shutdown=3,
        )
        if operation.metrics_port is not None:
            serve_metrics(tables, listener.getsockname()[0], operation.metrics_port)
        await opening(tables, store.owner_secret())
        _logger.info("Listening at %s.", site.local, extra={"event": "started"})
        server = _DrainingServer(config)
        server.tables = tables
        await server.serve([listener])
    finally:
        collecting.cancel()
        await tables.tunnel.stop()
        await tables.close()


def _allow_many_sockets() -> None:
    """Most systems start a process at a thousand or fewer, and let it ask for more."""
    with suppress(ImportError, ValueError, OSError):
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = MAX_CONNECTIONS + 3 * MAX_WAITING + 1024
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted if hard < 0 else min(wanted, hard)), hard))


def _new_loop() -> asyncio.AbstractEventLoop:
    try:
        import uvloop
    except ImportError:
        return asyncio.new_event_loop()
    return uvloop.new_event_loop()
