"""Makes a workbook's cell from its value and its format, or from its runs of styled text."""

import math
import re
from collections.abc import Sequence
from contextlib import suppress
from itertools import groupby
from typing import NamedTuple

from tuckbox.sheets.card_sheet import Look
from tuckbox.sheets.grid import tidied
from tuckbox.sheets.workbooks.date_formats import is_date, iso_text
from tuckbox.sheets.workbooks.format_codes import UnknownFormat, section_for
from tuckbox.sheets.workbooks.number_formats import around_text, number_text, shown_number

_TYPED_THAT_WAY = re.compile(r"\+[0-9]+|0[0-9]+|-?([0-9]+ )?[0-9]+/[0-9]+|-?[0-9.]+%")
_WORDS_IN_A_SENTENCE = 3


class Cell(NamedTuple):
    typed: str
    """What one would type to get its value. Headers, totals and keys are told by this, whatever the format."""
    look: Look | None = None
    """None if it shows as it is typed."""
    fault: str = ""
    """The rest of a sentence that starts with the cell's address."""


class Font(NamedTuple):
    bold: bool = False
    italic: bool = False
    struck: bool = False


class Style(NamedTuple):
    format: str = "General"
    font: Font = Font()


Run = tuple[str, Font]

_STRUCK = "has struck-out text, which was left out"


def error_cell(text: str) -> Cell:
    return Cell(text, fault="has a formula that gave an error")


def number_cell(number: float, style: Style, from_1904: bool) -> Cell:
    typed = number_text(number)
    if style.format == "General":
        return shown_as(typed, typed, number, style.font)
    try:
        if dated := is_date(section_for(number, style.format)[0]):
            typed = iso_text(number, from_1904)
        shown = shown_number(number, style.format, from_1904)
    except UnknownFormat:
        fault = "has a format that depends on the computer or language, so it reads as a plain number or date"
        return shown_as(typed, typed, number, style.font)._replace(fault=fault)
    return shown_as(shown if not dated and _TYPED_THAT_WAY.fullmatch(shown) else typed, shown, number, style.font)


def shown_as(typed: str, shown: str, number: float, font: Font) -> Cell:
    if font.struck:
        return Cell(typed, Look("", is_struck=True), _STRUCK)
    shown, bare = tidied(shown), number_text(number)
    return (
        Cell(typed)
        if typed == shown == bare or not math.isfinite(float(bare))
        else Cell(typed, Look(shown, number=float(bare)))
    )


def text_cell(runs: Sequence[Run], number_format: str = "General") -> Cell:
    typed = tidied("".join(text for text, _ in runs))
    if not typed or (len(runs) == 1 and not any(runs[0][1]) and number_format == "General"):
        return Cell(typed)
    around: tuple[str, str] | None = ("", "")
    with suppress(UnknownFormat):
        around = around_text(number_format)
    if around is None:
        return Cell(typed, Look(""))
    kept = _without_struck(runs)
    fault = _STRUCK if any(font.struck and text.strip() for text, font in runs) else ""
    plain = tidied("".join(text for text, _ in kept))
    if not plain:
        return Cell(typed, Look("", is_struck=True), fault)
    shown = tidied(plain.join(around))
    # A word or two all in one style is a styled column, and how those look is the layout's to say.
    is_styled = len({font for text, font in kept if text.strip()}) > 1 or len(plain.split()) >= _WORDS_IN_A_SENTENCE
    styled = tidied(_marked_up(kept).join(around)) if is_styled else shown
    return Cell(plain, None if plain == shown == styled else Look(shown, styled * (styled != shown)), fault)


def _without_struck(runs: Sequence[Run]) -> list[Run]:
    """The spaces on both sides of a word that has gone become one."""
    kept: list[Run] = []
    follows_a_gap = False
    for text, font in runs:
        if font.struck and text.strip():
            follows_a_gap = True
            continue
        if follows_a_gap and kept and kept[-1][0].endswith(" ") and text.startswith(tuple(" \n.,;:!?")):
            kept[-1] = kept[-1][0][:-1], kept[-1][1]
        if text:
            kept.append((text, font._replace(struck=False)))
            follows_a_gap = False
    return kept


def _marked_up(runs: Sequence[Run]) -> str:
    """With tags, which unlike stars work inside a word."""
    parts = []
    for font, alike in groupby(runs, key=lambda run: run[1]):
        text = "".join(text for text, _ in alike)
        core = marked = text.strip()
        for tag in "i" * font.italic + "b" * font.bold:
            marked = f"<{tag}>{marked}</{tag}>"
        parts.append(text.replace(core, marked, 1) if core else text)
    return "".join(parts)
