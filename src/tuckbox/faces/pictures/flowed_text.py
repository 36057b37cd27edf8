"""Sets Inkscape's flowed text, which no standard has and resvg leaves out, as lines of ordinary SVG text."""

import re
from collections.abc import Iterator
from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement

from tuckbox.faces.text.fonts import BOLD, ITALIC, SERIF, text_width
from tuckbox.game.content.picture_sizes import svg_pixels
from tuckbox.game.content.svg_files import flow_frame, local_name

Style = dict[str, str]

_INHERITED = re.compile(r"font-.*|fill.*|stroke.*|text-(align|anchor|decoration)|line-height")
_USUAL: Style = {"font-size": "12", "line-height": "1.25"}
_ANCHORS = {"center": "middle", "middle": "middle", "end": "end", "right": "end"}
_ABOVE_THE_MIDDLE = 0.3
"""How far, in ems, the middle of a line lies above its baseline."""


class _Word(NamedTuple):
    text: str
    """With the spaces after it. Half a word, where the style changes within one, has none."""
    style: Style

    def width(self, *, trimmed: bool = False) -> float:
        weight, family = self.style.get("font-weight", ""), self.style.get("font-family", "").lower()
        font = BOLD * (weight in ("bold", "bolder", "600", "700", "800", "900"))
        font |= ITALIC * (self.style.get("font-style") in ("italic", "oblique"))
        font |= SERIF * ("serif" in family and "sans" not in family)
        return text_width(self.text.rstrip() if trimmed else self.text, font) * float(self.style["font-size"])


def set_flowed_text(element: Element, inherited: Style = _USUAL) -> None:
    """Changes the tree in place."""
    style = _style_of(element, inherited)
    if local_name(element.tag) != "flowRoot":
        for child in element:
            set_flowed_text(child, style)
    elif (frame := flow_frame(element)) is not None:
        _set(element, frame, style)


def _set(flow: Element, frame: Element, style: Style) -> None:
    namespace, paragraphs = flow.tag.removesuffix("flowRoot"), list(_paragraphs(flow, style))
    left, top, width = (_coordinate(frame.get(key, "")) for key in ("x", "y", "width"))
    flow.tag, flow[:] = f"{namespace}g", []
    for words, own in paragraphs:
        anchor = _ANCHORS.get(own.get("text-align") or own.get("text-anchor", ""), "start")
        x = left + width * {"start": 0, "middle": 0.5, "end": 1}[anchor]
        for line in _lines(words, width):
            size = max(float(each["font-size"]) for each in [word.style for word in line] or [own])
            height = _length(own["line-height"], size, bare_is_a_factor=True) or 1.25 * size
            place = {"x": str(x), "y": str(top + height / 2 + _ABOVE_THE_MIDDLE * size), "text-anchor": anchor}
            text = SubElement(flow, f"{namespace}text", place | {"transform": frame.get("transform", "")})
            text.set("{http://www.w3.org/XML/1998/namespace}space", "preserve")
            for word in line:
                look = ";".join(f"{key}:{value}" for key, value in word.style.items() if key != "text-anchor")
                span = SubElement(text, f"{namespace}tspan", style=look)
                span.text = word.text.rstrip() if word is line[-1] else word.text
            top += height


def _paragraphs(parent: Element, style: Style) -> Iterator[tuple[list[_Word], Style]]:
    for child in parent:
        own = _style_of(child, style)
        if local_name(child.tag) == "flowPara":
            yield list(_words(child, own)), own
        elif local_name(child.tag) == "flowDiv":
            yield from _paragraphs(child, own)


def _words(element: Element, style: Style) -> Iterator[_Word]:
    def split(text: str | None) -> Iterator[_Word]:
        return (_Word(word, style) for word in re.findall(r"[^ ]+ *| +", re.sub(r"[\t\r\n]", " ", text or "")))

    yield from split(element.text)
    for child in element:
        yield from _words(child, _style_of(child, style))
        yield from split(child.tail)


def _lines(words: list[_Word], width: float) -> Iterator[list[_Word]]:
    """An empty paragraph is one empty line."""
    line, used, unbroken = list[_Word](), 0.0, list[_Word]()
    for word in words:
        unbroken.append(word)
        if word.text.endswith(" ") or word is words[-1]:
            before = sum(each.width() for each in unbroken[:-1])
            if line and used + before + word.width(trimmed=True) > width:
                yield line
                line, used = [], 0
            line += unbroken
            used, unbroken = used + before + word.width(), []
    yield line


def _style_of(element: Element, inherited: Style) -> Style:
    declared = (each.partition(":") for each in element.get("style", "").split(";"))
    given = element.attrib | {key.strip(): value.strip() for key, _, value in declared}
    own, outer = {key: value for key, value in given.items() if _INHERITED.fullmatch(key)}, inherited["font-size"]
    return inherited | own | {"font-size": str(_length(own.get("font-size", ""), float(outer)) or outer)}


def _length(written: str, size: float, *, bare_is_a_factor: bool = False) -> float:
    """0 for one that is not understood."""
    found = re.fullmatch(r"([0-9]{0,9}\.?[0-9]{1,20})(%|em|)", written)
    if found and (found[2] or bare_is_a_factor):
        return float(found[1]) * size / (100 if found[2] == "%" else 1)
    return svg_pixels(written)


def _coordinate(written: str) -> float:
    return -svg_pixels(written[1:]) if written.startswith("-") else svg_pixels(written)
