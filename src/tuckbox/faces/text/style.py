"""Says how a text is to be set."""

from typing import Literal, NamedTuple

from tuckbox.faces.model.display import Effect
from tuckbox.faces.text.fonts import ASCENT, DESCENT, SANS

POINT = 2540 / 72
LINE = ASCENT + DESCENT

Align = Literal["start", "left", "center", "right"]
"""The start is on the right for a paragraph that is read from there."""


class Style(NamedTuple):
    """Sizes are in hundredths of a millimetre."""

    largest: float
    smallest: float
    color: str
    font: int = SANS
    align: Align = "start"
    vertical_align: Literal["top", "middle", "bottom"] = "top"
    leading: float = LINE
    own: str = ""
    """The path of one of the game's own fonts. `font` is then only bold or italic."""
    spacing: float = 0
    """After each letter, in ems."""
    effects: tuple[Effect, ...] = ()
    """From the bottom."""
