import io
import struct
import zlib

import pypdfium2
import pytest
from PIL import Image, ImageDraw
from reportlab.lib.units import mm
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

import tuckbox
from tests.faces.pictures.test_art import centre, svg
from tuckbox.exchange.exporters.exporting import Export, export
from tuckbox.game.loading.load import load_game

BACK = (20, 20, 140)


def colour(number):
    return 200, 20 + 18 * number, 220 - 18 * number


def face(fill, size=(100, 140)):
    """With a black corner at the top left."""
    image = Image.new("RGB", size, fill)
    ImageDraw.Draw(image).rectangle((size[0] * 0.1, size[1] * 0.1, size[0] * 0.3, size[1] * 0.3), "black")
    return image


def png(image):
    image.save(stream := io.BytesIO(), "PNG")
    return stream.getvalue()


def shows(result, art, fill):
    """Upright, and out to its edges."""
    with Image.open(result.folder / art) as image:
        small = image.convert("RGB").resize((50, 50), Image.Resampling.BOX)
    wanted = {(10, 10): (0, 0, 0), (40, 40): fill, (1, 25): fill, (48, 25): fill, (25, 1): fill, (25, 48): fill}
    return all(abs(a - b) < 9 for at, rgb in wanted.items() for a, b in zip(small.getpixel(at), rgb, strict=True))


def test_a_folder_of_pictures(imported, tmp_path):
    names = ["card10", "card2 x3", "2x Oak", "Back Stab", "Card Back", "elm_front", "elm_back", "odd/Yew[4]", "ash@2x"]
    for number, name in enumerate(names):
        (file := tmp_path / "deck" / f"{name}.png").parent.mkdir(exist_ok=True)
        face(colour(number)).save(file)
    (tmp_path / "deck" / "torn.png").write_bytes(b"\x89PNG")
    result = imported(tmp_path / "deck")
    assert result.copies == {
        "cards": [("Oak", 2), ("Ash@2x", 1), ("Back Stab", 1), ("Card2", 3), ("Card10", 1), ("Elm", 1)],
        "odd": [("Yew", 4)],
    }
    assert result.skipped == ["torn"]
    assert all(shows(result, result.back_of(row), colour(6 if row.name == "Elm" else 4)) for row in result.rows)
    result = imported(tmp_path / "deck", back="card10.png", size="tarot")
    assert shows(result, result.sets["cards"].back, colour(0)) and result.rows[0].size == (70, 120)


@pytest.mark.parametrize(
    ("columns", "rows", "cards", "gap"), [(4, 3, 10, 0), (3, 3, 9, 14), (5, 1, 5, 0), (2, 2, 4, 0), (1, 1, 1, 0)]
)
def test_a_grid_is_found_from_the_picture_alone(imported, columns, rows, cards, gap):
    sheet = Image.new("RGB", (columns * (100 + gap) + 3 * gap, rows * (140 + gap) + 3 * gap), "white")
    for number in range(cards):
        row, column = divmod(number, columns)
        sheet.paste(face(colour(number)), (2 * gap + column * (100 + gap), 2 * gap + row * (140 + gap)))
    result = imported("sheet.png", png(sheet))
    assert [shows(result, row.art, colour(number)) for number, row in enumerate(result.rows)] == [True] * cards
    if cards == 10:
        result = imported("sheet.png", png(sheet), grid="4x3", count=6, back="10")
        assert len(result.rows) == 6 and shows(result, result.sets["cards"].back, colour(9))


def test_a_picture_with_too_many_pixels_is_refused_by_its_header(imported):
    header = b"IHDR" + struct.pack(">IIBBBBB", 12_000, 12_000, 8, 2, 0, 0, 0)
    small = png(face(BACK))
    with pytest.raises(tuckbox.GameError, match="120,000,000 pixels"):
        imported("huge.png", small[:12] + header + struct.pack(">I", zlib.crc32(header)) + small[33:])


def printed(cards, gap=0, marks=True, backs=None, scanned=False):
    """A page of rules, then six poker cards to a page, off centre. Where there is a gap, marks have bleed too."""
    canvas = Canvas(stream := io.BytesIO(), pagesize=(210 * mm, 297 * mm))
    canvas.drawString(60, 700, "How to play")
    canvas.showPage()
    bleed = gap / 2 * marks

    def page(pictures, mirrored):
        scan = Image.new("RGB", (840, 1188), "white")
        for index, picture in enumerate(pictures):
            x, y = 6 + index % 3 * (63.5 + gap), 20 + index // 3 * (88.9 + gap)
            x = 210 - x - 63.5 if mirrored else x
            scan.paste(picture.resize((254, 356)), (round(4 * x), round(4 * y)))
            if not scanned:
                box = (x - bleed, 297 - y - 88.9 - bleed, 63.5 + 2 * bleed, 88.9 + 2 * bleed)
                canvas.drawImage(ImageReader(picture), *(length * mm for length in box))
        if scanned:
            canvas.drawImage(ImageReader(scan), 0, 0, 210 * mm, 297 * mm)
        for step in range(6) if marks and not mirrored else ():
            x, y = 6 + step // 2 * (63.5 + gap) + step % 2 * 63.5, 277 - step // 2 * (88.9 + gap) - step % 2 * 88.9
            canvas.line(x * mm, 281 * mm, x * mm, 287 * mm)
            if step < 4:
                canvas.line(0, y * mm, 3 * mm, y * mm)
        canvas.showPage()

    for start in range(0, cards, 6):
        numbers = range(start, min(start + 6, cards))
        page([face(colour(number)) for number in numbers], False)
        if backs in ("shared", "own"):
            page([face(BACK if backs == "shared" else colour(11 - number)) for number in numbers], True)
    if backs == "last":
        page([face(BACK)] * 6, False)
    canvas.save()
    return stream.getvalue()


@pytest.mark.parametrize(
    "how",
    [
        {"backs": "shared"},
        {"gap": 4, "backs": "own"},
        {"gap": 3, "marks": False, "backs": "last"},
        {"gap": 3, "marks": False, "scanned": True},
    ],
    ids=str,
)
def test_a_print_and_play_pdf_is_cut_at_true_size_with_each_back_behind_its_front(imported, how):
    result = imported("pnp.pdf", printed(8, **how))
    assert [shows(result, row.art, colour(number)) for number, row in enumerate(result.rows)] == [True] * 8
    assert result.rows[0].size == pytest.approx((63.5, 88.9), abs=0.6) and result.skipped == ["page 1"]
    backs = [result.back_of(row) for row in result.rows]
    if how.get("backs") == "own":
        assert all(shows(result, back, colour(11 - number)) for number, back in enumerate(backs))
    else:
        assert len(set(backs)) == 1 and (shows(result, backs[0], BACK) if "backs" in how else backs[0] is None)


def stored_turned(pdf, degrees):
    """It looks the same, as a scan does whose pages were stood upright in a viewer."""
    with pypdfium2.PdfDocument(pdf) as upright, pypdfium2.PdfDocument.new() as turned:
        for number in range(len(upright)):
            width, height = upright.get_page_size(number)
            across, up = (height, width) if degrees % 180 else (width, height)
            drawing = upright.page_as_xobject(number, turned).as_pageobject()
            centred = pypdfium2.PdfMatrix().translate(-width / 2, -height / 2)
            drawing.transform(centred.rotate(degrees, ccw=True).translate(across / 2, up / 2))
            page = turned.new_page(across, up)
            page.insert_obj(drawing)
            page.gen_content()
            page.set_rotation(degrees)
        turned.save(saved := io.BytesIO())
    return saved.getvalue()


@pytest.mark.parametrize("degrees", [90, 180, 270])
def test_a_pdfs_pages_are_cut_as_a_viewer_shows_them(imported, degrees):
    result = imported("pnp.pdf", stored_turned(printed(4, backs="own"), degrees))
    assert [shows(result, row.art, colour(number)) for number, row in enumerate(result.rows)] == [True] * 4
    assert all(shows(result, result.back_of(row), colour(11 - number)) for number, row in enumerate(result.rows))
    assert result.rows[0].size == pytest.approx((63.5, 88.9), abs=0.6)


def test_a_pdfs_guesses_can_be_corrected(imported):
    result = imported("pnp.pdf", printed(2, backs="shared"), back="none", size="bridge")
    assert result.sets["cards"].back is None and result.rows[0].size == (57, 89)
    with pytest.raises(tuckbox.GameError, match=r"No cards were found.*--grid 3x3"):
        imported("rules.pdf", printed(0))


@pytest.mark.parametrize(
    ("press", "degrees"),
    [({"bleed": 3}, 0), ({"backs": "fold"}, 0), ({"backs": "duplex-short", "crop_marks": False}, 0), ({}, 90)],
    ids=str,
)
def test_our_own_pdf_comes_back_with_its_names_counts_sizes_and_backs(imported, tmp_path, press, degrees):
    (art := tmp_path / "game" / "art").mkdir(parents=True)
    for name, image in {
        "a": face(colour(0)),
        "b": face(colour(5), (140, 100)),
        "back": face(BACK),
        "c": face(colour(9)),
    }.items():
        image.save(art / f"{name}.png")
    (art.parent / "game.yaml").write_text(
        """format: 1\nname: Trees\ncomponents:
  trees: {kind: card, size: poker, back: art/back.png,
    cards: [{name: Öak, art: a, count: 9}, {name: Ash, art: b, backArt: c}]}
  coin: {kind: token, color: gold}"""
    )
    export(load_game(art.parent), Export("pdf", **press), tmp_path / "trees.pdf")
    with pypdfium2.PdfDocument(tmp_path / "trees.pdf") as document:
        for page in document:
            page.set_rotation(degrees)
        document.save(tmp_path / "turned.pdf")
    result = imported(tmp_path / "turned.pdf")
    assert result.copies["trees"] == [("Öak", 9), ("Ash", 1)] and result.sets["coin"].kind == "tile"
    oak, ash = result.rows[:2]
    assert (oak.size, ash.size) == ((63.5, 88.9), (88.9, 63.5))
    sides = [(oak.art, colour(0)), (ash.art, colour(5)), (result.back_of(oak), BACK), (result.back_of(ash), colour(9))]
    assert [shows(result, *side) for side in sides] == [True] * 4


def repeats(imported, source, result):
    """Whether the options that were reported give the same game."""
    again = imported(source, **{key: int(value) if key == "count" else value for key, value in result.options.items()})
    one, other = (
        (each.game.definition.art, [(row.name, row.art, row.size, each.back_of(row)) for row in each.rows])
        for each in (result, again)
    )
    return one == other


def tts_sheet(path, cells):
    sheet = Image.new("RGB", (1000, 980), "black")
    for cell in (*cells, 69):
        x, y = cell % 10 * 100, cell // 10 * 140
        ImageDraw.Draw(sheet).rectangle((x + 2, y + 2, x + 97, y + 137), BACK if cell == 69 else "wheat")
        ImageDraw.Draw(sheet).text((x + 30, y + 60), str(cell), "black", font_size=24)
    sheet.save(path)
    return path


@pytest.mark.parametrize("cells", [range(23), range(8), [*range(12), *range(13, 41)]], ids=str)
def test_the_options_reported_for_a_part_filled_sheet_repeat_the_result(imported, tmp_path, cells):
    result = imported(sheet := tts_sheet(tmp_path / "deck.png", cells))
    assert (len(result.rows), result.options["grid"], result.options["back"]) == (len(cells), "10x7", "70")
    assert repeats(imported, sheet, result)


def test_a_full_sheet_hints_at_the_hidden_cards_cell(imported, tmp_path):
    result = imported(sheet := tts_sheet(tmp_path / "deck.png", range(69)))
    assert "--count 69" in result.guessed and len(result.rows) == 70 and repeats(imported, sheet, result)
    assert len(imported(sheet, count=69).rows) == 69


def test_the_options_reported_for_a_scan_repeat_the_result(imported, tmp_path):
    result = imported("scan.pdf", printed(8, gap=3, marks=False, scanned=True))
    assert result.options == {"grid": "3x2", "back": "none"} and repeats(imported, tmp_path / "scan.pdf", result)


def typeset(path, pages, columns=3, widths=()):
    """Each cell is a card's title, or the colour of a back."""
    canvas = Canvas(str(path), pagesize=(297 * mm, 210 * mm))
    for cells, width in zip(pages, widths or [61] * len(pages), strict=True):
        for index, cell in enumerate(cells):
            x, y = (148.5 + (index % columns - columns / 2) * 64) * mm, (110 - index // columns * 90) * mm
            is_a_back = isinstance(cell, tuple)
            canvas.setFillColorRGB(*(part / 255 for part in (cell if is_a_back else (240, 230, 190))))
            canvas.rect(x, y, width * mm, 87 * mm, fill=1)
            canvas.setFillColorRGB(0, 0, 0)
            for text, size, height in () if is_a_back else (("Harbour deck", 5, 82), (cell, 12, 75), ("Move.", 8, 55)):
                canvas.setFont("Helvetica", size)
                canvas.drawString(x + 4 * mm, y + height * mm, text)
        canvas.showPage()
    canvas.save()
    return path


def backs_by_name(result):
    def middle(art):
        with Image.open(result.folder / art) as image:
            return tuple(round(part / 20) * 20 for part in image.getpixel((image.width // 2, image.height // 2)))

    return {row.name: middle(result.back_of(row)) for row in result.rows}


RED = (140, 20, 20)
VESSELS = [f"Vessel {number}" for number in range(1, 15)]


def test_each_deck_of_a_pdf_has_the_page_of_backs_that_follows_it(imported, tmp_path):
    pages = [VESSELS[:6], ["Coin"] * 6, VESSELS[6:8], [RED] * 6, VESSELS[8:], [BACK] * 6]
    result = imported(pdf := typeset(tmp_path / "pnp.pdf", pages, widths=[61.2, 61.4, 61.2, 61.2, 61.4, 61.2]))
    assert backs_by_name(result) == dict.fromkeys([*VESSELS[:8], "Coin"], RED) | dict.fromkeys(VESSELS[8:], BACK)
    assert [sum(count for _, count in rows) for rows in result.copies.values()] == [14, 6]
    assert result.options["back"] == "4,6" and repeats(imported, pdf, result)


@pytest.mark.parametrize(("order", "way"), [(1, "beside"), (-1, "beside-left")])
def test_backs_beside_their_fronts_are_paired(imported, tmp_path, order, way):
    wanted = dict(zip(VESSELS, [RED] * 4 + [BACK] * 4 + [RED], strict=False))
    cells = [cell for pair in wanted.items() for cell in pair[::order]]
    result = imported(pdf := typeset(tmp_path / "pnp.pdf", [cells[:8], cells[8:16], cells[16:]], columns=4))
    assert backs_by_name(result) == wanted and result.options["back"] == way and repeats(imported, pdf, result)
    assert way != "beside" or backs_by_name(imported(pdf, back="fold")) == wanted


def test_backs_across_one_fold_are_paired(imported, tmp_path):
    cells = [*VESSELS[:2], RED, RED, *VESSELS[2:4], RED, RED]
    result = imported(typeset(tmp_path / "pnp.pdf", [cells], columns=4))
    assert backs_by_name(result) == dict.fromkeys(VESSELS[:4], RED) and result.options["back"] == "fold"


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"\0\0junk" * 9, "damaged, or of another kind"),
        (b"", "an empty file"),
        (png(face(BACK))[:90], "PNG picture (it"),
    ],
    ids=["junk", "empty", "cut"],
)
def test_a_damaged_picture_is_refused_or_skipped_with_its_cause(imported, tmp_path, content, cause):
    with pytest.raises(tuckbox.GameError) as refusal:
        imported("torn.png", content)
    face(BACK).save(tmp_path / "whole.png")
    [reason] = imported(tmp_path, file="pictures").report.skipped
    assert cause in reason and cause in str(refusal.value)


def test_a_print_shops_bleed_is_trimmed_unless_the_option_says_otherwise(imported, tmp_path):
    (folder := tmp_path / "cards").mkdir()
    for number in range(2):
        face(colour(number), (822, 1122)).save(folder / f"{number}.png")

    def cut(**options):
        cards = imported(folder, **options).sets["cards"]
        return cards.size, cards.bleed

    result = imported(folder)
    assert cut() == cut(size="poker") == cut(**result.options) == ((63.5, 88.9), 3.05)
    assert (cut(bleed="0"), cut(bleed="3,048 mm")) == (((65.13, 88.9), 0), ((63.5, 88.9), 3.048))
    assert imported("a.csv", "Name,Qty\nOak,2", bleed="2").sets["a"].bleed == 2
    trimmed = imported("pnp.pdf", printed(2, gap=3, marks=False), bleed="2").sets["cards"]
    assert (trimmed.size, trimmed.bleed) == ((59.5, 84.9), 2)
    with pytest.raises(tuckbox.GameError, match="from 0 to 10"):
        cut(bleed="36")


def test_an_imported_svg_takes_in_the_pictures_that_it_links_to(imported, tmp_path):
    (folder := tmp_path / "cards" / "parts").mkdir(parents=True)
    Image.new("RGB", (5, 7), "red").save(folder / "ship.png")
    (folder.parent / "Ferry.svg").write_bytes(svg('<image width="10" height="10" href="parts/ship.png"/>'))
    result = imported(folder.parent)
    assert (result.copies, result.skipped, result.game.warnings) == ({"cards": [("Ferry", 1)]}, ["ship.png"], ())
    assert centre((result.folder / result.rows[0].art).read_bytes()) == (255, 0, 0, 255)
