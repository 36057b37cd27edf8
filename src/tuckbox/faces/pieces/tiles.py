"""Draws tiles, mats and boards as printed cardboard."""

from tuckbox.faces.cards.appearance import PieceLook, draw_ribbon
from tuckbox.faces.cards.drawing import Drawing
from tuckbox.faces.model.colors import WHITE, faded, ink_on, shade, stamped_on, tint
from tuckbox.faces.model.display import Box, Oval, Polygon
from tuckbox.faces.model.figures import hexagon
from tuckbox.faces.model.rect import Rect
from tuckbox.faces.text.fonts import BOLD, SANS, SERIF
from tuckbox.game.content.definition import PieceSet

# In hundredths of a millimetre. Trim stops growing at some size, as it does on a real board.
_LARGEST_UNIT = 100
_SMALLEST_MAT = 9_000
_ROOM_FOR_TEXT = {"disc": 0.66, "hexagon": 0.64}


def draw_tile(drawing: Drawing, tiles: PieceSet, look: PieceLook, *, is_plain: bool) -> None:
    """`is_plain` says that it has no row of its own, and so shows its component's label."""
    _board(drawing, tiles, look.color, look.art)
    unit, room = _unit(drawing), _room(drawing, tiles)
    if look.accent:
        drawing.items.append(_outline(drawing, tiles, 2.6 * unit, look.accent, 2.6 * unit))
    if not look.art and is_plain:
        _label(drawing, tiles, look.color, has_spaces=bool(tiles.spaces.front))
    elif look.text:
        if look.art:
            drawing.items.append(room.box(faded(look.color, 0.85), 2 * unit))
        _row(drawing, room.part(0, 0, 1, 0.78) if look.ribbon else room, look)
    draw_ribbon(drawing, look.ribbon, look.accent or tint(look.color, 0.25), room)


def draw_tile_back(drawing: Drawing, tiles: PieceSet, color: str) -> None:
    color = shade(color, 0.66)
    _board(drawing, tiles, color, tiles.back)
    if not tiles.back:
        drawing.items.append(_outline(drawing, tiles, 4.6 * _unit(drawing), _line(color), 0.3 * _unit(drawing)))
        _label(drawing, tiles, color, has_spaces=bool(tiles.spaces.back))


def _board(drawing: Drawing, tiles: PieceSet, color: str, art: str | None) -> None:
    unit = _unit(drawing)
    drawing.paper = color
    if art:
        drawing.items.append(drawing.rect.picture(art))
    else:
        drawing.items.append(_outline(drawing, tiles, 3.2 * unit, _line(color), 0.6 * unit))
    drawing.items.append(_outline(drawing, tiles, 0, "#00000038", 1.8 * unit))


def _label(drawing: Drawing, tiles: PieceSet, color: str, *, has_spaces: bool) -> None:
    """A mat's goes at its top edge, out of the way of what is put on it."""
    room, unit = _room(drawing, tiles), _unit(drawing)
    if has_spaces or drawing.rect.short_side >= _SMALLEST_MAT:
        room = room.split(10 * unit)[0]
    drawing.caption("the label", tiles.label, room, min(11 * unit, room.height * 0.75), _ink(color), SERIF | BOLD)


def _row(drawing: Drawing, room: Rect, look: PieceLook) -> None:
    ink = stamped_on(look.color)
    if look.value:
        room, foot = room.split(room.height * 0.76)
        place = foot if drawing.rect.width * 0.7 > room.width else foot.part(0.65, 0, 0.35, 1)
        drawing.caption("the value", look.value, place, foot.height * 0.83, ink)
    if look.detail:
        room, below = room.split(room.height * 0.38)
        drawing.caption("the text", look.detail, below, 6 * drawing.unit, ink, SANS)
    drawing.caption("the name", look.text, room, (34 if len(look.text) <= 2 else 11) * drawing.unit, ink)


def _outline(drawing: Drawing, tiles: PieceSet, inset: float, color: str, stroke: float) -> Box | Oval | Polygon:
    rect = drawing.rect
    if tiles.form == "hexagon":
        return rect.scaled(1 - 2 * inset / rect.short_side).polygon(hexagon(rect), color, stroke)
    if tiles.form == "disc":
        return rect.inset(inset, inset).oval(color, stroke)
    return rect.inset(inset, inset).box(color, max(drawing.corner - inset, 0), stroke)


def _room(drawing: Drawing, tiles: PieceSet) -> Rect:
    if tiles.form in _ROOM_FOR_TEXT:
        return drawing.rect.scaled(_ROOM_FOR_TEXT[tiles.form])
    return drawing.rect.inset(7 * _unit(drawing), 5.5 * _unit(drawing))


def _unit(drawing: Drawing) -> float:
    return min(drawing.unit, _LARGEST_UNIT)


def _ink(color: str) -> str:
    return tint(color, 0.2) if ink_on(color) == WHITE else shade(color, 0.4)


def _line(color: str) -> str:
    return faded(_ink(color), 0.45)
