"""Shares pointers, holds and pings as they happen. They are never stored."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field

from tuckbox.protocol.frames import frame_of
from tuckbox.protocol.messages import Holding, Message, Pinged, Pointer
from tuckbox.protocol.requests import Grip
from tuckbox.protocol.views import Ghost
from tuckbox.room.connection import Connection
from tuckbox.room.ledger import Ledger
from tuckbox.room.outbox import Post
from tuckbox.sight.gestures import ghosts_seen, point_seen, point_seen_by_all
from tuckbox.table.model.change import Change
from tuckbox.table.model.records import Piece

Point = tuple[float, float]
_Seen = tuple[tuple[int, int] | None, tuple[Ghost, ...]]


@dataclass
class _Hand:
    """A person has one hand, however many tabs they have open. It belongs to the tab that last used it."""

    connection: Connection
    point: Point | None = None
    grips: Mapping[int, Grip] = field(default_factory=dict)


class Presence:
    def __init__(self, ledger: Ledger) -> None:
        self._ledger = ledger
        self._hands: dict[int, _Hand] = {}
        self._told: dict[Connection, dict[int, _Seen]] = {}

    def held_from(self, person: int) -> dict[int, str]:
        held = {}
        for holder, hand in self._hands.items():
            if hand.grips and holder != person:
                held.update(dict.fromkeys(hand.grips, self._ledger.membership.people[holder].name))
        return held

    def point(self, connection: Connection, point: Point | None) -> None:
        hand = self._hands.setdefault(connection.person, _Hand(connection))
        if hand.connection is connection or not hand.grips:
            hand.connection, hand.point = connection, point

    def hold(self, connection: Connection, grips: Mapping[int, Grip]) -> None:
        hand = self._hands.setdefault(connection.person, _Hand(connection))
        hand.connection, hand.grips = connection, grips

    def let_go(self, person: int) -> bool:
        """Whether they held anything."""
        hand = self._hands.get(person)
        if not hand or not hand.grips:
            return False
        hand.grips = {}
        return True

    def follow(self, change: Change) -> list[int]:
        """Holds end on pieces that the table has taken elsewhere or shuffled. Returns those who still held any."""
        holding = []
        for person, hand in self._hands.items():
            if hand.grips:
                holding.append(person)
                hand.grips = _left_by(change, hand.grips)
        return holding

    def start_afresh(self, viewer: Connection) -> None:
        self._told.pop(viewer, None)

    def forget(self, connection: Connection) -> None:
        self.start_afresh(connection)
        if (hand := self._hands.get(connection.person)) and hand.connection is connection:
            del self._hands[connection.person]

    def news(self, viewer: Connection, people: Collection[int] | None = None) -> list[Message]:
        """What has changed about these people's hands (by default, everyone's) since this viewer was last told."""
        state, told = self._ledger.state, self._told.setdefault(viewer, {})
        messages: list[Message] = []
        for person in self._hands if people is None else people:
            if person == viewer.person:
                continue
            hand = self._hands.get(person)
            point = point_seen(state, hand.point, viewer.audience) if hand else None
            grips = hand.grips if hand else {}
            ghosts = ghosts_seen(state, self._ledger.pictures, grips, point is not None, viewer.audience)
            old_point, old_ghosts = told.get(person, (None, ()))
            told[person] = (point, ghosts)
            if point != old_point:
                messages.append(Pointer(person, point))
            if ghosts != old_ghosts:
                messages.append(Holding(person, ghosts))
        return messages

    def pointer_news(self, person: int, viewers: Iterable[Connection]) -> Post:
        """After only their pointer has moved. It mostly stays in everyone's sight, and then one frame does for all."""
        hand = self._hands.get(person)
        post: Post = []
        point = point_seen_by_all(self._ledger.state, hand.point) if hand else None
        frame = frame_of([Pointer(person, point)])
        for viewer in viewers:
            old_point, ghosts = self._told.get(viewer, {}).get(person, (None, ()))
            if point and old_point:
                self._told[viewer][person] = point, ghosts
                post += [(viewer, frame)] * (point != old_point)
            elif viewer.person != person and (news := self.news(viewer, [person])):
                post.append((viewer, frame_of(news)))
        return post

    def ping(self, viewer: Connection, person: int, point: Point) -> list[Message]:
        seen = point_seen(self._ledger.state, point, viewer.audience)
        return [Pinged(person, seen)] if seen else []


def _left_by(change: Change, grips: Mapping[int, Grip]) -> dict[int, Grip]:
    pieces = ((before, after) for before, after in change.edits if isinstance(before, Piece))
    taken = {before.id for before, after in pieces if getattr(after, "place", None) != before.place}
    taken.update(change.mixed)
    return {piece: grip for piece, grip in grips.items() if piece not in taken}
