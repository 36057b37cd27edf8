"""Draws the regions of a designer's own layout: each one's box, and the picture or text in it."""

import math
from collections.abc import Iterator

from tuckbox.faces.cards.drawing import Drawing
from tuckbox.faces.cards.region_shapes import outline_of, room_in
from tuckbox.faces.cards.region_text import write_region
from tuckbox.faces.model.display import Picture, Shading
from tuckbox.faces.model.rect import Rect
from tuckbox.game.content.definition import PieceSet
from tuckbox.game.content.filled_regions import FilledRegion
from tuckbox.game.schema.regions import Gradient, Region
from tuckbox.game.schema.set_parts import Art
from tuckbox.sheets.card_sheet import shortened

# Thirds and sevenths are typed rounded, and may add up to a hair over 1.
_SLACK = 0.0011
_SHARE_BEFORE = {"left": 0.0, "top": 0.0, "center": 0.5, "middle": 0.5, "right": 1.0, "bottom": 1.0}


def draw_region(drawing: Drawing, pieces: PieceSet, filled: FilledRegion) -> None:
    region, what = filled.region, describe(filled.region)
    faults = (
        f"has the picture `{shortened(filled.picture)}`, which {each}."
        for each in pieces.picture_faults.get(filled.picture, ())
    )
    drawing.faults += (f"{what} {fault}" for fault in (*filled.faults, *faults))
    art, rect = filled.art or pieces.pictures.get(filled.picture), place_of(drawing, region)
    if art and rect == drawing.rect:
        rect = rect.inset(-100 * pieces.bleed, -100 * pieces.bleed)
    with drawing.group(rect, region.rotation, region.opacity):
        for place in _pips(region, rect, filled.copies) if region.repeat else (rect,):
            _draw_one(drawing, region, place, filled.text, art)


def place_of(drawing: Drawing, region: Region) -> Rect:
    left, top, width, height = region.rect
    width, height = (1 - at if 0 < at + span - 1 <= _SLACK else span for at, span in ((left, width), (top, height)))
    card = drawing.rect
    return Rect(left * card.width, top * card.height, width * card.width, height * card.height)


def describe(region: Region) -> str:
    bind = region.bind
    shown = bind.field or bind.image or ", ".join(bind.counters) or (bind.text or "")[:20] or region.shape
    return f'the region "{region.name or shown}"'


def _draw_one(drawing: Drawing, region: Region, rect: Rect, text: str, art: str | None) -> None:
    inside = rect.inset(100 * region.padding[0], 100 * region.padding[1]) if region.padding else rect
    if region.background:
        drawing.items.append(outline_of(region, rect, region.background))
    if region.gradient or art:
        is_plain = region.shape == "rectangle" and not region.radius
        with drawing.group(rect, clip=None if is_plain else outline_of(region, rect, "")):
            if region.gradient:
                drawing.items.append(_shading(region.gradient, rect))
            if art and inside.short_side >= 1:
                drawing.items.append(_picture(region, art, drawing.art[art], inside))
    if region.border and (width := min(100 * region.border.width, rect.short_side / 2)):
        drawing.items.append(outline_of(region, rect, region.border.color, width))
    if text or region.bind.live or region.bind.counters:
        room = inside if region.padding else room_in(region, rect)
        write_region(drawing, region, describe(region), text, room)


def _pips(region: Region, rect: Rect, count: int) -> Iterator[Rect]:
    """Squares as large as fit. The gaps shrink with them."""
    is_a_row = region.direction == "row" if region.direction else rect.width >= rect.height
    length, side = (rect.width, rect.height) if is_a_row else (rect.height, rect.width)
    gap = 100 * region.gap
    scale = min(1, length / max(count * (side + gap) - gap, 1))
    side, step = side * scale, (side + gap) * scale
    run = step * (count - 1) + side
    x = rect.x + (rect.width - (run if is_a_row else side)) * _SHARE_BEFORE[region.align]
    y = rect.y + (rect.height - (side if is_a_row else run)) * _SHARE_BEFORE[region.vertical_align]
    for index in range(count):
        yield Rect(x + index * step * is_a_row, y + index * step * (not is_a_row), side, side)


def _picture(region: Region, path: str, art: Art, rect: Rect) -> Picture:
    picture = (rect.shrunk_to(art.width / art.height) if region.fit == "contain" else rect).picture(path)
    if region.fit == "stretch":
        picture.whole = rect.whole
    elif region.fit == "cover" and not isinstance(region.focus, str) and (region.focus, region.zoom) != ((0.5, 0.5), 1):
        scale = region.zoom * max(rect.width / art.width, rect.height / art.height)
        width, height = art.width * scale, art.height * scale
        left = min(max(rect.width / 2 - region.focus[0] * width, rect.width - width), 0)
        top = min(max(rect.height / 2 - region.focus[1] * height, rect.height - height), 0)
        picture.whole = Rect(rect.x + left, rect.y + top, width, height).whole
    picture.tint = (region.tint or "")[:7]
    return picture


def _shading(gradient: Gradient, rect: Rect) -> Shading:
    """The first and last colours just touch the corners, as in CSS."""
    x, y = rect.x + rect.width / 2, rect.y + rect.height / 2
    colors = _fading_cleanly(gradient.colors)
    if gradient.radial:
        return Shading(*rect.whole, colors, (round(x), round(y)))
    across, down = math.sin(math.radians(gradient.angle)), -math.cos(math.radians(gradient.angle))
    half = max((abs(rect.width * across) + abs(rect.height * down)) / 2, 1)
    start, end = ((round(x + way * half * across), round(y + way * half * down)) for way in (-1, 1))
    return Shading(*rect.whole, colors, start, end)


def _fading_cleanly(colors: tuple[str, ...]) -> tuple[str, ...]:
    """`transparent` is a see-through black, and a fade from it to white would pass through grey."""
    visible = [(at, color[:7]) for at, color in enumerate(colors) if color[7:] != "00"]
    nearest = (min(visible, key=lambda each: abs(each[0] - at), default=(0, "#000000"))[1] for at in range(len(colors)))
    return tuple(hue + color[7:] for hue, color in zip(nearest, colors, strict=True))
