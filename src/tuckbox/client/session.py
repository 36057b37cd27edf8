"""A session sends a client's requests and reads the table's answers, over any transport."""

import secrets
import time
from abc import ABC, abstractmethod

from msgspec import json

from tuckbox.client.picture import TablePicture
from tuckbox.client.view import View
from tuckbox.client.viewing import view_of
from tuckbox.protocol.frames import messages_in
from tuckbox.protocol.messages import Closed, Done, Refusal, Welcome
from tuckbox.protocol.requests import MAX_REQUEST_BYTES, PROTOCOL, Act, AnyCommand, Hello
from tuckbox.table.model.refusal import Refused


class Session(ABC):
    def __init__(self, key: str, token: str, name: str, seat: int, record: bool) -> None:
        self.picture = TablePicture()
        self.frames: list[bytes] | None = [] if record else None
        self._hello = Hello(PROTOCOL, key, token, secrets.token_hex(8), name, seat, is_bot=True)
        self._welcomed = False
        self._number = 0
        self._answer: Done | Refusal | None = None
        self._view: View | None = None
        self._obstacle = ""
        """Why the server last said that it could not let this seat in."""

    @abstractmethod
    def catch_up(self) -> None:
        """Take in all that the table has acknowledged to anyone so far."""

    @abstractmethod
    def close(self) -> None: ...

    @abstractmethod
    def _exchange(self, request: str) -> None:
        """Send an action, and take frames in until it is answered."""

    def view(self) -> View:
        self.catch_up()
        if self._view is None:
            self._view = view_of(self.picture)
        return self._view

    def act(self, command: AnyCommand) -> None:
        """A program can outrun the server's limits, and then waits."""
        self._ask(command)
        while self._waited_its_turn():
            self._ask(command)
        self._raise_if_refused()

    def _waited_its_turn(self) -> bool:
        """Says whether the last request came too soon, and is to be made again."""
        wait = self._answer.retry_in if isinstance(self._answer, Refusal) else 0
        if wait:
            time.sleep(wait / 1000)
        return wait > 0

    def _ask(self, command: AnyCommand) -> None:
        self._number += 1
        request = json.encode(Act(self._number, command))
        if len(request) > MAX_REQUEST_BYTES:
            raise Refused("not_allowed", f"That request is over the limit of {MAX_REQUEST_BYTES // 1024} KiB.")
        self._answer = None
        self._exchange(request.decode())

    def _greeting(self) -> str:
        self._welcomed, self._answer = False, None
        return json.encode(self._hello).decode()

    def _raise_if_refused(self) -> None:
        if isinstance(self._answer, Refusal):
            raise Refused(self._answer.code, self._answer.reason, self._answer.place)

    def _take_in(self, frame: bytes) -> None:
        if self.frames is not None:
            self.frames.append(frame)
        self._view = None
        for message in messages_in(frame):
            if isinstance(message, Closed):
                raise Refused("no_access", message.reason)
            if isinstance(message, Done | Refusal) and message.number in (0, self._number):
                self._answer = message
            if isinstance(message, Refusal) and not self._welcomed:
                self._obstacle = message.reason
            if isinstance(message, Welcome):
                self._welcomed, self._hello.seat, self._obstacle = True, message.seat, ""
            self.picture.apply(message)
