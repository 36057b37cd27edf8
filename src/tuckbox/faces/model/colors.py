"""Picks colours for pieces whose designer chose none, and colours that go with a chosen one."""

import colorsys
import math
from functools import lru_cache

from tuckbox.game.schema.model import hex_colour

WHITE = "#fff"
INK = "#1f2328"
PAPER = "#fffdf8"

# Each is dark enough to carry white text, and neighbours differ in hue. None is the green of the default felt.
_PALETTE = ("#28527f", "#a5322f", "#5b7a1e", "#65408f", "#ad5a12", "#14707f", "#9c2f68", "#4a5261", "#806514")
_GOLDEN_TURN = 0.381966
_MOST_SATURATION = 0.62

Rgb = tuple[float, ...]


def palette_color(index: int) -> str:
    if index < len(_PALETTE):
        return _PALETTE[index]
    return _hex(tuple(255 * part for part in colorsys.hls_to_rgb(index * _GOLDEN_TURN % 1, 0.3, 0.5)))


@lru_cache(maxsize=1024)
def parse_color(text: str) -> str | None:
    """A CSS colour as `#rrggbb`, or None if the text is not one."""
    try:
        return hex_colour(text)
    except ValueError:
        return None


@lru_cache(maxsize=1024)
def painted(color: str) -> str:
    """As paint on wood would look: a pure `red` is softened, and a `black` is lifted enough to show an edge."""
    hue, lightness, saturation = colorsys.rgb_to_hls(*(part / 255 for part in _rgb(color)))
    softened = colorsys.hls_to_rgb(hue, min(max(lightness, 0.17), 0.95), min(saturation, _MOST_SATURATION))
    return _hex(tuple(255 * part for part in softened))


def faded(color: str, opacity: float) -> str:
    """For a `#rrggbb` colour."""
    return f"{color}{round(255 * opacity):02x}"


@lru_cache(maxsize=1024)
def tint(color: str, strength: float) -> str:
    """Thinned with white, to this share of its strength."""
    return _hex(tuple(255 + (part - 255) * strength for part in _rgb(color)))


@lru_cache(maxsize=1024)
def shade(color: str, strength: float) -> str:
    """Darkened to this share of its brightness."""
    return _hex(tuple(part * strength for part in _rgb(color)))


@lru_cache(maxsize=1024)
def ink_on(color: str) -> str:
    """For large bold text: white, unless the colour is too pale for it."""
    return WHITE if _contrast_with_white(color) >= 2.7 else INK


def stamped_on(color: str) -> str:
    """For large bold text that looks printed on the material: white, or a dark shade of a pale colour."""
    return WHITE if ink_on(color) == WHITE else shade(color, 0.24)


@lru_cache(maxsize=1024)
def as_ink(color: str) -> str:
    """Darkened, if it must be, until small text in it reads on pale paper."""
    while _contrast_with_white(color) < 6:
        color = shade(color, 0.9)
    return color


def _contrast_with_white(color: str) -> float:
    red, green, blue = (math.pow(part / 255, 2.2) for part in _rgb(color))
    return 1.05 / (0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05)


def _rgb(color: str) -> Rgb:
    return tuple(bytes.fromhex(color[1:]))


def _hex(rgb: Rgb) -> str:
    return "#" + bytes(min(round(part), 255) for part in rgb).hex()
