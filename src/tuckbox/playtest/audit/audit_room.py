"""Runs a real room with every seat taken, a host and a spectator, and records all that each is sent."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from msgspec import json, msgpack

from tuckbox.client.picture import TablePicture
from tuckbox.game.revisions.revision import Revision
from tuckbox.protocol.frames import Frame, messages_in
from tuckbox.protocol.messages import Patch, Refusal
from tuckbox.protocol.requests import PROTOCOL, Act, AnyCommand, Hello, Hold, Inspect, Point
from tuckbox.protocol.views import Line
from tuckbox.room.ledger import Entry, Ledger, Snapshot
from tuckbox.room.membership import Membership
from tuckbox.room.room import Room
from tuckbox.sight.gallery import Gallery
from tuckbox.table.model.change import Change
from tuckbox.table.model.state import TableState

HOST = 0
SPECTATOR = -1
"""Any other viewer is identified by the number of their seat."""


class Wait(NamedTuple):
    """The only way in which time passes."""

    milliseconds: int


Deed = AnyCommand | Hold | Point | Inspect | Wait


def viewer_name(viewer: int) -> str:
    return {HOST: "the host", SPECTATOR: "a spectator"}.get(viewer, f"seat {viewer}")


class Guest:
    """One connection. Frames are decoded only on demand, as a twin's are only compared."""

    def __init__(self, room: Room, viewer: int) -> None:
        self.frames: list[Frame] = []
        self._room = room
        self._picture = TablePicture()
        self._read = 0
        self._number = 0
        self._connection = room.connect(self)
        membership, name = room.ledger.membership, {HOST: "Host", SPECTATOR: "Spectator"}.get(viewer, f"Seat {viewer}")
        key = membership.host_key if viewer == HOST else membership.invite_key
        hello = Hello(PROTOCOL, key, f"the token of {name}", "audit", name, max(viewer, 0))
        room.receive(self._connection, json.encode(hello))

    def send(self, frame: Frame) -> None:
        self.frames.append(frame)

    def close(self) -> None:
        self._room.disconnect(self._connection)

    def do(self, deed: AnyCommand | Hold | Point | Inspect) -> None:
        self._number += 1
        request = deed if isinstance(deed, Hold | Point | Inspect) else Act(self._number, deed)
        self._room.receive(self._connection, json.encode(request))

    @property
    def picture(self) -> TablePicture:
        for frame in self.frames[self._read :]:
            for message in messages_in(frame):
                self._picture.apply(message)
        self._read = len(self.frames)
        return self._picture


class AuditRoom:
    def __init__(self, start: TableState, random: Random, gallery: Gallery | None = None, keep: bool = False) -> None:
        """`start` is copied. `gallery` saves laying faces out again. With `keep`, it is its room's journal."""
        # No one can reach this table, so its keys need not be secret; and twins must have the same ones.
        snapshot = Snapshot(b"audit", list(start.records.values()), start.marks, Membership("invite", "host"))
        self.ledger = Ledger(Revision(start.definition), snapshot)
        self.ledger.gallery = gallery or self.ledger.gallery
        self.journal: list[bytes] = []
        self.on_change: Callable[[Change], None] = lambda change: None
        """With `keep`, it hears of each while the state is as that left it. A timer can add a second to an action's."""
        self._now = 1
        self.room = Room(self.ledger, random, self if keep else None, clock=lambda: self._now)
        viewers = (*range(1, start.settings.seats + 1), HOST, SPECTATOR)
        self.guests = {viewer: Guest(self.room, viewer) for viewer in viewers}

    @property
    def state(self) -> TableState:
        return self.ledger.state

    def append(self, number: int, entry: bytes, snapshot: bytes | None) -> None:
        self.journal.append(entry)
        self.room.stored(number)
        if change := msgpack.decode(entry, type=Entry).change:
            self.on_change(change)

    def seat_of(self, viewer: int) -> int:
        """0 also for one whose seat the host has taken away."""
        return viewer if viewer in self.ledger.membership.seats else 0

    def do(self, viewer: int, deed: Deed) -> None:
        if isinstance(deed, Wait):
            self._now += deed.milliseconds
            self.room.ring_timers()
        else:
            self.guests[viewer].do(deed)

    def lines_since(self, viewer: int, heard: int) -> list[Line]:
        """What the log has told a viewer since they had that many frames."""
        news = (message for frame in self.guests[viewer].frames[heard:] for message in messages_in(frame))
        return [line for message in news if isinstance(message, Patch) for line in message.log]

    def attempt(self, viewer: int, deed: Deed) -> Refusal | None:
        guest = self.guests[viewer]
        heard = len(guest.frames)
        self.do(viewer, deed)
        answers = (message for frame in guest.frames[heard:] for message in messages_in(frame))
        return next((answer for answer in answers if isinstance(answer, Refusal)), None)

    def rejoin(self, viewer: int) -> Guest:
        """As in a second tab, which is closed again once it has the whole picture."""
        guest = Guest(self.room, viewer)
        guest.close()
        return guest
