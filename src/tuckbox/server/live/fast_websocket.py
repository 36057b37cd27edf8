"""Connects a room directly to one WebSocket, bypassing ASGI.

Frames are written straight to the socket, and plain requests read straight off it, which saves about 15% of an
action's CPU (docs/performance.md). The handshake, pings, closing and all that is unusual stay uvicorn's.
"""

import asyncio
import struct
from collections.abc import Callable
from typing import Any, cast

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import apply_mask  # type: ignore[attr-defined]

from tuckbox.protocol.frames import Frame, for_the_wire

MAX_UNSENT_BYTES = 32 * 1024 * 1024

# The first byte of a frame that is a whole message (RFC 6455, section 5.2).
_TEXT, _BINARY, _PING, _PONG = 0x81, 0x82, 0x89, 0x8A
_MASKED = 0x80
_TWO_BYTE_LENGTH, _EIGHT_BYTE_LENGTH = 126, 127
_MOST_IN_ONE_READ = 16
_SHORT_HEADS = [bytes((_BINARY, length)) for length in range(_TWO_BYTE_LENGTH)]


class FastSocket:
    """A client that falls too far behind is cut off, and joins again."""

    def __init__(self) -> None:
        self.socket: asyncio.Transport
        self.closing = asyncio.Event()
        self.listener: Callable[[str], bool] | None = None
        """Takes a request, or returns False to have it, and all after it, come by way of ASGI."""

    def send(self, frame: Frame | str) -> None:
        socket = self.socket
        if self.closing.is_set() or socket.is_closing():
            return
        if socket.get_write_buffer_size() > MAX_UNSENT_BYTES:
            socket.abort()
        elif isinstance(frame, str):
            socket.write(_framed(_TEXT, frame.encode()))
        elif len(frame) < _TWO_BYTE_LENGTH:
            socket.write(_SHORT_HEADS[len(frame)] + frame)
        else:
            socket.write(_framed(_BINARY, for_the_wire(frame)))

    def close(self) -> None:
        self.closing.set()

    def cut_off(self) -> None:
        self.close()
        self.socket.abort()


class FastSocketProtocol(WebSocketsSansIOProtocol):
    """Gives the application the socket's `Line`, as `state.line`."""

    def __init__(self, app_state: dict[str, Any], **rest: Any) -> None:
        self._line = FastSocket()
        super().__init__(app_state={**app_state, "line": self._line}, **rest)
        self._reads = 0
        self._direct = True

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._line.socket = cast(asyncio.Transport, transport)
        super().connection_made(transport)

    def keepalive_timeout(self) -> None:
        """Uvicorn only closes the socket. That waits until all has been sent, so for ever if nothing is being read."""
        super().keepalive_timeout()
        self._line.cut_off()

    def data_received(self, data: bytes) -> None:
        """Once a request has gone the long way, so must the rest, or one could overtake another."""
        self._reads += 1
        is_handshake = self._reads == 1
        if self._direct and not is_handshake:
            data = self._take_plain_frames(data)
            self._direct = not data
        elif is_handshake:
            self._direct = data.endswith(b"\r\n\r\n")
        if data:
            super().data_received(data)

    def _take_plain_frames(self, data: bytes) -> bytes:
        """Returns the rest: from the first frame that is cut short, long, not text, or one too many."""
        listener = self._line.listener
        for _ in range(_MOST_IN_ONE_READ):
            if len(data) < 6 or listener is None:
                break
            length, start = data[1] - _MASKED, 6
            if length == _TWO_BYTE_LENGTH:
                length, start = data[2] << 8 | data[3], 8
            end = start + length
            if length < 0 or data[1] == _MASKED + _EIGHT_BYTE_LENGTH or end > len(data):
                break
            if data[0] in (_PING, _PONG):
                super().data_received(data[:end])
            elif data[0] != _TEXT or not _hand_over(listener, apply_mask(data[start:end], data[start - 4 : start])):
                break
            data = data[end:]
        return data


def _framed(kind: int, body: bytes) -> bytes:
    length = len(body)
    if length < _TWO_BYTE_LENGTH:
        return bytes((kind, length)) + body
    if length < 2**16:
        return struct.pack("!BBH", kind, _TWO_BYTE_LENGTH, length) + body
    return struct.pack("!BBQ", kind, _EIGHT_BYTE_LENGTH, length) + body


def _hand_over(listener: Callable[[str], bool], body: bytes) -> bool:
    try:
        text = body.decode()
    except UnicodeDecodeError:
        return False
    return listener(text)
