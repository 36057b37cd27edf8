"""Opens and stores the imported pictures that are cut up or laid over each other."""

import io
from typing import NamedTuple

from PIL import Image

from tuckbox.exchange.common.game_builder import Builder
from tuckbox.faces.pictures.raster import as_png, decoded
from tuckbox.game.content.rasters import UnusablePicture


class OpenedPicture(NamedTuple):
    path: str
    proportion: float
    """Its width over its height."""


def opened(content: bytes, called: str, builder: Builder) -> Image.Image | None:
    """In RGB, or in RGBA if any of it shows through. One that cannot be used is reported as skipped."""
    try:
        image = decoded(content)
    except UnusablePicture as reason:
        builder.report.skip(called[:200], f"It {reason}.")
        return None
    is_solid = image.mode == "RGBA" and image.getchannel("A").getextrema() == (255, 255)
    return image.convert("RGB") if is_solid else image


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
