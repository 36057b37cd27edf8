"""Columns, sorting, filters, finding, summaries and uploads in the Studio."""

import json

import pytest
from openpyxl import Workbook
from PIL import Image
from playwright.sync_api import expect

from tests.browser.studio.test_studio import PASTE, cell, save, type_in
from tests.faces.own_font import write_font
from tests.game.folders import SHEET, game
from tests.studio.files.test_columns import SCHEMA, SORTED, schema_of

CARDS = "name;count;cost;text\r\nAsh;3;10;Gain 1.5\r\nBirch;1;2;Gain 125\r\nCedar;4;1;gain 1.5, twice\r\nDate;2;2;\r\n"


@pytest.fixture
def card_data(serve, new_player):
    def open_tab(folder, *tolerated):
        player = new_player()
        player.tolerated += tolerated
        page = player.page
        page.goto(serve("studio", folder).host)
        page.get_by_role("tab", name="Card data").click()
        return page

    return open_tab


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def in_menu(page, column, item):
    page.get_by_role("columnheader", name=column).click()
    page.get_by_role("menuitem", name=item).click()


def rename(page, column, name):
    in_menu(page, column, "Rename")
    page.get_by_role("dialog").get_by_label("Name", exact=True).fill(name)
    page.keyboard.press("Enter")


def expect_names(page, names, column=0):
    expect(page.locator(f'td[data-column="{column}"]')).to_have_text(names.split())


def expect_headers(page, headers):
    expect(page.locator("[data-heading]")).to_have_text(headers.split())


def upload(page, button, *files):
    with page.expect_file_chooser() as chooser:
        press(page, button)
    chooser.value.set_files(files)


def test_columns_change_shape_through_undo_a_reload_and_a_change_on_disk(card_data, tmp_path):
    folder = game(tmp_path / "game", SORTED, cards=CARDS.encode(), schema=SCHEMA)
    sheet, page = folder / "data/cards.csv", card_data(folder)
    rename(page, "cost", "TEXT")
    expect(page.get_by_role("alert")).to_have_text("Another field has that name.")
    press(page, "Cancel")
    rename(page, "cost", "sun")
    expect(page.get_by_label("sun, row 1")).to_be_focused()
    page.keyboard.press("Alt+Shift+ArrowLeft")
    in_menu(page, "text", "Remove")
    expect_headers(page, "name sun count")
    page.keyboard.press("Control+z")
    page.get_by_role("button", name="text", exact=True).drag_to(page.get_by_role("columnheader", name="name"))
    type_in(page, 0, 2, "7")

    page.on("dialog", lambda asked: asked.accept())
    sheet.write_bytes(CARDS.replace("Birch;1;2", "Birch;1;3").encode())
    page.reload()
    page.get_by_role("tab", name="Card data").click()
    expect_headers(page, "text name sun count")
    save(page)
    after = (
        "text;name;sun;count\r\nGain 1.5;Ash;7;3\r\nGain 125;Birch;3;1\r\ngain 1.5, twice;Cedar;1;4\r\n;Date;2;2\r\n"
    )
    assert sheet.read_bytes() == after.encode()
    assert schema_of(folder)["filters"] == [{"field": "sun"}]

    rename(page, "sun", "mana")
    save(page)
    press(page, "Undo")
    save(page)
    assert sheet.read_bytes() == after.encode()
    assert "by: sun" in (folder / "game.yaml").read_text()

    in_menu(page, "sun", "Remove")
    expect(page.get_by_label("What it affects").get_by_role("listitem")).to_have_count(3)
    press(page, "Remove")
    save(page)
    assert "sun" not in json.dumps(schema_of(folder)) + (folder / "game.yaml").read_text() + sheet.read_text()
    in_menu(page, "name", "Remove")
    expect(page.get_by_role("dialog")).to_contain_text("names the cards of")


def test_a_column_is_renamed_in_every_set_that_has_it(card_data, tmp_path):
    both = SORTED.replace("spaces:", "  herbs: {kind: card, cards: [{name: Sage, cost: 1}]}\nspaces:")
    folder = game(tmp_path / "game", both, cards=CARDS, schema=SCHEMA)
    page = card_data(folder)
    rename(page, "cost", "mistake")
    press(page, "Undo")
    expect(page.get_by_label("Saving")).to_have_text("All saved")
    rename(page, "cost", "sun")
    save(page)
    assert "{name: Sage, sun: 1}" in (folder / "game.yaml").read_text()
    expect(page.get_by_role("button", name="sun Number")).to_be_visible()


def test_edits_in_a_sorted_and_filtered_view_reach_the_rows_that_are_seen(card_data, tmp_path):
    folder = game(tmp_path / "game", SHEET, cards=CARDS.encode())
    sheet, page = folder / "data/cards.csv", card_data(folder)
    keys = page.keyboard
    cell(page, 0, 2).click()
    keys.press("Alt+ArrowDown")
    expect(page.get_by_role("menuitem", name="Sort ascending")).to_be_focused()
    keys.press("Enter")
    expect_names(page, "Cedar Birch Date Ash")
    expect(page.get_by_role("columnheader", name="cost")).to_have_attribute("aria-sort", "ascending")
    expect(page.get_by_label("cost, row 3")).to_be_focused()
    expect(page.get_by_label("Saving")).to_have_text("All saved")

    in_menu(page, "count", "Filter")
    page.get_by_role("dialog").get_by_label("At least").fill("2")
    press(page, "Done")
    expect(page.get_by_label("Rows found")).to_have_text("3 of 4 rows")
    type_in(page, 0, 2, "99")
    keys.press("Control+d")
    type_in(page, 2, 0, "Dogwood")
    cell(page, 1, 0).click()
    keys.press("Control+Delete")
    cell(page, 2, 0).click()
    page.evaluate(PASTE, "Aspen\nElm\n")
    expect_names(page, "Cedar Dogwood Aspen Elm")
    save(page)
    rows = ["Aspen;3;10;Gain 1.5", "Elm;;;", "Birch;1;2;Gain 125", "Cedar;4;99;gain 1.5, twice", "Dogwood;2;2;"]
    assert sheet.read_text().splitlines()[1:] == rows

    in_menu(page, "name", "Sort descending")
    press(page, "Keep this order in the file")
    save(page)
    assert sheet.read_text().splitlines()[1:] == sorted(rows, reverse=True)
    press(page, "Undo")
    save(page)
    assert sheet.read_text().splitlines()[1:] == rows


def test_a_replacement_in_ten_thousand_rows_is_counted_literal_and_undone_as_one(card_data, tmp_path):
    ferns = "".join(f"Fern {number};1;4;Gain 1.5\r\n" for number in range(9_980))
    folder = game(tmp_path / "game", SHEET, cards=(CARDS + ferns).encode())
    page = card_data(folder)
    in_menu(page, "name", "Sort descending")
    expect(cell(page, 0, 0)).to_have_text("Fern 9979")
    page.keyboard.press("Control+f")
    page.keyboard.type("gain 1.5")
    page.keyboard.press("Enter")
    expect(page.get_by_label("Cells found")).to_have_text("1 of 9,982 cells")
    page.get_by_label("Replace with").fill("=$&")
    press(page, "Replace in 9,982 cells")
    expect(page.get_by_text("9,982 cells changed.")).to_be_visible()
    press(page, "Undo")
    expect(page.get_by_label("Saving")).to_have_text("All saved")
    page.get_by_label("Match case").check()
    press(page, "Replace in 1 cell")
    save(page)
    assert (folder / "data/cards.csv").read_bytes() == (CARDS.replace("gain 1.5", "'=$&") + ferns).encode()
    assert page.locator("tbody tr").count() < 50


def test_a_workbook_is_sorted_filtered_searched_and_summed_up_by_copies(card_data, tmp_path):
    folder, book = game(tmp_path / "game", SHEET.replace(".csv", ".xlsx"), cards=CARDS), Workbook()
    for line in CARDS.splitlines():
        book.active.append(line.split(";"))
    book.save(folder / "data/cards.xlsx")
    page = card_data(folder)
    page.get_by_role("columnheader", name="cost").click()
    expect(page.get_by_role("menuitem", name="Rename")).to_have_count(0)
    page.get_by_role("menuitem", name="Summary").click()
    summary = page.get_by_role("region", name="Summary")
    expect(summary).to_contain_text("10 copies in 4 rows")
    expect(summary.get_by_role("definition")).to_have_text(["4", "2", "1", "10"])
    expect(summary.get_by_label("2: 3 copies")).to_be_visible()

    in_menu(page, "cost", "Sort descending")
    in_menu(page, "cost", "Filter")
    page.get_by_role("checkbox", name="10").uncheck()
    page.keyboard.press("Escape")
    expect_names(page, "Birch Date Cedar")
    expect(summary).to_contain_text("7 copies in the 3 rows shown")
    press(page, "Find")
    page.keyboard.type("gain")
    expect(page.get_by_label("Cells found")).to_have_text("2 cells, in the rows shown")
    expect(page.get_by_label("Replace with")).to_have_count(0)
    expect(page.get_by_text("Keep this order")).to_have_count(0)
    press(page, "Remove cost: not 10")
    expect_names(page, "Ash Birch Date Cedar")


def test_pictures_and_fonts_are_uploaded_where_they_are_used(card_data, tmp_path):
    herbs = SHEET.rstrip() + "\n  herbs: {kind: card, cards: [{name: Sage, backArt: ''}]}\n"
    schema = {"layouts": SCHEMA["layouts"], "counters": [{"key": "sap"}], "fields": [{"key": "seal", "type": "image"}]}
    folder = game(tmp_path / "game", herbs, cards="name,cost,art,seal\nAsh,2,,\nElm,1,,\n", schema=schema)
    pictures = [tmp_path / f"{name}.png" for name in ("elm", "ash", "coin", "sap", "sage")]
    for picture in pictures:
        Image.new("RGB", (40, 40), "green").save(picture)
    write_font(tmp_path / "blocks.ttf")
    (tmp_path / "broken.ttf").write_bytes((tmp_path / "blocks.ttf").read_bytes()[:40])
    page = card_data(folder, "status of 400")

    in_menu(page, "cost", "Sort ascending")
    upload(page, "Upload art, from this row down", *pictures[:3])
    expect(page.get_by_role("alert")).to_contain_text("there is room for 2 pictures")
    upload(page, "Upload art, from this row down", *pictures[:2])
    expect_names(page, "art/elm.png art/ash.png", column=2)
    cell(page, 0, 3).click()
    upload(page, "Upload art, from this row down", pictures[2])
    expect(cell(page, 0, 3)).to_have_text("art/coin.png")
    cell(page, 1, 3).dblclick()
    page.keyboard.type("el")
    expect(page.get_by_role("listbox").get_by_role("option", name="elm.png")).to_be_visible()
    page.keyboard.press("Escape")

    page.get_by_role("tab", name="Card layouts").click()
    page.get_by_role("button", name="Icons, keywords and fonts").click()
    upload(page, "Drop or choose fonts", tmp_path / "broken.ttf")
    expect(page.get_by_role("alert")).to_contain_text("cannot be read as one TrueType, OpenType or WOFF font")
    upload(page, "Drop or choose fonts", tmp_path / "blocks.ttf")
    expect(page.get_by_label("Remove fonts/blocks.ttf")).to_be_visible()
    press(page, "Add an icon")
    upload(page, "Choose a file for Icon 1 picture", pictures[2])
    expect(page.get_by_role("combobox", name="Icon 1 picture")).to_have_value("art/coin.png")
    page.get_by_label("Counters", exact=True).get_by_text("sap").click()
    upload(page, "Choose a file for Picture", pictures[3])
    expect(page.get_by_role("combobox", name="Picture")).to_have_value("art/sap.png")
    page.get_by_role("tab", name="Layout", exact=True).click()
    page.get_by_role("navigation").locator("button > span").get_by_text("herbs", exact=True).click()
    page.get_by_role("button", name="Sage").first.click()
    upload(page, "Choose a file for Own back", pictures[4])
    expect(page.get_by_role("combobox", name="Own back")).to_have_value("art/sage.png")
    save(page, "Control+Shift+s")

    assert (
        folder / "data/cards.csv"
    ).read_text() == "name,cost,art,seal\nAsh,2,art/ash.png,\nElm,1,art/elm.png,art/coin.png\n"
    assert "art/sage.png" in (folder / "game.yaml").read_text()
    saved = schema_of(folder)
    assert (saved["fonts"], saved["icons"]) == (["fonts/blocks.ttf"], {"icon": "art/coin.png"})
    assert saved["counters"] == [{"key": "sap", "art": "art/sap.png"}]
    assert [path.name for path in (folder / "fonts").iterdir()] == ["blocks.ttf"]
