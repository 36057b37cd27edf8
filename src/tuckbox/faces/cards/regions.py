"""Draws the regions of a designer's own card layout."""

from tuckbox.faces.cards.columns import cell_text, styled_text
from tuckbox.faces.cards.drawing import Drawing
from tuckbox.faces.model.display import LiveText, TokenArea
from tuckbox.faces.model.rect import Rect
from tuckbox.faces.text.fitting import Style
from tuckbox.faces.text.fonts import BOLD, ITALIC, SANS, SERIF
from tuckbox.game.content.definition import CardRow
from tuckbox.game.schema.card_schema import Region, Roles

_INK = "#1f2328"
_POINT = 2540 / 72
_SMALLEST = 4 * _POINT
# Shares of the text's size. Even without a background there is a margin, for italics that lean out of their place.
_BARE_MARGIN = 0.2
_PANEL_MARGIN = 0.35


def draw_field_region(drawing: Drawing, region: Region, roles: Roles, row: CardRow) -> None:
    field = region.bind.field
    if field != roles.art:
        text = cell_text(row, field) if region.bind.live else styled_text(row, field)
        draw_region(drawing, region, text or (row.name if field == roles.title else ""))
        return
    draw_region(drawing, region, "")
    if row.art:
        drawing.items.append(drawing.rect.part(*region.rect).picture(row.art))


def draw_region(drawing: Drawing, region: Region, text: str) -> None:
    rect = drawing.rect.part(*region.rect)
    if region.background:
        drawing.items.append(rect.box(region.background))
    bind = region.bind
    if bind.is_token_area:
        bounds = (round(drawing.rect.height * share / 100) for share in (bind.min_size, bind.max_size))
        drawing.token_areas.append(TokenArea(*_whole(rect), bind.counters, next(bounds), next(bounds), region.color))
        return
    size = region.size * _POINT
    margin = min(size, rect.height, rect.width / 2) * (_PANEL_MARGIN if region.background else _BARE_MARGIN)
    is_tall = region.background and rect.height > 3 * size
    font = (SERIF if region.font == "serif" else SANS) | BOLD * region.bold | ITALIC * region.italic
    color, room = region.color or _INK, rect.inset(margin, margin if is_tall else 0)
    if name := bind.counters[0] if bind.counters else bind.live and bind.field:
        printed, align, vertical_align = " ".join(text.split()), region.align, region.vertical_align
        drawing.live.append(LiveText(*_whole(room), round(size), color, font, align, vertical_align, name, printed))
    else:
        drawing.write(
            describe(region), text, room, Style(size, _SMALLEST, color, font, region.align, region.vertical_align)
        )


def _whole(rect: Rect) -> tuple[int, int, int, int]:
    return round(rect.x), round(rect.y), round(rect.width), round(rect.height)


def describe(region: Region) -> str:
    bind = region.bind
    return f'the region "{region.name or bind.field or ", ".join(bind.counters) or (bind.text or "")[:20]}"'
