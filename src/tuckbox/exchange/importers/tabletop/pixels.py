"""Opens and stores the imported pictures that are cut up or laid over each other."""

import io
import warnings
from typing import NamedTuple

from PIL import Image

from tuckbox.exchange.common.game_builder import Builder
from tuckbox.faces.pictures.raster import as_png, open_raster
from tuckbox.game.content.picture_sizes import MAX_PIXELS


class OpenedPicture(NamedTuple):
    path: str
    proportion: float
    """Its width over its height."""


def decoded(content: bytes, called: str, builder: Builder) -> Image.Image | None:
    """In RGB, or in RGBA if any of it shows through. One that cannot be used is reported as skipped."""
    try:
        with warnings.catch_warnings(action="ignore"):
            image = open_raster(content)
            if image.width * image.height > MAX_PIXELS:
                raise ValueError
            if not image.has_transparency_data:
                return image.convert("RGB")
            clear = image.convert("RGBA")
            return clear.convert("RGB") if clear.getchannel("A").getextrema() == (255, 255) else clear
    except Exception:  # Pillow's decoders raise many unrelated types for a damaged file.
        builder.report.skip(called[:200], f"It is not a readable picture of at most {MAX_PIXELS:,} pixels.")
        return None


def kept(image: Image.Image, name: str, builder: Builder) -> OpenedPicture | None:
    """Without the metadata of the file that it came from."""
    image.info.clear()
    if image.mode == "RGBA":
        content = as_png(image)
    else:
        image.save(output := io.BytesIO(), "JPEG", quality=92, subsampling=0)
        content = output.getvalue()
    path = builder.add_art(name, content)
    return OpenedPicture(path, image.width / image.height) if path else None
