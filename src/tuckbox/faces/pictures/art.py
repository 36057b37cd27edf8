"""Makes a designer's picture safe, and no larger than a screen or a printer needs."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from tuckbox.faces.pictures.levels import ScreenPicture, Tile
from tuckbox.workers import WorkerFailed, in_a_worker

if TYPE_CHECKING:
    from PIL.Image import Image

SECONDS_FOR_A_PICTURE = 30
_MANY_PIXELS = 16_000_000


class UnreadableArt(Exception):
    """The data is not a picture that can be shown. The text says why."""


async def drawn_in_a_worker(original: bytes, picture: ScreenPicture, tiles: Sequence[Tile]) -> dict[Tile, bytes]:
    try:
        return await in_a_worker(SECONDS_FOR_A_PICTURE + len(tiles), _draw_tiles, original, picture, tiles)
    except WorkerFailed as failure:
        raise UnreadableArt(f"drawing it {failure}") from None


def _draw_tiles(original: bytes, picture: ScreenPicture, tiles: Sequence[Tile]) -> dict[Tile, bytes]:
    """Only the worker loads the imaging libraries."""
    from tuckbox.faces.pictures.tiles import draw_tiles

    return draw_tiles(original, picture, tiles)


def is_large(data: bytes) -> bool:
    """Whether decoding it takes much memory."""
    from tuckbox.faces.pictures.raster import open_raster

    try:
        with open_raster(data) as image:
            return image.width * image.height > _MANY_PIXELS
    except (OSError, ValueError):
        return False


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
