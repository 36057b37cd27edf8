"""Opens bitmap pictures safely, turns them upright, reduces them and encodes them for a browser."""

import io

from PIL import Image, ImageCms, ImageOps

# Pillow reads dozens of formats, and runs an outside program for one. Only these decoders ever see a file.
_FORMATS = ("PNG", "JPEG", "WEBP", "GIF")
_MAX_PIXELS = 80_000_000


def open_raster(data: bytes) -> Image.Image:
    """Reads only the header. Raises UnidentifiedImageError for any other format."""
    image = Image.open(io.BytesIO(data), formats=_FORMATS)
    if image.width * image.height > _MAX_PIXELS:
        raise ValueError(f"at {image.width} by {image.height} pixels it is too large")
    return image


def upright_and_small(image: Image.Image, long_side: int) -> Image.Image:
    image.draft(None, (long_side, long_side))
    profile = image.info.get("icc_profile")
    image = ImageOps.exif_transpose(image)
    if image.mode.startswith("I"):
        # Pillow's own conversion clips 16-bit grey to white instead of scaling it.
        image = image.point(lambda value: value / 257).convert("L")
    if image.has_transparency_data:
        image = image.convert("RGBA")
    elif image.mode != "CMYK":
        image = image.convert("RGB")
    image.thumbnail((long_side, long_side))
    return _in_srgb(image, profile)


def _in_srgb(image: Image.Image, profile: bytes | None) -> Image.Image:
    mode = "RGBA" if image.mode == "RGBA" else "RGB"
    if not profile:
        return image.convert(mode)
    try:
        source = ImageCms.ImageCmsProfile(io.BytesIO(profile))
        return ImageCms.profileToProfile(image, source, ImageCms.createProfile("sRGB"), outputMode=mode) or image
    except (ImageCms.PyCMSError, OSError):
        # Slightly wrong colours are better than no picture.
        return image.convert(mode)


def as_webp(image: Image.Image) -> bytes:
    """With no metadata."""
    image.info.clear()
    is_flat_artwork = image.getcolors(256) is not None
    output = io.BytesIO()
    image.save(output, "WEBP", lossless=is_flat_artwork, quality=30 if is_flat_artwork else 90, method=2)
    return output.getvalue()


def as_png(image: Image.Image) -> bytes:
    image.save(output := io.BytesIO(), "PNG", compress_level=1)
    return output.getvalue()


def as_jpeg(image: Image.Image) -> bytes:
    image.save(output := io.BytesIO(), "JPEG", quality=95, subsampling=0)
    return output.getvalue()
