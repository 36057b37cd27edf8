"""Fonts that are made here: solid blocks for a few letters, and wedges for Chinese and Japanese."""

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.pens.ttGlyphPen import TTGlyphPen


def write_font(path, letters="กขA"):
    pen = TTGlyphPen(None)
    pen.moveTo((0, -200))
    for corner in [(0, 900), (1500, 900), (1500, -200)]:
        pen.lineTo(corner)
    pen.closePath()
    builder = FontBuilder(1000, isTTF=True)
    builder.setupGlyphOrder([".notdef", "block"])
    builder.setupCharacterMap(dict.fromkeys(map(ord, letters), "block"))
    builder.setupGlyf({".notdef": TTGlyphPen(None).glyph(), "block": pen.glyph()})
    builder.setupHorizontalMetrics({".notdef": (500, 0), "block": (1500, 0)})
    builder.setupHorizontalHeader(ascent=900, descent=-200)
    builder.setupNameTable({"familyName": "Blocks", "styleName": "Regular"})
    builder.setupOS2()
    builder.setupPost()
    path.parent.mkdir(parents=True, exist_ok=True)
    builder.save(path)


def write_cjk_font(path, flavor=None):
    """With CFF outlines, and so many characters that a game keeps only those it uses. Each is 0.9 em wide."""
    glyphs = {".notdef": T2CharStringPen(900, None).getCharString()}
    for number in range(5):
        pen = T2CharStringPen(900, None)
        pen.moveTo((50, -100))
        pen.curveTo((300, 300), (600, 300), (850, -100))
        pen.lineTo((50 + 200 * number, 800))
        pen.closePath()
        glyphs[f"wedge{number}"] = pen.getCharString()
    builder = FontBuilder(1000, isTTF=False)
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap({code: f"wedge{code % 5}" for code in (*range(0x3001, 0x3100), *range(0x4E00, 0x7000))})
    builder.setupCFF("Wedges", {}, glyphs, {})
    builder.setupHorizontalMetrics(dict.fromkeys(glyphs, (900, 50)))
    builder.setupHorizontalHeader(ascent=900, descent=-200)
    builder.setupNameTable({"familyName": "Wedges", "styleName": "Regular"})
    builder.setupOS2()
    builder.setupPost()
    builder.font.flavor = flavor
    path.parent.mkdir(parents=True, exist_ok=True)
    builder.save(path)
