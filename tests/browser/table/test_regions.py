"""A layout's pictures, boxes and shapes look the same at the table, in a PNG and in the PDF."""

import io
import json

from PIL import Image, ImageDraw

from tests.browser import surfaces
from tests.game.folders import write

ROWS = "name,Type,Cost,Colour,Focus\nPictures,a,3,#cc3322,90% 10%\nBoxes,b,4,teal,\nShapes,c,0,gold,\n"
SHAPES = ["ellipse", "hexagon", "diamond", "triangle", "star", "shield", "banner", "rectangle"]


def png(image):
    image.save(content := io.BytesIO(), "PNG")
    return content.getvalue()


def quarters():
    image = Image.new("RGB", (800, 400), "white")
    for at, colour in enumerate(("red", "green", "blue")):
        image.paste(colour, (400 * (at % 2), 200 * (at // 2), 400 * (at % 2 + 1), 200 * (at // 2 + 1)))
    return png(image)


def ring(colour):
    image = Image.new("RGBA", (300, 300))
    ImageDraw.Draw(image).ellipse((0, 0, 299, 299), outline=colour, width=60)
    return png(image)


def picture(rect, path="art/quarters.png", **keys):
    return {"rect": rect, "bind": {"image": path}, **keys}


LAYOUTS = [
    {"types": ["a"], "background": "#dde", "regions": [
        picture([-0.1, -0.1, 0.6, 0.4], focus="{{Focus}}", zoom=1.5),
        picture([0.55, 0.02, 0.4, 0.3], fit="contain", background="black"),
        picture([0.05, 0.35, 0.3, 0.3], fit="stretch", tint="{{Colour}}"),
        picture([0.5, 0.38, 0.4, 0.2], rotation=20, opacity=0.6, radius=3),
        picture([0.05, 0.7, 0.9, 0.12], "art/{{type}}.png", repeat="Cost", tint="{{Colour}}", align="right"),
        picture([0.05, 0.84, 0.9, 0.12], "art/white.png", repeat="Cost", tint="navy"),
    ]},
    {"types": ["b"], "regions": [
        picture([0, 0, 1, 1]),
        {"rect": [0, 0.6, 1, 0.4], "gradient": {"colors": ["transparent", "{{Colour}}", "black"]}},
        {"rect": [0.1, 0.05, 0.8, 0.2], "gradient": {"colors": ["yellow", "purple"], "angle": 45}, "radius": 4},
        {"rect": [0.1, 0.3, 0.5, 0.2], "gradient": {"colors": ["white", "#0000"], "radial": True}},
        {"rect": [0.5, 0.4, 0.4, 0.3], "background": "#ffffff80", "border": {"width": 1}, "rotation": -30},
    ]},
    {"types": ["c"], "regions": [
        picture([0.05 + at % 2 * 0.48, 0.03 + at // 2 * 0.24, 0.42, 0.21], shape=shape, border={"width": 0.8})
        for at, shape in enumerate(SHAPES)
    ]},
]  # fmt: skip


def test_the_table_the_png_and_the_pdf_agree(serve, new_player, tmp_path):
    names = ["Pictures", "Boxes", "Shapes"]
    files = {
        "game.yaml": surfaces.in_a_row({"kind": "card", "sheet": "data/cards.csv"}, names),
        "data/cards.csv": ROWS,
        "data/cardSchema.json": json.dumps({"format": 1, "layouts": LAYOUTS}),
        "art/quarters.png": quarters(),
        "art/a.png": ring("black"),
        "art/white.png": ring("white"),
    }
    folder, player = write(tmp_path / "game", files), new_player(viewport={"width": 1400, "height": 800})
    found, _ = surfaces.differences(player, serve("play", folder).host, folder, names)
    assert max(map(max, found.values())) <= surfaces.TOLERANCE, found
    # The measure can fail: a card that is half a millimetre off is outside it.
    card = surfaces.as_images(folder, tmp_path / "again")[0]
    assert surfaces.difference(card, card.rotate(0, translate=(3, 0))) > surfaces.TOLERANCE
