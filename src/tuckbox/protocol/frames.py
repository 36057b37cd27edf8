"""Messages to bytes and back. A transport is handed frames, and a frame can be made of messages only."""

from collections.abc import Iterable
from typing import NewType

from msgspec import Raw, msgpack

from tuckbox.protocol.messages import Message, Patch

Frame = NewType("Frame", bytes)
Encoded = NewType("Encoded", Raw)

_encode = msgpack.Encoder().encode
_decode = msgpack.Decoder(list[Message]).decode


def encoded(message: Message) -> Encoded:
    """For a message that goes into several viewers' frames."""
    if isinstance(message, Patch) and message == Patch(message.slides, message.log):
        # The commonest message by far. Fields left off the end are read as their defaults.
        return Encoded(Raw(_encode((Patch.__struct_config__.tag, message.slides, message.log))))
    return Encoded(Raw(_encode(message)))


def frame_of(messages: Iterable[Message | Encoded]) -> Frame:
    return Frame(_encode(list(messages)))


def messages_in(frame: bytes) -> list[Message]:
    return _decode(frame)
