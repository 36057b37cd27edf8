"""Serves a table's WebSocket. It reads requests and sends frames, and no client can delay another."""

import asyncio
import logging
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress

from starlette.websockets import WebSocket, WebSocketDisconnect

from tuckbox.protocol.frames import frame_of
from tuckbox.protocol.messages import Closed, Refusal, try_again_later
from tuckbox.protocol.requests import ECHO, TOO_FAST, Hello
from tuckbox.room.admission import BAD_LINK
from tuckbox.room.connection import Connection
from tuckbox.room.host_links import is_from_a_host
from tuckbox.room.parsing import number_of, read_request
from tuckbox.server.http.services import service
from tuckbox.server.live.fast_websocket import FastSocket
from tuckbox.server.live.live_room import LiveRoom
from tuckbox.server.live.rate_limit import RateLimit
from tuckbox.server.live.tables import NotNowError, Tables, obstacle_in
from tuckbox.store.contract import BusyError, FullError, UnreachableError

MAX_CONNECTIONS = 20_000

_MAX_BACKLOG = 256
_REQUESTS_PER_TURN = 16
_MOST_IN_LINE, _LONGEST_IN_LINE = 256, 500
"""Of one connection's requests that wait. Beyond that many, or for one of more bytes, its socket is left unread."""
_SECONDS_FOR_THE_STORE = 0.005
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
    farewell: Closed | Refusal | None
    try:
        room, farewell = await tables.visit(table), BAD_LINK
    except Exception as error:
        # Unless it is told that it is closed, the client tries again.
        is_passing = isinstance(error, NotNowError | UnreachableError | FullError | BusyError)
        news = "Table %s cannot be opened. %s"
        _logger.log(logging.INFO if is_passing else logging.ERROR, news, table, error, extra={"event": "open_failed"})
        obstacle = obstacle_in(error)
        room, farewell = None, try_again_later(obstacle) if obstacle else None if is_passing else _UNREADABLE
    if room:
        await room.until_free()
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
        visit.end()


class _Visit:
    def __init__(self, tables: Tables, table: str, room: LiveRoom, line: FastSocket) -> None:
        self._tables, self._table, self._room, self._line = tables, table, room, line
        self._pace, self._pace_at_the_door = RateLimit(tables.rate), RateLimit(tables.rate and _RATE_AT_THE_DOOR)
        self._limits = room.limits if tables.rate else None
        self.connection = room.connect(line)
        self._in_line: deque[str | bytes] = deque()
        self._catching_up: asyncio.Task[None] | None = None

    def take_at_once(self, request: str) -> bool:
        if self._in_line and (len(self._in_line) >= _MOST_IN_LINE or len(request) > _LONGEST_IN_LINE):
            return False
        self._take_in_turn(request)
        return True

    async def read(self, socket: WebSocket) -> None:
        handled = 0
        while (message := await socket.receive())["type"] == "websocket.receive":
            self._take_in_turn(message.get("text") or message.get("bytes") or "")
            await self._until_caught_up()
            handled += 1
            # Requests that are already buffered would otherwise be read without ever giving way to other clients.
            if handled % _REQUESTS_PER_TURN == 0:
                await asyncio.sleep(0)
        await self._until_caught_up()

    def end(self) -> None:
        self._line.listener = None
        if self._catching_up:
            self._catching_up.cancel()
        self._room.when_free(self._room.disconnect, self.connection)

    def _take_in_turn(self, request: str | bytes) -> None:
        if self._in_line or self._room.is_busy or self._pause():
            self._in_line.append(request)
            if not self._catching_up:
                self._catching_up = asyncio.create_task(self._catch_up())
        else:
            self._take(request)

    async def _catch_up(self) -> None:
        handled = 0
        while self._in_line:
            await self._room.until_free()
            if pause := self._pause():
                await asyncio.sleep(pause)
                continue
            self._take(self._in_line.popleft())
            handled += 1
            # Those who are waiting for the room go first, or one player's heavy actions could keep them all out.
            if self._room.is_busy or handled % _REQUESTS_PER_TURN == 0:
                await asyncio.sleep(0)
        self._catching_up = None

    async def _until_caught_up(self) -> None:
        if self._catching_up:
            await self._catching_up

    def _pause(self) -> float:
        """A guest who has had more than their share of the server's time is not refused, but waits."""
        if self._room.backlog > _MAX_BACKLOG and self._room.is_listening:
            return _SECONDS_FOR_THE_STORE
        return self._limits.pause_for(self.connection.person) if self._limits and self._is_a_guests() else 0

    def _is_a_guests(self) -> bool:
        person = self._room.ledger.membership.people.get(self.connection.person)
        return bool(person and self._limits and not self._limits.spares(person))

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
        else:
            self._pass_on(request, was_outside)

    def _pass_on(self, request: str | bytes, was_outside: bool) -> None:
        try:
            is_done = self._charged(self._room.receive_if_quick, request)
        except Exception as error:
            self._fail(request, error)
            return
        if not is_done:
            self._room.start_apart(self._receive_apart, request, was_outside)

    def _receive_apart(self, request: str | bytes, was_outside: bool) -> None:
        """On the room's thread."""
        try:
            self._charged(self._room.receive, request)
        except Exception as error:
            self._room.when_free(self._fail, request, error)
        if was_outside:
            self._room.when_free(self._note_the_hello)

    def _charged(self, receive: Callable[[Connection, str | bytes], bool | None], request: str | bytes) -> bool | None:
        if not self._limits:
            return receive(self.connection, request)
        began = time.thread_time()
        is_done = receive(self.connection, request)
        if self._is_a_guests():
            self._limits.charge_for_work(self.connection.person, time.thread_time() - began)
        return is_done

    def _note_the_hello(self) -> None:
        connection = self.connection
        if self._line.listener and (connection.person or connection.knocking_as_host is not None):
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

    def _fail(self, request: str | bytes, error: Exception) -> None:
        news = "Table %s had an error, and goes back to its last saved action."
        _logger.error(news, self._table, exc_info=error, extra={"event": "fault", "table": self._table})
        # Or it would be sent again, and fail again, for ever.
        self._line.send(frame_of([Refusal(number_of(request), "not_allowed", _FAULT)]))
        self._tables.drop(self._table, self._room)


async def _turn_away(socket: WebSocket, farewell: Closed | Refusal | None) -> None:
    """In answer to the hello, as a table does, so that a missing table looks the same as a wrong key."""
    with suppress(WebSocketDisconnect, RuntimeError):
        await socket.receive()
        if farewell:
            await socket.send_bytes(frame_of([farewell]))
