"""Fits text inside a rectangle, at the largest size possible."""

import math
from bisect import bisect_right
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import groupby
from typing import Literal, NamedTuple

from tuckbox.faces.model.display import Picture, Text
from tuckbox.faces.model.rect import Rect
from tuckbox.faces.text.fonts import ASCENT, DESCENT, NO_SPARE, SANS, Spare
from tuckbox.faces.text.markup import Span, parse_markup
from tuckbox.faces.text.wrapping import Line, Paragraph, line_width, paragraphs_of, with_ellipsis, wrapped
from tuckbox.game.schema.set_parts import Art

MAX_CHARACTERS = 10_000
"""Several times what a card can hold. The rest of a longer text is not even read."""

LINE = ASCENT + DESCENT
Align = Literal["left", "center", "right"]

_CUT = Span("…")
_BLANK_LINE = 0.55
# Sizes come from a short ladder, so that cards with about as much text get the very same size.
_SHRINK_STEP = 0.95
# In ems. Anything wider is a link or a code: better to break it than to shrink the whole text for its sake.
_WIDEST_REAL_WORD = 14
_SHARE_BEFORE = {"left": 0.0, "top": 0.0, "center": 0.5, "middle": 0.5, "right": 1.0, "bottom": 1.0}


class Style(NamedTuple):
    """Sizes are in hundredths of a millimetre."""

    largest: float
    smallest: float
    color: str
    font: int = SANS
    align: Align = "left"
    vertical_align: Literal["top", "middle", "bottom"] = "top"
    leading: float = LINE


class Fitted(NamedTuple):
    items: list[Text | Picture]
    whole: bool
    """False when the text had to be cut short."""
    shrunk: bool = False


def read_text(text: str, icons: Mapping[str, str]) -> list[Span]:
    """An endless text ends in a mark by which `fit_text` knows that it was cut."""
    if len(text) <= MAX_CHARACTERS:
        return parse_markup(text, icons)
    return [*parse_markup(text[:MAX_CHARACTERS], icons), _CUT]


def fit_text(
    spans: Sequence[Span], rect: Rect, style: Style, art: Mapping[str, Art], spare: Spare = NO_SPARE
) -> Fitted:
    """`art` gives the shapes of the icons. Nothing is set outside `rect`."""
    paragraphs = paragraphs_of(spans, style.font, spare)
    if not paragraphs:
        return Fitted([], whole=True)
    size, lines, whole = _largest_setting(paragraphs, rect, style)
    if not whole:
        room = rect.width / size
        while lines and not lines[-1]:
            lines.pop()
        if lines:
            lines[-1] = with_ellipsis(lines[-1], room, style.font)
    items = list(_placed(lines, size, rect, style, art))
    return Fitted(items, whole and not any(span is _CUT for span in spans), size < round(style.largest))


def _largest_setting(paragraphs: list[Paragraph], rect: Rect, style: Style) -> tuple[int, list[Line], bool]:
    smallest = max(1, round(min(style.smallest, style.largest)))
    widths = (word.width for paragraph in paragraphs for word in paragraph if word.width <= _WIDEST_REAL_WORD)
    ceiling = min(rect.height / LINE, rect.width / max(max(widths, default=1), 0.01))
    ladder = _sizes_from(style.largest, smallest)
    sizes = [*reversed(ladder[: bisect_right(ladder, ceiling)]), smallest]

    # Most text fits at the first try. The rest is found by halving.
    best = None
    low, high, middle = 0, len(sizes) - 1, 0
    while low <= high:
        lines, whole = _lines_that_fit(paragraphs, rect, sizes[middle], style.leading)
        if whole:
            best, high = (sizes[middle], lines, True), middle - 1
        else:
            low = middle + 1
        middle = (low + high) // 2
    return best or (smallest, lines, False)


@lru_cache(maxsize=256)
def _sizes_from(largest: float, smallest: int) -> tuple[int, ...]:
    """Those to try, the smallest first."""
    sizes = []
    while largest > smallest:
        sizes.append(round(largest))
        largest *= _SHRINK_STEP
    return tuple(reversed(sizes))


def _lines_that_fit(paragraphs: list[Paragraph], rect: Rect, size: int, leading: float) -> tuple[list[Line], bool]:
    room, headroom = rect.width / size, rect.height / size + leading - LINE
    lines: list[Line] = []
    for line in wrapped(paragraphs, room):
        headroom -= leading if line else _BLANK_LINE
        if headroom < -1e-9:
            return lines, False
        lines.append(line)
        if len(line) == 1 and line[0].width > room:
            return lines, False
    return lines, True


def _placed(lines: list[Line], size: int, rect: Rect, style: Style, art: Mapping[str, Art]) -> Iterator[Text | Picture]:
    steps = [style.leading if line else _BLANK_LINE for line in lines]
    height = (sum(steps) - style.leading + LINE) * size
    top = rect.y + (rect.height - height) * _SHARE_BEFORE[style.vertical_align]
    for line, step in zip(lines, steps, strict=True):
        x = rect.x + (rect.width - line_width(line) * size) * _SHARE_BEFORE[style.align]
        for (font, icon), group in groupby(line, lambda run: (run.font, run.icon)):
            runs = list(group)
            width = line_width(runs) * size
            if icon:
                each = width / len(runs)
                for index, run in enumerate(runs):
                    place = Rect(x + index * each, top, each, LINE * size).inset(size * 0.05, size * 0.1)
                    yield place.shrunk_to(art[icon].width / art[icon].height).picture(icon, run.text.strip("{}"))
            elif (text := "".join(run.text for run in runs)) != " ":
                yield Text(round(x), round(top + ASCENT * size), text, size, math.ceil(width), style.color, font)
            x += width
        top += step * size
