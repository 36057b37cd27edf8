"""Draws sheets and books."""

import math

from tuckbox.faces.cards.appearance import PieceLook
from tuckbox.faces.cards.drawing import Drawing
from tuckbox.faces.model.colors import INK, PAPER, WHITE, as_ink, faded, ink_on, shade, stamped_on, tint
from tuckbox.faces.model.rect import Rect
from tuckbox.faces.text.fitting import Style
from tuckbox.faces.text.fonts import BOLD, SERIF
from tuckbox.faces.text.markup import Span
from tuckbox.game.content.definition import PieceSet
from tuckbox.game.schema.kinds import NOTES
from tuckbox.game.schema.set_parts import FieldBox, FieldType, Page
from tuckbox.game.schema.sheet_fields import unnumbered
from tuckbox.game.text.labels import readable
from tuckbox.geometry.pose import Point, Size

PEN = "#22335c"
_GILT = "#e6cf94"
_PAGE = "#fbf5e6"
_LEADING = 1.25
# In the drawing's units. A field with less height than this has its label beside it, not over it.
_TALL_FIELD = 11
_LOWEST_FIELD = 5
_HEADING = 4.5


def draw_sheet(drawing: Drawing, sheet: PieceSet, color: str) -> None:
    if sheet.art:
        drawing.paper = PAPER
        drawing.items.append(drawing.rect.picture(sheet.art))
        draw_fields_over_a_design(drawing, sheet, color)
    else:
        _draw_fields(drawing, sheet, color, draw_pad(drawing, sheet.label, color), is_plain=True)


def draw_fields_over_a_design(drawing: Drawing, sheet: PieceSet, color: str) -> None:
    body = drawing.rect.inset(3 * drawing.unit, 11 * drawing.unit)
    if sheet.fields == (NOTES,) and sheet.box(0) == FieldBox():
        # It was given no boxes, so none is ruled over its design.
        drawing.slots.append(body.slot(3.8 * drawing.unit, INK))
    else:
        _draw_fields(drawing, sheet, color, body, is_plain=False)


def _draw_fields(drawing: Drawing, sheet: PieceSet, color: str, body: Rect, *, is_plain: bool) -> None:
    """Those that are placed lie where they say. The rest share the body, above the highest of those."""
    unit, boxes = drawing.unit, [sheet.box(index) for index in range(len(sheet.fields))]
    rects = {index: _rect_of(drawing, box.at, box.size) for index, box in enumerate(boxes) if box.at}
    lines = [index for index in range(len(boxes)) if index not in rects]
    room = min((rect.y for rect in rects.values()), default=math.inf) - _HEADING * unit - body.y
    body = body.split(room)[0] if room >= _LOWEST_FIELD * unit else body
    columns = max(min(math.ceil(len(lines) / max(body.height // (_LOWEST_FIELD * unit), 1)), len(lines)), 1)
    rows = math.ceil(len(lines) / columns)
    for index, (field, box) in enumerate(zip(sheet.fields, boxes, strict=True)):
        if index in rects:
            is_first = not index or unnumbered(sheet.fields[index - 1]) != unnumbered(field)
            if is_plain and is_first:
                heading = rects[index]._replace(y=rects[index].y - _HEADING * unit, height=_HEADING * unit)
                _label(drawing, unnumbered(field), heading._replace(width=drawing.rect.width - heading.x), color)
            _box(drawing, rects[index], box.type, color)
        else:
            column, row = divmod(lines.index(index), rows)
            cell = body.part(column / columns, row / rows, 1 / columns, 1 / rows)
            _field(drawing, field, box.type, cell.inset(unit, 0.3 * unit), color)


def draw_pad(drawing: Drawing, label: str, color: str) -> Rect:
    """A sheet without its fields. Gives the room for them."""
    drawing.paper = PAPER
    heading, body = drawing.rect.split(8.5 * drawing.unit)
    drawing.items.append(heading.box(color))
    place = heading.inset(5 * drawing.unit, 0.5 * drawing.unit)
    drawing.caption("the label", label, place, 4.4 * drawing.unit, stamped_on(color))
    return body.inset(3 * drawing.unit, 2.8 * drawing.unit)


def draw_cover(drawing: Drawing, look: PieceLook) -> None:
    rect, unit, color = drawing.rect, drawing.unit, look.color
    drawing.paper = shade(color, 0.6)
    board = rect._replace(width=rect.width - 1.8 * unit, height=rect.height - 1.4 * unit)
    spine = board._replace(width=6 * unit)
    drawing.items += (
        rect.inset(0.6 * unit, 0.5 * unit).box(_PAGE, drawing.corner),
        board.picture(look.art) if look.art else board.box(color, drawing.corner * 0.8),
        rect._replace(width=spine.width).box(shade(color, 0.72)),
        spine._replace(x=spine.width, width=0.7 * unit).box("#00000040"),
        *(spine.part(0, down, 1, 0.008).box(_GILT) for down in (0.12, 0.15, 0.85, 0.88)),
    )
    if look.art:
        return
    panel = board.part(spine.width / board.width, 0, 1, 1).inset(5 * unit, 6 * unit)
    ink = _GILT if ink_on(color) == WHITE else stamped_on(color)
    drawing.items += (
        panel.box(ink, unit, 0.5 * unit),
        panel.inset(1.3 * unit, 1.3 * unit).box(ink, 0, 0.2 * unit),
        panel.part(0, 0.7, 1, 0.09).shrunk_to(0.7).polygon([(0, -1), (1, 0), (0, 1), (-1, 0)], ink),
    )
    drawing.caption("the label", look.text, panel.part(0.08, 0.12, 0.84, 0.5), 8.5 * unit, ink, SERIF | BOLD)


def draw_spread(drawing: Drawing, book: PieceSet, spread: int, color: str) -> None:
    """Spreads count from 1."""
    unit = drawing.unit
    drawing.paper = shade(color, 0.85)
    block = drawing.rect.inset(2.2 * unit, 1.5 * unit)
    radius = max(drawing.corner - 1.5 * unit, 0)
    drawing.items += (block.inset(-0.7 * unit, 0).box(shade(_PAGE, 0.84), radius), block.box(_PAGE, radius))
    drawing.items += (block.centred(width * unit, block.height).box("#4a35100f") for width in (5, 3, 1.6, 0.8))
    drawing.items.append(block.centred(0.2 * unit, block.height).box("#4a351066"))
    first = 2 * (spread - 1)
    for side, page in enumerate(book.pages[first : first + 2]):
        _page(drawing, page, first + side + 1, block.part(side / 2, 0, 0.5, 1))


def _page(drawing: Drawing, page: Page, number: int, leaf: Rect) -> None:
    unit = leaf.short_side / 63
    room, foot = leaf.inset(6.5 * unit, 3 * unit).split(leaf.height - 12 * unit)
    room = room.split(3.5 * unit)[1]
    drawing.caption("the page number", str(number), foot, 2.8 * unit, shade(_PAGE, 0.5), SERIF)
    if page.art:
        picture, room = room.split(room.height * (0.5 if page.text.strip() else 1))
        drawing.show_whole(page.art, picture)
        room = room.split(2.5 * unit)[1]
    drawing.write(f"page {number}", page.text, room, Style(4.2 * unit, 1.4 * unit, INK, SERIF, leading=1.35))


def _rect_of(drawing: Drawing, at: Point, size: Size) -> Rect:
    rect = drawing.rect.centred(100 * size[0], 100 * size[1])
    return rect._replace(x=rect.x + 100 * at[0], y=rect.y + 100 * at[1])


def _box(drawing: Drawing, rect: Rect, holds: FieldType, color: str) -> None:
    """It has no fill, so that what the art says there can be read."""
    drawing.items.append(rect.box(faded(as_ink(color), 0.55), min(rect.short_side * 0.12, 100), 25))
    size = min(rect.height / _LEADING, 500) if holds == "text" else rect.height * 0.7
    drawing.slots.append(rect.inset(min(60, rect.width * 0.08), 0).slot(size, PEN, holds))


def _label(drawing: Drawing, field: str, rect: Rect, color: str) -> None:
    label = readable(field) or field
    style = Style(2.9 * drawing.unit, 1.2 * drawing.unit, as_ink(color), BOLD, vertical_align="middle", leading=1.05)
    drawing.write(f'the field "{label[:20]}"', [Span(label)], rect, style)


def _field(drawing: Drawing, name: str, holds: FieldType, cell: Rect, color: str) -> None:
    unit, rule = drawing.unit, faded(as_ink(color), 0.3)
    if cell.height >= _TALL_FIELD * unit:
        heading, room = cell.split(_HEADING * unit)
        size = 3.8 * unit
        lines = max(math.floor(room.height / (size * _LEADING)), 1)
        room = room._replace(height=lines * size * _LEADING)
    else:
        heading, room = cell.part(0, 0, 0.38, 1), cell.part(0.4, 0, 0.6, 1)
        size, lines = min(3.8 * unit, room.height / _LEADING), 1
    _label(drawing, name, heading, color)
    if holds != "text":
        side = min(room.height, 7 * unit)
        _box(
            drawing,
            room._replace(width=min(room.width, side if holds == "tick" else 2.5 * side), height=side),
            holds,
            color,
        )
        return
    drawing.items.append(room.box(tint(color, 0.05)))
    for line in range(1, lines + 1):
        under = room.y + room.height * line / lines
        drawing.items.append(Rect(room.x, under - 0.16 * unit, room.width, 0.16 * unit).box(rule))
    drawing.slots.append(room.inset(0.6 * unit, 0).slot(size, PEN))
