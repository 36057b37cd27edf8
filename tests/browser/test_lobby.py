"""The lobby's shelves, and taking a game out from them."""

import pypdfium2
from playwright.sync_api import expect

from tests.game.folders import write
from tuckbox.game.loading.load import load_game


def test_a_game_is_copied_opened_in_the_studio_printed_renamed_deleted_and_restored(new_player, serve):
    page = new_player().page
    page.goto(serve().host)
    page.get_by_role("button", name="Make a copy of Lanterns").click()
    page.get_by_role("textbox", name="Name").fill("Night walk")
    page.keyboard.press("Enter")

    page.get_by_role("button", name="Export").click()
    page.get_by_text("A4").click()
    page.get_by_label("Move backs down").fill("-1.5")
    with page.expect_download() as downloading:
        page.get_by_role("button", name="Test sheet").click()
    assert downloading.value.suggested_filename == "duplex-test.pdf"
    expect(page.get_by_role("dialog")).to_contain_text("One sheet, on both sides.")
    page.get_by_label("Backs", exact=True).select_option("none")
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


def test_a_game_that_does_not_load_is_fixed_from_the_lobby_in_a_small_window(new_player, serve):
    server, page = serve(), new_player().page
    game = "format: 1\nname: Ferry\nspaces:\n  deck: {at: [0, 0], view: owner}\n"
    schema = '{"format": 1, "formats": [{"name": "Duel", "sections": [{"name": "Deck", "space": "deck"}]}]}'
    folder = write(server.data / "games/ferry", {"game.yaml": game, "data/cardSchema.json": schema})
    page.goto(server.host)
    page.get_by_role("link", name="Fix Ferry in the Studio").click()
    page.get_by_text("1 problem").click()
    page.get_by_role("button", name="Show", exact=True).click()
    fault = page.get_by_role("region", name="Inspector").get_by_role("alert")
    expect(fault).to_contain_text("“Faces seen by: Its owner” needs an owner")
    expect(fault).to_be_in_viewport()
    page.get_by_role("combobox", name="Faces seen by").select_option(label="Everyone")
    page.get_by_role("textbox", name="Name of the space").fill("library")
    page.keyboard.press("Enter")
    expect(page.get_by_role("navigation").get_by_role("button", name="library", exact=True)).to_be_visible()
    save = page.get_by_role("button", name="Save", exact=True)
    expect(save).to_be_in_viewport(ratio=1)
    save.click()
    expect(page.get_by_role("status", name="Saving")).to_have_text("All saved")
    assert load_game(folder).definition.card_schema.formats[0].sections[0].space == "library"
