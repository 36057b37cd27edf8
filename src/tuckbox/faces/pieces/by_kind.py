"""Chooses the drawing for each kind of piece other than a card."""

from typing import assert_never

from tuckbox.faces.cards.appearance import PieceLook, base_look, in_state
from tuckbox.faces.cards.columns import columns_of
from tuckbox.faces.cards.drawing import Drawing
from tuckbox.faces.model.colors import painted, parse_color
from tuckbox.faces.pieces import containers, controls, sheets_and_books
from tuckbox.faces.pieces.dice import draw_die
from tuckbox.faces.pieces.footprints import draw_cells
from tuckbox.faces.pieces.laid_out import draw_laid_out
from tuckbox.faces.pieces.scorepads import draw_scorepad
from tuckbox.faces.pieces.tiles import draw_tile, draw_tile_back
from tuckbox.faces.pieces.tokens import draw_token
from tuckbox.game.content.definition import CardRow, Definition, PieceSet, cell_text
from tuckbox.game.content.matching import as_laid_out, first_match, layouts_for


def draw_piece(drawing: Drawing, definition: Definition, pieces: PieceSet, row: CardRow, state: int) -> None:
    look = _row_look(definition, pieces, row) if row.key else base_look(pieces)
    look, schema = in_state(look, pieces, row, state), definition.card_schema
    layouts = layouts_for(schema, pieces.name, pieces.kind)
    if layouts and (layout := first_match(layouts, pieces.roles, card := as_laid_out(pieces, row, state))):
        draw_laid_out(drawing, schema, pieces, layout, card, look)
    else:
        _draw(drawing, pieces, look, row)


def draw_piece_back(drawing: Drawing, pieces: PieceSet) -> None:
    """A one-sided piece shows this where its face is withheld, so it is the bare body: no state, and no words."""
    # An image has no body of its own. Its art is no secret where all the pieces are alike.
    shows_front = pieces.form == "image" and not pieces.two_sided
    _draw(drawing, pieces, PieceLook(base_look(pieces).color, art=pieces.art if shows_front else pieces.back), None)
    drawing.slots.clear()


def _draw(drawing: Drawing, pieces: PieceSet, look: PieceLook, front: CardRow | None) -> None:
    label = pieces.label if front else ""
    match pieces.kind:
        case "tile" if pieces.footprint:
            draw_cells(drawing, pieces, look, is_back=not front)
        case "tile" if front:
            draw_tile(drawing, pieces, look, is_plain=not front.key)
        case "tile":
            draw_tile_back(drawing, pieces, look.color)
        case "token":
            draw_token(drawing, pieces.figure or pieces.form, look)
        case "die":
            draw_die(drawing, pieces, look)
        case "counter":
            controls.draw_counter(drawing, label, look.color)
        case "timer":
            controls.draw_timer(drawing, label, look.color)
        case "button":
            controls.draw_button(drawing, look._replace(text=label))
        case "sheet" if front:
            sheets_and_books.draw_sheet(drawing, pieces, look.color)
        case "scorepad" if front:
            draw_scorepad(drawing, pieces, look.color)
        case "sheet" | "scorepad":
            sheets_and_books.draw_pad(drawing, "", look.color)
        case "book" if look.state:
            sheets_and_books.draw_spread(drawing, pieces, look.state, look.color)
        case "book":
            sheets_and_books.draw_cover(drawing, look._replace(text=label))
        case "bag":
            containers.draw_bag(drawing, label, look.color)
        case "bowl":
            containers.draw_bowl(drawing, look.color)
        case "sleeve" if front:
            containers.draw_sleeve(drawing, look.color)
        case "sleeve":
            containers.draw_sleeve_back(drawing, look.color, pieces.back)
        case "card" | "annotation":
            pass  # A card has a layout, and the browser draws an annotation.
        case _:
            assert_never(pieces.kind)


def _row_look(definition: Definition, pieces: PieceSet, row: CardRow) -> PieceLook:
    """Its own art says everything. Otherwise the columns play the parts that they would on a plain card."""
    columns, usual = columns_of(definition, pieces), base_look(pieces)
    color = parse_color(cell_text(row, columns.color)[:40])
    if color:
        usual = usual._replace(color=painted(color))
    if row.art:
        return usual._replace(art=row.art, text="")
    shown = (column for column in (*columns.body, *columns.stats) if column.key != columns.color)
    cells = ((column.label, cell_text(row, column.key)) for column in shown)
    detail = "\n".join(f"{label}: {text}" if label else text for label, text in cells if text)
    return usual._replace(text=row.name, value=cell_text(row, columns.badge), detail=detail)
