"""Makes a designer's picture safe, and no larger than a screen or a printer needs."""

from collections.abc import Sequence

from tuckbox.faces.pictures.levels import ScreenPicture, Tile
from tuckbox.game.content.rasters import UnusablePicture, open_raster, raster_format
from tuckbox.game.content.svg_files import is_xml
from tuckbox.workers import WorkerFailed, in_a_worker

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
    try:
        with open_raster(data) as image:
            return image.width * image.height > _MANY_PIXELS
    except UnusablePicture:
        return False


def for_print(data: bytes, long_side: int, *, square_corners: bool = False, tint: str = "") -> bytes:
    """As a JPEG if it was one, and otherwise a PNG."""
    from tuckbox.faces.pictures.coloring import tinted
    from tuckbox.faces.pictures.corners import with_square_corners
    from tuckbox.faces.pictures.raster import as_jpeg, as_png, decoded
    from tuckbox.faces.pictures.svg import rasterised

    try:
        image = decoded(rasterised(data, long_side) if is_xml(data) else data, long_side)
    except (ValueError, OSError, RecursionError) as error:
        raise UnreadableArt(f"This picture cannot be read: {error}") from error
    encode = as_jpeg if raster_format(data) == "JPEG" else as_png
    image = tinted(image, tint).convert("RGB" if encode is as_jpeg else "RGBA") if tint else image
    return encode(with_square_corners(image) if square_corners else image)
