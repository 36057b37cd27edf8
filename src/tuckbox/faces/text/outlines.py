"""Gives the shapes of a run's letters, for surfaces that do not set text themselves."""

from collections.abc import Iterator
from typing import NamedTuple

from tuckbox.faces.model.display import Halo, Run
from tuckbox.faces.text.fonts import BOLD, ITALIC, Choice
from tuckbox.faces.text.shaping import UNITS, FontFile

# In ems, for a family that has no bold or no italic. The browser has the same two.
THICKENING = 0.02
SLANT = 0.2


class Shape(NamedTuple):
    glyph: int
    x: float
    y: float
    color: str
    """Its own, as in an emoji, or else ""."""


class Outlines(NamedTuple):
    """In the units of a glyph's outline."""

    matrix: tuple[float, float, float, float, float, float]
    """From those to the face."""
    shapes: list[Shape]
    stroke: float
    """The width of a line round each shape, with round joins."""


def outlines_of(run: Run, font: FontFile) -> Outlines:
    glyphs, ems = font.shaped(run.text, run.spacing, run.rtl)
    imitated, scale = Choice(run.font, run.own).imitated, run.size / UNITS
    squeeze = min(1, run.width / (ems * run.size)) if ems * run.size > 0 else 1
    is_halo = isinstance(run, Halo)
    spread = THICKENING * UNITS * bool(imitated & BOLD) + (run.spread / scale if isinstance(run, Halo) else 0)
    shapes = [
        Shape(layer, round(glyph.x * UNITS, 1), round(glyph.y * UNITS, 1), "" if is_halo else color)
        for glyph in glyphs
        for layer, color in font.layers(glyph.id)
    ]
    matrix = scale * squeeze, 0, scale * SLANT * bool(imitated & ITALIC), -scale, run.x, run.y
    return Outlines(matrix, shapes, 2 * spread)


def as_svg(run: Run, font: FontFile) -> str:
    outlines, color = outlines_of(run, font), run.color
    solid, opacity = color[:7], int(color[7:] or "ff", 16) / 255
    line = f'stroke="{solid}" stroke-width="{outlines.stroke}" stroke-linejoin="round"' if outlines.stroke else ""
    matrix = " ".join(map(str, outlines.matrix))
    letters = f'<g transform="matrix({matrix})" fill="{solid}" {line}>{"".join(_paths(outlines, font))}</g>'
    if not (isinstance(run, Halo) and run.blur):
        return f'<g opacity="{opacity}">{letters}</g>'
    left, top, width, height = reach_of(run)
    name = f"blur{run.blur}_{left}_{top}_{width}_{height}"
    place = f'filterUnits="userSpaceOnUse" x="{left}" y="{top}" width="{width}" height="{height}"'
    blur = f'<feGaussianBlur stdDeviation="{run.blur / 2}" color-interpolation-filters="sRGB"/>'
    return f'<filter id="{name}" {place}>{blur}</filter><g opacity="{opacity}" filter="url(#{name})">{letters}</g>'


def reach_of(halo: Halo) -> tuple[int, int, int, int]:
    """The left, top, width and height of all that it may touch."""
    margin = round(halo.spread + 1.5 * halo.blur + 0.7 * halo.size)
    return halo.x - margin, halo.y - halo.size - margin, halo.width + 2 * margin, halo.size + 2 * margin


def _paths(outlines: Outlines, font: FontFile) -> Iterator[str]:
    for glyph, x, y, color in outlines.shapes:
        path = "".join(command + " ".join(map(str, numbers)) for command, numbers in font.outline(glyph))
        fill = f' fill="{color}"' if color else ""
        yield f'<path transform="translate({x} {y})" d="{path}"{fill}/>' if path else ""
