"""Reads the parts of an XLSX workbook that its sheets share: links between parts, styles and strings."""

import posixpath
import re
from typing import NamedTuple

from tuckbox.sheets.workbooks.cells import Font, Run, Style
from tuckbox.sheets.workbooks.format_codes import BUILT_IN
from tuckbox.sheets.workbooks.package import Attributes, Package, elements, walk

_FLAGS = {"b": "bold", "i": "italic", "strike": "struck"}
_ESCAPE = re.compile(r"_x([0-9A-Fa-f]{4})_")

Text = list[tuple[str, Font | None]]
"""A run with no font of its own has its cell's."""


class Link(NamedTuple):
    kind: str
    path: str


def links_of(package: Package, part: str) -> dict[str, Link]:
    """By id."""
    folder, name = posixpath.split(part)
    links = {}
    for each in elements(package.part(f"{folder}/_rels/{name}.rels"), "Relationship"):
        target = each["Target"].replace("\\", "/")
        path = target.lstrip("/") if target.startswith(("/", "xl/")) else posixpath.normpath(f"{folder}/{target}")
        links[each["Id"]] = Link(each.get("Type", "").rpartition("/")[2], path)
    return links


def linked(attributes: Attributes, links: dict[str, Link], by: str = "id") -> Link:
    named = next((value for key, value in attributes.items() if key.endswith(f":{by}")), "")
    return links.get(named, Link("", ""))


def is_on(value: str | None) -> bool:
    return value in ("1", "true")


def styles_in(part: bytes) -> list[Style]:
    codes, fonts, styles = dict(BUILT_IN), list[Font](), list[Style]()
    within = ""

    def start(name: str, attributes: Attributes) -> None:
        nonlocal within
        if name in ("numFmts", "fonts", "cellXfs"):
            within = name
        elif (within, name) == ("numFmts", "numFmt"):
            codes[int(attributes["numFmtId"])] = attributes.get("formatCode", "")
        elif (within, name) == ("fonts", "font"):
            fonts.append(Font())
        elif within == "fonts" and name in _FLAGS:
            fonts[-1] = _with_flag(fonts[-1], name, attributes)
        elif (within, name) == ("cellXfs", "xf"):
            font = int(attributes.get("fontId", 0))
            code = codes.get(int(attributes.get("numFmtId", 0)), "[unknown]")
            styles.append(Style(code, fonts[font] if font < len(fonts) else Font()))

    def end(name: str) -> None:
        nonlocal within
        within = "" if name == within else within

    walk(part, start, end)
    return styles


class TextReader:
    """Follows the elements inside a shared or an inline string."""

    def __init__(self) -> None:
        self._runs: list[tuple[list[str], Font | None]] = []
        self._font: Font | None = None
        self._in_text = self._in_pronunciation = False

    def start(self, name: str, attributes: Attributes) -> None:
        if name == "t" and not self._in_pronunciation:
            self._runs.append(([], self._font))
            self._in_text = True
        elif name == "rPr":
            self._font = Font()
        elif name in _FLAGS and self._font is not None:
            self._font = _with_flag(self._font, name, attributes)
        elif name == "rPh":
            self._in_pronunciation = True

    def text(self, text: str) -> None:
        if self._in_text:
            self._runs[-1][0].append(text)

    def end(self, name: str) -> None:
        self._in_text = False
        if name == "r":
            self._font = None
        elif name == "rPh":
            self._in_pronunciation = False

    def take(self) -> Text:
        runs, self._runs = self._runs, []
        return [(unescaped("".join(parts)), font) for parts, font in runs]


def strings_in(part: bytes) -> list[Text]:
    strings: list[Text] = []
    reader = TextReader()
    walk(
        part,
        reader.start,
        lambda name: strings.append(reader.take()) if name == "si" else reader.end(name),
        reader.text,
    )
    return strings


def runs_of(text: Text, font: Font) -> list[Run]:
    return [(run, font if own is None else own) for run, own in text]


def unescaped(text: str) -> str:
    return _ESCAPE.sub(lambda escape: chr(int(escape[1], 16)), text) if "_x" in text else text


def _with_flag(font: Font, name: str, attributes: Attributes) -> Font:
    return font._replace(**{_FLAGS[name]: is_on(attributes.get("val", "1"))})
