"""Writes text in a PDF with the bundled fonts, and with the game's own fonts for characters that those lack."""

import io
import threading
from functools import cached_property
from itertools import groupby

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from tuckbox.faces.text.fonts import FONT_FILES, is_mark
from tuckbox.game.content.definition import LoadedGame

_registering = threading.Lock()
_registered: dict[str, TTFont] = {}


def _font(name: str, source: str | io.BytesIO) -> TTFont:
    with _registering:
        if name not in _registered:
            font = TTFont(name, source)
            pdfmetrics.registerFont(font)
            _registered[name] = font
        return _registered[name]


class Lettering:
    def __init__(self, game: LoadedGame, notes: dict[str, None]) -> None:
        self._game, self._notes = game, notes

    def write(self, canvas: Canvas, text: str, x: float, y: float, size: float, room: float, font: int) -> None:
        """From the left end of its baseline, on a page whose y runs down. It is squeezed to `room`."""
        usual = _font(f"bundled{font}", str(FONT_FILES[font]))
        runs = [(each, "".join(run)) for each, run in groupby(text, lambda c: self._font_for(c, usual)) if each]
        width = sum(each.stringWidth(run, size) for each, run in runs)
        if not width:
            return
        line = canvas.beginText()
        line.setTextTransform(min(room / width, 1), 0, 0, -1, x, y)
        for each, run in runs:
            line.setFont(each.fontName, size)
            line.textOut(run)
        canvas.drawText(line)

    def _font_for(self, character: str, usual: TTFont) -> TTFont | None:
        if ord(character) in usual.face.charToGlyph:
            return usual
        if own := next((each for each in self._own if ord(character) in each.face.charToGlyph), None):
            return own
        if is_mark(character) or character.isspace():
            return None
        advice = "Add a TrueType font that has them under `fonts` in data/cardSchema.json."
        self._notes[f"Some characters are in none of the fonts, and print as boxes. {advice}"] = None
        return usual

    @cached_property
    def _own(self) -> list[TTFont]:
        from fontTools import ttLib  # type: ignore[import-untyped]

        fonts = []
        for font in self._game.definition.fonts:
            try:
                with ttLib.TTFont(self._game.folder / font.path) as file:
                    file.flavor = None
                    file.save(unpacked := io.BytesIO())
                unpacked.seek(0)
                fonts.append(_font(font.digest, unpacked))
            except Exception:  # Both libraries report a font that they cannot use with many unrelated types.
                self._notes[f"The font `{font.path}` cannot be embedded. Use one with TrueType outlines."] = None
        return fonts
