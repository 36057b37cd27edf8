"""A `Rect` is a part of a face, in hundredths of a millimetre."""

from collections.abc import Iterable
from typing import NamedTuple

from tuckbox.faces.model.display import Box, Oval, Picture, Polygon, Slot
from tuckbox.game.schema.set_parts import Art, FieldType
from tuckbox.geometry.pose import Point
from tuckbox.geometry.units import hundredths


class Rect(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    def inset(self, across: float, down: float) -> "Rect":
        across, down = min(across, self.width / 2), min(down, self.height / 2)
        return Rect(self.x + across, self.y + down, self.width - 2 * across, self.height - 2 * down)

    def centred(self, width: float, height: float) -> "Rect":
        return Rect(self.x + (self.width - width) / 2, self.y + (self.height - height) / 2, width, height)

    def scaled(self, share: float) -> "Rect":
        return self.centred(self.width * share, self.height * share)

    def moved(self, across: float, down: float) -> "Rect":
        """By fractions of its own size."""
        return self._replace(x=self.x + across * self.width, y=self.y + down * self.height)

    @property
    def short_side(self) -> float:
        return min(self.width, self.height)

    @property
    def whole(self) -> tuple[int, int, int, int]:
        """Rounded, as a display list has it."""
        return round(self.x), round(self.y), round(self.width), round(self.height)

    def shrunk_to(self, aspect: float) -> "Rect":
        """The largest rectangle inside this one that is `aspect` times as wide as it is high."""
        return self.centred(min(self.width, self.height * aspect), min(self.height, self.width / aspect))

    def split(self, top_height: float) -> tuple["Rect", "Rect"]:
        """The top part and the rest."""
        top_height = min(max(top_height, 0), self.height)
        rest = Rect(self.x, self.y + top_height, self.width, self.height - top_height)
        return Rect(self.x, self.y, self.width, top_height), rest

    def part(self, x: float, y: float, width: float, height: float) -> "Rect":
        """By fractions of this rectangle, and never outside it."""
        width, height = min(width, 1 - x), min(height, 1 - y)
        return Rect(self.x + x * self.width, self.y + y * self.height, width * self.width, height * self.height)

    def overlaps(self, other: "Rect") -> bool:
        return (
            self.x < other.x + other.width
            and other.x < self.x + self.width
            and self.y < other.y + other.height
            and other.y < self.y + self.height
        )

    def box(self, color: str, radius: float = 0, stroke: float = 0) -> Box:
        return Box(
            round(self.x), round(self.y), round(self.width), round(self.height), color, round(radius), round(stroke)
        )

    def oval(self, color: str, stroke: float = 0) -> Oval:
        return Oval(round(self.x), round(self.y), round(self.width), round(self.height), color, round(stroke))

    def polygon(self, points: Iterable[Point], color: str, stroke: float = 0) -> Polygon:
        """The points are from the centre, with the edges at -1 and 1."""
        placed = (
            (round(self.x + (x + 1) * self.width / 2), round(self.y + (y + 1) * self.height / 2)) for x, y in points
        )
        return Polygon(tuple(placed), color, round(stroke))

    def slot(self, size: float, color: str, holds: FieldType = "text") -> Slot:
        size = min(size, self.height)
        return Slot(round(self.x), round(self.y), round(self.width), round(self.height), round(size), color, holds)

    def picture(self, art: str, word: str = "") -> Picture:
        return Picture(round(self.x), round(self.y), round(self.width), round(self.height), art, word)


def whole_card(size: tuple[float, float]) -> Rect:
    return Rect(0, 0, hundredths(size[0]), hundredths(size[1]))


def whole_of(picture: Picture, art: Art) -> Rect:
    """Where all of its art lies. A negative width or height mirrors it."""
    if picture.whole:
        return Rect(*picture.whole)
    scale = max(picture.width / art.width, picture.height / art.height)
    return Rect(picture.x, picture.y, picture.width, picture.height).centred(art.width * scale, art.height * scale)
