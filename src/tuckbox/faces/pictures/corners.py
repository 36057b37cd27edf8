"""Fills the clear corners of a picture of a rounded card, which would print as white stars where the cuts meet."""

from PIL import Image

_LARGEST_CORNER = 0.2
_PAST_AN_OUTLINE = 0.012
"""Both are shares of the short side."""
_TURNS = (None, Image.Transpose.FLIP_LEFT_RIGHT, Image.Transpose.FLIP_TOP_BOTTOM, Image.Transpose.ROTATE_180)


def with_square_corners(image: Image.Image) -> Image.Image:
    """Any other clear part stays clear, and so does the corner of a picture that does not reach its edges."""
    side, inward = (max(round(min(image.size) * share), 1) for share in (_LARGEST_CORNER, _PAST_AN_OUTLINE))
    if image.mode != "RGBA" or min(image.size) <= side + inward:
        return image
    for turn in _TURNS:
        turned = image.copy() if turn is None else image.transpose(turn)
        _fill_top_left(turned, side, inward)
        image = turned if turn is None else turned.transpose(turn)
    return image


def _fill_top_left(image: Image.Image, side: int, inward: int) -> None:
    corner = image.crop((0, 0, side + 1, side + 1))
    solid = corner.getchannel("A").point(lambda alpha: 255 * (alpha >= 250))
    if solid.getpixel((0, 0)) or not (solid.getpixel((side, inward)) and solid.getpixel((inward, side))):
        return
    under, rows = Image.new("RGBA", corner.size), solid.tobytes()
    for y in range(side + 1):
        if (x := rows[y * (side + 1) : (y + 1) * (side + 1)].find(255)) > 0:
            under.paste(image.crop((x + inward, y + inward, x + inward + 1, y + inward + 1)).resize((x, 1)), (0, y))
    image.paste(Image.alpha_composite(under, corner))
