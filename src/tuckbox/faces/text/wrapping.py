"""Breaks styled text into words and then into lines. Widths are in ems, so they hold at every size."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import pairwise
from operator import attrgetter

from tuckbox.faces.text.breaking import breaks_in
from tuckbox.faces.text.characters import clusters
from tuckbox.faces.text.fonts import Fonts
from tuckbox.faces.text.markup import Span
from tuckbox.faces.text.runs import Run, ink_of, inked, measured, text_of
from tuckbox.faces.text.style import Style

ICON_WIDTH = 1.1

_GAP_OR_WORD = re.compile(r"[^\S\xa0\u202f]+|[\S\xa0\u202f]+")
_NEVER_STARTS_A_LINE = frozenset("!?:;»、。，．！？：；）」』】〉》ー")
_NEVER_ENDS_A_LINE = frozenset("«（「『【〈《")
_width: Callable[[Run], float] = attrgetter("width")


@dataclass(slots=True)
class Word:
    """What a line is not broken inside, unless it is wider than the line."""

    runs: list[Run]
    width: float
    gap: Run | None
    """The space before it, which is dropped at the start of a line."""


Paragraph = list[Word]
Line = list[Run]


def paragraphs_of(spans: Iterable[Span], style: Style, fonts: Fonts) -> list[Paragraph]:
    """One for each typed line. A blank line is an empty paragraph, except at the start and the end."""
    paragraphs = [_words(line, style, fonts) for line in _typed_lines(spans)]
    filled = [index for index, paragraph in enumerate(paragraphs) if paragraph]
    return paragraphs[filled[0] : filled[-1] + 1] if filled else []


def _typed_lines(spans: Iterable[Span]) -> list[list[Span]]:
    lines: list[list[Span]] = [[]]
    for span in spans:
        if "\n" not in span.text:
            lines[-1].append(span)
            continue
        first, *rest = (span._replace(text=text) for text in span.text.split("\n"))
        lines[-1].append(first)
        lines += ([each] for each in rest)
    return lines


def _words(spans: list[Span], style: Style, fonts: Fonts) -> Paragraph:
    words: Paragraph = []
    breaks, place = breaks_in(text_of(spans)), 0
    gap: Run | None = None
    for text, ink, icon in inked(spans, style, fonts):
        if icon:
            _append(words, Run(text, ink, (ICON_WIDTH + ink.spacing) * ink.scale, icon), gap, place in breaks)
            gap, place = None, place + 1
            continue
        space = measured(" ", ink)
        has_breaks = bool(breaks) and not breaks.isdisjoint(range(place, place + len(text)))
        for token in _GAP_OR_WORD.findall(text):
            if token.isspace():
                gap = space
            elif not has_breaks or breaks.isdisjoint(range(place, place + len(token))):
                _append(words, measured(token, ink), gap, False)
                gap = None
            else:
                cuts = (cut for cut in range(1, len(token)) if place + cut in breaks)
                for start, end in pairwise((0, *cuts, len(token))):
                    _append(words, measured(token[start:end], ink), gap, place + start in breaks)
                    gap = None
            place += len(token)
    return words


def _append(paragraph: Paragraph, run: Run, gap: Run | None, may_break: bool) -> None:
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


def _letters(runs: Iterable[Run]) -> Iterator[Run]:
    for run in runs:
        if run.icon:
            yield run
        else:
            yield from (measured(cluster, run.ink) for cluster in clusters(run.text))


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


def with_ellipsis(line: Line, room: float, fonts: Fonts) -> Line:
    """As much of the line as leaves room for an ellipsis. Nothing, if even that is too wide."""
    ink = line[-1].ink
    [(_, choice)] = fonts.parts("…", ink.choice)
    look = ink.color, ink.scale, ink.spacing, ink.paragraph_level, ink.paragraph_level
    ellipsis = measured("…", ink_of(choice, fonts.typeface(choice), *look))
    letters = list(_letters(line))
    width = line_width(letters) + ellipsis.width
    while letters and (width > room or letters[-1].text == " "):
        width -= letters.pop().width
    return [*letters, ellipsis] if width <= room else []
