"""Turns lines of text into the items that draw them."""

import math
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import groupby, pairwise
from operator import attrgetter

from tuckbox.faces.model.display import Effect, Halo, Picture, Text
from tuckbox.faces.model.rect import Rect
from tuckbox.faces.text.direction import from_the_left
from tuckbox.faces.text.fonts import ASCENT, DESCENT, EMOJI
from tuckbox.faces.text.runs import Ink, Run, measured
from tuckbox.faces.text.style import LINE, Style
from tuckbox.faces.text.wrapping import Line, line_width
from tuckbox.game.schema.set_parts import Art

SHARE_BEFORE = {"left": 0.0, "top": 0.0, "center": 0.5, "middle": 0.5, "right": 1.0, "bottom": 1.0}
BLANK_LINE = 0.55

_ARABIC_LETTER = re.compile("[\u0622-\u064a\u066e-\u06d3]")
_JOINS_THE_NEXT = re.compile("[ئبت-خس-ؿـ-هىيٸ-ڇښ-ڿہیې][\u064b-\u0652]*$")
# Chromium would move two such marks closer together, and no other surface does.
_WIDE_PUNCTUATION = "[‘’“”·・\u3001-\u301f！（），．：；？［］｛｝｟｠]"
_BETWEEN_WIDE_PUNCTUATION = re.compile(f"(?<={_WIDE_PUNCTUATION})(?={_WIDE_PUNCTUATION})")
_JOINER = "\u200d"
_scale: Callable[[Run], float] = attrgetter("ink.scale")
_look: Callable[[Run], tuple[Ink, str | None]] = attrgetter("ink", "icon")

SetItem = Text | Halo | Picture


def scale_of(line: Line) -> float:
    """Of its largest letters."""
    return max(map(_scale, line)) if line else 1


def placed(lines: Sequence[Line], size: float, rect: Rect, style: Style, art: Mapping[str, Art]) -> list[SetItem]:
    """Text is in the order of reading. Shadows and outlines come first, so that none lies over a letter."""
    scales = list(map(scale_of, lines))
    steps = [style.leading * scale if line else BLANK_LINE for line, scale in zip(lines, scales, strict=True)]
    height = (sum(steps) + (LINE - style.leading) * sum(scales[-1:])) * size
    top = rect.y + (rect.height - height) * SHARE_BEFORE[style.vertical_align]
    items: list[SetItem] = []
    for line, scale, step in zip(lines, scales, steps, strict=True):
        if line:
            items += _line(_joined(line), top + ASCENT * size * scale, size, rect, style, art)
        top += step * size
    return [*(_halo(item, effect) for effect in style.effects for item in items if isinstance(item, Text)), *items]


def _joined(line: Line) -> Line:
    """Neighbours in one ink become one run. It is never wider than its parts were, so the line still fits."""
    joined: Line = []
    for (ink, icon), group in groupby(line, _look):
        runs = list(group)
        if icon:
            joined += runs
            continue
        text, width = "".join([run.text for run in runs]), line_width(runs)
        if ink.choice.own and len(parts := _BETWEEN_WIDE_PUNCTUATION.split(text)) > 1:
            joined += (measured(part, ink) for part in parts)
            continue
        joined.append(Run(text, ink, min(width, measured(text, ink).width) if ink.typeface.is_shaped else width))
    for before, after in pairwise(range(len(joined))):
        # An Arabic word stays joined where its style changes.
        if _ARABIC_LETTER.match(joined[after].text) and _JOINS_THE_NEXT.search(joined[before].text):
            joined[before] = measured(joined[before].text + _JOINER, joined[before].ink)
            joined[after] = measured(_JOINER + joined[after].text, joined[after].ink)
    return joined


def _line(
    line: Line, baseline: float, size: float, rect: Rect, style: Style, art: Mapping[str, Art]
) -> Iterator[Text | Picture]:
    order = from_the_left([run.ink.level for run in line]) if len(line) > 1 else [0]
    last = line[order[-1]].ink
    share = last.paragraph_level if style.align == "start" else SHARE_BEFORE[style.align]
    # The spacing after the last letter is no part of what is aligned.
    x = rect.x + (rect.width - (line_width(line) - last.spacing * last.scale) * size) * share
    lefts = {}
    for index in order:
        lefts[index], x = x, x + line[index].width * size
    for index, (text, ink, ems, icon) in enumerate(line):
        own_size, left = size * ink.scale, lefts[index]
        if icon:
            width, top = ems * size - ink.spacing * own_size, baseline - ASCENT * own_size
            place = Rect(left, top, width, (ASCENT + DESCENT) * own_size).inset(own_size * 0.05, own_size * 0.1)
            picture = place.shrunk_to(art[icon].width / art[icon].height).picture(icon, text.strip("{}"))
            picture.tint = ink.color[:7] if art[icon].takes_ink else ""
            yield picture
        elif text.strip(" "):
            box = max(round(own_size), 1), max(math.ceil(ems * size), 0)
            yield Text(
                round(left), round(baseline), text, *box, ink.color, *ink.choice, ink.spacing, ink.level % 2 == 1
            )


def _halo(text: Text, effect: Effect) -> Halo:
    # A browser cannot draw a line round a picture in a font.
    spread = 0 if text.font == EMOJI else effect.spread
    run = text.text, text.size, text.width, effect.color, text.font, text.own, text.spacing, text.rtl
    return Halo(text.x + effect.x, text.y + effect.y, *run, spread, effect.blur)
