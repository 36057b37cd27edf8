"""Draws the pieces that are pressed: counters, timers and buttons."""

from tuckbox.faces.cards.appearance import PieceLook
from tuckbox.faces.cards.drawing import Drawing
from tuckbox.faces.model.colors import INK, PAPER, shade, stamped_on, tint
from tuckbox.faces.model.figures import on_circle
from tuckbox.faces.model.rect import Rect


def draw_counter(drawing: Drawing, label: str, color: str) -> None:
    """Its left third takes one step down and its right third one step up."""
    body = _casing(drawing, label, color)
    window = body.part(0.29, 0, 0.42, 1)
    _window(drawing, window, color, 0.74)
    for left, is_plus in ((0.0, False), (0.73, True)):
        key = body.part(left, 0, 0.27, 1).shrunk_to(1).scaled(0.88)
        length, thickness = key.width * 0.52, key.width * 0.13
        drawing.items += (
            key.moved(0, 0.05).oval(shade(color, 0.6)),
            key.oval(tint(color, 0.22)),
            key.centred(length, thickness).box(shade(color, 0.5), thickness / 2),
        )
        if is_plus:
            drawing.items.append(key.centred(thickness, length).box(shade(color, 0.5), thickness / 2))


def draw_timer(drawing: Drawing, label: str, color: str) -> None:
    body = _casing(drawing, label, color)
    dial = body.part(0, 0.14, 0.29, 0.86).shrunk_to(1)
    elapsed = [(0.0, 0.0), *(on_circle(degrees, 0.76) for degrees in range(0, 121, 15))]
    drawing.items += (
        dial.centred(dial.width * 0.3, dial.height * 0.14).moved(0, -4).box(tint(color, 0.22), dial.width * 0.04),
        dial.oval(tint(color, 0.22)),
        dial.scaled(0.84).oval(PAPER),
        dial.polygon(elapsed, shade(color, 0.85)),
        dial.scaled(0.84).oval(shade(color, 0.5), dial.width * 0.04),
    )
    _window(drawing, body.part(0.34, 0, 0.66, 1), color, 0.66)


def draw_button(drawing: Drawing, look: PieceLook) -> None:
    rect, color, unit = drawing.rect, look.color, drawing.unit
    drawing.paper = shade(color, 0.36)
    side = rect.inset(4 * unit, 4 * unit)
    cap, radius = side.split(side.height - 7 * unit)[0], 9 * unit
    drawing.items += (
        side.box(shade(color, 0.68), radius),
        cap.box(tint(color, 0.68), radius),
        cap.inset(0.8 * unit, 0).split(2 * unit)[1].box(color, radius),
    )
    room = cap.inset(8 * unit, 5 * unit)
    if look.art:
        # A wide button has room for its picture beside its label. On any other, the picture says it all.
        if room.width < 2 * room.height:
            drawing.show_whole(look.art, room)
            return
        drawing.show_whole(look.art, room._replace(width=room.height))
        room = room.part(1.1 * room.height / room.width, 0, 1, 1)
    drawing.caption("the label", look.text, room, 24 * unit, stamped_on(color))


def _casing(drawing: Drawing, label: str, color: str) -> Rect:
    """Gives the room under the label."""
    rect, unit = drawing.rect, drawing.unit
    drawing.paper = shade(color, 0.66)
    top = rect.inset(1.2 * unit, 1.8 * unit)._replace(y=0.8 * unit)
    drawing.items.append(top.box(color, max(drawing.corner - unit, 0)))
    heading, body = rect.inset(5 * unit, 3 * unit).split(rect.height * 0.26)
    drawing.caption("the label", label, heading, heading.height * 0.72, stamped_on(color))
    return body.inset(0, 2.5 * unit).moved(0, -0.03)


def _window(drawing: Drawing, window: Rect, color: str, text_share: float) -> None:
    radius = window.short_side * 0.14
    drawing.items += (window.box(PAPER, radius), window.box(shade(color, 0.6), radius, 1.2 * drawing.unit))
    drawing.slots.append(window.inset(radius / 2, 0).slot(window.height * text_share, INK))
