"""Draws dice from above. Each usual die has its own outline, and one with any other number of sides is a ball."""

from collections.abc import Sequence

from tuckbox.faces.cards.appearance import PieceLook
from tuckbox.faces.cards.drawing import Drawing
from tuckbox.faces.model.colors import WHITE, ink_on, shade, stamped_on, tint
from tuckbox.faces.model.figures import crescent, hexagon, regular
from tuckbox.faces.model.rect import Rect
from tuckbox.game.content.definition import PieceSet
from tuckbox.geometry.pose import Point

_CORNERS = [(-1, -1), (1, 1), (1, -1), (-1, 1)]
_PIPS = {
    "1": [(0, 0)],
    "2": _CORNERS[2:],
    "3": [*_CORNERS[2:], (0, 0)],
    "4": _CORNERS,
    "5": [*_CORNERS, (0, 0)],
    "6": [*_CORNERS, (-1, 0), (1, 0)],
}

Facet = Sequence[Point]


def draw_die(drawing: Drawing, die: PieceSet, look: PieceLook) -> None:
    place = draw_die_body(drawing, len(die.states), look.color)
    ink, text = stamped_on(look.color), look.text
    texts = {face.text for face in die.states}
    if look.art:
        picture, place = place.split(place.height * (0.66 if text else 1))
        drawing.show_whole(look.art, picture)
    elif len(die.states) == 6 and text and texts <= {"", *_PIPS}:
        _pips(drawing, text, ink)
        return
    if text in ("6", "9") and {"6", "9"} <= texts:
        text += "."
    if text:
        drawing.caption(f'the face "{text[:20]}"', text, place, place.height * 0.83, ink)


def _pips(drawing: Drawing, number: str, ink: str) -> None:
    square = drawing.rect.shrunk_to(1)
    for x, y in _PIPS[number]:
        drawing.items.append(square.moved(x * 0.235, y * 0.235).scaled(0.26 if number == "1" else 0.18).oval(ink))


def draw_die_body(drawing: Drawing, sides: int, color: str) -> Rect:
    """Gives the room on the upper face."""
    rect = drawing.rect
    match sides:
        case 4:
            outer: Facet = [(0, -0.97), (0.97, 0.97), (-0.97, 0.97)]
            top = [(x * 0.8, 0.32 + (y - 0.32) * 0.8) for x, y in outer]
            _solid(drawing, color, top, [[outer[at - 1], outer[at], top[at], top[at - 1]] for at in range(3)])
            return rect.part(0.29, 0.4, 0.42, 0.5)
        case 6:
            drawing.paper = shade(color, 0.76)
            drawing.items += (
                rect.scaled(0.95).moved(-0.014, -0.02).box(tint(color, 0.6), rect.short_side * 0.13),
                rect.scaled(0.88).box(color, rect.short_side * 0.15),
            )
            return rect.scaled(0.76)
        case 8:
            outer = hexagon(rect)
            _solid(drawing, color, outer[::2], [[outer[at - 2], outer[at - 1], outer[at]] for at in (0, 2, 4)])
            return rect.scaled(0.5)
        case 10:
            tip, foot, chin = (0, -0.98), (0, 0.98), (0, 0.66)
            sides_of = [[tip, (0.98 * way, -0.16), (0.98 * way, 0.3), (0.64 * way, 0.28)] for way in (-1, 1)]
            below = [[(0.64 * way, 0.28), (0.98 * way, 0.3), foot, chin] for way in (-1, 1)]
            _solid(drawing, color, [tip, (0.64, 0.28), chin, (-0.64, 0.28)], [*sides_of, *below])
            return rect.part(0.28, 0.3, 0.44, 0.44)
        case 12:
            outer, top = regular(10), regular(5, 0.66)
            round_top = [[top[at - 1], *(outer[2 * at - back] for back in (2, 1, 0)), top[at]] for at in range(5)]
            _solid(drawing, color, top, round_top)
            return rect.scaled(0.48)
        case 20:
            outer = hexagon(rect)
            top = [(x * 0.72, y * 0.72) for x, y in outer[::2]]
            beside = [[top[at - 1], outer[2 * at - 1], top[at]] for at in range(3)]
            rim = [[top[at], outer[2 * at], outer[2 * at + way]] for at in range(3) for way in (-1, 1)]
            _solid(drawing, color, top, [*beside, *rim])
            return rect.centred(rect.width * 0.4, rect.height * 0.38)
    drawing.paper = shade(color, 0.72)
    drawing.items += (
        rect.scaled(0.94).moved(-0.015, -0.025).oval(shade(color, 0.88)),
        rect.scaled(0.9).polygon(crescent(-90, 0, 0.12), "#ffffff99"),
        rect.scaled(0.72).polygon(regular(8), color),
    )
    return rect.scaled(0.54)


def _solid(drawing: Drawing, color: str, top: Facet, facets: Sequence[Facet]) -> None:
    edge = tint(color, 0.55) if ink_on(color) == WHITE else shade(color, 0.6)
    for facet in facets:
        away_from_the_light = sum(0.5 * x + y for x, y in facet) / len(facet)
        drawing.items.append(drawing.rect.polygon(facet, shade(color, 0.82 - 0.12 * away_from_the_light)))
    drawing.items.append(drawing.rect.polygon(top, color))
    drawing.items += (drawing.rect.polygon(facet, edge, 0.9 * drawing.unit) for facet in facets)
