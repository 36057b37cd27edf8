"""Declares the fields that players write in on a sheet, and names the boxes of those that have several."""

import re
from typing import Annotated, Literal

from pydantic import Field

from tuckbox.game.schema.model import MAX_LENGTH, NUMERIC, Model, Name, Point, Size
from tuckbox.game.schema.name_marks import Declares
from tuckbox.game.schema.set_parts import FieldBox, FieldType

NUMBERED = "#"
"""Between a field and the number of one of its boxes, or a score pad's row and a seat: `Birds#2`."""
TICK = "x"
WRITTEN_NUMBER = re.compile(r"[-+]?[0-9]{1,9}([.,][0-9]{1,3})?")
MAX_BOXES = 500
_USUAL_SIZES: dict[FieldType, tuple[float, float]] = {"text": (40, 8), "number": (12, 10), "tick": (7, 7)}

_Span = Annotated[int, Field(ge=1, le=MAX_BOXES), NUMERIC]


class SheetField(Model):
    name: Annotated[Name, Declares("box")]
    """What players call it."""
    type: Literal["text", "number", "tick"] = "text"
    """What it takes. A click ticks a tick, and another clears it."""
    at: Point | None = None
    """Its middle, from the middle of the sheet. Without it, the field gets a labelled line of its own."""
    size: Size | None = None
    """Of each of its boxes. Without it, 40 × 8 for text, 12 × 10 for a number and 7 × 7 for a tick."""
    columns: _Span = 1
    """How many boxes it has across."""
    rows: _Span = 1
    """How many boxes it has down."""
    gap: Annotated[float, Field(ge=0, le=MAX_LENGTH), NUMERIC] = 1
    """Between its boxes."""

    @property
    def names(self) -> list[str]:
        """Of its boxes, in reading order."""
        count = self.rows * self.columns
        return [self.name] if count == 1 else [numbered(self.name, index + 1) for index in range(count)]

    def boxes(self) -> list[FieldBox]:
        if self.at is None:
            return [FieldBox(type=self.type)] * (self.rows * self.columns)
        (x, y), (width, height) = self.at, self.size or _USUAL_SIZES[self.type]
        across = [x + (column - (self.columns - 1) / 2) * (width + self.gap) for column in range(self.columns)]
        down = [y + (row - (self.rows - 1) / 2) * (height + self.gap) for row in range(self.rows)]
        return [FieldBox(type=self.type, at=(left, top), size=(width, height)) for top in down for left in across]


def numbered(name: str, number: int) -> str:
    return f"{name}{NUMBERED}{number}"


def unnumbered(box: str) -> str:
    name, _, number = box.rpartition(NUMBERED)
    return name if name and number.isdigit() else box
