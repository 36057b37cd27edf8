"""A table's WebSocket: requests in, frames out, and no client able to hold up another."""

import asyncio
import logging
from contextlib import suppress

from starlette.websockets import WebSocket, WebSocketDisconnect

from tuckbox.protocol.frames import frame_of
from tuckbox.protocol.messages import Closed
from tuckbox.protocol.requests import ECHO
from tuckbox.room.admission import BAD_LINK
from tuckbox.room.connection import Connection
from tuckbox.room.room import Room
from tuckbox.server.outgoing import Outgoing
from tuckbox.server.tables import Tables

_MAX_BACKLOG = 256
_REQUESTS_PER_TURN = 16
_SECONDS_FOR_HELLO = 30
_UNREADABLE = Closed("link", "This table cannot be opened. The server's own output says why.")

_logger = logging.getLogger("tuckbox")


async def table_socket(socket: WebSocket) -> None:
    tables: Tables = socket.app.state.tables
    table = socket.path_params["table"]
    await socket.accept()
    try:
        room, farewell = await tables.open(table), BAD_LINK
    except Exception as error:
        _logger.error("Table %s cannot be opened. %s", table, error)
        room, farewell = None, _UNREADABLE
    if room is None:
        return await _turn_away(socket, farewell)
    outgoing = Outgoing(socket)
    connection = room.connect(outgoing)
    reading = asyncio.create_task(_read(socket, outgoing, room, connection))
    patience = asyncio.get_running_loop().call_later(_SECONDS_FOR_HELLO, _close_if_silent, connection)
    try:
        await asyncio.wait([reading, outgoing.task], return_when=asyncio.FIRST_COMPLETED)
        if reading.done() and (fault := reading.exception()):
            _logger.error("Table %s met a fault, and goes back to its last saved action.", table, exc_info=fault)
            tables.drop(table, room, "The server met a fault, and that did not happen.")
            await asyncio.wait([outgoing.task], timeout=5)
    finally:
        patience.cancel()
        reading.cancel()
        outgoing.task.cancel()
        room.disconnect(connection)


async def _turn_away(socket: WebSocket, farewell: Closed) -> None:
    """In answer to the hello, as a table does, so that a missing table looks the same as a wrong key."""
    with suppress(TimeoutError, WebSocketDisconnect, RuntimeError):
        await asyncio.wait_for(socket.receive(), _SECONDS_FOR_HELLO)
        await socket.send_bytes(frame_of([farewell]))
        await socket.close()


async def _read(socket: WebSocket, outgoing: Outgoing, room: Room, connection: Connection) -> None:
    handled = 0
    while (message := await socket.receive())["type"] == "websocket.receive":
        request = message.get("text") or message.get("bytes") or ""
        if request == ECHO:
            outgoing.send(ECHO)
        else:
            room.receive(connection, request)
        handled += 1
        # Requests that are already buffered would otherwise be read without ever giving way to other clients.
        if handled % _REQUESTS_PER_TURN == 0:
            await asyncio.sleep(0)
            while room.backlog > _MAX_BACKLOG:
                await asyncio.sleep(0.005)


def _close_if_silent(connection: Connection) -> None:
    if not connection.person and connection.knocking_as_host is None:
        connection.transport.close()
