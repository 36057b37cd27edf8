"""A table's WebSocket: requests in, frames out, and no client able to hold up another."""

import asyncio
import logging
from contextlib import suppress

from starlette.websockets import WebSocket, WebSocketDisconnect

from tuckbox.protocol.frames import frame_of
from tuckbox.protocol.messages import Closed, Refusal
from tuckbox.protocol.requests import ECHO, TOO_FAST
from tuckbox.room.admission import BAD_LINK
from tuckbox.room.connection import Connection
from tuckbox.room.reading import number_of
from tuckbox.room.room import Room
from tuckbox.server.line import Line
from tuckbox.server.pace import Pace
from tuckbox.server.tables import NotNowError, Tables
from tuckbox.store.contract import FullError, UnreachableError

MAX_CONNECTIONS, MAX_CONNECTIONS_TO_A_TABLE = 20_000, 400

_MAX_BACKLOG = 256
_REQUESTS_PER_TURN = 16
_SECONDS_FOR_HELLO = 30
_UNREADABLE = Closed("link", "This table cannot be opened. The server's own output says why.")
_CROWDED = Closed("full", "There are too many connections just now. Close some tabs, or try again later.")
_FAULT = "The server met a fault, and that did not happen."

_logger = logging.getLogger("tuckbox")


async def table_socket(socket: WebSocket) -> None:
    tables: Tables = socket.app.state.tables
    line: Line = socket.state.line
    table = socket.path_params["table"]
    await socket.accept()
    # The hello waits in the socket until there is a room to hear it.
    line.socket.pause_reading()
    farewell: Closed | None
    try:
        room, farewell = None, _CROWDED
        if tables.connections < MAX_CONNECTIONS:
            room, farewell = await tables.visit(table), BAD_LINK
        if room and room.connections >= MAX_CONNECTIONS_TO_A_TABLE:
            room, farewell = None, _CROWDED
    except Exception as error:
        # With no farewell, the client tries again.
        is_passing = isinstance(error, NotNowError | UnreachableError | FullError)
        news = "Table %s cannot be opened. %s"
        _logger.log(logging.INFO if is_passing else logging.ERROR, news, table, error, extra={"event": "open_failed"})
        room, farewell = None, None if is_passing else _UNREADABLE
    if not line.socket.is_closing():
        line.socket.resume_reading()
    if room is None:
        await _turn_away(socket, farewell)
        return
    visit = _Visit(tables, table, room, line, Pace(socket.app.state.rate))
    tables.connections += 1
    line.listener = visit.take_at_once
    reading, closing = asyncio.create_task(visit.read(socket)), asyncio.create_task(line.closing.wait())
    patience = asyncio.get_running_loop().call_later(_SECONDS_FOR_HELLO, _close_if_silent, visit.connection)
    try:
        await asyncio.wait([reading, closing], return_when=asyncio.FIRST_COMPLETED)
    finally:
        for waiting in (patience, reading, closing):
            waiting.cancel()
        tables.connections -= 1
        room.disconnect(visit.connection)
    with suppress(WebSocketDisconnect, RuntimeError):
        await socket.close()


class _Visit:
    def __init__(self, tables: Tables, table: str, room: Room, line: Line, pace: Pace) -> None:
        self._tables, self._table, self._room, self._line, self._pace = tables, table, room, line, pace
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
        if not self._pace.allows():
            # A pointer's movement needs no answer: the next one replaces it.
            if number := number_of(request):
                self._line.send(frame_of([Refusal(number, "not_allowed", TOO_FAST)]))
            return
        try:
            self._room.receive(self.connection, request)
        except Exception:
            news = "Table %s met a fault, and goes back to its last saved action."
            _logger.exception(news, self._table, extra={"event": "fault", "table": self._table})
            # Or it would be sent again, and fail again, for ever.
            self._line.send(frame_of([Refusal(number_of(request), "not_allowed", _FAULT)]))
            self._tables.drop(self._table, self._room)


async def _turn_away(socket: WebSocket, farewell: Closed | None) -> None:
    """In answer to the hello, as a table does, so that a missing table looks the same as a wrong key."""
    with suppress(TimeoutError, WebSocketDisconnect, RuntimeError):
        await asyncio.wait_for(socket.receive(), _SECONDS_FOR_HELLO)
        if farewell:
            await socket.send_bytes(frame_of([farewell]))
        await socket.close()


def _close_if_silent(connection: Connection) -> None:
    if not connection.person and connection.knocking_as_host is None:
        connection.transport.close()
