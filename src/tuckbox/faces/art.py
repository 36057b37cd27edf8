"""A designer's picture, made safe and small enough to send to a browser."""

LONG_SIDE = 1100


class UnreadableArt(Exception):
    """The data is not a picture that can be shown. The text says why."""


def for_screen(data: bytes) -> tuple[bytes, str]:
    """PNG, JPEG, WebP, GIF or SVG as an upright raster with no metadata, and its media type.

    It can take a good part of a second, so a server calls it in a thread and keeps the result.
    """
    from PIL import UnidentifiedImageError

    from tuckbox.faces.raster import as_webp, open_raster, upright_and_small
    from tuckbox.faces.svg import rasterised

    try:
        try:
            image = open_raster(data)
        except UnidentifiedImageError:
            return rasterised(data, LONG_SIDE), "image/png"
        with image:
            return as_webp(upright_and_small(image, LONG_SIDE)), "image/webp"
    except Exception as error:
        # Decoders report damaged data with a dozen unrelated types of exception.
        raise UnreadableArt(f"This picture cannot be read: {error}") from error
