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
from tuckbox.server.line import Line
from tuckbox.server.tables import Tables

_MAX_BACKLOG = 256
_REQUESTS_PER_TURN = 16
_SECONDS_FOR_HELLO = 30
_UNREADABLE = Closed("link", "This table cannot be opened. The server's own output says why.")

_logger = logging.getLogger("tuckbox")


async def table_socket(socket: WebSocket) -> None:
    tables: Tables = socket.app.state.tables
    line: Line = socket.state.line
    table = socket.path_params["table"]
    await socket.accept()
    # The hello waits in the socket until there is a room to hear it.
    line.socket.pause_reading()
    try:
        room, farewell = await tables.open(table), BAD_LINK
    except Exception as error:
        _logger.error("Table %s cannot be opened. %s", table, error)
        room, farewell = None, _UNREADABLE
    if not line.socket.is_closing():
        line.socket.resume_reading()
    if room is None:
        await _turn_away(socket, farewell)
        return
    visit = _Visit(tables, table, room, line)
    line.listener = visit.take_at_once
    reading, closing = asyncio.create_task(visit.read(socket)), asyncio.create_task(line.closing.wait())
    patience = asyncio.get_running_loop().call_later(_SECONDS_FOR_HELLO, _close_if_silent, visit.connection)
    try:
        await asyncio.wait([reading, closing], return_when=asyncio.FIRST_COMPLETED)
    finally:
        for waiting in (patience, reading, closing):
            waiting.cancel()
        room.disconnect(visit.connection)
    with suppress(WebSocketDisconnect, RuntimeError):
        await socket.close()


class _Visit:
    def __init__(self, tables: Tables, table: str, room: Room, line: Line) -> None:
        self._tables, self._table, self._room, self._line = tables, table, room, line
        self.connection = room.connect(line)

    def take_at_once(self, request: str) -> bool:
        if self._room.backlog > _MAX_BACKLOG:
            return False
        self._take(request)
        return True

    async def read(self, socket: WebSocket) -> None:
        handled = 0
        while (message := await socket.receive())["type"] == "websocket.receive":
            self._take(message.get("text") or message.get("bytes") or "")
            handled += 1
            # Requests that are already buffered would otherwise be read without ever giving way to other clients.
            if handled % _REQUESTS_PER_TURN == 0:
                await asyncio.sleep(0)
                while self._room.backlog > _MAX_BACKLOG:
                    await asyncio.sleep(0.005)

    def _take(self, request: str | bytes) -> None:
        if request == ECHO:
            self._line.send(ECHO)
            return
        try:
            self._room.receive(self.connection, request)
        except Exception:
            _logger.exception("Table %s met a fault, and goes back to its last saved action.", self._table)
            self._tables.drop(self._table, self._room, "The server met a fault, and that did not happen.")


async def _turn_away(socket: WebSocket, farewell: Closed) -> None:
    """In answer to the hello, as a table does, so that a missing table looks the same as a wrong key."""
    with suppress(TimeoutError, WebSocketDisconnect, RuntimeError):
        await asyncio.wait_for(socket.receive(), _SECONDS_FOR_HELLO)
        await socket.send_bytes(frame_of([farewell]))
        await socket.close()


def _close_if_silent(connection: Connection) -> None:
    if not connection.person and connection.knocking_as_host is None:
        connection.transport.close()
