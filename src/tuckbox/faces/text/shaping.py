"""Turns a run of text in one font into placed glyphs, with HarfBuzz, as a browser does. Lengths are in ems."""

import struct
from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Any, NamedTuple

from tuckbox.faces.text.characters import clusters, estimated_width, is_invisible, is_mark

UNITS = 1000
"""To the em, in a glyph's outline."""

Segment = tuple[str, tuple[float, ...]]
"""A command of an SVG path, which is M, L, C or Z, with its numbers. Its y runs up."""

_FINE = 16
# A browser draws spaced letters one by one.
_NO_LIGATURES = {"liga": False, "clig": False, "calt": False}
_MOST_LAYERS = 500


class Glyph(NamedTuple):
    id: int
    x: float
    y: float


class Typeface:
    """What is known of a font that has only its characters' widths."""

    is_shaped = False
    """Whether a run can differ from its characters side by side."""

    def __init__(self, advances: Mapping[str, float]) -> None:
        self._advances, self._characters = advances, frozenset(advances)

    def has(self, text: str) -> bool:
        return self._characters.issuperset(text) or all(map(is_invisible, set(text) - self._characters))

    def width(self, text: str, spacing: float = 0, rtl: bool = False) -> float:
        known = self._advances
        letters = sum(known[each] if each in known else estimated_width(each) for each in text)
        return letters + (spacing and spacing * len(clusters(text)))


class FontFile(Typeface):
    def __init__(self, body: bytes) -> None:
        import uharfbuzz

        self._hb: Any = uharfbuzz
        self._face = face = self._hb.Face(body)
        self._font = font = self._hb.Font(face)
        font.scale = UNITS * _FINE, UNITS * _FINE
        # The default of a variable font may be its thinnest, and a browser asks for the regular weight.
        font.set_variations({"wght": 400})
        self.is_shaped = any(face.reference_table(tag).data for tag in ("GSUB", "GPOS", "kern", "morx"))
        advances = ((chr(code), font.get_glyph_h_advance(font.get_nominal_glyph(code) or 0)) for code in face.unicodes)
        super().__init__({character: advance / UNITS / _FINE for character, advance in advances})

    def width(self, text: str, spacing: float = 0, rtl: bool = False) -> float:
        if self.is_shaped or (not text.isascii() and any(map(is_mark, text)) and self.has(text)):
            return self.shaped(text, spacing, rtl)[1]
        return super().width(text, spacing, rtl)

    def shaped(self, text: str, spacing: float = 0, rtl: bool = False) -> tuple[list[Glyph], float]:
        """From left to right, and the width of them all."""
        glyphs, x, em = [], 0.0, UNITS * _FINE
        parts = [text] if text.isascii() else list(_by_script(text))
        for part in reversed(parts) if rtl else parts:
            buffer = self._hb.Buffer()
            buffer.add_str(part)
            buffer.direction, buffer.language = "rtl" if rtl else "ltr", "en"
            buffer.guess_segment_properties()
            self._hb.shape(self._font, buffer, _NO_LIGATURES if spacing else None)
            infos = buffer.glyph_infos
            for info, following, place in zip(infos, [*infos[1:], None], buffer.glyph_positions or (), strict=False):
                glyphs.append(Glyph(info.codepoint, x + place.x_offset / em, place.y_offset / em))
                x += place.x_advance / em + (0 if following and following.cluster == info.cluster else spacing)
        return glyphs, x

    def layers(self, glyph: int) -> list[tuple[int, str]]:
        """The glyphs that draw it, from the bottom, each with its colour, or "" for that of the text."""
        return self._colored.get(glyph) or [(glyph, "")]

    def outline(self, glyph: int) -> list[Segment]:
        self._font.draw_glyph_with_pen(glyph, pen := _Pen())
        return pen.segments

    @cached_property
    def _colored(self) -> dict[int, list[tuple[int, str]]]:
        """Read here, as uharfbuzz never returns from a palette of as many colours as emoji have."""
        colr, cpal = (self._face.reference_table(tag).data for tag in ("COLR", "CPAL"))
        try:
            _, glyph_count, glyphs_at, layers_at, layer_count = struct.unpack_from(">HHIIH", colr)
            _, color_count, _, _, colors_at, first = struct.unpack_from(">HHHHIH", cpal)
            colors = struct.iter_unpack("BBBB", cpal[colors_at + 4 * first :][: 4 * color_count])
            palette = {at: "#" + bytes((r, g, b, alpha)).hex() for at, (b, g, r, alpha) in enumerate(colors)}
            listed = struct.iter_unpack(">HH", colr[layers_at:][: 4 * layer_count])
            layers = [(glyph, palette.get(color, "")) for glyph, color in listed]
            glyphs = struct.iter_unpack(">HHH", colr[glyphs_at:][: 6 * glyph_count])
            return {glyph: layers[start : start + min(count, _MOST_LAYERS)] for glyph, start, count in glyphs}
        except struct.error:
            return {}


class _Pen:
    """Its methods are named by HarfBuzz."""

    def __init__(self) -> None:
        self.segments: list[Segment] = []
        self._at = 0.0, 0.0

    def _add(self, command: str, *points: tuple[float, float]) -> None:
        self.segments.append((command, tuple(round(each / _FINE, 1) for point in points for each in point)))
        self._at = points[-1] if points else self._at

    def moveTo(self, point: tuple[float, float]) -> None:
        self._add("M", point)

    def lineTo(self, point: tuple[float, float]) -> None:
        self._add("L", point)

    def curveTo(self, *points: tuple[float, float]) -> None:
        self._add("C", *points)

    def qCurveTo(self, control: tuple[float, float], end: tuple[float, float]) -> None:
        handles = (((x + 2 * control[0]) / 3, (y + 2 * control[1]) / 3) for x, y in (self._at, end))
        self._add("C", *handles, end)

    def closePath(self) -> None:
        self._add("Z")


def _by_script(text: str) -> Iterator[str]:
    """HarfBuzz applies the rules of one script at a time. Digits, signs and marks go with what is before them."""
    from fontTools.unicodedata import script  # type: ignore[import-untyped]

    start, current = 0, ""
    for index, found in enumerate(map(script, text)):
        if found not in ("Zyyy", "Zinh", "Zzzz", current):
            if current:
                yield text[start:index]
                start = index
            current = found
    yield text[start:]
