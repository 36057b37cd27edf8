"""A revision that is restored from the store alone loads to the game that was stored."""

import io
from contextlib import closing
from pathlib import Path

import pytest
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.drawing.image import Image

from tests.faces.own_font import write_font
from tests.game.folders import SHEET, game, picture, write
from tests.sheets.saving import xlsx_file
from tuckbox.faces.compose import compose_back, compose_front
from tuckbox.game.content.definition import compared_value
from tuckbox.game.loading.folder import READING_OPTIONS
from tuckbox.game.loading.load import EXAMPLES, ReadOptions, load_game
from tuckbox.store.history import GameHistory
from tuckbox.store.sqlite import SqliteStore
from tuckbox.studio.library.creating import new_game
from tuckbox.studio.workshop.saving import Workshop

TRIALS = Path(__file__).parents[3].parent / "shared" / "trials"


def content(definition):
    """All of it, but for where and how it was written."""
    how = {"sheet", "cards", "illustrated", *READING_OPTIONS}
    where = {"line": True, "cards": {"__all__": {"file", "line"}}}
    parts = definition.model_dump(exclude={"file": {"components": {"__all__": how}}, "sets": {"__all__": where}})
    for font in parts["fonts"]:
        del font["shaping"]
    parts["order"] = [(name, list(each.cards)) for name, each in definition.sets.items()], list(definition.file.spaces)
    parts["faces"] = [
        [
            compose_back(definition, each),
            *(compose_front(definition, each, each.row(key)) for key in each.cards or [""]),
        ]
        for each in definition.own_sets.values()
    ]
    return parts


def restored(original, tmp_path):
    with closing(SqliteStore(tmp_path / "tables.db")) as store:
        history = GameHistory(store, "a game", tmp_path / "gone")
        revision = history.game(str(history.record(original)))
    return new_game(tmp_path / "copy", original.definition.file.name, revision)


def assert_round_trip(source, tmp_path, *options):
    original = load_game(source, *options)
    copy = restored(original, tmp_path)
    assert content(copy.definition) == content(original.definition)
    files = Workshop(copy).files()
    assert not files.broken and [each.name for each in files.sets if each.read_only] == []
    if original.has_a_folder:
        assert {each.message for each in copy.warnings} <= {each.message for each in original.warnings}
    return copy


@pytest.mark.parametrize("file", sorted(EXAMPLES.rglob("game.yaml")), ids=lambda file: file.parent.name)
def test_an_example_comes_back_the_same(file, tmp_path):
    assert_round_trip(file, tmp_path)


def test_the_trial_games_come_back_the_same(tmp_path):
    if not TRIALS.is_dir():
        pytest.skip("There is no ../shared/trials.")
    files = sorted(TRIALS.glob("*/game.yaml"))
    assert files
    for file in files:
        (tmp_path / file.parent.name).mkdir()
        assert_round_trip(file, tmp_path / file.parent.name)


@pytest.mark.parametrize(
    ("rows", "options"),
    [
        ('Name;Qty;Text;Art\nÉlan;2;"Runs far,\n""fast"" and =free";tall.png\nÉlan;1;;tall\nAsh;0;x;lost.png\n', {}),
        ("Ash,3,Tree\nBox,1,Bush\nCedar,2,Tree\n", {"header_row": 0}),
        ("Name,Alias,Count\nAsh,Old,3\nBox,Low,1\n", {"name_column": "Alias", "count_column": "none"}),
        ("Name\nAsh, the old\nBox; the low\n", {"separator": "none"}),
    ],
    ids=["with art", "with no header", "with columns named", "of one column"],
)
def test_a_bare_spreadsheet_comes_back_the_same(rows, options, tmp_path):
    write(tmp_path / "mine", {"cards.csv": rows, "tall.png": picture(50, 70)})
    assert_round_trip(tmp_path / "mine/cards.csv", tmp_path, ReadOptions(**options))


def test_a_link_in_a_bare_spreadsheets_art_column_is_left_out_as_a_folder_refuses_it(tmp_path):
    write(
        tmp_path, {"cards.csv": "Name,Art\nAsh,https://pictures.invalid/ash.png\nBox,b.png\n", "b.png": picture(5, 7)}
    )
    cards = restored(load_game(tmp_path / "cards.csv"), tmp_path).definition.sets["cards"].cards
    assert [(row.name, row.art) for row in cards.values()] == [("Ash", None), ("Box", "b.png")]


def test_a_workbook_comes_back_as_one_csv_for_each_worksheet(tmp_path):
    trees = [("Name", "Count", "Height"), ("Ash", 2, 1.5), ("Box", 1, 3)]
    weather = [("Name", "Count", "Text"), ("Rain", 4, "It falls, and falls"), ("Sun", 1, "007")]
    copy = assert_round_trip(xlsx_file(tmp_path, {"Trees": trees, "Weather": weather}), tmp_path)
    assert sorted(path.name for path in (copy.folder / "data").iterdir()) == ["trees.csv", "weather.csv"]


def formatted_workbook(folder):
    def adjust(book):
        sheet = book["Trees"]
        sheet["B2"].number_format = sheet["B3"].number_format = '"$"0.00'
        sheet["C2"] = CellRichText(TextBlock(InlineFont(b=True), "Tall."), " It gives a lot of shade.")
        sheet["C3"].data_type = "s"
        sheet.column_dimensions["D"].hidden = True
        sheet.add_image(Image(io.BytesIO(picture(50, 70))), "E2")

    rows = [("Name", "Price", "Text", "Balance"), ("Ash", 12.5, "", 3), ("Box", -2, "=low", 4)]
    folder.mkdir(parents=True, exist_ok=True)
    return xlsx_file(folder, {"Trees": rows}, adjust)


def faces_and_pictures(definition):
    """The latter by their content, since one from inside a workbook gets another path."""
    drawn = repr(content(definition)["faces"])
    for path, art in definition.art.items():
        drawn = drawn.replace(path, art.digest)
    return drawn


def test_a_workbooks_formats_styles_hidden_columns_and_pictures_look_the_same_in_a_csv(tmp_path):
    original = load_game(formatted_workbook(tmp_path / "mine"))
    copy = restored(original, tmp_path)
    assert faces_and_pictures(copy.definition) == faces_and_pictures(original.definition)
    ash = copy.definition.sets["Trees"].cards["Ash"]
    assert (ash.file, ash.fields["@Balance"], ash.fields["@Price number"]) == ("data/trees.csv", "3", "12.5")
    assert ash.art.startswith("art/picture-")


@pytest.mark.parametrize("kind", ["text", "number"])
def test_a_game_that_compares_formatted_numbers_keeps_them_in_a_workbook(kind, tmp_path):
    layouts = [{"match": [{"field": "Price", "op": "equals", "value": -2}], "background": "red"}]
    schema = {"fields": [{"key": "Price", "type": kind}], "layouts": layouts}
    formatted_workbook(tmp_path / "game/data")
    original = load_game(game(tmp_path / "game", SHEET.replace(".csv", ".xlsx"), schema=schema))
    copy = restored(original, tmp_path).definition
    assert faces_and_pictures(copy) == faces_and_pictures(original.definition)
    assert [compared_value(row, "Price") for row in copy.sets["trees"].cards.values()] == [12.5, -2]
    assert copy.sets["trees"].cards["Box"].fields["Text"] == "=low"


def test_a_linked_set_comes_back_unlinked(tmp_path):
    linked = SHEET.replace("}", ", source: 'https://sheets.invalid/trees.csv'}")
    copy = assert_round_trip(game(tmp_path / "game", linked, cards="Name\nAsh\n"), tmp_path)
    assert "sheets.invalid" not in (copy.folder / "game.yaml").read_text()


def test_what_loading_spells_out_or_renames_comes_back_the_same(tmp_path):
    body = """\
  listed: {kind: card, cards: [{name: Sun, Price: 2, bonus: +1, code: 007, rare: true}, {name: "No", count: 3}]}
  mat:
    kind: tile
    size: [300, 120]
    spaces: {front: {slot: {at: [0, 0], size: [40, 40], layout: {rows: 2, columns: 3, gap: 2.5}}}}
variants: {long: {}}
table: {size: [2000, 1500]}
spaces:
  market: {at: [10.5, -300], rotation: 30, layout: {columns: 3}, variants: {long: {layout: {columns: 5}}}}
  lone: {at: [600, 0], label: Solo, layout: {}, variants: {long: {layout: {rows: 2, gap: 10}}}}
  board: {at: [-500, 0], grid: {columns: 2, rows: 2}, variants: {long: {grid: {columns: 4, rows: 4}}}}
  snug: {at: [-500, 300], size: [70, 95], grid: {columns: 1, rows: 1}}
  home: {at: [0, 300], size: [200, 200], owner: 1, spaces: {safe: {at: [0, 0]}}, variants: {long: {owner: 2}}}
setup:
  - place: {component: trees, in: market2}
"""
    schema = {
        "fields": [{"key": "cost", "column": "Price", "type": "number"}],
        "icons": {"leaf": "../art/leaf.png"},
        "fonts": ["blocks.ttf"],
    }
    files = {"art/leaf.png": picture(9, 9), "data/ash.png": picture(50, 70), "rules.md": "# Grow\n\nTall.\n"}
    cards = 'Name,Price,Art,backArt\nAsh,"1,5",ash.png,leaf\nBox {leaf},X,,\n'
    folder = game(tmp_path / "game", "", files, cards=cards, schema=schema)
    write(folder, {"game.yaml": (folder / "game.yaml").read_text() + SHEET + body})
    write_font(folder / "data/blocks.ttf")
    assert_round_trip(folder, tmp_path)
