"""Encodes messages as bytes, and decodes them. A transport takes only frames, and a frame holds only messages."""

import zlib
from collections.abc import Iterable
from typing import NewType

from msgspec import Raw, msgpack

from tuckbox.protocol.messages import Message, Patch

Frame = NewType("Frame", bytes)
Encoded = NewType("Encoded", Raw)

LARGEST_PLAIN_FRAME = 2**16 - 1

_ZLIB = b"\x78"
_PATCH = Patch.__struct_config__.tag
_encode = msgpack.Encoder().encode
_decode = msgpack.Decoder(list[Message]).decode


def encoded(message: Message) -> Encoded:
    """For a message that goes into several viewers' frames."""
    if isinstance(message, Patch) and message == Patch(message.slides, message.log):
        # The most common message by far. Fields left off the end are read as their defaults.
        if not message.log:
            return Encoded(Raw(_encode((_PATCH, message.slides))))
        lines = [line if line.notable else (line.text, line.seat) for line in message.log]
        return Encoded(Raw(_encode((_PATCH, message.slides, lines))))
    return Encoded(Raw(_encode(message)))


def frame_of(messages: Iterable[Message | Encoded]) -> Frame:
    return Frame(_encode(list(messages)))


def deflated(frame: Frame) -> bytes:
    """For a large one, which is a whole table. No array of messages begins with zlib's first byte."""
    return zlib.compress(frame, 5)


def for_the_wire(frame: Frame) -> Frame:
    """Deflated if it is large, and is not so already."""
    return Frame(deflated(frame)) if len(frame) > LARGEST_PLAIN_FRAME and not frame.startswith(_ZLIB) else frame


def inflated(received: bytes) -> bytes:
    return zlib.decompress(received) if received.startswith(_ZLIB) else received


def messages_in(frame: bytes) -> list[Message]:
    return _decode(inflated(frame))
