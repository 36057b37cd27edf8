"""Draws a tile that covers several cells. Its back is its mirror image."""

import math

from tuckbox.faces.cards.appearance import PieceLook, draw_ribbon
from tuckbox.faces.cards.drawing import Drawing
from tuckbox.faces.model.colors import shade, stamped_on, tint
from tuckbox.faces.model.display import GroupEnd, GroupStart, Polygon
from tuckbox.game.content.definition import PieceSet
from tuckbox.geometry.footprints import cells_of, rim_of, span_of


def draw_cells(drawing: Drawing, tiles: PieceSet, look: PieceLook, is_back: bool) -> None:
    """With no `back`, the picture that all of its pieces share shows through, as on a pane of glass."""
    rect, (columns, rows), cells = drawing.rect, span_of(tiles.footprint), cells_of(tiles.footprint, is_back)
    boxes = {(x, y): rect.part(x / columns, y / rows, 1 / columns, 1 / rows) for x, y in cells}
    drawing.paper = look.color
    if look.art:
        drawing.items.append(rect.picture(look.art))
    elif is_back and tiles.art:
        drawing.items += (GroupStart(round(rect.width / 2), 0, mirrored=True), rect.picture(tiles.art), GroupEnd())
    else:
        for box in boxes.values():
            gap = box.short_side / 9
            drawing.items.append(box.inset(gap, gap).box(look.accent or tint(look.color, 0.8), gap))
    room = boxes[min(cells, key=lambda cell: math.dist(cell, ((columns - 1) / 2, (rows - 1) / 2)))].scaled(0.72)
    if look.text and not is_back:
        drawing.caption("the name", look.text, room, room.height * 0.6, stamped_on(look.color))
    draw_ribbon(drawing, look.ribbon, look.accent or tint(look.color, 0.25), room)


def cut_out(drawing: Drawing, tiles: PieceSet, is_back: bool) -> None:
    """The line along its edge is also where to cut it in print."""
    width, height = drawing.rect.width, drawing.rect.height
    rim = rim_of(tiles.footprint, (width, height), is_back)
    drawing.cut = tuple((round(x + width / 2), round(y + height / 2)) for x, y in rim)
    drawing.items.append(Polygon(drawing.cut, shade(drawing.paper or "#808080", 0.5), 80))
