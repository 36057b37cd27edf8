"""Faces as pixels, for a schematic. Plainer than in a browser: no counters, and only the bundled fonts."""

import io
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache

from PIL import Image, ImageChops, ImageDraw, ImageFont, ImageOps

from tuckbox.faces import display
from tuckbox.faces.art import UnreadableArt, for_screen
from tuckbox.faces.fonts import BOLD, FONT_FILES
from tuckbox.geometry.outline import Outline, corners
from tuckbox.protocol.views import ComponentView

ArtReader = Callable[[str], bytes | None]
"""From the token in a face to the picture's file."""

_SMALLEST_TEXT = 3
_MOST_PICTURES = 120


@lru_cache(maxsize=64)
def font_of(size: float, style: int = BOLD) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(FONT_FILES[style], max(1, min(round(size), 1000)))


@lru_cache(maxsize=256)
def _decoded(data: bytes, long_side: int) -> Image.Image | None:
    try:
        return Image.open(io.BytesIO(for_screen(data, long_side)[0])).convert("RGBA")
    except UnreadableArt:
        return None


class Stamps:
    def __init__(self, read_art: ArtReader, scale: float) -> None:
        """`scale` is pixels to a millimetre."""
        self._read_art = read_art
        self._scale = scale / 100
        self._art: dict[str, Image.Image | None] = {}
        self._made: dict[tuple[int, tuple[str, ...]], Image.Image] = {}

    def fetch(self, wanted: Iterable[tuple[str, float]]) -> None:
        """Each picture with its longer side, in hundredths of a millimetre. Past a limit, the rest are left out."""
        sides: dict[str, int] = {}
        for token, side in wanted:
            if token in sides or len(sides) < _MOST_PICTURES:
                sides[token] = max(sides.get(token, 0), 256 if side * self._scale <= 300 else 1024)

        def load(token: str) -> Image.Image | None:
            data = self._read_art(token)
            return _decoded(data, sides[token]) if data else None

        # A drawing is made by another process, so several can be waited for at once.
        with ThreadPoolExecutor(3) as pool:
            self._art |= zip(sides, pool.map(load, sides), strict=True)

    def art(self, token: str, size: tuple[int, int]) -> Image.Image | None:
        picture = self._art.get(token)
        return picture and ImageOps.fit(picture, size, Image.Resampling.LANCZOS)

    def of(self, face: display.Face, component: ComponentView, readings: tuple[str, ...]) -> Image.Image:
        """`readings` fill its slots."""
        key = (id(face), readings)
        if key not in self._made:
            stamp = Image.new("RGBA", self._pixels(face.width, face.height), face.paper or (0, 0, 0, 0))
            for item in face.items:
                self._draw(stamp, item)
            words = [*zip(face.slots, readings, strict=False), *((live, live.printed) for live in face.live)]
            for box, text in words:
                middle = (box.x + box.width / 2) * self._scale, (box.y + box.height / 2) * self._scale
                font = font_of(min(box.size, box.height) * self._scale)
                ImageDraw.Draw(stamp).text(middle, " ".join(text.split())[:40], box.color, font, "mm")
            stamp.putalpha(ImageChops.multiply(stamp.getchannel("A"), _mask(component, stamp.size)))
            self._made[key] = stamp
        return self._made[key]

    def _pixels(self, width: float, height: float) -> tuple[int, int]:
        return max(1, round(width * self._scale)), max(1, round(height * self._scale))

    def _draw(self, stamp: Image.Image, item: display.Item | display.Polygon) -> None:
        scale, layer = self._scale, Image.new("RGBA", stamp.size)
        pen = ImageDraw.Draw(layer)
        match item:
            case display.Picture():
                if picture := self.art(item.art, self._pixels(item.width, item.height)):
                    layer.paste(picture, (round(item.x * scale), round(item.y * scale)))
            case display.Text() if item.size * scale >= _SMALLEST_TEXT:
                pen.text((item.x * scale, item.y * scale), item.text, item.color, font_of(item.size * scale, item.font), "ls")
            case display.Polygon() if len(item.points) > 2:
                points = [(x * scale, y * scale) for x, y in item.points]
                pen.polygon(points, *self._paint(item.color, item.stroke))
            case display.Box() | display.Oval() if item.width > 0 and item.height > 0:
                box = [length * scale for length in (item.x, item.y, item.x + item.width, item.y + item.height)]
                if isinstance(item, display.Box):
                    pen.rounded_rectangle(box, item.radius * scale, *self._paint(item.color, item.stroke))
                else:
                    pen.ellipse(box, *self._paint(item.color, item.stroke))
        stamp.alpha_composite(layer)

    def _paint(self, color: str, stroke: int) -> tuple[str | None, str | None, int]:
        return (None, color, max(1, round(stroke * self._scale))) if stroke else (color, None, 0)


def _mask(component: ComponentView, size: tuple[int, int]) -> Image.Image:
    mask, (width, height) = Image.new("L", size), size
    pen, box = ImageDraw.Draw(mask), (0, 0, width - 1, height - 1)
    if component.form in ("disc", "pawn", "ring"):
        pen.ellipse(box, 255)
    elif component.form == "hexagon":
        pen.polygon([(x + width / 2, y + height / 2) for x, y in corners(Outline("hexagon", size))], 255)
    else:
        pen.rounded_rectangle(box, min(size) * component.corner_rounding / 100, 255)
    return mask
