"""Lays unseen text over letters that are drawn as outlines, so that a PDF can be searched and copied from."""

from typing import Any

from reportlab.pdfbase import pdfdoc
from reportlab.pdfgen.canvas import Canvas

from tuckbox.faces.model.display import Text

_AS_SEEN_FROM_THE_RIGHT = str.maketrans("()[]{}«»", ")(][}{»«", "\u200d")
_CODES = 255
_AT_A_TIME = 100


class _BlankFont(pdfdoc.PDFObject):  # type: ignore[misc]
    """A Type 3 font whose glyphs are all empty and half an em wide. It is written out when the file is saved."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.codes: dict[str, int] = {}

    def format(self, document: Any) -> Any:
        count, name, array = len(self.codes), pdfdoc.PDFName, pdfdoc.PDFArray
        glyphs = [f"u{ord(character):04X}" for character in self.codes]
        blank = document.Reference(pdfdoc.PDFStream(content="500 0 0 -250 500 950 d1"))
        entries = {
            "Type": name("Font"),
            "Subtype": name("Type3"),
            "FontBBox": array([0, -250, 500, 950]),
            "FontMatrix": array([0.001, 0, 0, 0.001, 0, 0]),
            "CharProcs": pdfdoc.PDFDictionary(dict.fromkeys(glyphs, blank)),
            "Encoding": pdfdoc.PDFDictionary({"Differences": array([1, *map(name, glyphs)])}),
            "FirstChar": 1,
            "LastChar": count,
            "Widths": array([500] * count),
            "ToUnicode": document.Reference(pdfdoc.PDFStream(content=self._meanings())),
        }
        return pdfdoc.PDFDictionary(entries).format(document)

    def _meanings(self) -> str:
        pairs = [f"<{code:02x}> <{character.encode('utf-16-be').hex()}>" for character, code in self.codes.items()]
        batches = (pairs[start : start + _AT_A_TIME] for start in range(0, len(pairs), _AT_A_TIME))
        return "\n".join(
            [
                "/CIDInit /ProcSet findresource begin 12 dict begin begincmap",
                "/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def",
                "/CMapName /Adobe-Identity-UCS def /CMapType 2 def",
                "1 begincodespacerange <00> <ff> endcodespacerange",
                *(f"{len(batch)} beginbfchar {' '.join(batch)} endbfchar" for batch in batches),
                "endcmap CMapName currentdict /CMap defineresource pop end end",
            ]
        )


class SearchableText:
    def __init__(self, canvas: Canvas) -> None:
        self._canvas = canvas
        self._fonts: list[_BlankFont] = []

    def write(self, run: Text) -> None:
        # Viewers expect letters in the order in which they are seen, and turn them round for reading.
        text = run.text.translate(_AS_SEEN_FROM_THE_RIGHT)[::-1] if run.rtl else run.text
        for start in range(0, len(text), _CODES):
            font, step = self._font_with(part := text[start : start + _CODES]), run.width / len(text)
            codes = bytes(font.codes[character] for character in part).hex()
            place = f"{2 * step / run.size:.4f} 0 0 -1 {run.x + start * step:.1f} {run.y} Tm"
            self._canvas.addLiteral(f"q BT 3 Tr /{font.name} {run.size} Tf {place} <{codes}> Tj ET Q")

    def _font_with(self, text: str) -> _BlankFont:
        font = next((each for each in self._fonts[-4:] if len(each.codes.keys() | set(text)) <= _CODES), None)
        if font is None:
            self._fonts.append(font := _BlankFont(f"Unseen{len(self._fonts)}"))
            # ReportLab has no public way to add a font of another type.
            document = self._canvas._doc
            document.idToObject[pdfdoc.BasicFonts].dict[font.name] = document.Reference(font, font.name)
        for character in text:
            font.codes.setdefault(character, len(font.codes) + 1)
        return font
