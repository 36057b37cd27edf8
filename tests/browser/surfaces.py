"""Draws a game's pieces on the table, as PNGs and in a PDF, and says how far those differ."""

import io
import json

import pypdfium2
from PIL import Image, ImageChops, ImageFilter

from tuckbox.exchange.exporters.exporting import Export, export
from tuckbox.exchange.importers.files.pdf_pages import PdfPage
from tuckbox.game.loading.load import load_game

PER_MM = 5
TOLERANCE = 64
"""Of 255, in any colour at any point, once both pictures are blurred by 0.4 mm. The manual states it."""
_BLUR = 0.4 * PER_MM
_EDGE = 1.2
"""In millimetres. The table draws a faint line round each piece."""


def in_a_row(component, names, size=(60, 90), **keys):
    """A `game.yaml` that lays these rows of one set out face up, with square corners if they are cards."""
    across = size[0] + 6
    places = (
        {
            "place": {
                "component": "pieces",
                "card": name,
                "at": [(at - (len(names) - 1) / 2) * across, 0],
                "faceUp": True,
            }
        }
        for at, name in enumerate(names)
    )
    corners = {"cornerRounding": 0} if component["kind"] == "card" else {}
    components = {"pieces": {"size": size, **corners, **component}}
    game = {"format": 1, "name": "Surfaces", "players": {"min": 1, "max": 1}, "components": components}
    return json.dumps(game | {"setup": list(places)} | keys)


def at_the_table(player, link, size):
    """By key, each of `size` in pixels. They must all fit the window: 1900 by 800 holds five cards."""
    player.join(link, "Reader", 1, whole_table=False)

    def is_whole(drawn):
        return not drawn["art"]["awaited"] and player.page.evaluate("document.fonts.status") == "loaded"

    drawn = player.settle()
    player.page.mouse.move(*(player.spot(0, 0)[axis] for axis in "xy"))
    while drawn["view"]["zoom"] < 3.4:
        player.page.mouse.wheel(0, -100)
        drawn = player.settle(lambda now, before=drawn: now["view"]["zoom"] > before["view"]["zoom"])
    player.page.mouse.move(2, 300)
    player.settle(is_whole)
    # Only the canvas, as panels may lie over it.
    player.page.add_style_tag(content="body * { visibility: hidden } .surface, .surface * { visibility: visible }")
    drawn = player.settle(is_whole)
    screen, zoom = Image.open(io.BytesIO(player.page.screenshot())).convert("RGB"), drawn["view"]["zoom"]
    pictures = {}
    for card in drawn["cards"]:
        (x, y), (width, height) = (card["x"], card["y"]), (each * zoom / PER_MM for each in size)
        box = x - width / 2, y - height / 2, x + width / 2, y + height / 2
        pictures[card["key"]] = screen.resize(size, Image.Resampling.LANCZOS, box)
    return pictures


def as_images(folder, out):
    """In the order of the rows."""
    export(load_game(folder), Export("images", dpi=round(25.4 * PER_MM * 2)), out)
    fronts = sorted(path for path in out.glob("*/*.png") if "back" not in path.stem)
    return [Image.open(path).convert("RGB").reduce(2) for path in fronts]


def in_a_pdf(folder, out):
    """The pictures in the order of the rows, cut out where the file says that they are, and all of its text."""
    export(load_game(folder), Export("pdf", backs="none", crop_marks=False), out)
    pictures, text = [], ""
    with pypdfium2.PdfDocument(out) as document:
        for page in document:
            image = page.render(scale=2 * PER_MM * 25.4 / 72).to_pil().convert("RGB")
            text += page.get_textpage().get_text_bounded()
            for cut in PdfPage(page).own_cuts():
                size = [round(each * PER_MM) for each in cut.size[:: -1 if cut.quarter_turns % 2 else 1]]
                piece = image.resize(size, Image.Resampling.LANCZOS, [2 * PER_MM * each for each in cut.box])
                pictures.append(piece.rotate(90 * cut.quarter_turns, expand=True))
    return pictures, text


def difference(one, other, edge=_EDGE):
    """The largest, to hold against `TOLERANCE`."""
    assert one.size == other.size
    margin = round(edge * PER_MM)
    inside = margin, margin, one.width - margin, one.height - margin
    blurred = (each.crop(inside).filter(ImageFilter.GaussianBlur(_BLUR)) for each in (one, other))
    return max(high for _, high in ImageChops.difference(*blurred).getextrema())


def differences(player, link, folder, keys):
    """By key: the table against the PNG, and the PDF against the PNG. Also the PDF's text."""
    images, (printed, text) = as_images(folder, folder.parent / "images"), in_a_pdf(folder, folder.parent / "a.pdf")
    table = at_the_table(player, link, images[0].size)
    sides = list(zip(keys, images, printed, strict=True))
    # To look at after a failure: the table, the PNG and the PDF, each in a row.
    width, height = images[0].size
    sheet = Image.new("RGB", (width * len(keys), 3 * height))
    for column, (key, *others) in enumerate(sides):
        for row, picture in enumerate((table[key], *others)):
            sheet.paste(picture, (column * width, row * height))
    sheet.save(folder.parent / "surfaces.png")
    return {key: (difference(table[key], image), difference(page, image)) for key, image, page in sides}, text
