"""Sets the text of a region, or leaves room for the value or the tokens that it shows in play."""

from tuckbox.faces.cards.drawing import Drawing
from tuckbox.faces.model.display import LiveText, TokenArea
from tuckbox.faces.model.rect import Rect
from tuckbox.faces.text.fitting import Style
from tuckbox.faces.text.fonts import BOLD, ITALIC, SANS, SERIF
from tuckbox.game.schema.regions import Region

_INK = "#1f2328"
_POINT = 2540 / 72
_SMALLEST = 4 * _POINT
# Shares of the text's size. Even without a background there is a margin, for italics that lean out of their place.
_BARE_MARGIN = 0.2
_PANEL_MARGIN = 0.35


def write_region(drawing: Drawing, region: Region, what: str, text: str, rect: Rect) -> None:
    """`what` is the region's name in a warning. Any `padding` is already taken off `rect`."""
    bind = region.bind
    if bind.is_token_area:
        bounds = (round(drawing.rect.height * share / 100) for share in (bind.min_size, bind.max_size))
        drawing.token_areas.append(TokenArea(*rect.whole, bind.counters, next(bounds), next(bounds), region.color))
        return
    size = region.size * _POINT
    font = (SERIF if region.font == "serif" else SANS) | BOLD * region.bold | ITALIC * region.italic
    color, room = region.color or _INK, rect if region.padding else _within_margins(region, rect, size)
    align, vertical_align = region.align, region.vertical_align
    if name := bind.counters[0] if bind.counters else bind.live and bind.field:
        printed = " ".join(text.split())
        drawing.live.append(
            LiveText(*room.whole, round(size), color, font, align, vertical_align, name, printed, region.rotation)
        )
    else:
        drawing.write(what, text, room, Style(size, _SMALLEST, color, font, align, vertical_align, region.line_height))


def _within_margins(region: Region, rect: Rect, size: float) -> Rect:
    is_a_panel = region.background or region.gradient or region.border
    margin = min(size, rect.height, rect.width / 2) * (_PANEL_MARGIN if is_a_panel else _BARE_MARGIN)
    return rect.inset(margin, margin if is_a_panel and rect.height > 3 * size else 0)
