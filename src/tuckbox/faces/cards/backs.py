"""Lays out backs. Everyone is sent a set's back, so nothing on it may depend on which piece it is."""

import math
import weakref
from collections.abc import Iterator, Sequence

from tuckbox.faces.cards.drawing import Drawing
from tuckbox.faces.cards.regions import describe, place_of
from tuckbox.faces.model.colors import WHITE, ink_on, shade, tint
from tuckbox.faces.text.fitting import Style, fit_text
from tuckbox.faces.text.fonts import BOLD, SERIF
from tuckbox.faces.text.markup import Span
from tuckbox.game.content.definition import CardRow, Definition, PieceSet
from tuckbox.game.content.filled_regions import FilledRegion, RegionFiller, fields_read
from tuckbox.game.content.laid_out_sets import back_regions, look_of
from tuckbox.game.content.matching import as_laid_out, first_match, layouts_for
from tuckbox.game.schema.regions import Layout, Region

_PETALS = 12
_BORDER_PAPER = "#fbf8f0"

# A set cannot be hashed, so it is known by its identity, and forgotten when it is freed.
_rows_by_back: dict[int, dict[int, CardRow]] = {}


def draw_card_back(
    drawing: Drawing, cards: PieceSet, picture: str | None, color: str, regions: Sequence[Region]
) -> None:
    """What lies under `regions`."""
    drawing.paper = WHITE if picture else _BORDER_PAPER
    if picture:
        drawing.items.append(drawing.rect.picture(picture))
    else:
        _draw_pattern(drawing, color)
        _draw_name(drawing, cards.label, color, regions)


def regions_on_a_back(
    definition: Definition, pieces: PieceSet, own: int, row: CardRow | None = None
) -> list[FilledRegion]:
    """On one of a set's own backs, or with 0 on the one that all share. Without `row`, any that has it fills them."""
    schema = definition.card_schema
    if not pieces.cards:
        return back_regions(schema, pieces, pieces.row(""))
    if own and pieces.backs_show_fields:
        return back_regions(schema, pieces, row or _row_with_back(pieces, own))
    filler = RegionFiller(schema, pieces, pieces.row(""))
    return [
        filler.region(each)._replace(text="") if each.bind.live else filler.region(each)
        for each in _shared_regions(_layouts_in_use(definition, pieces))
    ]


def regions_left_off(definition: Definition, pieces: PieceSet) -> Iterator[str]:
    """A sentence for each region that asks to be on the back and is not."""
    layouts = [] if pieces.backs_show_fields else _layouts_in_use(definition, pieces)
    shared = [look_of(region) for region in _shared_regions(layouts)]
    for layout in filter(None, layouts):
        for region in on_the_back(layout):
            if look_of(region) not in shared:
                field = next(fields_read(region), None)
                reason = (
                    f'it would show everyone the {pieces.kind}\'s "{field}"'
                    if field
                    else f"only some of the {pieces.kind}s have it, so it would tell them apart"
                )
                fix = "If that is meant, give the set `ownBacks: true`."
                yield f'The back of "{pieces.name}" leaves out {describe(region)}: {reason}. {fix}'


def _row_with_back(pieces: PieceSet, own: int) -> CardRow:
    if id(pieces) not in _rows_by_back:
        _rows_by_back[id(pieces)] = {row.back: row for row in pieces.cards.values()}
        weakref.finalize(pieces, _rows_by_back.pop, id(pieces), None)
    return _rows_by_back[id(pieces)][own]


def _layouts_in_use(definition: Definition, pieces: PieceSet) -> list[Layout | None]:
    """None stands for the plain layout."""
    layouts = layouts_for(definition.card_schema, pieces.name, pieces.kind)
    if not any(map(on_the_back, layouts)):
        return []
    taken = (first_match(layouts, pieces.roles, as_laid_out(pieces, row, 0)) for row in pieces.cards.values())
    return list({id(layout): layout for layout in taken}.values())


def on_the_back(layout: Layout | None) -> list[Region]:
    return [region for region in layout.regions if region.face != "front" and not region.hidden] if layout else []


def _shared_regions(layouts: Sequence[Layout | None]) -> list[Region]:
    backs = [[look_of(region) for region in on_the_back(layout)] for layout in layouts]
    return [
        region
        for region in on_the_back(layouts[0] if layouts else None)
        if not any(fields_read(region)) and all(look_of(region) in back for back in backs)
    ]


def _draw_pattern(drawing: Drawing, color: str) -> None:
    """A pale border, so that piled cards stay distinct, round a rosette of overlapping circles."""
    unit, card = drawing.unit, drawing.rect
    line = tint(color, 0.68) if ink_on(color) == WHITE else shade(color, 0.6)
    radius = drawing.corner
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
    if any(plaque.overlaps(place_of(drawing, region)) for region in regions):
        return
    ink = shade(color, 0.8 if ink_on(color) == WHITE else 0.35)
    drawing.items.append(plaque.box(_BORDER_PAPER, plaque.height / 2))
    style = Style(6.5 * unit, 2 * unit, ink, SERIF | BOLD, "center", "middle", leading=1.05)
    drawing.items += fit_text([Span(name)], plaque.inset(4 * unit, unit), style, {}, drawing.fonts).items
