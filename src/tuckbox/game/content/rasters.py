"""Opens a bitmap picture. No other module does, so the formats and the limits are the same everywhere."""

import io
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from PIL.Image import Image

MAX_PICTURE_BYTES = 50_000_000
MAX_PIXELS = 64_000_000
EXIF_ORIENTATION = 0x0112

# Pillow reads dozens of formats, and runs an outside program for one. Only these decoders ever see a file.
_FORMATS = {b"\x89PNG": "PNG", b"\xff\xd8": "JPEG", b"RIFF": "WebP", b"GIF8": "GIF"}
_OTHERS = {
    b"BM": "a BMP picture",
    b"II*\0": "a TIFF picture",
    b"MM\0*": "a TIFF picture",
    b"8BPS": "a Photoshop file",
    b"%PDF": "a PDF",
    b"version https://git-lfs": "a Git LFS pointer to one",
}


class UnusablePicture(ValueError):
    """The text completes a sentence that starts with the picture's name."""


def require_small(size: int) -> None:
    if size > MAX_PICTURE_BYTES:
        raise UnusablePicture(f"is larger than {MAX_PICTURE_BYTES // 1_000_000} MB")


def raster_format(content: bytes) -> str | None:
    """By its first bytes, whatever its file is called."""
    return next((name for start, name in _FORMATS.items() if content.startswith(start)), None)


def orientation_of(image: "Image") -> int:
    """As a browser has it: by the EXIF data in the header alone, if that can be read. Ask before decoding."""
    from PIL.Image import Exif

    with suppress(Exception):  # As with the decoders.
        (exif := Exif()).load(image.info.get("exif", b""))
        return int(exif[EXIF_ORIENTATION])
    return 1


@contextmanager
def open_raster(content: bytes, most_pixels: int = MAX_PIXELS) -> Iterator["Image"]:
    """Reads only the header. Whatever goes wrong, here or in decoding it within the block, is `UnusablePicture`."""
    from PIL import Image

    if (kind := raster_format(content)) is None:
        other = next(
            (name for start, name in _OTHERS.items() if content.startswith(start)), "damaged, or of another kind"
        )
        raise UnusablePicture(
            f"is not a readable PNG, JPEG, WebP, GIF or SVG picture (it is {other if content else 'an empty file'})"
        )
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(io.BytesIO(content), formats=[kind.upper()]) as image:
            if image.width * image.height <= most_pixels:
                yield image
                return
    except Image.DecompressionBombError:
        pass
    except Exception:  # Pillow's decoders raise many unrelated types for a damaged file.
        raise UnusablePicture(f"is not a readable {kind} picture (it is damaged, or only partly there)") from None
    raise UnusablePicture(f"has more than {most_pixels:,} pixels")
