"""The Studio's History tab."""

from playwright.sync_api import expect

from tests.browser.studio.test_studio import save, type_in
from tests.game.folders import picture, write
from tests.server.live.test_live_changes import GAME, ROWS


def test_a_designer_compares_names_plays_exports_and_restores_a_revision(serve, new_player, tmp_path):
    folder = write(tmp_path / "game", {"game.yaml": GAME, "data/cards.csv": ROWS, "art/knight.png": picture(50, 70)})
    page = new_player().page
    page.goto(serve("studio", folder).host)
    page.get_by_role("tab", name="Card data").click()
    type_in(page, 2, 3, "Appear")
    save(page)

    page.get_by_role("tab", name="History").click()
    revisions = page.get_by_role("navigation", name="Revisions").get_by_role("button")
    expect(revisions).to_contain_text(["Revision 2The files now", "Revision 1"])
    wizard = page.get_by_role("listitem", name="Wizard")
    expect(wizard).to_contain_text("text Vanish to Appear")
    for side, word in enumerate(("Vanish", "Appear")):
        assert word in wizard.get_by_role("img").nth(side).get_attribute("aria-description")

    write(folder, {"game.yaml": GAME + "  - shuffle: {space: deck}\n"})
    expect(page.get_by_role("region", name="Changed settings")).to_contain_text("Setup: added {shuffle")
    revisions.last.click()
    expect(page.get_by_label("Compare with").locator(":checked")).to_have_text("The files now: Revision 3")
    page.get_by_label("Compare with").select_option(label="Revision 2")
    expect(wizard).to_be_visible()
    expect(page.get_by_role("region", name="Changed settings")).to_be_hidden()

    page.get_by_role("button", name="Name it").click()
    page.keyboard.type("<First>")
    page.keyboard.press("Enter")
    expect(revisions.last).to_contain_text("1 · <First>")

    with page.expect_popup() as opened:
        page.get_by_role("button", name="Play it").click()
    table = opened.value
    expect(table.get_by_text("A draft is waiting.")).to_be_visible()
    table.get_by_role("button", name="Not now").click()
    expect(table.get_by_text("A draft is waiting.")).to_be_hidden()
    table.close()

    write(folder, {"game.yaml": "{{{"})
    page.get_by_role("button", name="Export it").click()
    with page.expect_download() as download:
        page.get_by_role("button", name="Download").click()
    assert download.value.suggested_filename == "knights-revision-1.pdf"
    page.keyboard.press("Escape")

    page.get_by_role("button", name="Restore as a copy").click()
    page.get_by_role("button", name="Make the copy").click()
    page.get_by_role("button", name="Open the copy").click()
    expect(page.get_by_role("heading", name="Knights (revision 1)")).to_be_visible()
    page.get_by_role("tab", name="Card data").click()
    expect(page.locator('td[data-row="2"][data-column="3"]')).to_have_text("Vanish")


def test_the_history_opens_when_the_games_file_cannot_be_read(serve, new_player, tmp_path):
    folder = write(tmp_path / "game", {"game.yaml": GAME, "data/cards.csv": ROWS})
    server = serve("studio", folder)
    page = new_player().page
    page.goto(server.host)
    page.get_by_role("tab", name="History").click()
    expect(page.get_by_text("This is the only revision.")).to_be_visible()
    write(folder, {"game.yaml": "{{{"})
    page.goto("about:blank")
    server.restart()
    page.goto(server.host)
    page.get_by_role("button", name="Open the game's history").click()
    expect(page.get_by_role("button", name="Restore as a copy")).to_be_visible()
