"""The Studio's tab strip and its Card data tab."""

import json

from playwright.sync_api import expect

from tests.faces.own_font import write_font
from tests.game.folders import SHEET, game

CARDS = "name,type,cost\nAsh,Tree,1\nBramble,Bush,2\nCedar,Tree,3\n"
PASTE = """text => {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", text);
  document.activeElement.dispatchEvent(new ClipboardEvent("paste", {clipboardData, bubbles: true, cancelable: true}));
}"""


def cell(page, row, column):
    return page.locator(f'td[data-row="{row}"][data-column="{column}"]')


def type_in(page, row, column, *texts):
    """Into this cell and those to its right."""
    cell(page, row, column).click()
    for number, text in enumerate(texts, 1):
        page.keyboard.type(text)
        page.keyboard.press("Tab" if number < len(texts) else "Enter")


def save(page, keys="Control+s"):
    page.keyboard.press(keys)
    expect(page.get_by_label("Saving")).to_have_text("All saved")


def test_a_designer_edits_rows_fields_and_formats_and_tries_the_game(serve, new_player, tmp_path):
    ferns = "".join(f"Fern {number},Bush,4\n" for number in range(2000))
    layouts = [{"regions": [{"rect": [0, 0, 1, 1], "bind": {"field": "cost"}}]}]
    folder = game(tmp_path / "game", SHEET, cards=CARDS + ferns, schema={"layouts": layouts})
    write_font(folder / "fonts/blocks.ttf")
    player = new_player()
    page, keys = player.page, player.page.keyboard
    page.goto(serve("studio", folder).host)
    page.get_by_role("tab", name="Card data").click()
    dots = page.get_by_role("img", name="unsaved")

    type_in(page, 0, 0, "Aspen", "", "lots")
    keys.press("Control+d")
    keys.press("Home")
    page.evaluate(PASTE, 'Box\tBush\t5\r\n"Two\nlines"\tTree\t6\r\n')
    keys.press("Control+End")
    expect(cell(page, 2003, 0)).to_have_text("Fern 1999")
    assert page.locator("tbody tr").count() < 50
    page.get_by_label("Search the rows").fill("FERN 1999")
    expect(page.get_by_label("Rows found")).to_have_text("1 of 2,004 rows")
    player.press_button("Delete the row")

    page.get_by_role("button", name="cost Text").click()
    page.get_by_label("Holds").select_option("Number")
    page.get_by_label("Label", exact=True).fill("Sunlight")
    page.get_by_role("textbox", name="Key").fill("sun")
    keys.press("Enter")
    expect(page.get_by_text("“sun” will be missing from the pickers in Card layouts")).to_be_visible()
    expect(dots).to_have_count(1)
    page.get_by_label("Title", exact=True).select_option("name")
    page.get_by_role("tab", name="Deck builder").click()
    for button in ("Add a filter", "Add a format", "Tree"):
        player.press_button(button)
    page.get_by_label("Copy limit").fill("3")
    page.get_by_label("At least").fill("40")

    page.get_by_role("tab", name="Card layouts").click()
    player.press_button("Icons, keywords and fonts")
    page.get_by_label("Add a font").select_option("fonts/blocks.ttf")
    refusal = page.get_by_role("alert").filter(has_text="Not saved")
    player.press_button("Save all")
    expect(refusal).to_contain_text("Row 1 of trees: “sun” is a number")
    player.press_button("Show")
    expect(page.get_by_label("At least")).to_have_value("40")
    expect(page.get_by_label("cost, row 1")).to_be_focused()
    keys.type("7")
    save(page, "Control+Shift+s")

    rows = 'name,type,cost\nAspen,Tree,7\nBramble,Bush,2\nBox,Bush,5\n"Two\nlines",Tree,6\n'
    assert (folder / "data/cards.csv").read_text() == rows + ferns.replace("Fern 1999,Bush,4\n", "")
    layouts[0]["regions"][0]["bind"]["field"] = "sun"
    assert json.loads((folder / "data/cardSchema.json").read_text()) == {
        "format": 1,
        "layouts": layouts,
        "fields": [{"key": "sun", "type": "number", "label": "Sunlight", "column": "cost"}],
        "roles": {"title": "name"},
        "fonts": ["fonts/blocks.ttf"],
        "filters": [{"field": "type"}],
        "formats": [{"name": "Standard", "maxCopies": 3, "sections": [{"name": "Deck", "min": 40, "types": ["Tree"]}]}],
    }

    keys.press("Control+z")
    expect(cell(page, 0, 2)).to_have_text("lots")
    keys.press("Control+y")
    expect(dots).to_have_count(0)
    with page.expect_popup() as table:
        player.press_button("Try it")
    expect(table.value.get_by_label("Play seat 1")).to_have_attribute("aria-pressed", "true")


def test_two_tabs_and_a_hand_edit_never_lose_each_others_work(serve, new_player, tmp_path):
    sheet = game(tmp_path / "game", SHEET, cards=CARDS) / "data/cards.csv"
    link = serve("studio", tmp_path / "game").host
    one, other = new_player().page, new_player().page
    for page in (one, other):
        page.goto(link)
        page.get_by_role("tab", name="Card data").click()
    type_in(one, 0, 2, "5")
    type_in(other, 0, 1, "Shrub", "6")
    type_in(other, 2, 2, "9")
    save(one)
    clash = other.get_by_role("alert")
    expect(clash).to_contain_text("cost of “Ash” is “6” here, and “5” on disk.")

    sheet.write_text(sheet.read_text().replace("Ash,", "Alder,Tree,8\nAsh,"))
    expect(cell(one, 0, 0)).to_have_text("Alder")
    other.keyboard.press("Control+s")
    with other.expect_event("dialog") as asked:
        other.close(run_before_unload=True)
    asked.value.dismiss()
    assert "Shrub" not in sheet.read_text()

    other.get_by_role("button", name="Use the disk's").click()
    save(other)
    assert sheet.read_text() == "name,type,cost\nAlder,Tree,8\nAsh,Shrub,5\nBramble,Bush,2\nCedar,Tree,9\n"
    expect(cell(one, 3, 2)).to_have_text("9")


def card_data(serve, new_player, tmp_path):
    folder, player = game(tmp_path / "game", SHEET, cards=CARDS), new_player()
    player.page.goto(serve("studio", folder).host)
    player.page.get_by_role("tab", name="Card data").click()
    return player, player.page, folder


def test_a_new_field_is_saved_as_the_grid_shows_it(serve, new_player, tmp_path):
    player, page, folder = card_data(serve, new_player, tmp_path)
    for name in ("rarty", "mistake"):
        page.get_by_label("Add a field").fill(name)
        page.keyboard.press("Enter")
        if name == "rarty":
            page.get_by_role("textbox", name="Key").fill("rarity")
            page.keyboard.press("Enter")
            expect(page.get_by_role("columnheader", name="rarity")).to_be_visible()
    page.get_by_label("Holds").select_option("Number")
    player.press_button("Undo")
    player.press_button("Redo")
    expect(page.get_by_role("button", name="mistake Number")).to_be_visible()
    player.press_button("Undo")
    save(page)
    assert (folder / "data/cards.csv").read_text().startswith("name,type,cost,rarity\n")
    assert json.loads((folder / "data/cardSchema.json").read_text())["fields"] == [{"key": "rarity"}]


def test_the_keys_work_on_an_empty_grid_and_a_paste_in_a_search_adds_no_nameless_row(serve, new_player, tmp_path):
    player, page, folder = card_data(serve, new_player, tmp_path)
    found = page.get_by_label("Rows found")
    cell(page, 0, 0).click()
    page.keyboard.press("Control+a")
    player.press_button("Delete 3 rows")
    page.keyboard.press("Control+z")
    expect(found).to_have_text("3 rows")
    page.keyboard.press("Control+a")
    page.keyboard.press("Control+Delete")
    page.evaluate(PASTE, "Elm\tTree\t4\nFern\tBush\t5\n")
    expect(found).to_have_text("2 rows")

    page.get_by_label("Search the rows").fill("elm")
    cell(page, 0, 2).click()
    page.evaluate(PASTE, "7\n8\n")
    expect(page.get_by_text("1 line left out")).to_be_visible()
    save(page)
    assert (folder / "data/cards.csv").read_text() == "name,type,cost\nElm,Tree,7\nFern,Bush,5\n"
