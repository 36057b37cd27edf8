"""A workbook's pictures and formats, in the Studio and at a table that follows its saves."""

import shutil

from openpyxl import Workbook
from playwright.sync_api import expect

from tests.browser.studio.test_grid import expect_names, in_menu, press
from tests.browser.studio.test_studio import cell
from tests.exchange.test_workbook_games import SHIPS, in_a_folder
from tests.game.folders import SHEET, picture
from tests.sheets.saving import with_part_changed
from tests.sheets.test_as_libreoffice_shows import FOLDER

HAS_COLOUR = """colour => [...document.querySelectorAll("canvas")].some(canvas => {
  if (!canvas.width || !canvas.height) return false;
  const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  let found = 0;
  for (let at = 0; at < data.length; at += 4) found += colour.every((value, i) => Math.abs(data[at + i] - value) < 6);
  return found > 100;
})"""
RED, GREEN = [255, 0, 0], [0, 128, 0]


def folder_in(tmp_path, body=SHIPS, schema=None):
    return in_a_folder(tmp_path / shutil.copy(FOLDER / "cards.xlsx", tmp_path), body, schema)


def test_the_studio_shows_the_cells_and_previews_the_picture(serve, new_player, tmp_path):
    regions = [
        {"rect": [0, 0, 1, 0.5], "bind": {"field": "Art"}},
        {"rect": [0, 0.5, 1, 0.5], "bind": {"field": "Price"}},
    ]
    schema = {"fields": [{"key": "Price", "type": "number"}], "layouts": [{"regions": regions}]}
    page = new_player().page
    page.goto(serve("studio", folder_in(tmp_path, schema=schema)).host)
    page.get_by_role("tab", name="Card data").click()
    expect(cell(page, 1, 10)).to_have_text("$2.50")
    expect(page.locator("td[data-faulty]")).to_have_count(0)
    page.get_by_role("tab", name="Card layouts").click()
    page.wait_for_function(HAS_COLOUR, arg=RED)
    expect(page.get_by_text("is a number field")).to_have_count(0)


def test_the_grid_and_the_templates_go_by_the_number_behind_a_cell(serve, new_player, tmp_path):
    book = Workbook()
    book.active.append(["Name", "Worth", "Odds"])
    for line, row in enumerate([("Ash", 3.25, 0.5), ("Birch", 2.75, 0.05), ("Cedar", 10, 1 / 3)], 2):
        book.active.append(row)
        book.active.cell(line, 2).number_format, book.active.cell(line, 3).number_format = '0" VP"', "0%"
    book.save(path := tmp_path / "trees.xlsx")
    match = [{"field": "Worth", "op": "equals", "value": 10}, {"field": "Worth", "op": "equals", "value": "10 VP"}]
    schema = {"layouts": [{"match": match, "regions": [{"rect": [0, 0, 1, 1], "bind": {"field": "Name"}}]}]}
    page = new_player().page
    page.goto(serve("studio", in_a_folder(path, SHEET.replace(".csv", ".xlsx"), schema)).host)
    page.get_by_role("tab", name="Card layouts").click()
    expect(page.get_by_text("matches 1 / 3")).to_be_visible()

    page.get_by_role("tab", name="Card data").click()
    in_menu(page, "Worth", "Sort ascending")
    expect_names(page, "Birch Ash Cedar")
    in_menu(page, "Odds", "Filter")
    page.get_by_role("dialog").get_by_label("At least").fill("30")
    press(page, "Done")
    expect_names(page, "Ash Cedar")
    in_menu(page, "Worth", "Summary")
    figures = page.get_by_role("region", name="Summary").get_by_role("definition")
    expect(figures).to_have_text(["6.63", "6.63", "3.25", "10"])


def test_a_new_picture_in_a_saved_workbook_reaches_the_table(serve, new_player, tmp_path):
    folder = folder_in(tmp_path, SHIPS.replace("in: quay,", "card: Ferry, in: quay,"))
    player = new_player()
    player.join(serve("play", folder).invite, "Guest", 1)
    player.page.wait_for_function(HAS_COLOUR, arg=RED)
    with_part_changed(tmp_path / "cards.xlsx", "xl/media/image1.png", lambda _: picture(60, 40))
    (tmp_path / "cards.xlsx").replace(folder / "data/cards.xlsx")
    player.page.wait_for_function(HAS_COLOUR, arg=GREEN)
