"""Tints pictures and draws gradients for print. `web/src/cards` does the same on a canvas."""

import numpy
from PIL import Image, ImageChops, ImageColor

from tuckbox.faces.model.display import Shading
from tuckbox.faces.pictures.raster import as_png

_BRIGHTEST_BLACK = 64
_SHADING_PIXELS = 256


def tinted(image: Image.Image, color: str) -> Image.Image:
    image = image.convert("RGBA")
    pixels, tint = numpy.asarray(image), Image.new("RGBA", image.size, color)
    if pixels[..., :3][pixels[..., 3] > 127].max(initial=0) > _BRIGHTEST_BLACK:
        return ImageChops.multiply(image, tint)
    tint.putalpha(image.getchannel("A"))
    return tint


def shaded(item: Shading) -> bytes:
    """A PNG, to be stretched over the item's box."""
    shares = (numpy.arange(_SHADING_PIXELS) + 0.5) / _SHADING_PIXELS
    across, down = numpy.meshgrid(shares, shares)
    if item.end:
        (x, y), (end_x, end_y) = item.start, item.end
        along = (item.x + across * item.width - x) * (end_x - x) + (item.y + down * item.height - y) * (end_y - y)
        way = along / max((end_x - x) ** 2 + (end_y - y) ** 2, 1)
    else:
        way = 2 * numpy.hypot(across - 0.5, down - 0.5)
    stops = numpy.array([ImageColor.getcolor(color, "RGBA") for color in item.colors])
    bands = [numpy.interp(way, numpy.linspace(0, 1, len(stops)), band) for band in stops.T]
    return as_png(Image.fromarray(numpy.dstack(bands).round().astype(numpy.uint8)))
