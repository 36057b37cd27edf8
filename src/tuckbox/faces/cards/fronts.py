"""Lays out the front of a card from its designer's layout, its art, or the plain layout."""

from tuckbox.faces.cards.appearance import PieceLook, accent, draw_ribbon, in_state
from tuckbox.faces.cards.columns import columns_of
from tuckbox.faces.cards.drawing import Drawing
from tuckbox.faces.cards.plain import draw_blank, draw_plain, leave_room_under_the_name
from tuckbox.faces.cards.regions import draw_region
from tuckbox.faces.model.colors import PAPER, WHITE, tint
from tuckbox.game.content.definition import CardRow, Definition, PieceSet
from tuckbox.game.content.filled_regions import RegionFiller
from tuckbox.game.content.matching import layout_of
from tuckbox.game.schema.regions import Layout


def draw_card(drawing: Drawing, definition: Definition, cards: PieceSet, row: CardRow, state: int, color: str) -> None:
    look = in_state(PieceLook(accent(state or 1)), cards, row, state)
    if look.art:
        drawing.paper = WHITE
        drawing.items.append(drawing.rect.picture(look.art))
    elif row.key:
        _draw_row(drawing, definition, cards, row, color)
    else:
        drawing.paper = PAPER
        draw_blank(drawing, color)
    if row.key and cards.is_blank(row.key):
        leave_room_under_the_name(drawing)
    _mark_state(drawing, cards, look)


def _mark_state(drawing: Drawing, cards: PieceSet, look: PieceLook) -> None:
    """A frame and a ribbon, which leave the card readable."""
    unit = drawing.unit
    if look.accent or (cards.states and cards.states[look.state].color):
        drawing.items.append(drawing.rect.inset(unit, unit).box(look.color, max(drawing.corner - unit, 0), 2.4 * unit))
    draw_ribbon(drawing, look.ribbon, look.color, drawing.rect.inset(12 * unit, 0.6 * unit))


def _draw_row(drawing: Drawing, definition: Definition, cards: PieceSet, row: CardRow, color: str) -> None:
    layout = layout_of(definition.card_schema, cards, row)
    whole_face_art = row.art if row.full_art else None
    if layout is None and whole_face_art is None:
        drawing.paper = PAPER
        draw_plain(drawing, columns_of(definition, cards), row, color)
        return

    filler = RegionFiller(definition.card_schema, cards, row)
    drawing.paper = paper_of(layout, filler) or WHITE
    if whole_face_art:
        drawing.items.append(drawing.rect.picture(whole_face_art))
    for region in filler.side(layout, "front"):
        draw_region(drawing, cards, region)


def paper_of(layout: Layout | None, filler: RegionFiller) -> str:
    """Always solid, as a piece is."""
    color = filler.colour(layout.background if layout else None) or ""
    return tint(color[:7], int(color[7:], 16) / 255) if color[7:] else color
