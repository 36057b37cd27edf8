"""Decodes bitmap pictures, turns them upright, reduces them and encodes them for a browser."""

import io

from PIL import Image, ImageCms, ImageOps

from tuckbox.game.content.rasters import EXIF_ORIENTATION, MAX_PIXELS, open_raster, orientation_of


def decoded(content: bytes, long_side: int | None = None, most_pixels: int = MAX_PIXELS) -> Image.Image:
    """Upright, in sRGB, as RGB or RGBA, and no larger than `long_side`. Raises `UnusablePicture`."""
    with open_raster(content, most_pixels) as image:
        long_side = long_side or max(image.size)
        image.draft(None, (long_side, long_side))
        turn_upright(image)
        return small_in_srgb(image, long_side)


def turn_upright(image: Image.Image) -> None:
    """Just as it was measured. Pillow would also heed metadata that comes after the pixels, or is not EXIF."""
    orientation = orientation_of(image)
    image.load()
    image.info = {key: image.info[key] for key in ("icc_profile", "transparency") if key in image.info}
    image.getexif()[EXIF_ORIENTATION] = orientation
    ImageOps.exif_transpose(image, in_place=True)


def small_in_srgb(image: Image.Image, long_side: int) -> Image.Image:
    profile = image.info.get("icc_profile")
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
