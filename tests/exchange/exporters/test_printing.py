"""Exports, judged as a printer would: the pages are rendered and measured."""

import csv
import json

import pypdfium2
import pytest
from PIL import Image, ImageChops, ImageColor

from tests.game.folders import write
from tests.servers import tuckbox_command
from tuckbox.exchange.exporters.exporting import Export, export
from tuckbox.exchange.exporters.printables import changed_since, things_of
from tuckbox.game.loading.load import load_game
from tuckbox.game.text.problems import GameError

PER_MM = 3
FRONTS = ["#ff0000", "#00ff00", "#0000ff", "#ff00ff"]
BACKS = ["#800000", "#008000", "#000080", "#800080"]
HEAD = "#ffff00"


def art(colour, size=(250, 350)):
    """One colour, with a patch of another inside its upper half."""
    image = Image.new("RGB", size, colour)
    image.paste(HEAD, (size[0] // 3, size[1] // 8, size[0] * 2 // 3, size[1] // 4))
    return image


def game_of(folder, components, rest=""):
    return load_game(write(folder, {"game.yaml": f"format: 1\nname: Proof\ncomponents:\n{components}\n{rest}"}))


@pytest.fixture
def coloured(tmp_path):
    """Four poker cards, which fill a page only in part. Each front and each back has its own colour."""
    (folder := tmp_path / "game" / "art").mkdir(parents=True)
    for colour in (*FRONTS, *BACKS):
        art(colour).save(folder / f"{colour[1:]}.png")
    rows = [
        f"{{name: '={number}', art: art/{front[1:]}.png, backArt: art/{back[1:]}.png}}"
        for number, (front, back) in enumerate(zip(FRONTS, BACKS, strict=True))
    ]
    return game_of(
        folder.parent, f"  cards: {{kind: card, size: poker, backArtInStacks: true, cards: [{', '.join(rows)}]}}"
    )


def printed(game, folder, **settings):
    export(game, Export("pdf", **settings), folder / "out.pdf")
    document = pypdfium2.PdfDocument(folder / "out.pdf")
    pages = [page.render(scale=PER_MM * 25.4 / 72).to_pil().convert("RGB") for page in document]
    text = [page.get_textpage().get_text_range() for page in document]
    document.close()
    return pages, text


def box_of(page, colour):
    """Left, top, right and bottom, in millimetres."""
    red, green, blue = ImageChops.difference(page, Image.new("RGB", page.size, ImageColor.getrgb(colour))).split()
    box = ImageChops.lighter(ImageChops.lighter(red, green), blue).point(lambda off: 255 * (off < 24)).getbbox()
    return box and [side / PER_MM for side in box]


def size_of(box):
    return sorted((box[2] - box[0], box[3] - box[1]))


def near(lengths):
    return pytest.approx(lengths, abs=0.9)


def head_of(page, box):
    """Where the top of the picture is, from the middle of its card."""
    left, top, right, bottom = box_of(page.crop([round(side * PER_MM) for side in box]), HEAD)
    return [(left + right - box[2] + box[0]) / 2, (top + bottom - box[3] + box[1]) / 2]


@pytest.mark.parametrize(
    ("paper", "backs", "bleed"),
    [("a4", "duplex", 0), ("letter", "duplex", 3), ("a4", "duplex-short", 3), ("letter", "duplex-short", 0)],
)
def test_cards_are_true_to_size_and_each_back_is_behind_its_own_front(coloured, tmp_path, paper, backs, bleed):
    (fronts, overleaf), _ = printed(coloured, tmp_path, paper=paper, backs=backs, bleed=bleed)
    assert [side / PER_MM for side in fronts.size] == near({"a4": [210, 297], "letter": [215.9, 279.4]}[paper])
    # The sheet as it is seen from the front, against the light.
    through = overleaf.transpose(Image.FLIP_LEFT_RIGHT if backs == "duplex" else Image.FLIP_TOP_BOTTOM)
    for front, back in zip(FRONTS, BACKS, strict=True):
        box = box_of(fronts, front)
        assert size_of(box) == near([63.5 + 2 * bleed, 88.9 + 2 * bleed])
        assert box_of(through, back) == near(box)
        assert head_of(through, box) == near(head_of(fronts, box))


def test_folding_the_page_brings_each_back_behind_its_own_front(coloured, tmp_path):
    pages, _ = printed(coloured, tmp_path, backs="fold")
    for front, back in zip(FRONTS, BACKS, strict=True):
        [page] = [page for page in pages if box_of(page, front)]
        box, folded = box_of(page, front), page.transpose(Image.FLIP_LEFT_RIGHT)
        assert size_of(box) == near([63.5, 88.9])
        assert box_of(folded, back) == near(box)
        assert head_of(folded, box) == near(head_of(page, box))


@pytest.mark.parametrize("crop_marks", [True, False])
def test_crop_marks_point_at_the_cuts(coloured, tmp_path, crop_marks):
    [page], _ = printed(coloured, tmp_path, backs="none", bleed=3, crop_marks=crop_marks)
    left, top, right, _ = box_of(page, FRONTS[0])
    above = page.convert("L").crop((0, round((top - 3) * PER_MM), round(right * PER_MM), round((top - 2) * PER_MM)))
    inked = above.point(lambda light: 255 * (light < 240)).getbbox()
    assert (inked and [inked[0] / PER_MM, inked[2] / PER_MM]) == (near([left + 3, right - 3]) if crop_marks else None)


def test_text_is_real_text_once_for_each_copy(tmp_path):
    sheet = write(tmp_path, {"cards.csv": "name,count,text\nBeacon,7,Shine on\nÉcluse,4,Hold fast\nNever,0,Unseen\n"})
    _, text = printed(load_game(sheet / "cards.csv"), tmp_path, backs="none")
    assert len(text) == 2
    assert ["".join(text).count(word) for word in ("Beacon", "Shine on", "Écluse", "Never")] == [7, 7, 4, 0]


def test_tokens_are_counted_from_the_setup_and_a_large_board_goes_across_pages(tmp_path):
    (tmp_path / "game").mkdir()
    art(FRONTS[0], (1000, 800)).save(tmp_path / "game" / "map.png")
    components = "  map: {kind: tile, size: [500, 400], art: map.png}\n  coin: {kind: token, size: [20, 20]}"
    game = game_of(tmp_path / "game", components, "setup:\n  - place: {component: coin, at: [0, 0], count: 12}")
    assert export(game, Export("pdf", only=("coin",)), tmp_path / "coins.pdf").pieces == 12
    pages, text = printed(game, tmp_path, only=("map",), backs="none")
    assert len(pages) == 6
    assert all("column" in caption for caption in text)
    areas = [across * down for across, down in (size_of(box_of(page, FRONTS[0])) for page in pages)]
    assert sum(areas) == pytest.approx(500 * 400, rel=0.01)


@pytest.mark.parametrize(("bleed", "pixels"), [(0, (750, 1050)), (3.175, (825, 1125))])
def test_there_is_a_picture_of_each_card_at_the_chosen_resolution(coloured, tmp_path, bleed, pixels):
    export(coloured, Export("images", bleed=bleed), tmp_path / "out")
    rows = list(csv.DictReader((tmp_path / "out" / "list.csv").read_text("utf-8-sig").splitlines()))
    assert not any(row["name"].startswith("=") for row in rows)
    for row, colours in zip(rows, zip(FRONTS, BACKS, strict=True), strict=True):
        for column, colour in zip(("art", "backArt"), colours, strict=True):
            with Image.open(tmp_path / "out" / row[column]) as image:
                assert image.size == pixels
                assert image.convert("RGB").getpixel((400, 800)) == pytest.approx(ImageColor.getrgb(colour), abs=8)


def test_each_card_of_a_saved_object_names_the_cell_with_its_own_front_and_back(coloured, tmp_path):
    export(coloured, Export("tts", base_url="https://pictures.invalid/proof"), tmp_path / "out")
    [deck] = json.loads(next((tmp_path / "out").glob("*.json")).read_bytes())["ObjectStates"]
    assert [card["CardID"] for card in deck["ContainedObjects"]] == deck["DeckIDs"]
    for card_id, colours in zip(reversed(deck["DeckIDs"]), zip(FRONTS, BACKS, strict=True), strict=True):
        sheet = deck["CustomDeck"][str(card_id // 100)]
        row, column = divmod(card_id % 100, sheet["NumWidth"])
        for link, colour in zip((sheet["FaceURL"], sheet["BackURL"]), colours, strict=True):
            with Image.open(tmp_path / "out" / link.removeprefix("https://pictures.invalid/proof/")) as image:
                point = (
                    (column + 0.5) * image.width / sheet["NumWidth"],
                    (row + 0.7) * image.height / sheet["NumHeight"],
                )
                assert image.convert("RGB").getpixel(point) == pytest.approx(ImageColor.getrgb(colour), abs=8)


@pytest.mark.parametrize("plain", ["", ", {name: Plain}"])
def test_in_a_saved_object_a_card_in_a_hand_shows_the_sets_back_and_not_its_own(tmp_path, plain):
    for name, colour in zip(("usual", "own"), BACKS, strict=False):
        art(colour).save(tmp_path / f"{name}.png")
    rows = f"{{name: Wolf, count: 2, backArt: own.png}}{plain}"
    game = game_of(
        tmp_path, f"  cards: {{kind: card, size: poker, back: usual.png, backArtInStacks: true, cards: [{rows}]}}"
    )
    export(game, Export("tts", base_url="https://pictures.invalid"), tmp_path / "out")
    [deck] = json.loads(next((tmp_path / "out").glob("*.json")).read_bytes())["ObjectStates"]
    [sheet] = deck["CustomDeck"].values()
    assert not sheet["BackIsHidden"]
    with Image.open(tmp_path / "out" / sheet["FaceURL"].rpartition("/")[2]) as image:
        in_the_last_cell = image.width * (1 - 0.5 / sheet["NumWidth"]), image.height * (1 - 0.3 / sheet["NumHeight"])
        assert image.getpixel(in_the_last_cell) == pytest.approx(ImageColor.getrgb(BACKS[0]), abs=8)


def test_in_a_saved_object_a_double_faced_card_has_the_sets_back_and_its_own_as_a_second_state(tmp_path):
    for name, colour in zip(("usual", "own"), BACKS, strict=False):
        art(colour).save(tmp_path / f"{name}.png")
    rows = "{name: Wolf, backArt: own.png}, {name: Plain}"
    game = game_of(tmp_path, f"  cards: {{kind: card, size: poker, back: usual.png, cards: [{rows}]}}")
    export(game, Export("tts", base_url="https://pictures.invalid"), tmp_path / "out")
    [deck] = json.loads(next((tmp_path / "out").glob("*.json")).read_bytes())["ObjectStates"]
    [sheet], (plain, wolf) = deck["CustomDeck"].values(), deck["ContainedObjects"]
    assert (sheet["UniqueBack"], sheet["BackIsHidden"], "States" in plain) == (False, True, False)

    def colour_at(link, across, down):
        with Image.open(tmp_path / "out" / link.rpartition("/")[2]) as image:
            return pytest.approx(image.getpixel((across * image.width, down * image.height)), abs=8)

    row, column = divmod(wolf["States"]["2"]["CardID"] % 100, sheet["NumWidth"])
    other_face = colour_at(sheet["FaceURL"], (column + 0.5) / sheet["NumWidth"], (row + 0.7) / sheet["NumHeight"])
    assert [colour_at(sheet["BackURL"], 0.5, 0.7), other_face] == [ImageColor.getrgb(each) for each in BACKS[:2]]


def test_an_export_overwrites_nothing_and_one_that_fails_leaves_nothing(coloured, tmp_path):
    (out := tmp_path / "out").mkdir()
    (out / "mine.pdf").write_text("mine")
    with pytest.raises(GameError, match="there already"):
        export(coloured, Export("pdf"), out / "mine.pdf")
    with pytest.raises(GameError, match=r"no printable component or board .*`cards`"):
        export(coloured, Export("pdf", only=("crads",)), out / "other.pdf")

    def interrupted(activity, done, total):
        if (activity, done) == ("Drawing pictures", 2):
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        export(coloured, Export("images", dpi=30), out / "pictures", interrupted)
    assert {file.name: file.read_text() for file in out.iterdir()} == {"mine.pdf": "mine"}


def test_since_a_revision_only_what_has_changed_is_printed(tmp_path):
    rows = "name,count,text\nAsh,2,Grey\nBirch,1,Pale\nCedar,3,Red\n"
    sheet, store = write(tmp_path, {"trees.csv": rows}) / "trees.csv", f"sqlite:///{tmp_path}/tables.db"

    def exported(file, *flags):
        return tuckbox_command("export", sheet, "--as", "pdf", "--to", tmp_path / file, "--store", store, *flags)

    assert "--since 1" in exported("all.pdf").stdout
    sheet.write_text(rows.replace("Grey", "Silver").replace("Birch,1", "Birch,2") + "Elm,1,Tall\n")
    assert "no revision `7`. It has 1." in exported("none.pdf", "--since", 7).stderr
    exported("new.pdf", "--since", 1)
    document = pypdfium2.PdfDocument(tmp_path / "new.pdf")
    text = document[0].get_textpage().get_text_range()
    document.close()
    assert [text.count(name) for name in ("Ash", "Birch", "Cedar", "Elm")] == [2, 1, 0, 1]


def test_tracks_maps_and_numbered_cells_are_printed_with_their_names(tmp_path):
    (tmp_path / "game").mkdir()
    art(FRONTS[0]).save(tmp_path / "game" / "isle.png")
    spaces = """spaces:
      road: {at: [0, 200], grid: {type: track, length: 12, loop: true, cell: 15}}
      field: {at: [200, 0], grid: {columns: 2, rows: 2, cell: 30, numbered: true}}
      isle: {at: [0, 0], size: [50, 70], grid: {type: map, art: isle.png,
             regions: {Moor: [[-24, 0], [24, 0], [0, 30]]}}}"""
    game = game_of(tmp_path / "game", "  coin: {kind: token}", spaces)
    for name, words in (("road", "11"), ("field", "1,1"), ("isle", "Moor")):
        (tmp_path / name).mkdir()
        pages, text = printed(game, tmp_path / name, only=(name,), backs="none")
        assert words in text[0]
    assert size_of(box_of(pages[0], FRONTS[0])) == near([50, 70])


def test_a_tile_of_several_cells_is_cut_out_and_its_back_is_mirrored(tmp_path):
    game = game_of(tmp_path / "game", "  ell: {kind: tile, size: 20, footprint: [XX, X.]}")
    export(game, Export("images"), tmp_path / "out")
    pictures = [Image.open(file).convert("RGB").resize((8, 8)) for file in sorted((tmp_path / "out").rglob("*.png"))]
    assert len(pictures) == 2
    assert pictures[0].getpixel((1, 6)) != pictures[0].getpixel((6, 6))
    assert pictures[0].getpixel((1, 6)) == pytest.approx(pictures[1].getpixel((6, 6)), abs=3)


@pytest.mark.parametrize("kind", ["token", "tile"])
def test_a_back_that_only_a_layout_draws_is_printed(tmp_path, kind):
    sides = [
        {"rect": [0.1, 0.3, 0.8, 0.4], "bind": {"text": f"{face}side"}, "face": face} for face in ("front", "back")
    ]
    schema = {"format": 1, "layouts": [{"components": ["coin"], "regions": sides}]}
    write(tmp_path / "game", {"data/cardSchema.json": json.dumps(schema)})
    _, text = printed(game_of(tmp_path / "game", f"  coin: {{kind: {kind}, size: 40}}"), tmp_path)
    assert [each.strip() for each in text] == ["frontside", "backside"]


def test_a_card_whose_paper_changed_colour_is_printed_again(tmp_path):
    def with_ash(colour):
        write(tmp_path, {"data/cardSchema.json": json.dumps({"format": 1, "layouts": [{"background": "{{ink}}"}]})})
        cards = f"[{{name: Ash, ink: {colour}}}, {{name: Elm, ink: red}}]"
        return game_of(tmp_path, f"  trees: {{kind: card, size: poker, cards: {cards}}}")

    earlier, game = with_ash("blue").definition, with_ash("green")
    assert [each.name for each in changed_since(game, list(things_of(game)), earlier)] == ["Ash"]
