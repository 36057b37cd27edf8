"""Serves a table's WebSocket. It reads requests and sends frames, and no client can delay another."""

import asyncio
import logging
import time
from contextlib import suppress

from starlette.websockets import WebSocket, WebSocketDisconnect

from tuckbox.protocol.frames import frame_of
from tuckbox.protocol.messages import Closed, Refusal
from tuckbox.protocol.requests import ECHO, TOO_FAST, Hello
from tuckbox.room.admission import BAD_LINK
from tuckbox.room.host_links import is_from_a_host
from tuckbox.room.parsing import number_of, read_request
from tuckbox.room.room import Room
from tuckbox.server.http.services import service
from tuckbox.server.live.fast_websocket import FastSocket
from tuckbox.server.live.rate_limit import RateLimit
from tuckbox.server.live.tables import NotNowError, Tables
from tuckbox.store.contract import FullError, UnreachableError

MAX_CONNECTIONS = 20_000

_MAX_BACKLOG = 256
_REQUESTS_PER_TURN = 16
_RATE_AT_THE_DOOR = 5
_RETRY_MILLISECONDS = 100
_UNREADABLE = Closed("link", "This table cannot be opened. The server's own output says why.")
_CROWDED = Closed("full", f"This server has {MAX_CONNECTIONS:,} connections, which is its limit. Try again later.")
_FAULT = "The server had an error, so that did not happen."

_logger = logging.getLogger("tuckbox")


async def table_socket(socket: WebSocket) -> None:
    tables = service(socket, Tables)
    line: FastSocket = socket.state.line
    await socket.accept()
    tables.connections += 1
    tables.silent.add(line)
    try:
        await _attend(socket, tables, line)
    finally:
        tables.connections -= 1
        tables.silent.discard(line)
        tables.at_the_door.discard(line)
    with suppress(WebSocketDisconnect, RuntimeError):
        await socket.close()


async def _attend(socket: WebSocket, tables: Tables, line: FastSocket) -> None:
    table = socket.path_params["table"]
    # The hello waits in the socket until there is a room to hear it.
    line.socket.pause_reading()
    farewell: Closed | None
    try:
        room, farewell = await tables.visit(table), BAD_LINK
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
    visit = _Visit(tables, table, room, line)
    line.listener = visit.take_at_once
    reading, closing = asyncio.create_task(visit.read(socket)), asyncio.create_task(line.closing.wait())
    try:
        await asyncio.wait([reading, closing], return_when=asyncio.FIRST_COMPLETED)
    finally:
        reading.cancel()
        closing.cancel()
        room.disconnect(visit.connection)


class _Visit:
    def __init__(self, tables: Tables, table: str, room: Room, line: FastSocket) -> None:
        self._tables, self._table, self._room, self._line = tables, table, room, line
        self._pace, self._pace_at_the_door = RateLimit(tables.rate), RateLimit(tables.rate and _RATE_AT_THE_DOOR)
        self._limits = room.limits if tables.rate else None
        self.connection = room.connect(line)

    def take_at_once(self, request: str) -> bool:
        if self._room.backlog > _MAX_BACKLOG or self._pause():
            return False
        self._take(request)
        return True

    async def read(self, socket: WebSocket) -> None:
        handled = 0
        while (message := await socket.receive())["type"] == "websocket.receive":
            while pause := self._pause():
                await asyncio.sleep(pause)
            self._take(message.get("text") or message.get("bytes") or "")
            handled += 1
            # Requests that are already buffered would otherwise be read without ever giving way to other clients.
            if handled % _REQUESTS_PER_TURN == 0:
                await asyncio.sleep(0)
                while self._room.backlog > _MAX_BACKLOG:
                    await asyncio.sleep(0.005)

    def _pause(self) -> float:
        """A guest who has had more than their share of the server's time is not refused, but waits."""
        return self._limits.pause_for(self.connection.person) if self._limits and self._is_a_guests() else 0

    def _is_a_guests(self) -> bool:
        person = self.connection.person
        return person > 0 and not self._room.ledger.membership.is_host(person)

    def _take(self, request: str | bytes) -> None:
        connection = self.connection
        was_outside = not connection.person
        if request == ECHO:
            self._line.send(ECHO)
        elif not (self._pace_at_the_door if was_outside else self._pace).allows():
            # A pointer's movement needs no answer: the next one replaces it.
            if (number := number_of(request)) or was_outside:
                self._line.send(frame_of([Refusal(number, "not_allowed", TOO_FAST, retry_in=_RETRY_MILLISECONDS)]))
        elif was_outside and self._is_crowded_out(request):
            self._line.send(frame_of([_CROWDED]))
            self._line.close()
        elif self._limits:
            began = time.thread_time()
            self._pass_on(request)
            if self._is_a_guests():
                self._limits.charge_for_work(connection.person, time.thread_time() - began)
        else:
            self._pass_on(request)
        if was_outside and (connection.person or connection.knocking_as_host is not None):
            self._tables.silent.discard(self._line)
            if connection.person:
                self._tables.at_the_door.discard(self._line)
            else:
                self._tables.at_the_door.add(self._line)

    def _is_crowded_out(self, request: str | bytes) -> bool:
        tables = self._tables
        if tables.connections - len(tables.silent) - len(tables.at_the_door) < MAX_CONNECTIONS:
            return False
        hello, room = read_request(request), self._room
        return not (isinstance(hello, Hello) and is_from_a_host(room.ledger.membership, hello, room.designers_secrets))

    def _pass_on(self, request: str | bytes) -> None:
        try:
            self._room.receive(self.connection, request)
        except Exception:
            news = "Table %s had an error, and goes back to its last saved action."
            _logger.exception(news, self._table, extra={"event": "fault", "table": self._table})
            # Or it would be sent again, and fail again, for ever.
            self._line.send(frame_of([Refusal(number_of(request), "not_allowed", _FAULT)]))
            self._tables.drop(self._table, self._room)


async def _turn_away(socket: WebSocket, farewell: Closed | None) -> None:
    """In answer to the hello, as a table does, so that a missing table looks the same as a wrong key."""
    with suppress(WebSocketDisconnect, RuntimeError):
        await socket.receive()
        if farewell:
            await socket.send_bytes(frame_of([farewell]))
