"""Defines the unprinted note on each piece in an exported PDF, which lets an import cut the pieces out exactly."""

from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

MARK_KEY = "TuckboxCut"

_Length = Annotated[float, Meta(ge=0, le=10_000)]


class CutMark(Struct, frozen=True, array_like=True):
    format: Literal[1]
    component: str
    kind: str
    shape: str
    name: str
    place: int
    """A back has that of its front."""
    face: int
    """The same for each copy of a side."""
    is_back: bool
    centre: tuple[_Length, _Length]
    """Millimetres from the page's top left corner."""
    size: tuple[_Length, _Length]
    """As it is read."""
    quarter_turns: int
    """Clockwise."""

    @property
    def box(self) -> tuple[float, float, float, float]:
        (x, y), (width, height) = self.centre, self.size[:: -1 if self.quarter_turns % 2 else 1]
        return x - width / 2, y - height / 2, x + width / 2, y + height / 2


def mark_for(cut: CutMark) -> str:
    """PDF operators that begin marked content, which `EMC` ends."""
    return f"/Piece <</{MARK_KEY} ({msgspec.json.encode(cut).hex()})>> BDC"


def cut_from(note: str) -> CutMark | None:
    try:
        return msgspec.json.decode(bytes.fromhex(note), type=CutMark)
    except (ValueError, msgspec.DecodeError):
        return None
