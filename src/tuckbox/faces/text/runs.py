"""Cuts a paragraph into runs that each have one font, colour, size and direction. Widths are in ems of its size."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from tuckbox.faces.text.characters import ICON
from tuckbox.faces.text.direction import levels_of
from tuckbox.faces.text.fonts import Choice, Fonts
from tuckbox.faces.text.markup import Span
from tuckbox.faces.text.shaping import Typeface
from tuckbox.faces.text.style import POINT, Style

_SMALLEST_SCALE, _LARGEST_SCALE = 0.1, 10
# They have done their work once lines are broken and ordered.
_CONTROLS = re.compile("[\u061c\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069]")
# Spacing would tear apart the letters of Arabic, Syriac and the scripts of India.
_JOINED_SCRIPT = re.compile("[\u0600-\u0dff\ufb50-\ufdff\ufe70-\ufefc]")


@dataclass(slots=True, eq=False)
class Ink:
    """Those that are alike are one object, so that a line is quick to sort by them."""

    choice: Choice
    typeface: Typeface
    color: str
    scale: float
    spacing: float
    level: int
    """Odd if it runs from right to left."""
    paragraph_level: int


ink_of = lru_cache(maxsize=1024)(Ink)


class Run(NamedTuple):
    text: str
    ink: Ink
    width: float
    icon: str | None = None


@lru_cache(maxsize=32768)
def measured(text: str, ink: Ink) -> Run:
    text = text if text.isascii() else _CONTROLS.sub("", text)
    return Run(text, ink, ink.typeface.width(text, ink.spacing, ink.level % 2 == 1) * ink.scale)


def text_of(paragraph: Sequence[Span]) -> str:
    return "".join(ICON if span.icon else span.text for span in paragraph)


def inked(paragraph: Sequence[Span], style: Style, fonts: Fonts) -> Iterator[tuple[str, Ink, str | None]]:
    """Each stretch of its text, in the order of reading, with any icon that is drawn instead."""
    (base, levels), place = levels_of(text_of(paragraph)), 0
    for span in paragraph:
        wanted = Choice(style.font | span.style, style.own)
        scale = span.scale * (span.points * POINT / style.largest if span.points else 1)
        scale = min(max(scale, _SMALLEST_SCALE), _LARGEST_SCALE)
        for text, choice in [(ICON, wanted)] if span.icon else fonts.parts(span.text, wanted):
            spacing = style.spacing and (0 if _JOINED_SCRIPT.search(text) else style.spacing)
            look = choice, fonts.typeface(choice), span.color or style.color, scale, spacing
            for level, part in _by_level(text, levels[place : place + len(text)]) if levels else [(0, text)]:
                yield span.text if span.icon else part, ink_of(*look, level, base), span.icon
            place += len(text)


def _by_level(text: str, levels: Sequence[int]) -> Iterator[tuple[int, str]]:
    for level, places in groupby(range(len(text)), levels.__getitem__):
        yield level, "".join(text[place] for place in places)
