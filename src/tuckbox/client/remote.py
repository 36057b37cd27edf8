"""Connects a client over a WebSocket. If the connection drops, it reconnects and resends unanswered requests."""

import re
import secrets
import time
from collections.abc import Callable
from contextlib import ExitStack, suppress
from typing import Literal
from urllib.parse import urlsplit

from websockets.exceptions import ConnectionClosed, InvalidStatus, WebSocketException
from websockets.sync.client import ClientConnection, connect

from tuckbox.client.session import Session
from tuckbox.protocol.frames import inflated
from tuckbox.protocol.requests import ECHO
from tuckbox.table.model.refusal import Refused

_PATIENCE = 30.0
_PAUSE = 0.1


class RemoteSession(Session):
    def __init__(self, link: str, name: str, seat: int, record: bool) -> None:
        parts = urlsplit(link.strip())
        if parts.scheme not in ("http", "https") or not re.fullmatch(r"/t/\w+", parts.path) or not parts.fragment:
            raise ValueError("That is not a table's link. Give all of it, with the part after the #.")
        super().__init__(parts.fragment, secrets.token_hex(16), name, seat, record)
        self._address = f"{parts.scheme.replace('http', 'ws')}://{parts.netloc}{parts.path}/socket"
        self._proxy: Literal[True] | None = None if parts.hostname in ("localhost", "127.0.0.1", "::1") else True
        self._open = ExitStack()
        self._socket: ClientConnection | None = None
        self._closed = False
        # A first connection that fails is most likely a wrong address, which waiting does not fix.
        self._persist(lambda socket: None, patience=0)

    def catch_up(self) -> None:
        if not self._closed:
            self._persist(self._await_echo)

    def close(self) -> None:
        was_open, self._closed = self._socket and not self._closed, True
        if was_open:
            # So that the last view and the frames are whole.
            with suppress(ConnectionError, Refused):
                self._persist(self._await_echo, patience=0)
        self._hang_up()

    def _exchange(self, request: str) -> None:
        def ask(socket: ClientConnection) -> None:
            socket.send(request)
            while self._answer is None:
                self._receive(socket)

        if self._closed:
            raise ConnectionError("This seat has been closed.")
        self._persist(ask)

    def _await_echo(self, socket: ClientConnection) -> None:
        socket.send(ECHO)
        while self._receive(socket):
            pass

    def _persist(self, talk: Callable[[ClientConnection], None], patience: float = _PATIENCE) -> None:
        deadline = time.monotonic() + patience
        while True:
            try:
                return talk(self._socket or self._enter())
            except (OSError, WebSocketException) as error:
                self._hang_up()
                rejected = isinstance(error, InvalidStatus) and error.response.status_code < 500
                # A server that took the connection and then ended it is there, and is handing the table on.
                spare = _PATIENCE if isinstance(error, ConnectionClosed) and not patience and not self._closed else 0
                if rejected or time.monotonic() >= deadline + spare:
                    cause = self._obstacle or error
                    raise ConnectionError(f"Cannot reach the table at {self._address}: {cause}") from error
                time.sleep(_PAUSE)
            except BaseException:
                # An answer may still be on its way, and must not be taken for the next one's.
                self._hang_up()
                raise

    def _enter(self) -> ClientConnection:
        self._socket = socket = self._open.enter_context(
            connect(self._address, compression=None, max_size=None, max_queue=None, proxy=self._proxy)
        )
        socket.send(self._greeting())
        while not self._welcomed:
            self._receive(socket)
            if self._waited_its_turn():
                socket.send(self._greeting())
            self._raise_if_refused()
        return socket

    def _receive(self, socket: ClientConnection) -> bool:
        """False for the echo."""
        message = socket.recv(timeout=_PATIENCE)
        if isinstance(message, bytes):
            self._take_in(inflated(message))
        return isinstance(message, bytes)

    def _hang_up(self) -> None:
        self._open.close()
        self._socket = None
