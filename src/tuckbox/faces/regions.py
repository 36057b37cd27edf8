"""The regions of a designer's own layout."""

from tuckbox.faces.columns import cell_text
from tuckbox.faces.drawing import Drawing
from tuckbox.faces.fitting import Style
from tuckbox.faces.fonts import BOLD, ITALIC, SANS, SERIF
from tuckbox.game.cardschema import Region, Roles
from tuckbox.game.definition import CardRow

_POINT = 2540 / 72
_SMALLEST = 4 * _POINT
# Shares of the text's size. Even without a background there is a margin, for italics that lean out of their place.
_BARE_MARGIN = 0.2
_PANEL_MARGIN = 0.35


def draw_field_region(drawing: Drawing, region: Region, roles: Roles, row: CardRow) -> None:
    field = region.bind.field
    if field != roles.art:
        draw_text_region(drawing, region, cell_text(row, field) or (row.name if field == roles.title else ""))
        return
    draw_text_region(drawing, region, "")
    if row.art:
        drawing.items.append(drawing.rect.part(*region.rect).picture(row.art))


def draw_text_region(drawing: Drawing, region: Region, text: str) -> None:
    rect = drawing.rect.part(*region.rect)
    if region.background:
        drawing.items.append(rect.box(region.background))
    size = region.size * _POINT
    margin = min(size, rect.height, rect.width / 2) * (_PANEL_MARGIN if region.background else _BARE_MARGIN)
    is_tall = region.background and rect.height > 3 * size
    font = (SERIF if region.font == "serif" else SANS) | BOLD * region.bold | ITALIC * region.italic
    style = Style(size, _SMALLEST, region.color, font, region.align, region.vertical_align)
    drawing.write(describe(region), text, rect.inset(margin, margin if is_tall else 0), style)


def describe(region: Region) -> str:
    return f'the region "{region.name or region.bind.field or (region.bind.text or "")[:20]}"'
