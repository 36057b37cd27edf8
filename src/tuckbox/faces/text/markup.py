"""Parses a card's text into runs of one style and inline icons. What is not markup stays as typed."""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from tuckbox.faces.text.fonts import BOLD, ITALIC
from tuckbox.game.schema.regions import see_through_colour


class Span(NamedTuple):
    text: str
    style: int = 0
    """The bold and italic flags of a font's index."""
    icon: str | None = None
    """The art that is drawn instead of the text."""
    color: str = ""
    scale: float = 1
    """Of `points`, or without those of the text's own size."""
    points: float = 0


_TOKEN = re.compile(
    r"(\*+|_+|\{[^{}\n]+\}|</?[bi]>|<span(?:\s[^<>]*)?>|</(?:span|color|size)>"
    r"|<color=[#\w]{1,24}>|<size=[0-9]{1,3}(?:\.[0-9]{1,2})?%?>)",
    re.IGNORECASE | re.ASCII,
)
_TAG = re.compile("[a-z]+")
_STYLES = {"*": ITALIC, "**": BOLD, "***": BOLD | ITALIC, "_": ITALIC, "<b>": BOLD, "<i>": ITALIC}
_STYLES |= {"<span>": 0, "<color>": 0, "<size>": 0}
_LINE_BREAK = re.compile("\r\n?|[\v\f\x85\u2028\u2029]")
_UNPRINTABLE = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\xad\ud800-\udfff\ufe0e\ufeff]")
_WORD_CHARACTER = re.compile("[0-9A-Za-z\xc0-\u052f]")
# Stars round nothing but these stand for numbers, as in a creature's */*.
_ARITHMETIC = re.compile(r"[-+/.,()]*")


def parse_markup(text: str, icons: Mapping[str, str]) -> list[Span]:
    """`icons` gives the art for each name that may stand in braces."""
    text = _UNPRINTABLE.sub("", _LINE_BREAK.sub("\n", unicodedata.normalize("NFC", text)))
    parts = _TOKEN.split(text)
    if len(parts) == 1:
        return [Span(text)]
    parts = _with_triples_split(parts)
    pairs = list(_pairs(parts))
    opening = {first: style for first, _, style in pairs}
    closing = {last: first for first, last, _ in pairs}

    spans = []
    depths = {BOLD: 0, ITALIC: 0}
    colors, sizes = [""], [(1.0, 0.0)]
    for index, part in enumerate(parts):
        if index in opening or index in closing:
            opens, first = index in opening, closing.get(index, index)
            for flag in depths:
                depths[flag] += (1 if opens else -1) if opening[first] & flag else 0
            name, _, value = parts[first].lower().strip("<>").partition("=")
            if name == "color":
                colors.append(_colour(value)) if opens else colors.pop()
            elif name == "size":
                sizes.append(_size(value, *sizes[-1])) if opens else sizes.pop()
        elif part:
            icon = icons.get(part[1:-1]) if index % 2 and part[0] == "{" else None
            spans.append(Span(part, sum(flag for flag, depth in depths.items() if depth), icon, colors[-1], *sizes[-1]))
    return spans


def _size(written: str, scale: float, points: float) -> tuple[float, float]:
    """A percentage is of the size around it."""
    return (min(scale * float(written[:-1]) / 100, 100), points) if written.endswith("%") else (1, float(written))


def _colour(written: str) -> str:
    try:
        return see_through_colour(written)
    except ValueError:
        return ""


def _with_triples_split(parts: list[str]) -> list[str]:
    """In `**bold *both***` three stars close two things, and in `***both* bold**` they open two."""
    stars = [index for index in range(1, len(parts), 2) if parts[index][0] == "*"]
    replacements: dict[int, list[str]] = {}
    for first, second, third in zip(stars, stars[1:], stars[2:], strict=False):
        marks = parts[first], parts[second], parts[third]
        if sorted(marks) != ["*", "**", "***"] or marks[1] == "***":
            continue
        if marks[0] == "***":
            replacements[first] = [marks[2], "", marks[1]]
        else:
            replacements[third] = [marks[1], "", marks[0]]
    return [piece for index, part in enumerate(parts) for piece in replacements.get(index, [part])]


def _pairs(parts: list[str]) -> Iterator[tuple[int, int, int]]:
    """The places of each opening mark and its closing mark, and their style. Marks are at the odd places."""
    unclosed: dict[str, list[int]] = {mark: [] for mark in _STYLES}
    for index in range(1, len(parts), 2):
        mark = parts[index].lower()
        if mark.startswith("<color=") and not _colour(mark[7:-1]):
            continue
        if mark[0] == "<":
            opens, closes = mark[1] != "/", mark[1] == "/"
            mark = f"<{_TAG.findall(mark)[0]}>"
        elif mark in _STYLES:
            opens, closes = _may_open_and_close(parts, index)
        else:
            continue
        waiting = unclosed[mark]
        if closes and waiting:
            opening = waiting.pop()
            if mark[0] == "<" or index - opening > 2 or not _ARITHMETIC.fullmatch(parts[index - 1]):
                yield opening, index, _STYLES[mark]
        elif opens:
            waiting.append(index)


def _may_open_and_close(parts: list[str], index: int) -> tuple[bool, bool]:
    """A mark hugs its text and stands outside words, which leaves `2 * 3`, `2*3*4` and `snake_case` alone."""
    before = "".join(parts[max(index - 2, 0) : index])[-1:] or " "
    after = "".join(parts[index + 1 : index + 3])[:1] or " "
    return (
        not after.isspace() and not _WORD_CHARACTER.match(before),
        not before.isspace() and not _WORD_CHARACTER.match(after),
    )
