"""Defines the parts of a loaded set of pieces: its form, pictures, states, pages and way of counting."""

import re
from collections.abc import Callable
from typing import Literal, NamedTuple

from pydantic import BaseModel, ConfigDict

from tuckbox.game.schema.model import MAX_NUMBER
from tuckbox.game.text.document import Place

STOCK_TOKEN = "@token"

Form = Literal["rectangle", "disc", "hexagon", "block", "pawn", "ring", "image"]
"""A disc, pawn or ring has a round outline, and a block or image a rectangular one."""
Figure = Literal["meeple", "standee"]
"""A token whose drawing is its body, as an image's picture is."""


class Frozen(BaseModel):
    model_config = ConfigDict(frozen=True)


class Art(Frozen):
    digest: str
    """The SHA-256 of the file, with its `links` inside it.

    A guest could match it against a known picture, so it is never sent as it is.
    """
    width: float
    height: float
    links: tuple[str, ...] = ()
    """The paths of the pictures that an SVG links to."""
    credit: str = ""
    """What an SVG asks every copy to say of it."""
    takes_ink: bool = False
    """Whether, as an icon in a line of text, it has the colour of the text."""

    def short_side(self, long_side: float, bleed: float) -> float:
        """Of a piece that is cut out of it."""
        return (long_side + 2 * bleed) * min(self.width, self.height) / max(self.width, self.height) - 2 * bleed


class FoundArt(NamedTuple):
    path: str
    art: Art


FindArt = Callable[[str | None, Place], FoundArt | None]
"""Takes a picture as it is written, and its place within the component."""


class State(Frozen):
    """One of the ways that a piece can look: a declared state, a face of a die, or a book's cover or open spread."""

    name: str
    size: tuple[float, float] | None = None
    """When it is not the piece's usual one, as for an open book."""
    text: str | None = None
    color: str | None = None
    art: str | None = None
    value: int | None = None

    @property
    def worth(self) -> int | None:
        """As a face of a die: its `value`, or else the whole number that it is called or shows."""
        shown = (each for each in (self.name, self.text or "") if re.fullmatch(r"[-+−]?[0-9]{1,9}", each))
        return next((int(each.replace("−", "-")) for each in shown), None) if self.value is None else self.value


FieldType = Literal["text", "number", "tick"]


class FieldBox(Frozen):
    """One box of a sheet."""

    type: FieldType = "text"
    at: tuple[float, float] | None = None
    size: tuple[float, float] = (0, 0)


class Page(Frozen):
    text: str = ""
    art: str | None = None


class Counting(Frozen):
    start: int = 0
    least: int = -MAX_NUMBER
    most: int = MAX_NUMBER
    step: int = 1
