"""Draws the tiles of a picture. It runs in a worker process, since a picture can take seconds or crash its decoder."""

import math
from collections.abc import Iterator, Sequence
from contextlib import nullcontext
from itertools import groupby

from PIL import Image

from tuckbox.faces.pictures.art import UnreadableArt
from tuckbox.faces.pictures.levels import LARGEST_OVERVIEW, TILE, ScreenPicture, Tile
from tuckbox.faces.pictures.raster import as_webp, decoded, small_in_srgb, turn_upright
from tuckbox.faces.pictures.svg import Drawing
from tuckbox.game.content.rasters import UnusablePicture, open_raster
from tuckbox.game.content.svg_files import is_xml

Box = tuple[int, int, int, int]

_TILES_ACROSS_A_BLOCK = LARGEST_OVERVIEW // TILE
_ROWS_AT_A_TIME = 512
_FILTER_REACH = 3


def draw_tiles(original: bytes, picture: ScreenPicture, tiles: Sequence[Tile]) -> dict[Tile, bytes]:
    """As WebP, with no metadata. The first tile is of the sharpest level asked for, and any coarser level is small."""
    size = picture.size_of(tiles[0].level)
    try:
        with nullcontext() if is_xml(original) else open_raster(original) as bitmap:
            source = _Bitmap(bitmap, size) if bitmap else _Vector(Drawing(original, size))
            return {tile: as_webp(image) for tile, image in _images(source, picture, tiles)}
    except Exception as error:
        # resvg reports a drawing that it cannot use with several unrelated types of exception.
        raise UnreadableArt(f"it {error}" if isinstance(error, UnusablePicture) else str(error)) from None


def _images(
    source: "_Bitmap | _Vector", picture: ScreenPicture, tiles: Sequence[Tile]
) -> Iterator[tuple[Tile, Image.Image]]:
    """Only one block of a large level is in memory at a time, beside the original."""
    level = tiles[0].level
    boxes = picture.boxes(level)

    def block_of(tile: Tile) -> tuple[int, int]:
        return tile.row // _TILES_ACROSS_A_BLOCK, tile.column // _TILES_ACROSS_A_BLOCK

    for _, group in groupby(sorted((tile for tile in tiles if tile.level == level), key=block_of), block_of):
        own = {tile: boxes[tile] for tile in group}
        lefts, tops, rights, bottoms = zip(*own.values(), strict=True)
        x, y = min(lefts), min(tops)
        block = source.part((x, y, max(rights), max(bottoms)))
        for tile, (left, top, right, bottom) in own.items():
            yield tile, block.crop((left - x, top - y, right - x, bottom - y))
    for tile in (tile for tile in tiles if tile.level != level):
        block = block.resize(picture.size_of(tile.level), Image.Resampling.HAMMING)
        yield tile, block


class _Bitmap:
    def __init__(self, image: Image.Image, size: tuple[int, int]) -> None:
        # A JPEG can be decoded at a fraction of its size.
        scale = max(size) / max(image.size)
        image.draft(None, (math.ceil(image.width * scale), math.ceil(image.height * scale)))
        turn_upright(image)
        self._image, self._across, self._down = image, image.width / size[0], image.height / size[1]

    def part(self, box: Box) -> Image.Image:
        """In strips, as converting and resizing each make a copy of what they are given."""
        left, top, right, bottom = box
        rows = max(int(_ROWS_AT_A_TIME / self._down), 1)
        whole = None
        for y in range(top, bottom, rows):
            strip = self._resized((left, y, right, min(y + rows, bottom)))
            whole = whole or Image.new(strip.mode, (right - left, bottom - top))
            whole.paste(strip, (0, y - top))
        assert whole
        return whole

    def _resized(self, box: Box) -> Image.Image:
        image, (left, top, right, bottom) = self._image, box
        wanted = left * self._across, top * self._down, right * self._across, bottom * self._down
        margin = math.ceil(_FILTER_REACH * max(self._across, self._down, 1))
        x, y = max(int(wanted[0]) - margin, 0), max(int(wanted[1]) - margin, 0)
        ends = min(int(wanted[2]) + margin, image.width), min(int(wanted[3]) + margin, image.height)
        cut = small_in_srgb(image.crop((x, y, *ends)), max(image.size))
        within = wanted[0] - x, wanted[1] - y, min(wanted[2] - x, cut.width), min(wanted[3] - y, cut.height)
        return cut.resize((right - left, bottom - top), Image.Resampling.BICUBIC, within)


class _Vector:
    def __init__(self, drawing: Drawing) -> None:
        self._drawing = drawing

    def part(self, box: Box) -> Image.Image:
        image = decoded(self._drawing.part_as_png(*box))
        return image.convert("RGB") if image.getchannel("A").getextrema() == (255, 255) else image
