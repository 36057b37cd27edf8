"""Turns a rulebook's PDF into a picture of each page, and its words, which players can search and mark."""

import math
import re
from collections.abc import Iterator
from statistics import mode
from typing import Any, NamedTuple

from tuckbox.exchange.common.pdfium import opened

MAX_PAGES = 100

_LONG_SIDE = 1_280
_SHORT_LINE = 0.8
"""Of its neighbours' length. A line that stops sooner ends a paragraph."""
_BULLET = re.compile(r"[•●▪◦–-]\s|\d{1,2}[.)]\s")
_MARKUP = re.compile(r"[][\\`*_<>#|~&]|(?<=\d)[.)](?=\s)|^[-+=]")


class UnreadableRulebook(Exception):
    """The text goes on from the file's name."""


class RulebookPage(NamedTuple):
    picture: bytes
    """A WebP."""
    paragraphs: list[str]
    """As Markdown."""


def pages_of(pdf: bytes) -> list[RulebookPage]:
    """For a worker, since a damaged PDF can crash or stall the reader."""
    import pypdfium2

    from tuckbox.faces.pictures.raster import as_webp

    try:
        with opened(pdf) as document:
            if len(document) > MAX_PAGES:
                raise UnreadableRulebook(f"has {len(document):,} pages, and the limit is {MAX_PAGES}")
            return [
                RulebookPage(
                    as_webp(page.render(scale=(_LONG_SIDE - 1) / max(*page.get_size(), 1)).to_pil().convert("RGB")),
                    list(_paragraphs(_words_on(page))),
                )
                for page in document
            ]
    except pypdfium2.PdfiumError as error:
        cause = "needs a password" if "password" in str(error).lower() else "cannot be read as a PDF"
        raise UnreadableRulebook(cause) from None


def _words_on(page: Any) -> str:
    """It turns the page until most of its letters stand upright, as the reader mixes up lines that run down it."""
    from pypdfium2.raw import FPDFText_GetCharAngle

    text = page.get_textpage()
    angles = [FPDFText_GetCharAngle(text, index) for index in range(text.count_chars())]
    page.set_rotation(90 * mode(round(-2 * angle / math.pi) % 4 for angle in angles or [0]))
    return str(page.get_textpage().get_text_range())


def _paragraphs(text: str) -> Iterator[str]:
    # The reader marks a word that was broken at the end of a line with one of these.
    lines = [" ".join(line.split()) for line in re.sub("[\x02\ufffe](\r\n)?", "", text).splitlines()]
    lines = [re.sub("[\x00-\x1f\x7f-\x9f\ud800-\udfff]", "", line) for line in lines if line]
    paragraph: list[str] = []
    for before, line, after in zip(["", *lines], lines, [*lines[1:], ""], strict=False):
        paragraph.append(line)
        if not after or _BULLET.match(after) or len(line) < _SHORT_LINE * max(len(before), len(after)):
            yield _MARKUP.sub(r"\\\g<0>", " ".join(paragraph))
            paragraph = []
