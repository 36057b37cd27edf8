"""Draws tokens as painted wood, seen from above and lit from the top left."""

from tuckbox.faces.cards.appearance import PieceLook, draw_ribbon
from tuckbox.faces.cards.drawing import Drawing
from tuckbox.faces.model.colors import faded, shade, stamped_on, tint
from tuckbox.faces.model.figures import crescent, mirrored, on_circle, star
from tuckbox.faces.model.rect import Rect
from tuckbox.game.schema.set_parts import Figure, Form

_RING_BAND = 0.19
_FLAT_TOP = 0.8
_HEAD = [(x, y - 0.66) for x, y in (on_circle(angle, 0.34) for angle in range(0, 136, 15))]
_ARM = [(0.55, -0.34), (0.88, -0.19), (1, -0.04), (0.95, 0.1), (0.78, 0.15), (0.47, 0.12)]
_LEG = [(0.62, 0.42), (0.86, 0.8), (0.88, 1), (0.3, 1), (0.13, 0.68), (0, 0.58)]
_MEEPLE = mirrored([*_HEAD, *_ARM, *_LEG])


def draw_token(drawing: Drawing, form: Form | Figure, look: PieceLook) -> None:
    if form == "image" and look.art:
        _image(drawing, look.art, look)
    elif form == "disc":
        _disc(drawing, look)
    elif form == "pawn":
        _pawn(drawing, look)
    elif form == "meeple":
        _meeple(drawing, look)
    elif form == "standee":
        _standee(drawing, look)
    elif form == "ring":
        _ring(drawing, look)
    else:
        _block(drawing, look)
    draw_ribbon(drawing, look.ribbon, look.accent or tint(look.color, 0.25), drawing.rect.part(0.18, 0, 0.64, 0.88))


def _bevel(drawing: Drawing, color: str) -> Rect:
    """Four sloping sides round a flat top, which is returned."""
    rect = drawing.rect
    slope = rect.short_side * (1 - _FLAT_TOP) / 2
    top = rect.inset(slope, slope)
    x, y = top.width / rect.width, top.height / rect.height
    drawing.paper = shade(color, 0.68)
    drawing.items += (
        rect.polygon([(-1, -1), (1, -1), (x, -y), (-x, y), (-1, 1)], tint(color, 0.66)),
        rect.polygon([(-1, -1), (-x, -y), (-x, y), (-1, 1)], tint(color, 0.84)),
        rect.polygon([(1, -1), (1, 1), (x, y), (x, -y)], shade(color, 0.82)),
        top.box(color),
    )
    return top


def _disc(drawing: Drawing, look: PieceLook) -> None:
    rect, color = drawing.rect, look.color
    drawing.paper = shade(color, 0.68)
    drawing.items += (rect.scaled(0.96).moved(-0.01, -0.018).oval(tint(color, 0.72)), rect.scaled(0.89).oval(color))
    if look.art:
        drawing.items += (rect.picture(look.art), rect.oval("#00000040", 4 * drawing.unit))
    elif not (look.text or look.accent):
        drawing.items += (
            rect.scaled(0.62).moved(0.012, 0.02).oval(tint(color, 0.7), 1.6 * drawing.unit),
            rect.scaled(0.62).oval(shade(color, 0.8), 1.6 * drawing.unit),
        )
    if look.accent:
        drawing.items.append(rect.scaled(0.85).oval(look.accent, 4 * drawing.unit))
    _print_on(drawing, rect.scaled(0.68), look)


def _block(drawing: Drawing, look: PieceLook) -> None:
    top = _bevel(drawing, look.color)
    if look.art:
        drawing.items.append(top.picture(look.art))
    elif not look.text:
        for height, start, end in ((-0.55, -1, 0.5), (-0.1, -0.4, 1), (0.3, -1, 0.1), (0.66, -0.2, 1)):
            grain = [(start, height), ((start + end) / 2, height - 0.07), (end, height)]
            drawing.items.append(top.polygon(grain, "#00000014"))
    if look.accent:
        drawing.items.append(top.box(look.accent, stroke=4 * drawing.unit))
    _print_on(drawing, top.scaled(0.92), look)


def _pawn(drawing: Drawing, look: PieceLook) -> None:
    rect, color = drawing.rect, look.color
    head = rect.scaled(0.54).moved(-0.03, -0.05)
    drawing.paper = shade(color, 0.55)
    drawing.items += (
        rect.scaled(0.95).moved(-0.008, -0.014).oval(shade(color, 0.92)),
        rect.scaled(0.78).oval(shade(color, 0.76)),
        head.scaled(1.08).moved(0.12, 0.17).oval("#00000047"),
        head.oval(shade(color, 0.94)),
        head.scaled(0.86).moved(-0.05, -0.06).oval(tint(color, 0.86)),
    )
    if look.accent:
        drawing.items.append(rect.scaled(0.86).oval(look.accent, 4.5 * drawing.unit))
    if look.art:
        drawing.show_whole(look.art, head.scaled(0.85))
    elif not (look.text or look.accent):
        drawing.items.append(head.part(0.22, 0.16, 0.3, 0.25).oval("#ffffffa6"))
    _print_on(drawing, head.scaled(0.85), look)


def _meeple(drawing: Drawing, look: PieceLook) -> None:
    body, color = drawing.rect.scaled(0.9).moved(0, -0.025), look.color
    side, edge = body.moved(0.012, 0.05), 4 * drawing.unit
    drawing.items += (
        side.polygon(_MEEPLE, shade(color, 0.4), edge),
        side.polygon(_MEEPLE, shade(color, 0.55)),
        body.polygon(_MEEPLE, shade(color, 0.5), edge),
        body.polygon(_MEEPLE, color),
    )
    chest = body.part(0.27, 0.32, 0.46, 0.44)
    if look.art:
        drawing.show_whole(look.art, chest)
    _print_on(drawing, chest, look)


def _standee(drawing: Drawing, look: PieceLook) -> None:
    """A card in a coloured stand, seen from the front."""
    rect, color = drawing.rect, look.color
    stand, card = rect.part(0, 0.76, 1, 0.21), rect.part(0.08, 0.01, 0.84, 0.85)
    round_by, picture = card.short_side * 0.12, card.inset(3.5 * drawing.unit, 3.5 * drawing.unit)
    drawing.items += (
        stand.moved(0, 0.14).oval(shade(color, 0.5)),
        stand.oval(shade(color, 0.85)),
        card.box(color, round_by),
        card.box(shade(color, 0.5), round_by, 1.5 * drawing.unit),
        picture.picture(look.art) if look.art else picture.box(tint(color, 0.45), round_by / 2),
        rect.part(0.3, 0.8, 0.4, 0.09).box(shade(color, 0.62), round_by / 2),
    )
    if not (look.art or look.text or look.accent):
        drawing.items.append(picture.scaled(0.75).shrunk_to(1).polygon(_MEEPLE, shade(color, 0.7)))
    _print_on(drawing, picture.part(0, 0.6, 1, 0.35) if look.art else picture.scaled(0.9), look)


def _ring(drawing: Drawing, look: PieceLook) -> None:
    """Strokes only, so that whatever is under its hole shows."""
    band, color = drawing.rect.short_side * _RING_BAND, look.color
    middle = drawing.rect.inset(band / 2, band / 2)
    drawing.items += (
        middle.oval(shade(color, 0.66), band),
        middle.moved(-0.006, -0.01).oval(color, band * 0.68),
        middle.inset(-band * 0.16, -band * 0.16).polygon(crescent(-95, 5, 0.13), "#ffffff99"),
    )
    if look.accent:
        drawing.items.append(middle.oval(stamped_on(color), band * 0.5))
        drawing.items.append(middle.oval(look.accent, band * 0.3))
    if look.text:
        place = drawing.rect.split(drawing.rect.height - band)[1].centred(drawing.rect.width * 0.36, band)
        drawing.caption("the text", look.text, place, band * 0.8, stamped_on(color))
    if look.art:
        drawing.left_out.append("the art")


def _image(drawing: Drawing, art: str, look: PieceLook) -> None:
    drawing.show_whole(art, drawing.rect)
    if look.accent:
        side = drawing.rect.short_side * 0.4
        _emblem(drawing, Rect(drawing.rect.width - side, 0, side, side).scaled(0.9), look.accent, look.state)
    _print_on(drawing, drawing.rect.scaled(0.7), look)


def _print_on(drawing: Drawing, place: Rect, look: PieceLook) -> None:
    if not look.text:
        if look.accent and not look.art:
            _emblem(drawing, place.scaled(0.88).shrunk_to(1), look.accent, look.state)
        return
    ink = stamped_on(look.color)
    if look.art:
        place = place.scaled(0.8)
        drawing.items.append(place.box(faded(look.color, 0.88), place.short_side / 4))
    if look.ribbon:
        place = place.part(0, 0, 1, 0.78)
    if look.value:
        drawing.caption("the value", look.value, place.part(0.7, 0.62, 0.3, 0.38), place.height * 0.3, ink)
        place = place.part(0, 0, 0.76, 0.92)
    drawing.caption("the text", look.text, place, place.height * 0.82, ink)


def _emblem(drawing: Drawing, place: Rect, color: str, state: int) -> None:
    """The number of points tells states apart for those who cannot tell the colours."""
    points = star((5, 4, 6, 3, 8, 7)[(state - 1) % 6])
    drawing.items += (place.polygon(points, shade(color, 0.4), 3 * drawing.unit), place.polygon(points, color))
