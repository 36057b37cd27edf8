"""Measures a picture without drawing it."""

import hashlib
import re
from xml.etree.ElementTree import Element

from tuckbox.game.content.rasters import MAX_PIXELS, UnusablePicture, open_raster, orientation_of, require_small
from tuckbox.game.content.svg_files import is_xml, parsed_svg
from tuckbox.game.schema.set_parts import Art

SUFFIXES = (".png", ".jpg", ".jpeg", ".webp", ".gif", ".svg")

_LONGEST_CREDIT = 300
_QUARTER_TURNS = (5, 6, 7, 8)
_PIXELS_PER_UNIT = {"": 1, "px": 1, "pt": 96 / 72, "pc": 16, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96}
_SVG_LENGTH = re.compile(r"\s*\+?([0-9]*\.?[0-9]+(?:e[-+]?[0-9]+)?)\s*([a-z]*)\s*")


def measure(content: bytes) -> Art:
    """Raises `UnusablePicture`."""
    require_small(len(content))
    digest = hashlib.sha256(content).hexdigest()
    if not is_xml(content):
        width, height = _raster_size(content)
        return Art(digest=digest, width=width, height=height)
    root = parsed_svg(content)
    (width, height), credit = _svg_size(root), " ".join(root.get("data-credit", "").split())[:_LONGEST_CREDIT]
    return Art(digest=digest, width=width, height=height, credit=credit, takes_ink=root.get("data-ink") == "text")


def _raster_size(content: bytes) -> tuple[float, float]:
    with open_raster(content) as picture:
        picture.verify()
    with open_raster(content) as picture:
        width, height = picture.size
        turned = orientation_of(picture) in _QUARTER_TURNS
    return (height, width) if turned else (width, height)


def _svg_size(root: Element) -> tuple[float, float]:
    width, height = svg_pixels(root.get("width", "")), svg_pixels(root.get("height", ""))
    box = root.get("viewBox", "").replace(",", " ").split()
    if not (width and height) and len(box) == 4:
        width, height = svg_pixels(box[2]), svg_pixels(box[3])
    if not (width and height):
        raise UnusablePicture("has no width and height, and no viewBox")
    if width * height > MAX_PIXELS:
        raise UnusablePicture(f"has more than {MAX_PIXELS:,} pixels")
    return width, height


def svg_pixels(length: str) -> float:
    """0 for a length, such as a percentage, that says nothing about the picture's shape."""
    match = _SVG_LENGTH.fullmatch(length[:40].lower())
    return min(float(match[1]), MAX_PIXELS + 1) * _PIXELS_PER_UNIT.get(match[2], 0) if match else 0
