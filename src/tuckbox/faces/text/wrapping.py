"""Breaks styled text into words and then into lines. Widths are in ems, so they hold at every size."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from operator import attrgetter
from typing import NamedTuple

from tuckbox.faces.text.fonts import NO_SPARE, Spare, is_mark, is_wide, text_width
from tuckbox.faces.text.markup import Span

ICON_WIDTH = 1.1

_GAP_OR_WORD = re.compile(r"\n|[^\S\n\xa0\u202f]+|[\S\xa0\u202f]+")
_AFTER_DASH = re.compile(r"(?<=[^\W\d]{2}[-–—/])(?=[^\W\d]{2})")
_NEVER_STARTS_A_LINE = frozenset("!?:;»、。，．！？：；）」』】〉》ー")
_NEVER_ENDS_A_LINE = frozenset("«（「『【〈《")
_width: Callable[["Run"], float] = attrgetter("width")


class Run(NamedTuple):
    text: str
    font: int
    width: float
    icon: str | None = None
    spare: Spare = NO_SPARE
    """To measure its letters by, should it have to be broken."""


@dataclass(slots=True)
class Word:
    """What a line is not broken inside, unless it is wider than the line."""

    runs: list[Run]
    width: float
    gap: Run | None
    """The space before it, which is dropped at the start of a line."""


Paragraph = list[Word]
Line = list[Run]


def measured(text: str, font: int, spare: Spare = NO_SPARE) -> Run:
    return Run(text, font, text_width(text, font, spare), None, spare)


def paragraphs_of(spans: Iterable[Span], base_font: int, spare: Spare = NO_SPARE) -> list[Paragraph]:
    """One for each typed line. A blank line is an empty paragraph, except at the start and the end."""
    paragraphs: list[Paragraph] = [[]]
    gap: Run | None = None
    for span in spans:
        font = base_font | span.style
        if span.icon:
            _append(paragraphs[-1], Run(span.text, font, ICON_WIDTH, span.icon), gap, may_break=False)
            gap = None
            continue
        for token in _GAP_OR_WORD.findall(span.text):
            if token == "\n":
                if paragraphs[0]:
                    paragraphs.append([])
            elif token.isspace():
                gap = measured(" ", font)
            else:
                for index, piece in enumerate(_unbreakable_pieces(token)):
                    _append(paragraphs[-1], measured(piece, font, spare), gap, may_break=index > 0)
                    gap = None
    while paragraphs and not paragraphs[-1]:
        paragraphs.pop()
    return paragraphs


def _append(paragraph: Paragraph, run: Run, gap: Run | None, *, may_break: bool) -> None:
    if not paragraph:
        paragraph.append(Word([run], run.width, None))
        return
    last = paragraph[-1]
    # French sets a space before ! ? : ; and inside its quotation marks, but never breaks there.
    clings = run.text in _NEVER_STARTS_A_LINE or last.runs[-1].text in _NEVER_ENDS_A_LINE
    if (gap or may_break) and not clings:
        paragraph.append(Word([run], run.width, gap))
        return
    for part in (gap, run) if gap else (run,):
        last.runs.append(part)
        last.width += part.width


def _unbreakable_pieces(token: str) -> list[str]:
    if token.isascii() or not any(map(is_wide, token)):
        return _AFTER_DASH.split(token)
    pieces: list[str] = []
    follows_wide = True
    for cluster in _clusters(token):
        wide = is_wide(cluster[0])
        if wide or follows_wide:
            pieces.append(cluster)
        else:
            pieces[-1] += cluster
        follows_wide = wide
    return pieces


def _clusters(text: str) -> Iterator[str]:
    """Characters as a reader counts them: with their accents, and joined emoji as one."""
    start = 0
    for index in range(1, len(text)):
        if not is_mark(text[index]) and text[index - 1] != "\u200d":
            yield text[start:index]
            start = index
    yield text[start:]


def _letters(runs: Iterable[Run]) -> Iterator[Run]:
    for run in runs:
        if run.icon:
            yield run
        else:
            yield from (measured(cluster, run.font, run.spare) for cluster in _clusters(run.text))


def wrapped(paragraphs: Iterable[Paragraph], room: float) -> Iterator[Line]:
    """Lines are made as they are asked for, so a text far too long costs only what is shown."""
    for paragraph in paragraphs:
        line: Line = []
        used = 0.0
        for word in paragraph:
            if line and used + (word.gap.width if word.gap else 0) + word.width > room:
                yield line
                line, used = [], 0.0
            if line and word.gap:
                line.append(word.gap)
                used += word.gap.width
            if word.width <= room:
                line += word.runs
                used += word.width
                continue
            for letter in _letters(word.runs):
                if line and used + letter.width > room:
                    yield line
                    line, used = [], 0.0
                line.append(letter)
                used += letter.width
        yield line


def line_width(line: Line) -> float:
    return sum(map(_width, line))


def with_ellipsis(line: Line, room: float, font: int) -> Line:
    """As much of the line as leaves room for an ellipsis. Nothing, if even that is too wide."""
    ellipsis = measured("…", line[-1].font if line else font)
    letters = list(_letters(line))
    width = line_width(letters) + ellipsis.width
    while letters and (width > room or letters[-1].text == " "):
        width -= letters.pop().width
    return [*letters, ellipsis] if width <= room else []
