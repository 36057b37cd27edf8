"""A workbook's formats, styles, hidden columns and pictures, on each way from the file to a card."""

import shutil

import pytest
from PIL import Image

import tuckbox
from tests.game.folders import game
from tests.sheets.saving import xlsx_file
from tests.sheets.test_as_libreoffice_shows import FOLDER
from tuckbox.exchange.common.options import ImportOptions
from tuckbox.exchange.exporters.archive import write_archive
from tuckbox.exchange.exporters.exporting import Export, export
from tuckbox.exchange.importers.importing import import_into
from tuckbox.faces.compose import compose_front
from tuckbox.faces.model.display import Text
from tuckbox.faces.text.fonts import BOLD
from tuckbox.game.content.definition import Definition
from tuckbox.game.loading.load import ReadOptions, load_game
from tuckbox.studio.library.opening import editable_game

SHIPS = """
components:
  ships: {kind: card, sheet: data/cards.xlsx, hiddenRows: keep}
spaces:
  hand: {scope: perSeat, role: hand, view: owner, arrangement: fan}
  quay: {at: [0, 0], size: [600, 100], arrangement: row}
  yard: {at: [0, 200], size: [600, 100], arrangement: row}
setup:
  - place: {component: ships, in: quay, faceUp: true}
"""


def in_a_folder(path, body=SHIPS, schema=None):
    files = {f"data/{path.name}": path.read_bytes()}
    return game(path.parent / "game", body.replace("cards.xlsx", path.name), files, schema=schema)


def as_an_archive(path):
    write_archive(load_game(in_a_folder(path)), archive := path.parent / "ships.tuckbox.zip")
    return archive


def imported(path):
    import_into(path, path.parent / "imported", ImportOptions())
    return path.parent / "imported"


def copied_for_the_studio(path):
    return editable_game(str(path), ReadOptions())[0].folder


@pytest.fixture(params=["xlsx", "ods"])
def book(request, tmp_path):
    return tmp_path / shutil.copy(FOLDER / f"cards.{request.param}", tmp_path)


def words_on(definition, name):
    [cards] = definition.own_sets.values()
    return [item for item in compose_front(definition, cards, cards.cards[name]).items if isinstance(item, Text)]


@pytest.mark.parametrize("route", [lambda path: path, in_a_folder, as_an_archive, imported, copied_for_the_studio])
def test_a_card_looks_like_its_row(book, route):
    loaded = load_game(route(book))
    definition = Definition.from_json(loaded.definition.to_json())
    words = words_on(definition, "Ferry")
    printed = " ".join(each.text for each in words)
    assert ("$10.00" in printed, "1.5" in printed, "<" in printed) == (True, False, False)
    assert [bool(each.font & BOLD) for each in words if "Haste" in each.text or "crate" in each.text] == [True, False]

    export(loaded, Export("images", dpi=30), folder := book.parent / "export")
    with Image.open(next(file for file in folder.rglob("*.png") if "ferry" in file.name.lower())) as face:
        assert max(face.convert("RGB").getcolors(1 << 24), key=lambda each: each[0] * (each[1][1] < 9))[1] == (
            255,
            0,
            0,
        )


@pytest.mark.parametrize("declared", [[], [{"key": "Price", "type": "number"}]])
def test_sorting_and_conditions_go_by_the_number(book, declared):
    steps = """\
  - move: {from: quay, to: yard, where: [{field: Price, op: equals, value: 2.5}]}
  - move: {from: quay, to: yard, where: [{field: Price, op: equals, value: "$1.00"}]}
  - sort: {space: quay, by: Price}
"""
    folder = in_a_folder(book, SHIPS + steps, {"fields": declared})
    view = tuckbox.load(folder).start(seed=1).seat(1).view()
    quay, yard = (list(dict.fromkeys(card.card for card in view.space(name).pieces)) for name in ("quay", "yard"))
    assert (quay, yard) == (["Pilot", "Sloop", "Ferry"], ["Barge", "Cook"])
    assert tuckbox.load(folder).cards[1].fields["Price"] == (2.5 if declared else "$2.50")
    assert any("$2.50" in each.text for each in words_on(load_game(folder).definition, "Barge"))


def test_a_live_number_reads_as_its_cell_and_changes_from_its_number(book):
    regions = [{"rect": [0, 0, 1, 0.2], "bind": {"field": "Price", "live": "delta"}, "changedBy": "anySeat"}]
    seat = tuckbox.load(in_a_folder(book, schema={"layouts": [{"regions": regions}]})).start(seed=1).seat(1)
    barge = next(card for card in seat.view().pieces if card.card == "Barge")
    seat.adjust(barge, "Price", 2)
    assert (barge.values["Price"], seat.view().piece(barge.id).values["Price"]) == ("$2.50", 4.5)


def test_an_import_keeps_the_numbers_and_the_hidden_columns_unprinted(book):
    fields = tuckbox.load(imported(book)).cards[1].fields
    assert (fields["Price"], fields["@Price number"], fields["@Balance"]) == ("$2.50", "2.5", "3")


def test_a_format_changes_a_cards_name_but_not_its_key(tmp_path):
    def adjust(book):
        book["Cards"]["A2"].number_format, book["Cards"]["A3"].number_format = '0" coins"', "000"

    path = xlsx_file(tmp_path, {"Cards": [["Name", "Text"], [5, "Pay"], [7, "Spy"]]}, adjust)
    assert [(card.key, card.name) for card in tuckbox.load(path).cards] == [("5", "5 coins"), ("007", "007")]


def test_a_deck_list_takes_its_styles_and_pictures_from_a_workbook(book):
    (deck := book.with_name("deck.txt")).write_text("2 Ferry\n1 Pilot\n")
    import_into(deck, folder := book.parent / "imported", ImportOptions(catalogue=book))
    ferry = next(row for each in load_game(folder).definition.own_sets.values() for row in each.cards.values())
    assert (ferry.art, any("<b>Haste.</b>" in str(text) for text in ferry.fields.values())) == ("art/ferry.png", True)
