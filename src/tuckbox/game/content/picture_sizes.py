"""Measures a picture file without drawing it."""

import hashlib
import io
import re
import warnings
from pathlib import Path

from tuckbox.game.schema.set_parts import Art
from tuckbox.sheets.workbooks.pictures import picture_bytes

MAX_PICTURE_BYTES = 50_000_000
MAX_PIXELS = 64_000_000
SUFFIXES = (".png", ".jpg", ".jpeg", ".webp", ".gif", ".svg")

_EXIF_ORIENTATION = 0x0112
_QUARTER_TURNS = (5, 6, 7, 8)
_PIXELS_PER_UNIT = {"": 1, "px": 1, "pt": 96 / 72, "pc": 16, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96}
_SVG_LENGTH = re.compile(r"\s*\+?([0-9]*\.?[0-9]+(?:e[-+]?[0-9]+)?)\s*([a-z]*)\s*")
_TOO_MANY_PIXELS = f"has more than {MAX_PIXELS:,} pixels"


class UnusablePicture(Exception):
    """The text completes a sentence that starts with the path."""


def measure(path: Path) -> Art:
    try:
        content = picture_bytes(path, MAX_PICTURE_BYTES + 1)
    except OSError:
        raise UnusablePicture("cannot be opened") from None
    if len(content) > MAX_PICTURE_BYTES:
        raise UnusablePicture(f"is larger than {MAX_PICTURE_BYTES // 1_000_000} MB")
    width, height = _svg_size(content) if path.suffix.lower() == ".svg" else _raster_size(content)
    return Art(digest=hashlib.sha256(content).hexdigest(), width=width, height=height)


def _raster_size(content: bytes) -> tuple[float, float]:
    from PIL import Image

    try:
        with warnings.catch_warnings(action="ignore"):
            with Image.open(io.BytesIO(content), formats=("PNG", "JPEG", "WEBP", "GIF")) as picture:
                picture.verify()
            with Image.open(io.BytesIO(content), formats=("PNG", "JPEG", "WEBP", "GIF")) as picture:
                width, height = picture.size
                # Asking a PNG for EXIF data that it does not have decodes every pixel.
                turned = "exif" in picture.info and picture.getexif().get(_EXIF_ORIENTATION) in _QUARTER_TURNS
    except Image.DecompressionBombError:
        raise UnusablePicture(_TOO_MANY_PIXELS) from None
    except Exception:  # Pillow's decoders raise many unrelated types for a damaged file.
        raise UnusablePicture("is not a readable PNG, JPEG, WebP, GIF or SVG picture") from None
    if width * height > MAX_PIXELS:
        raise UnusablePicture(_TOO_MANY_PIXELS)
    return (height, width) if turned else (width, height)


def _svg_size(content: bytes) -> tuple[float, float]:
    from defusedxml import DefusedXmlException, ElementTree

    try:
        root = ElementTree.fromstring(content)
    except DefusedXmlException:
        raise UnusablePicture("declares XML entities (save it as plain SVG)") from None
    except (ElementTree.ParseError, ValueError, LookupError):
        raise UnusablePicture("is not a readable SVG picture") from None
    if root.tag.rpartition("}")[2] != "svg":
        raise UnusablePicture("is not a readable SVG picture")
    width, height = svg_pixels(root.get("width", "")), svg_pixels(root.get("height", ""))
    box = root.get("viewBox", "").replace(",", " ").split()
    if not (width and height) and len(box) == 4:
        width, height = svg_pixels(box[2]), svg_pixels(box[3])
    if not (width and height):
        raise UnusablePicture("has no width and height, and no viewBox")
    if width * height > MAX_PIXELS:
        raise UnusablePicture(_TOO_MANY_PIXELS)
    return width, height


def svg_pixels(length: str) -> float:
    """0 for a length, such as a percentage, that says nothing about the picture's shape."""
    match = _SVG_LENGTH.fullmatch(length[:40].lower())
    return min(float(match[1]), MAX_PIXELS + 1) * _PIXELS_PER_UNIT.get(match[2], 0) if match else 0
