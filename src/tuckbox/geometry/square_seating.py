"""Seats players along a table's four sides, each clear of what they share and of each other."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from tuckbox.geometry.pose import Point, Pose, Size, reach, turned
from tuckbox.geometry.units import tidy

_BOTTOM, _LEFT, _TOP, _RIGHT = _SIDES = (0, 90, 180, 270)
_MARGIN = 15
_LEAST_GAP = 2
_HAND_WIDTH = 300
"""Seats on one side stay this far apart if there is room, since their hands are drawn beside them."""


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @property
    def centre(self) -> Point:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    @property
    def size(self) -> Size:
        return self.right - self.left, self.bottom - self.top

    def seen_from(self, frame: Pose) -> "Box":
        return box_round(frame.to_local(Pose(*self.centre)), self.size)

    def carried_by(self, frame: Pose) -> "Box":
        return box_round(frame.to_table(Pose(*self.centre)), self.size)

    def is_near(self, other: "Box") -> bool:
        across = max(other.left - self.right, self.left - other.right)
        return max(across, other.top - self.bottom, self.top - other.bottom) < _LEAST_GAP - 0.001


class SeatPlace(NamedTuple):
    frame: Pose
    """Carries what is laid out for the first seat to this one."""
    edge: Pose
    """Its point on the table's edge, facing inwards."""


def box_round(pose: Pose, size: Size) -> Box:
    across, down = reach(size, pose.rotation)
    return Box(pose.x - across, pose.y - down, pose.x + across, pose.y + down)


def around(boxes: Sequence[Box]) -> Box:
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    return Box(min(lefts), min(tops), max(rights), max(bottoms))


def seat_squarely(
    seats: int, table: Size, shared: Sequence[Box], own: Sequence[Box], upright: bool, moved: Mapping[int, Point]
) -> tuple[list[SeatPlace], Size]:
    """`own` is the first seat's, as laid out. Gives the places, and the table, grown if it is too small for them."""
    plan = _Plan(table, shared, own, upright)
    # A little growth is no reason to leave the usual way of sharing out the sides.
    sat = min(map(plan.sit, _ways_to_share(seats)), key=lambda sat: max(1.15, *plan.growth(sat)))
    for seat, (x, y) in moved.items():
        side = (_LEFT if x < 0 else _RIGHT) if abs(x) / table[0] > abs(y) / table[1] else _TOP if y < 0 else _BOTTOM
        sat[seat - 1] = side, plan.frame_at(side, (x, y))
    across, down = plan.growth(sat)
    size = tidy(table[0] * across), tidy(table[1] * down)
    places = []
    for side, frame in sat:
        box = plan.whole.carried_by(frame)
        along = box.seen_from(Pose(0, 0, side)).centre[0]
        if upright and own and side in (_LEFT, _RIGHT):
            # The seat's name then heads its spaces, and does not lie over them in a close view.
            along = max(box.top - _MARGIN, -size[1] / 2) * (1 if side == _LEFT else -1)
        edge = Pose(0, 0, side).to_table(Pose(along, reach(size, side)[1]))
        places.append(SeatPlace(*(Pose(tidy(x), tidy(y), angle) for x, y, angle in (frame, edge))))
    return places, size


def _ways_to_share(seats: int) -> Iterator[tuple[int, int, int, int]]:
    """How many sit at each side, clockwise from the bottom. The usual way is first."""
    usual = 0 if seats < 3 else 1 if seats < 8 else 2
    for ends in dict.fromkeys((usual, *range((seats + 1) // 2))):
        bottom = max(1, (seats - 2 * ends) // 2)
        yield bottom, ends, seats - 2 * ends - bottom, ends


_Sat = list[tuple[int, Pose]]
"""Each seat's side and frame."""


class _Plan:
    def __init__(self, table: Size, shared: Sequence[Box], own: Sequence[Box], upright: bool) -> None:
        self._table, self._shared, self._own, self._upright = table, shared if own else (), own, upright
        # With nothing of their own yet, seats still need frames that are apart, for spaces that the host adds.
        self.whole = around(own or [box_round(Pose(0, table[1] * 0.4), (table[0] / 8, table[1] / 8))])

    def frame_at(self, side: int, centre: Point) -> Pose:
        angle = 0 if self._upright else side
        x, y = turned(*self.whole.centre, angle)
        return Pose(centre[0] - x, centre[1] - y, angle)

    def growth(self, sat: _Sat) -> Size:
        if not self._own:
            return 1, 1
        box = around([self.whole.carried_by(frame) for _, frame in sat])
        needed = 2 * max(-box.left, box.right), 2 * max(-box.top, box.bottom)
        across, down = (1 if n <= t + 0.01 else (n + 2 * _MARGIN) / t for n, t in zip(needed, self._table, strict=True))
        return across, down

    def sit(self, counts: Sequence[int]) -> _Sat:
        frames: dict[int, list[Pose]] = {}
        for side in (_BOTTOM, _TOP, _LEFT, _RIGHT):
            taken = [self.whole.carried_by(frame) for row in frames.values() for frame in row]
            frames[side] = self._row(side, counts[side // 90], taken)
        return [(side, frame) for side in _SIDES for frame in frames[side]]

    def _row(self, side: int, count: int, taken: Sequence[Box]) -> list[Pose]:
        """Worked out as seen from that side, so that outwards is down."""
        view, whole = Pose(0, 0, side), self.whole
        length, depth = whole.seen_from(view).size if self._upright else whole.size
        half_length, half_depth = reach(self._table, side)
        pitch = max(length + _MARGIN, min(2 * half_length / max(count, 1), _HAND_WIDTH))
        middle, near = whole.centre[0] * (-1 if self._upright and side == _TOP else 1), whole.top
        if side in (_LEFT, _RIGHT):
            wide = max((max(-box.left, box.right) for box in self._shared), default=half_depth)
            high = max((max(-box.top, box.bottom) for box in self._shared), default=0)
            middle, near = 0, min(wide + max(whole.top - high, _MARGIN), half_depth - _MARGIN - depth)
        while True:
            centres = (Pose(middle + pitch * ((count - 1) / 2 - n), near + depth / 2) for n in range(count))
            frames = [self.frame_at(side, view.to_table(centre)[:2]) for centre in centres]
            mine = [box.carried_by(frame) for frame in frames for box in self._own]
            row = [whole.carried_by(frame) for frame in frames if self._own]
            clashes = [(a, b) for ours, theirs in ((mine, self._shared), (row, taken)) for a in ours for b in theirs]
            pushes = [b.seen_from(view).bottom - a.seen_from(view).top for a, b in clashes if a.is_near(b)]
            if not pushes:
                return frames
            near += max(pushes) + _MARGIN
