"""Converts a display list to SVG, for pictures made without a browser. Lengths stay in hundredths of a millimetre."""

import zlib
from collections.abc import Callable, Iterable
from xml.sax.saxutils import escape, quoteattr

from tuckbox.faces.model.display import AnyItem, Box, Face, GroupEnd, GroupStart, Halo, Picture, Polygon, Shading, Text
from tuckbox.faces.text.fitting import Style, one_line
from tuckbox.faces.text.fonts import BOLD, FONT_FILES, ITALIC, SERIF, bundled
from tuckbox.faces.text.outlines import as_svg
from tuckbox.geometry.outline import Outline, corners
from tuckbox.geometry.pose import Point

ArtLink = Callable[[str, str], str | None]
"""A `data:` address for a picture of a display list in its tint, or None to leave a plain box."""

_NO_ART = "#e9e6dd"


def element(name: str, inside: str = "", **attributes: object) -> str:
    listed = (
        f" {key.replace('_', '-')}={quoteattr(str(value))}" for key, value in attributes.items() if value is not None
    )
    return f"<{name}{''.join(listed)}>{inside}</{name}>"


def figure(outline: Outline, radius: float = 0, **paint: object) -> str:
    """About the origin."""
    width, height = outline.size
    if outline.shape == "rectangle":
        return element("rect", "", x=-width / 2, y=-height / 2, width=width, height=height, rx=radius, **paint)
    if outline.shape in ("ellipse", "point"):
        return element("ellipse", "", rx=width / 2, ry=height / 2, **paint)
    return element("polygon", "", points=listed_points(corners(outline)), **paint)


def listed_points(points: Iterable[Point]) -> str:
    return " ".join(f"{x},{y}" for x, y in points)


def _run(run: Text | Halo) -> str:
    """The file of a game's own font is not at hand, so its text is in sans."""
    if isinstance(run, Halo) or ((run.font >= len(FONT_FILES) or run.rtl or run.spacing) and not run.own):
        return "" if run.own else as_svg(run, bundled(run.font))
    return element(
        "text", escape("".join(filter(str.isprintable, run.text))), x=run.x, y=run.y, fill=run.color,
        font_size=run.size, style="white-space: pre", font_family="Noto Serif" if run.font & SERIF else "Noto Sans",
        font_weight=700 if run.font & BOLD else None, font_style="italic" if run.font & ITALIC else None,
        textLength=run.width if run.own else None, lengthAdjust="spacingAndGlyphs" if run.own else None,
    )  # fmt: skip


def centred_words(text: str, x: float, y: float, size: float, room: float, color: str, font: int = 0) -> str:
    items = one_line(text, x - room / 2, room, lambda _: y, Style(size, 0, color, font, "center"))
    return "".join(_run(item) for item in items)


def drawn(face: Face, art: ArtLink) -> str:
    """From its top left corner, not yet clipped to its form. A live field reads as it is printed."""
    paper = element("rect", width=face.width, height=face.height, fill=face.paper) if face.paper else ""
    return paper + "".join(_item(item, art) for item in face.printed_items)


def _item(item: AnyItem, art: ArtLink) -> str:
    if isinstance(item, GroupEnd):
        return "</g>"
    if isinstance(item, GroupStart):
        clip = element("clipPath", _item(item.clip, art), id=_id_of(item.clip)) if item.clip else ""
        clipped = f"url(#{_id_of(item.clip)})" if item.clip else None
        turned = f"rotate({item.rotation} {item.x} {item.y})" + f" matrix(-1 0 0 1 {2 * item.x} 0)" * item.mirrored
        return clip + element("g", transform=turned, opacity=item.opacity, clip_path=clipped).removesuffix("</g>")
    if isinstance(item, Shading):
        return _shading(item)
    if isinstance(item, Text | Halo):
        return _run(item)
    if isinstance(item, Picture):
        box = {"x": item.x, "y": item.y, "width": item.width, "height": item.height}
        link = art(item.art, item.tint)
        return _picture(item, link) if link else element("rect", "", fill=_NO_ART, **box)
    paint: dict[str, object] = {"fill": item.color}
    if item.stroke:
        paint = {"fill": "none", "stroke": item.color, "stroke_width": item.stroke}
    if isinstance(item, Polygon):
        return element("polygon", "", points=listed_points(item.points), stroke_linejoin="round", **paint)
    if isinstance(item, Box):
        return element("rect", "", x=item.x, y=item.y, width=item.width, height=item.height, rx=item.radius, **paint)
    across, down = item.width / 2, item.height / 2
    return element("ellipse", "", cx=item.x + across, cy=item.y + down, rx=abs(across), ry=abs(down), **paint)


def _picture(item: Picture, link: str) -> str:
    x, y, width, height = item.whole or (item.x, item.y, item.width, item.height)
    fit = "none" if item.whole else "xMidYMid slice"
    image = element("image", "", href=link, preserveAspectRatio=fit, x=x, y=y, width=width, height=height)
    if not item.whole:
        return image
    box = element("rect", "", x=item.x, y=item.y, width=item.width, height=item.height)
    return element("clipPath", box, id=_id_of(box)) + element("g", image, clip_path=f"url(#{_id_of(box)})")


def _shading(item: Shading) -> str:
    last = len(item.colors) - 1
    stops = "".join(element("stop", offset=at / last, stop_color=color) for at, color in enumerate(item.colors))
    if item.end:
        ends = dict(zip(("x1", "y1", "x2", "y2"), (*item.start, *item.end), strict=True))
        paint = element("linearGradient", stops, id=_id_of(item), gradientUnits="userSpaceOnUse", **ends)
    else:
        paint = element("radialGradient", stops, id=_id_of(item))
    box = {"x": item.x, "y": item.y, "width": item.width, "height": item.height}
    return paint + element("rect", "", fill=f"url(#{_id_of(item)})", **box)


def _id_of(thing: object) -> str:
    """By content, so that faces on one page can share it."""
    return f"d{zlib.crc32(repr(thing).encode()):x}"
