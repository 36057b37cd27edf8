"""Renders an SVG to pixels, without letting it reach anything outside itself."""

import base64
import json
import re
import subprocess
import sys
from pathlib import Path
from typing import Any
from urllib.parse import unquote_to_bytes
from xml.etree.ElementTree import Element, tostring

from tuckbox.faces.pictures.flowed_text import set_flowed_text
from tuckbox.faces.pictures.raster import as_jpeg, decoded
from tuckbox.faces.text.fonts import FONT_FILES
from tuckbox.game.content.picture_sizes import svg_pixels
from tuckbox.game.content.rasters import open_raster, raster_format
from tuckbox.game.content.svg_files import is_xml, local_name, parsed_svg

_NAMESPACE = "http://www.w3.org/2000/svg"
_PROGRAM = Path(__file__).with_name("resvg_process.py")
_MAX_SECONDS = 30
_OWN_ELEMENT = re.compile(r"#[^/\\]+")
_DATA_LINK = re.compile(r"data:([^,]*),(.*)", re.DOTALL)


def rasterised(data: bytes, long_side: int) -> bytes:
    """A PNG of a designer's drawing. Raises ValueError when there is none."""
    return as_png(_self_contained(data), width=long_side, height=long_side)


def as_png(svg: str, **size: int) -> bytes:
    """Of SVG that links to nothing outside itself.

    resvg runs in a process of its own. It keeps Python's lock while it draws, which would freeze every table for a
    tenth of a second per card, and a drawing that takes for ever or overflows its stack could not be survived.
    """
    command, arguments = [sys.executable, "-P", str(_PROGRAM)], _arguments(svg) | size
    try:
        done = subprocess.run(command, input=json.dumps(arguments).encode(), capture_output=True, timeout=_MAX_SECONDS)
    except subprocess.TimeoutExpired:
        raise ValueError(f"drawing it takes more than {_MAX_SECONDS} seconds") from None
    if done.returncode:
        raise ValueError(done.stderr.decode(errors="replace").strip().rpartition("\n")[2] or "drawing it failed")
    return done.stdout


class Drawing:
    """A designer's SVG, drawn in this process. Only a worker may use it."""

    def __init__(self, data: bytes, size: tuple[int, int]) -> None:
        root = parsed_svg(_self_contained(data).encode())
        own_size = " ".join(str(svg_pixels(root.get(key, ""))) for key in ("width", "height"))
        root.attrib |= {"viewBox": root.get("viewBox") or f"0 0 {own_size}", "x": "0", "y": "0"}
        # Clipping the drawing to its edges would make resvg draw far more than the part that is wanted.
        root.attrib |= {"width": str(size[0]), "height": str(size[1]), "overflow": "visible"}
        self._whole, self._size = tostring(root, encoding="unicode"), size

    def part_as_png(self, left: int, top: int, right: int, bottom: int) -> bytes:
        import resvg_py

        svg, (width, height) = self._whole, (right - left, bottom - top)
        if (width, height) != self._size:
            window = f'width="{width}" height="{height}" viewBox="{left} {top} {width} {height}"'
            svg = f'<svg xmlns="{_NAMESPACE}" {window}>{svg}</svg>'
        return bytes(resvg_py.svg_to_bytes(**_arguments(svg)))


def _arguments(svg: str) -> dict[str, Any]:
    return {
        "svg_string": svg,
        "dpi": 96,
        "skip_system_fonts": True,
        "font_files": [str(file) for file in FONT_FILES],
        **dict.fromkeys(("font_family", "sans_serif_family", "monospace_family"), "Noto Sans"),
        **dict.fromkeys(("serif_family", "cursive_family", "fantasy_family"), "Noto Serif"),
    }


def _self_contained(data: bytes) -> str:
    """resvg opens any file that a drawing links to and has no switch to stop it, so it never sees such a link."""
    root = parsed_svg(data)
    if root.tag == "svg":
        root.set("xmlns", _NAMESPACE)
    _cut_links(root)
    if any(local_name(each.tag) == "flowRoot" for each in root.iter()):
        set_flowed_text(root)
    return tostring(root, encoding="unicode")


def _cut_links(element: Element) -> None:
    for name in [name for name in element.attrib if local_name(name) == "href"]:
        link = element.attrib.pop(name).strip()
        if _OWN_ELEMENT.fullmatch(link) and local_name(element.tag) != "image":
            element.set(name, link)
        elif embedded := _DATA_LINK.fullmatch(link):
            element.set(name, _checked_data_link(embedded[1], embedded[2]))
    for child in element:
        _cut_links(child)


def _checked_data_link(header: str, payload: str) -> str:
    """The same picture, labelled as what it really is. An embedded SVG loses its links too."""
    data = unquote_to_bytes(payload)
    try:
        if header.endswith("base64"):
            data = base64.b64decode(data + b"==")
        if is_xml(data):
            kind, data = "svg+xml", _self_contained(data).encode()
        else:
            with open_raster(data) as image:
                is_for_print = image.mode == "CMYK"
            # resvg takes the four inks for red, green, blue and opacity.
            data = as_jpeg(decoded(data)) if is_for_print else data
            kind = str(raster_format(data)).lower()
    except ValueError as error:
        raise ValueError(f"a picture inside it is unusable: {error}") from error
    return f"data:image/{kind};base64,{base64.b64encode(data).decode()}"
