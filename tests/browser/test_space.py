"""What the store takes, erasing for good, and a full disk."""

from contextlib import closing

from playwright.sync_api import expect

from tests.game.folders import write
from tests.server.live.test_live_changes import GAME, ROWS
from tests.servers import Wire, disk_filled
from tests.store.test_purging import noise
from tuckbox.store.sqlite import SqliteStore


def lobby_of(server):
    with closing(SqliteStore(server.store)) as store:
        return f"{server.origin}/#{store.owner_secret()}"


def test_a_table_shows_its_size_and_is_erased_after_asking(new_player, serve, tmp_path):
    server = serve(write(tmp_path / "game", {"game.yaml": GAME, "data/cards.csv": ROWS, "art/knight.png": noise(1)}))
    page = new_player().page
    page.goto(lobby_of(server))
    tables, games = (page.get_by_role("region", name=name) for name in ("Carry on", "Your games"))
    expect(tables).to_contain_text("Takes 7")
    expect(games).to_contain_text("Takes 7")
    tables.get_by_role("button", name="More for Knights").click()
    page.get_by_role("menuitem", name="Delete").click()
    page.get_by_role("button", name="Deleted (1)").click()

    for answer in ("Cancel", "Erase for good"):
        page.get_by_role("button", name="Erase the table of Knights").click()
        expect(page.get_by_role("dialog")).to_contain_text("Knights will lose revision 1.")

        page.get_by_role("button", name=answer).click()
    expect(games).not_to_contain_text("Takes")
    expect(page.get_by_role("button", name="Deleted (1)")).to_have_count(0)
    page.get_by_role("button", name="Free up space…").click()
    expect(page.get_by_role("dialog")).to_contain_text("There is nothing to erase.")


def test_a_full_disk_is_shown_at_the_table_at_its_door_and_in_the_lobby(new_player, server):
    seated, late, owner = (new_player().page for _ in range(3))
    seated.goto(server.invite)
    seated.get_by_role("textbox").fill("Guest")
    seated.keyboard.press("Enter")
    expect(seated.locator(".table-page")).to_be_visible()
    mover, lobby = Wire(server.invite), lobby_of(server)
    with disk_filled(server):
        mover.act("say", text="Hello")
        expect(seated.get_by_role("status")).to_contain_text("disk is full")

        late.goto(server.invite)
        expect(late.locator("body")).to_contain_text("disk is full")
        owner.goto(lobby)
        expect(owner.get_by_role("alert")).to_contain_text("The disk is full")
    expect(seated.get_by_role("status")).not_to_contain_text("disk is full")
    expect(late.get_by_role("textbox")).to_be_visible()
