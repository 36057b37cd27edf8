"""Writes runs of text in a PDF.

Plain sans and serif are embedded as fonts. The rest is drawn as the outlines that HarfBuzz gives, which serves every
script and kind of font, under unseen text that can be searched.
"""

import io
import threading
from collections.abc import Callable
from contextlib import suppress
from functools import cache

import resvg_py
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from tuckbox.exchange.exporters.pdf_search import SearchableText
from tuckbox.faces.model.display import Halo, Run, Text
from tuckbox.faces.text.characters import is_mark
from tuckbox.faces.text.fitting import LINE, Style, one_line
from tuckbox.faces.text.fonts import ASCENT, FONT_FILES, SANS, Fonts, bundled
from tuckbox.faces.text.outlines import as_svg, outlines_of, reach_of
from tuckbox.faces.text.shaping import FontFile
from tuckbox.game.content.definition import LoadedGame
from tuckbox.game.content.own_fonts import UnusableFont, tables_in, unpacked

_OPERATORS = {"M": "m", "L": "l", "C": "c", "Z": "h"}
_FAR = 30_000
_SHARP_DPI = 600
_MOST_PIXELS_ACROSS = 4_000

_registering = threading.Lock()


@cache
def _embedded(font: int) -> TTFont:
    with _registering:
        pdfmetrics.registerFont(TTFont(f"bundled{font}", str(FONT_FILES[font])))
        return pdfmetrics.getFont(f"bundled{font}")


class Lettering:
    def __init__(
        self, canvas: Canvas, game: LoadedGame, notes: dict[str, None], ink: Callable[[str, float], None]
    ) -> None:
        """`ink` sets the colour of what is filled, or with a width that of lines."""
        self._canvas, self._game, self._notes, self._ink = canvas, game, notes, ink
        self._searchable = SearchableText(canvas)
        self._own: dict[str, FontFile] = {}
        self._forms: dict[tuple[FontFile, int, str], str] = {}

    def write(self, run: Text | Halo) -> None:
        """On a page whose y runs down."""
        font = self._own_font(run.own) if run.own else bundled(run.font)
        if not font.has(run.text):
            advice = "Add a font that has them under `fonts` in data/cardSchema.json."
            self._notes[f"Some characters are in none of the fonts, and print as boxes. {advice}"] = None
        if isinstance(run, Halo):
            # Shapes that are see-through would be darker where they overlap.
            (self._as_picture if run.blur or run.color[7:] else self._as_outlines)(run, font)
        elif run.own or run.font >= len(FONT_FILES) or run.spacing or run.rtl or any(map(is_mark, run.text)):
            self._as_outlines(run, font)
            self._searchable.write(run)
        else:
            self._as_text(run)

    def caption(self, text: str, size: float, color: str) -> None:
        """With its baseline's left end at the origin."""
        style, fonts = Style(size, size, color, align="left"), Fonts(self._game.definition.fonts)
        for item in one_line(text, 0, _FAR, lambda _: size * (LINE / 2 - ASCENT), style, fonts):
            self.write(item)

    def _as_text(self, run: Text) -> None:
        font = _embedded(run.font)
        if width := font.stringWidth(run.text, run.size):
            self._ink(run.color, 0)
            line = self._canvas.beginText()
            line.setTextTransform(min(run.width / width, 1), 0, 0, -1, run.x, run.y)
            line.setFont(font.fontName, run.size)
            line.textOut(run.text)
            self._canvas.drawText(line)

    def _as_outlines(self, run: Run, font: FontFile) -> None:
        canvas, outlines, inked = self._canvas, outlines_of(run, font), ""
        canvas.saveState()
        canvas.transform(*outlines.matrix)
        if outlines.stroke:
            self._ink(run.color, outlines.stroke)
            canvas.setLineJoin(1)
        for glyph, x, y, color in outlines.shapes:
            if (color := color or run.color) != inked:
                self._ink(inked := color, 0)
            for operator in "fS" if outlines.stroke else "f":
                if form := self._form(font, glyph, operator):
                    canvas.addLiteral(f"q 1 0 0 1 {x} {y} cm")
                    canvas.doForm(form)
                    canvas.addLiteral("Q")
        canvas.restoreState()

    def _form(self, font: FontFile, glyph: int, operator: str) -> str:
        """Each glyph is in the file once. A space has none."""
        if (key := (font, glyph, operator)) not in self._forms:
            path = [" ".join([*map(str, numbers), _OPERATORS[command]]) for command, numbers in font.outline(glyph)]
            name = self._forms[key] = f"g{len(self._forms)}" if path else ""
            if path:
                self._canvas.beginForm(name, -_FAR, -_FAR, _FAR, _FAR)
                self._canvas.addLiteral(" ".join([*path, operator]))
                self._canvas.endForm()
        return self._forms[key]

    def _as_picture(self, halo: Halo, font: FontFile) -> None:
        left, top, width, height = reach_of(halo)
        density = min(_SHARP_DPI / 2540, 8 / max(halo.blur, 1), _MOST_PIXELS_ACROSS / max(width, height))
        size = f'width="{max(round(width * density), 1)}" height="{max(round(height * density), 1)}"'
        view = f'viewBox="{left} {top} {width} {height}" preserveAspectRatio="none"'
        svg = f'<svg xmlns="http://www.w3.org/2000/svg" {size} {view}>{as_svg(halo, font)}</svg>'
        picture = _in_one_colour(bytes(resvg_py.svg_to_bytes(svg_string=svg, skip_system_fonts=True)), halo.color[:7])
        self._canvas.saveState()
        self._ink("#000000", 0)
        self._canvas.transform(width, 0, 0, -height, left, top + height)
        self._canvas.drawImage(picture, 0, 0, 1, 1, mask="auto")
        self._canvas.restoreState()

    def _own_font(self, path: str) -> FontFile:
        if path not in self._own:
            with suppress(OSError, UnusableFont):
                tables_in(body := (self._game.folder / path).read_bytes())
                return self._own.setdefault(path, FontFile(unpacked(body)))
            self._notes[f"The font `{path}` cannot be read, so its text is in sans."] = None
            self._own[path] = bundled(SANS)
        return self._own[path]


def _in_one_colour(png: bytes, color: str) -> ImageReader:
    """Where it is clear too, or a viewer that smooths the picture would give its edge a dark fringe."""
    from PIL import Image

    drawn = Image.open(io.BytesIO(png))
    picture = Image.new("RGBA", drawn.size, color)
    picture.putalpha(drawn.getchannel("A"))
    return ImageReader(picture)
