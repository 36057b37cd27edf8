"""Makes a designer's picture safe, and no larger than a screen or a printer needs."""

from collections.abc import Callable
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from PIL.Image import Image

LONG_SIDE = 1100


class UnreadableArt(Exception):
    """The data is not a picture that can be shown. The text says why."""


def for_screen(data: bytes) -> tuple[bytes, str]:
    """PNG, JPEG, WebP, GIF or SVG as an upright raster with no metadata, and its media type.

    It can take a good part of a second, so a server calls it in a thread and keeps the result.
    """
    from tuckbox.faces.pictures.raster import as_webp

    content = _reduced(data, LONG_SIDE, as_webp)
    return content, "image/png" if content.startswith(b"\x89PNG") else "image/webp"


def for_print(data: bytes, long_side: int) -> bytes:
    """As a JPEG if it was one, and otherwise a PNG."""
    from tuckbox.faces.pictures.raster import as_jpeg, as_png

    return _reduced(data, long_side, as_jpeg if data.startswith(b"\xff\xd8") else as_png)


def _reduced(data: bytes, long_side: int, encode: Callable[["Image"], bytes]) -> bytes:
    from PIL import UnidentifiedImageError

    from tuckbox.faces.pictures.raster import open_raster, upright_and_small
    from tuckbox.faces.pictures.svg import rasterised

    try:
        try:
            image = open_raster(data)
        except UnidentifiedImageError:
            return rasterised(data, long_side)
        with image:
            return encode(upright_and_small(image, long_side))
    except Exception as error:
        # Decoders report damaged data with a dozen unrelated types of exception.
        raise UnreadableArt(f"This picture cannot be read: {error}") from error
