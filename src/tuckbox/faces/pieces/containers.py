"""Draws bags, bowls and sleeves."""

from tuckbox.faces.cards.drawing import Drawing
from tuckbox.faces.model.colors import INK, faded, shade, stamped_on, tint
from tuckbox.faces.model.figures import crescent, mirrored, on_circle

_CORD = "#ecd9a8"
_SEAM = 2.2


def draw_bag(drawing: Drawing, label: str, color: str) -> None:
    rect, unit = drawing.rect, drawing.unit
    belly = (on_circle(degrees) for degrees in range(60, 181, 12))
    sack = mirrored([(0.24, -0.58), (0.5, -0.42), (0.7, -0.22), *((x * 0.97, 0.34 + y * 0.64) for x, y in belly)])
    frill = mirrored([(0, -0.9), (0.17, -0.98), (0.3, -0.88), (0.5, -0.92), (0.43, -0.75), (0.24, -0.56)])
    drawing.items += (
        rect.polygon(frill, tint(color, 0.88)),
        rect.part(0.34, 0.06, 0.32, 0.06).oval(shade(color, 0.45)),
        rect.polygon(sack, shade(color, 0.78)),
        rect.scaled(0.92).moved(-0.022, -0.016).polygon(sack, color),
        *(
            rect.polygon([(x, -0.54), (x * 3.2, -0.14), (x * 1.5 - 0.03, -0.42)], shade(color, 0.72))
            for x in (-0.17, -0.05, 0.08, 0.17)
        ),
        rect.polygon([(0.1, -0.56), (0.5, -0.56), (0.76, -0.42), (0.5, -0.56)], _CORD, 1.5 * unit),
        rect.polygon([(0.1, -0.56), (0.34, -0.42), (0.44, -0.22), (0.34, -0.42)], _CORD, 1.5 * unit),
        rect.part(0.35, 0.19, 0.3, 0.05).box(_CORD, 1.8 * unit),
        *(rect.moved(x / 2, y / 2).centred(4 * unit, 4 * unit).oval(_CORD) for x, y in ((0.76, -0.42), (0.44, -0.22))),
    )
    patch = rect.part(0.31, 0.69, 0.38, 0.2)
    drawing.items.append(patch.box(tint(color, 0.14), patch.short_side / 2))
    drawing.slots.append(patch.inset(2 * unit, 0).slot(patch.height * 0.7, INK))
    drawing.caption("the label", label, rect.part(0.14, 0.47, 0.72, 0.2), 9 * unit, stamped_on(color))


def draw_bowl(drawing: Drawing, color: str) -> None:
    """Its hollow is dark on the side of the light, where a dome would be bright."""
    rect = drawing.rect
    drawing.paper = shade(color, 0.7)
    drawing.items += (
        rect.scaled(0.97).moved(-0.005, -0.009).oval(tint(color, 0.76)),
        rect.scaled(0.83).oval(shade(color, 0.58)),
        rect.scaled(0.77).moved(0.02, 0.028).oval(shade(color, 0.72)),
        rect.scaled(0.68).moved(0.03, 0.042).oval(shade(color, 0.84)),
        rect.scaled(0.54).moved(0.02, 0.03).oval(shade(color, 0.92)),
        rect.scaled(0.93).polygon(crescent(-85, -5, 0.06), "#ffffff80"),
    )
    place = rect.scaled(0.5)
    drawing.slots.append(place.slot(place.height * 0.3, stamped_on(color)))


def draw_sleeve(drawing: Drawing, color: str) -> None:
    """Clear plastic, for the cards in it are drawn underneath."""
    rect, seam = drawing.rect, _SEAM * drawing.unit
    drawing.items += (
        rect.box("#ffffff1a"),
        rect.polygon([(0.1, -1), (0.62, -1), (-1, 0.15), (-1, -0.22)], "#ffffff24"),
        rect.polygon([(0.74, -1), (0.86, -1), (-1, 0.33), (-1, 0.24)], "#ffffff1f"),
        rect.inset(seam / 2, seam / 2).box(faded(color, 0.8), max(drawing.corner - seam / 2, 0), seam),
        rect.inset(seam, seam).box("#ffffff80", max(drawing.corner - seam, 0), 0.3 * drawing.unit),
    )


def draw_sleeve_back(drawing: Drawing, color: str, art: str | None) -> None:
    rect, seam = drawing.rect, _SEAM * drawing.unit
    drawing.paper = color
    if art:
        drawing.items.append(rect.picture(art))
    drawing.items += (
        rect.polygon([(0.1, -1), (0.62, -1), (-1, 0.15), (-1, -0.22)], "#ffffff14"),
        rect.inset(seam, seam).box("#ffffff59", max(drawing.corner - seam, 0), 0.4 * drawing.unit),
    )
