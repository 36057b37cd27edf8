"""Draws score pads. Their columns depend on the seats, so a browser adds those, and so does a print."""

from msgspec.structs import replace

from tuckbox.faces.cards.drawing import Drawing
from tuckbox.faces.model.colors import as_ink, faded, tint
from tuckbox.faces.model.display import Face
from tuckbox.faces.model.rect import Rect
from tuckbox.faces.pieces.sheets_and_books import PEN, draw_pad
from tuckbox.faces.text.fitting import Style
from tuckbox.faces.text.fonts import BOLD
from tuckbox.faces.text.markup import Span
from tuckbox.game.content.definition import PieceSet
from tuckbox.game.text.labels import readable

_LABELS = 0.3
_COLUMN_RULE = "#00000040"


def draw_scorepad(drawing: Drawing, pad: PieceSet, color: str) -> None:
    """Its slots run across all the seats: the heading, then each row, then the totals."""
    body, unit, ink = draw_pad(drawing, pad.label, color), drawing.unit, as_ink(color)
    labels = ["", *(readable(row) or row for row in pad.rows), "Total"]
    for index, label in enumerate(labels):
        line, is_total = body.part(0, index / len(labels), 1, 1 / len(labels)), index == len(labels) - 1
        if index % 2 or is_total:
            drawing.items.append(line.box(tint(color, 0.18 if is_total else 0.06)))
        if index:
            drawing.items.append(line._replace(height=(0.4 if is_total else 0.16) * unit).box(faded(ink, 0.5)))
        style = Style(min(3.4 * unit, line.height * 0.6), unit, ink, BOLD, vertical_align="middle", leading=1.05)
        drawing.write(f'the row "{label[:20]}"', [Span(label)], line.part(0, 0, _LABELS, 1).inset(unit, 0), style)
        drawing.slots.append(line.part(_LABELS, 0, 1, 1).slot(min(4.4 * unit, line.height * 0.7), PEN, "number"))


def with_columns(face: Face, seats: int) -> Face:
    first, last = face.slots[0], face.slots[-1]
    height = last.y + last.height - first.y
    rules = (Rect(first.x + first.width * seat / seats, first.y, 25, height).box(_COLUMN_RULE) for seat in range(seats))
    return replace(face, items=(*face.items, *rules))
