"""A sheet on a local server, linked in the lobby or the Studio, and followed at a table."""

import sys

import pytest
from playwright.sync_api import expect

from tests import servers
from tests.browser.editing import Editor
from tests.browser.player import hand_in
from tests.browser.studio.test_studio import save
from tests.game.folders import write
from tests.links import Holder
from tests.server.routes.test_published import png
from tests.sheet_server import CARDS, FAILURES

IMPATIENT = """
import runpy
from tuckbox.exchange.common import downloading
from tuckbox.studio.library import linked_sheets
downloading.SECONDS_OF_SILENCE = 2
linked_sheets.SECONDS_BETWEEN_FETCHES = linked_sheets.SECONDS_AFTER_A_FAILURE = 0.4
runpy.run_module("tuckbox", run_name="__main__")
"""
KNIGHTS = "id,name,count,text\nk,Knight,3,Charge\n"
GAME = "format: 1\nname: Duel\ncomponents:\n  units: {kind: card, sheet: data/units.csv%s}\n"
WIDE = {"viewport": {"width": 1300, "height": 760}}


@pytest.fixture(autouse=True)
def _impatient(monkeypatch):
    monkeypatch.setattr(servers, "TUCKBOX", [sys.executable, "-c", IMPATIENT])


def test_a_change_to_a_linked_sheet_reaches_a_guests_hand_and_no_failure_does(sheet_server, serve, new_player):
    sheet_server.answer(KNIGHTS)
    host = new_player(**WIDE)
    page = host.page
    page.goto(serve("serve").host)
    page.get_by_label("Link to a sheet").fill(sheet_server.link)
    host.press_button("Link it")
    host.press_button("Add and play")
    host.press_button("Start the table")
    host.sit_down("Designer", 1)
    guest = new_player().join(page.url, "Guest", 2)
    guest.draw(1)

    def guest_holds(name):
        guest.settle(lambda drawn: [card["name"] for card in hand_in(drawn)] == [name])

    guest_holds("Knight")
    host.press_button("Game menu")
    host.follow("Changes to the game")
    linked = page.get_by_role("region", name="Linked sheets")
    sheet_server.answer(KNIGHTS.replace("Knight", "Paladin"))
    host.press_button("Refresh")
    expect(linked).to_contain_text("The cards have changed.")
    guest_holds("Paladin")

    for reply, words in FAILURES.values():
        sheet_server.answer(**reply)
        host.press_button("Refresh")
        expect(linked.get_by_role("button", name="Refresh")).to_be_visible()
        expect(linked.get_by_role("alert")).to_contain_text(words)
    guest_holds("Paladin")
    assert len(sheet_server.asked) == 2 + len(FAILURES)

    sheet_server.answer(KNIGHTS.replace("Knight", "Lancer"))
    linked.get_by_text("Keep it fresh").click()
    guest_holds("Lancer")
    page.reload()
    sheet_server.answer(status=500)
    expect(page.get_by_role("alert").filter(has_text="A linked sheet could not be fetched")).to_be_visible()
    assert "Lancer" in repr(guest.frames) and not any(word in repr(guest.frames) for word in ("s3cr3t", "status 500"))


def open_links(player, link, button):
    player.page.goto(link)
    player.page.get_by_role("tab", name="Card data").click()
    player.press_button(button)
    return player.page.get_by_role("dialog")


def test_the_studio_links_a_set_refreshes_it_and_unlinks_it(sheet_server, serve, new_player, tmp_path):
    folder = write(tmp_path / "duel", {"game.yaml": GAME % "", "data/units.csv": "name\nPeasant\n"})
    designer = new_player(**WIDE)
    designer.tolerated.append("status of 400")
    dialog, page = open_links(designer, serve("studio", folder).host, "Link a sheet"), designer.page
    dialog.get_by_label("Link to a sheet").fill(sheet_server.link)
    dialog.get_by_label("Use it for").select_option("units")
    sheet_server.answer(**FAILURES["sign-in page"][0])
    designer.press_button("Link and save")
    expect(dialog.get_by_role("alert")).to_contain_text("private")
    sheet_server.answer(CARDS)
    designer.press_button("Link and save")
    expect(dialog).to_contain_text("Fetched just now.")
    sheet_server.answer(CARDS.replace("Charge", "Retreat"))
    designer.press_button("Refresh")
    expect(page.get_by_text("Retreat").first).to_be_attached()
    expect(page.get_by_text("is a copy of a linked sheet")).to_be_attached()
    designer.press_button("Unlink")
    expect(page.get_by_text("is a copy of a linked sheet")).to_have_count(0)
    assert "source" not in (folder / "game.yaml").read_text() and (folder / "data/units.csv").exists()

    dialog.get_by_label("Link to a sheet").fill(sheet_server.link)
    dialog.get_by_label("Use it for").select_option("")
    designer.press_button("Link and save")
    expect(dialog.get_by_role("listitem")).to_contain_text("knights")
    assert "sheet: data/knights-2.csv" in (folder / "game.yaml").read_text()


def test_linking_leaves_the_layouts_unsaved_work_unsaved(sheet_server, serve, new_player, tmp_path):
    folder = write(tmp_path / "duel", {"game.yaml": GAME % "", "data/units.csv": "name\nPeasant\n"})
    designer = new_player(**WIDE)
    page = designer.page
    page.goto(serve("studio", folder).host)
    Editor(designer).type_in("Name", "Joust")
    page.get_by_role("tab", name="Card data").click()
    designer.press_button("Link a sheet")
    dialog = page.get_by_role("dialog")
    dialog.get_by_label("Link to a sheet").fill(sheet_server.link)
    designer.press_button("Link and save")
    expect(dialog).to_contain_text("Fetched just now.")
    assert "Joust" not in (folder / "game.yaml").read_text()

    sheet_server.answer(CARDS.replace("1,Fetch", "some,Fetch"))
    designer.press_button("Refresh")
    expect(dialog).to_contain_text("knights.csv:3")
    page.keyboard.press("Escape")
    page.get_by_role("tab", name="Layout").first.click()
    save(page)
    assert all(words in (folder / "game.yaml").read_text() for words in ("name: Joust", sheet_server.link))


def test_only_the_owner_can_approve_a_link_that_came_with_a_game(sheet_server, serve, new_player, tmp_path):
    files = {"game.yaml": GAME % f", source: '{sheet_server.link}'", "data/units.csv": "name\nPeasant\n"}
    server = serve("studio", write(tmp_path / "duel", files))
    game = server.host.partition("#")[0].rpartition("/")[2]
    editor = new_player(**WIDE)
    dialog = open_links(
        editor, f"{server.origin}/studio/{game}#{Holder(server.host).new_editor(game).key}", "Linked sheets"
    )
    editor.press_button("Refresh")
    expect(dialog.get_by_role("button", name="Refresh")).to_be_visible()
    expect(dialog).to_contain_text("until the owner of this server approves it")
    expect(dialog.get_by_role("button", name="Approve")).to_have_count(0)
    assert sheet_server.asked == []

    owner = new_player(**WIDE)
    expect(open_links(owner, server.host, "Linked sheets")).to_contain_text(sheet_server.link)
    owner.press_button("Approve and fetch")
    expect(owner.page.get_by_role("dialog")).to_contain_text("kept as data/units (before refresh 1).csv")


def test_a_linked_sheets_pictures_are_uploaded_under_the_names_that_it_has(sheet_server, serve, new_player, tmp_path):
    rows = 'name,art\nKnight,"Sir Kay, v1.2.png"\nPage,page\n'
    files = {"game.yaml": GAME % f", source: '{sheet_server.link}'", "data/units.csv": rows}
    folder, designer = write(tmp_path / "duel", files), new_player(**WIDE)
    page = designer.page
    page.goto(serve("studio", folder).host)
    page.get_by_role("tab", name="Card data").click()
    warning = page.get_by_text("about the saved files")
    expect(warning).to_be_visible()

    def upload(colors):
        with page.expect_file_chooser() as choosing:
            designer.press_button("Upload art")
        choosing.value.set_files([{"name": n, "mimeType": "image/png", "buffer": png(c)} for n, c in colors.items()])

    upload({"Page.PNG": "red", "Sir Kay, v1.2.png": "blue", "Thumbs.db": "red"})
    expect(page.get_by_text("2 pictures added.")).to_be_visible()
    expect(warning).to_have_count(0)
    for answer, told, colour in (("Cancel", "1 picture unchanged.", "red"), ("Replace", "1 picture replaced.", "lime")):
        upload({"Page.PNG": "lime"})
        page.get_by_role("dialog", name="Replace 1 picture?").get_by_role("button", name=answer).click()
        expect(page.get_by_text(told)).to_be_visible()
        assert (folder / "art/page.png").read_bytes() == png(colour)
    assert len(list((folder / "art").iterdir())) == 2 and (folder / "data/units.csv").read_text() == rows


def test_a_folder_of_art_keeps_its_folders_and_no_cell_changes(serve, new_player, tmp_path):
    rows = "name,art\nRed,red/1.png\nBlue,blue/1.png\n"
    folder, designer = write(tmp_path / "duel", {"game.yaml": GAME % "", "data/units.csv": rows}), new_player(**WIDE)
    art = {"red/1.png": png("red"), "blue/1.png": png("blue"), "frames/gold.png": png("gold")}
    mine, page = write(tmp_path / "My art", art | {"red/1.psd": b"layers"}), designer.page
    page.goto(serve("studio", folder).host)
    page.get_by_role("tab", name="Card data").click()
    with page.expect_file_chooser() as choosing:
        designer.press_button("Upload a folder of art")
    choosing.value.set_files(mine)
    expect(page.get_by_text("3 pictures added.")).to_be_visible()
    expect(page.get_by_text("about the saved files")).to_have_count(0)
    assert {path: (folder / "art" / path).read_bytes() for path in art} == art
    expect(page.get_by_role("gridcell", name="blue/1.png")).to_be_visible()
