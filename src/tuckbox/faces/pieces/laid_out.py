"""Draws a tile, a token, a die's face or a sheet by one of the designer's layouts."""

from tuckbox.faces.cards.appearance import PieceLook, draw_ribbon
from tuckbox.faces.cards.drawing import Drawing
from tuckbox.faces.cards.fronts import paper_of
from tuckbox.faces.cards.regions import draw_region
from tuckbox.faces.model.colors import PAPER, tint
from tuckbox.faces.pieces.dice import draw_die_body
from tuckbox.faces.pieces.sheets_and_books import draw_fields_over_a_design
from tuckbox.faces.pieces.tokens import draw_token
from tuckbox.game.content.definition import CardRow, PieceSet
from tuckbox.game.content.filled_regions import RegionFiller, art_field_of, fields_read, shows_art
from tuckbox.game.schema.card_schema import CardSchema
from tuckbox.game.schema.regions import Layout
from tuckbox.game.text.labels import readable


def draw_laid_out(
    drawing: Drawing, schema: CardSchema, pieces: PieceSet, layout: Layout, card: CardRow, look: PieceLook
) -> None:
    filler = RegionFiller(schema, pieces, card)
    art = None if any(shows_art(each, art_field_of(pieces)) for each in layout.regions) else card.art
    draw_ground(drawing, pieces, paper_of(layout, filler) or (PAPER if pieces.kind == "sheet" else look.color), art)
    for region in filler.side(layout, "front"):
        draw_region(drawing, pieces, region)
    if pieces.kind == "sheet":
        draw_fields_over_a_design(drawing, pieces, look.color)
    read = {each.field for each in layout.match} | {
        name.casefold() for each in layout.regions for name in fields_read(each)
    }
    if look.accent and pieces.kind != "die" and "state" not in read:
        words, room = readable(pieces.states[look.state].name), drawing.rect.part(0.18, 0, 0.64, 0.88)
        draw_ribbon(drawing, words, look.accent, room)
    elif look.ribbon and not read & {"state", "text"}:
        draw_ribbon(drawing, look.ribbon, tint(look.color, 0.25), drawing.rect.part(0.18, 0, 0.64, 0.88))


def draw_ground(drawing: Drawing, pieces: PieceSet, color: str, art: str | None) -> None:
    """Flat, as on punched card, unless the piece is known by its body."""
    if pieces.kind == "die":
        place = draw_die_body(drawing, len(pieces.states), color)
        if art:
            drawing.show_whole(art, place)
    elif pieces.figure or pieces.form in ("pawn", "ring") or (pieces.form == "image" and art):
        draw_token(drawing, pieces.figure or pieces.form, PieceLook(color, art=art))
    elif pieces.form != "image":
        drawing.paper = color
        if art:
            drawing.items.append(drawing.rect.picture(art))
