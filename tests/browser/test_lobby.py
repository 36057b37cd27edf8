"""The lobby's shelves, and taking a game out from them."""

import pypdfium2
from playwright.sync_api import expect


def test_a_game_is_copied_opened_in_the_studio_printed_renamed_deleted_and_restored(new_player, serve):
    page = new_player().page
    page.goto(serve().host)
    page.get_by_role("button", name="Make a copy of Lanterns").click()
    page.get_by_role("textbox", name="Name").fill("Night walk")
    page.keyboard.press("Enter")

    page.get_by_role("button", name="Export").click()
    page.get_by_text("A4").click()
    page.get_by_label("Backs").select_option("none")
    with page.expect_download() as downloading:
        page.get_by_role("button", name="Download").click()
    expect(page.get_by_role("dialog")).to_contain_text("Print it at actual size.")
    assert downloading.value.suggested_filename == "night-walk.pdf"
    document = pypdfium2.PdfDocument(downloading.value.path().read_bytes())
    assert [round(side * 25.4 / 72) for side in document[0].get_size()] == [210, 297]
    document.close()
    page.keyboard.press("Escape")

    page.get_by_role("link", name="All your games").click()
    page.get_by_role("button", name="More for Night walk").click()
    page.get_by_role("menuitem", name="Rename…").click()
    page.get_by_role("textbox", name="Name").fill("<b>Dusk</b>")
    page.keyboard.press("Enter")
    page.get_by_role("button", name="More for <b>Dusk</b>").click()
    page.get_by_role("menuitem", name="Delete").click()
    expect(page.get_by_role("region", name="Your games")).to_have_count(0)
    page.get_by_role("button", name="Deleted (1)").click()
    page.get_by_role("button", name="Restore the game <b>Dusk</b>").click()
    page.keyboard.press("Escape")
    expect(page.get_by_role("region", name="Your games")).to_contain_text("<b>Dusk</b>")
