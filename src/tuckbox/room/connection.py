"""A connection is one browser tab or program at a table."""

from dataclasses import dataclass, field
from typing import Protocol

from tuckbox.protocol.frames import Frame
from tuckbox.sight.gallery import FaceKey


class Transport(Protocol):
    """Neither method may block, or call back into the room."""

    def send(self, frame: Frame) -> None: ...

    def close(self) -> None: ...


@dataclass(eq=False)
class Connection:
    transport: Transport
    person: int = 0
    """0 until they are let in."""
    client: str = ""
    personal_key: str = ""
    """The one that it came in by, if any."""
    seat: int = 0
    audience: int = 0
    knocking_as_host: bool | None = None
    """None unless they wait at the door with a good link."""
    faces_sent: set[FaceKey] = field(default_factory=set)
