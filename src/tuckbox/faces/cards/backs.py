"""Lays out the back of a set. Everyone is sent it, so nothing on it may depend on which card it is."""

import math
from collections.abc import Iterator, Sequence

from tuckbox.faces.cards.drawing import Drawing
from tuckbox.faces.cards.regions import describe, draw_region
from tuckbox.faces.model.colors import WHITE, ink_on, shade, tint
from tuckbox.faces.text.fitting import Style, fit_text
from tuckbox.faces.text.fonts import BOLD, SERIF
from tuckbox.faces.text.markup import Span
from tuckbox.game.content.definition import Definition, PieceSet
from tuckbox.game.content.matching import layout_for
from tuckbox.game.schema.card_schema import Layout, Region

_PETALS = 12
_BORDER_PAPER = "#fbf8f0"


def draw_back(definition: Definition, card_set: PieceSet, color: str) -> Drawing:
    rounding = definition.corner_rounding(card_set)
    drawing = Drawing(definition, card_set.size, WHITE if card_set.back else _BORDER_PAPER, rounding)
    regions = _shared_regions(_layouts_in_use(definition, card_set))
    if card_set.back:
        drawing.items.append(drawing.rect.picture(card_set.back))
    else:
        _draw_pattern(drawing, color, rounding)
        _draw_name(drawing, card_set.label, color, regions)
    for region in regions:
        draw_region(drawing, region, region.bind.text or "")
    return drawing


def regions_left_off(definition: Definition, card_set: PieceSet) -> Iterator[str]:
    """A sentence for each region that asks to be on the back and is not."""
    layouts = _layouts_in_use(definition, card_set)
    shared = [_look(region) for region in _shared_regions(layouts)]
    for layout in filter(None, layouts):
        for region in layout.regions:
            if region.face != "front" and _look(region) not in shared:
                reason = (
                    f'it would show everyone the card\'s "{region.bind.field}"'
                    if _prints_a_field(region)
                    else "only some of the cards have it, so it would tell them apart"
                )
                yield f'The back of "{card_set.name}" leaves out {describe(region)}: {reason}.'


def _layouts_in_use(definition: Definition, card_set: PieceSet) -> list[Layout | None]:
    """None stands for the plain layout."""
    layouts = (layout_for(definition.card_schema, card_set.roles, row) for row in card_set.cards.values())
    return list({id(layout): layout for layout in layouts}.values())


def _shared_regions(layouts: Sequence[Layout | None]) -> list[Region]:
    backs = [
        [_look(region) for region in layout.regions if region.face != "front"] if layout else [] for layout in layouts
    ]
    if not layouts or layouts[0] is None:
        return []
    return [
        region
        for region in layouts[0].regions
        if region.face != "front" and not _prints_a_field(region) and all(_look(region) in back for back in backs)
    ]


def _prints_a_field(region: Region) -> bool:
    """A live one is only a place for its value, which each viewer is or is not sent."""
    return region.bind.field is not None and not region.bind.live


def _look(region: Region) -> Region:
    return region.model_copy(update={"name": "", "face": "back", "visible_when": None, "changed_by": None})


def _draw_pattern(drawing: Drawing, color: str, corner_rounding: float) -> None:
    """A pale border, so that piled cards stay distinct, round a rosette of overlapping circles."""
    unit, card = drawing.unit, drawing.rect
    line = tint(color, 0.68) if ink_on(color) == WHITE else shade(color, 0.6)
    radius = min(card.width, card.height) * corner_rounding / 100
    drawing.items += (
        card.inset(2.4 * unit, 2.4 * unit).box(color, max(radius - 2 * unit, 0)),
        card.inset(4.6 * unit, 4.6 * unit).box(line, max(radius - 3.8 * unit, 0), stroke=0.4 * unit),
        card.centred(49 * unit, 49 * unit).box(shade(color, 0.82), 24.5 * unit),
        card.centred(49 * unit, 49 * unit).box(line, 24.5 * unit, stroke=0.5 * unit),
    )
    petal = card.centred(23 * unit, 23 * unit)
    for index in range(_PETALS):
        angle = math.tau * index / _PETALS
        moved = petal._replace(x=petal.x + 11.5 * unit * math.cos(angle), y=petal.y + 11.5 * unit * math.sin(angle))
        drawing.items.append(moved.box(line, petal.width / 2, stroke=0.3 * unit))


def _draw_name(drawing: Drawing, name: str, color: str, regions: Sequence[Region]) -> None:
    unit = drawing.unit
    plaque = drawing.rect.centred(43 * unit, 13 * unit)
    if any(plaque.overlaps(drawing.rect.part(*region.rect)) for region in regions):
        return
    ink = shade(color, 0.8 if ink_on(color) == WHITE else 0.35)
    drawing.items.append(plaque.box(_BORDER_PAPER, plaque.height / 2))
    style = Style(6.5 * unit, 2 * unit, ink, SERIF | BOLD, "center", "middle", leading=1.05)
    drawing.items += fit_text([Span(name)], plaque.inset(4 * unit, unit), style, {}, drawing.spare).items
