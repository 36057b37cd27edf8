"""Fits text inside a rectangle, at the largest size possible."""

import math
from bisect import bisect_right
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from tuckbox.faces.model.display import Halo, Text
from tuckbox.faces.model.rect import Rect
from tuckbox.faces.text.fonts import BUNDLED_ONLY, Fonts
from tuckbox.faces.text.markup import Span, parse_markup
from tuckbox.faces.text.placing import BLANK_LINE, SetItem, placed, scale_of
from tuckbox.faces.text.style import LINE, Align, Style
from tuckbox.faces.text.wrapping import Line, Paragraph, line_width, paragraphs_of, with_ellipsis, wrapped
from tuckbox.game.schema.set_parts import Art

__all__ = ["LINE", "Align", "Style"]

MAX_CHARACTERS = 10_000
"""Several times what a card can hold. The rest of a longer text is not even read."""

_CUT = Span("…")
# Sizes come from a short ladder, so that cards with about as much text get the very same size.
_SHRINK_STEP = 0.95
# In ems. Anything wider is a link or a code: better to break it than to shrink the whole text for its sake.
_WIDEST_REAL_WORD = 14


class Fitted(NamedTuple):
    items: list[SetItem]
    whole: bool
    """False when the text had to be cut short."""
    shrunk: bool = False


def read_text(text: str, icons: Mapping[str, str]) -> list[Span]:
    """An endless text ends in a mark by which `fit_text` knows that it was cut."""
    if len(text) <= MAX_CHARACTERS:
        return parse_markup(text, icons)
    return [*parse_markup(text[:MAX_CHARACTERS], icons), _CUT]


def fit_text(
    spans: Sequence[Span], rect: Rect, style: Style, art: Mapping[str, Art], fonts: Fonts = BUNDLED_ONLY
) -> Fitted:
    """`art` gives the shapes of the icons. Nothing is set outside `rect`."""
    paragraphs = paragraphs_of(spans, style, fonts)
    if not paragraphs:
        return Fitted([], whole=True)
    size, lines, whole = _largest_setting(paragraphs, rect, style)
    if not whole:
        room = rect.width / size
        while lines and not lines[-1]:
            lines.pop()
        if lines:
            lines[-1] = with_ellipsis(lines[-1], room, fonts)
    items = placed(lines, size, rect, style, art)
    return Fitted(items, whole and not any(span is _CUT for span in spans), size < round(style.largest))


def one_line(
    text: str, left: float, room: float, middle: Callable[[float], float], style: Style, fonts: Fonts = BUNDLED_ONLY
) -> list[Text | Halo]:
    """Without markup, and as small as it has to be. `middle` gives the line's height on the face, for a size."""
    paragraphs = paragraphs_of([Span(" ".join(text[:MAX_CHARACTERS].split()))], style, fonts)
    lines = list(wrapped(paragraphs, math.inf))
    size = min([style.largest, *(room / ems for line in lines if (ems := line_width(line)) > 0)])
    items = placed(lines, size, Rect(left, middle(size), room, 0), style._replace(vertical_align="middle"), {})
    return [item for item in items if isinstance(item, Text | Halo)]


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
    room, headroom = rect.width / size, rect.height / size
    lines: list[Line] = []
    for line in wrapped(paragraphs, room):
        scale = scale_of(line)
        headroom -= leading * scale if line else BLANK_LINE
        if headroom < (LINE - leading) * scale - 1e-9:
            return lines, False
        lines.append(line)
        if len(line) == 1 and line[0].width > room:
            return lines, False
    return lines, True
