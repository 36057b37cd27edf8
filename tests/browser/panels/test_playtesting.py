"""Changing a game while it is played, and learning from the play."""

import io
from pathlib import Path
from urllib.parse import urljoin

import httpx
import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.player import card_in, hand_in, held_in, near, space_in
from tests.game.folders import write
from tests.server.live.test_live_changes import GAME, ROWS, SCHEMA
from tests.servers import Wire

SURVEY = """\
players: {min: 2, max: 2}
table: {size: [800, 500]}
survey:
  - {question: "How much fun was it?"}
  - {question: "Would you play again?", answer: yesNo}
  - {question: "What would you change?", answer: text}
"""
RED, BLUE = (200, 30, 30), (30, 30, 200)


def plain_picture(color):
    Image.new("RGB", (80, 60), color).save(content := io.BytesIO(), "PNG")
    return content.getvalue()


def shows(player, card, color):
    box = {"x": card["x"] - 25, "y": card["y"] - 35, "width": 50, "height": 70}
    colors = Image.open(io.BytesIO(player.page.screenshot(clip=box))).convert("RGB").getcolors(10_000)
    return any(
        count > 50 and max(abs(a - b) for a, b in zip(found, color, strict=True)) < 12 for count, found in colors
    )


def names_in(drawn):
    return sorted(card["name"] for card in drawn["cards"] if card["name"])


def game_menu(player, label):
    player.press_button("Game menu")
    player.follow(label)


@pytest.fixture
def folder(tmp_path):
    files = {"game.yaml": GAME + SURVEY, "data/cardSchema.json": SCHEMA, "data/cards.csv": ROWS}
    return write(tmp_path / "game", {**files, "art/knight.png": plain_picture(RED)})


@pytest.fixture
def playing(serve, folder, new_player):
    """The host has played the Knight, and the guest holds the Wizard."""
    server, host = serve("studio", folder), new_player()
    studio, secret = server.host.split("#")
    owner = {"Authorization": f"Bearer {secret}"}
    reply = httpx.post(
        studio.replace("/studio/", "/api/studio/") + "/tables", headers=owner, json={}, trust_env=False, timeout=30
    )
    link = urljoin(server.origin, reply.json())
    host.page.goto(f"{server.origin}/#{secret}")
    expect(host.page.get_by_role("region", name="Examples")).to_be_visible()
    guest = new_player().join(host.join(link, "Host", 1).page.url, "Guest", 2)
    host.draw(1)
    host.play(60, 20)
    guest.settle(lambda drawn: card_in(drawn, "k"))
    guest.draw(1)
    return link, host, guest


def test_saved_changes_reach_both_browsers_and_every_card_stays_as_it_lay(playing, folder):
    link, host, guest = playing
    referee = Wire(link, "Referee")
    referee.act("adjust", pieces=[referee.id_of("k")], name="damage", by=2)
    host.shift_click(card_in(host.settle(), "k"))
    host.page.mouse.wheel(0, -150)
    before = {each: each.settle(lambda drawn: card_in(drawn, "k")["marks"]) for each in (host, guest)}
    assert card_in(before[host], "k")["selected"]

    def save(rows, names, in_the_deck):
        (folder / "data/cards.csv").write_text("\n".join(rows) + "\n")
        for player, seen in ((host, names[:1]), (guest, names)):
            wanted = seen, in_the_deck
            drawn = player.settle(lambda it, wanted=wanted: (names_in(it), space_in(it, "deck")["count"]) == wanted)
            now, was = (card_in(each, "k") for each in (drawn, before[player]))
            assert ({**now, "name": ""}, drawn["view"]) == ({**was, "name": ""}, before[player]["view"])

    header, page, squire, wizard, knight = ROWS.replace("Knight", "Paladin").replace("Wizard", "Witch").splitlines()
    guest.pick_up(guest.hand()[0], guest.spot(150, 60))
    save([header, page, squire, wizard, knight], ["Paladin", "Witch"], 3)
    assert [card["name"] for card in held_in(guest.drawn())] == ["Witch"]
    guest.page.keyboard.press("Escape")
    guest.page.mouse.up()
    expect(host.page.get_by_role("status").filter(has_text="Revision 2")).to_contain_text("renamed to")
    save([header, knight, wizard, "Dragon,3,9,Burn,d,", squire, page], ["Paladin", "Witch"], 6)
    save([header, knight, wizard, "Dragon,3,9,Burn,d,", squire], ["Paladin", "Witch"], 4)

    assert all(shows(player, card_in(before[player], "k"), RED) for player in (host, guest))
    (folder / "art/knight.png").write_bytes(plain_picture(BLUE))
    for player in (host, guest):
        player.until(lambda drawn, player=player: shows(player, card_in(drawn, "k"), BLUE))

    (folder / "data/cards.csv").write_text(ROWS.replace(",s,", ",k,"))
    expect(host.page.get_by_role("alert")).to_contain_text("The key “k” is already used")
    host.press_button("Details")
    host.page.get_by_text("Hold changes back").click()
    host.settle()
    (folder / "data/cards.csv").write_text(ROWS)
    expect(host.page.get_by_role("list", name="Draft")).to_contain_text("Paladin: renamed to Knight")
    assert names_in(guest.settle()) == ["Paladin", "Witch"]
    host.press_button("Publish")
    assert near(card_in(guest.settle(lambda it: "Knight" in names_in(it)), "k"), card_in(before[guest], "k"))

    host.page.get_by_text("Hold changes back").click()
    game_menu(host, "Build a deck…")
    expect(host.page.get_by_role("img", name="Squire")).to_be_visible()
    (folder / "data/cards.csv").write_text(ROWS + "Griffin,1,7,Soar,g,\n")
    expect(host.page.get_by_role("img", name="Griffin")).to_be_visible()
    host.page.keyboard.press("Escape")
    host.press_button("Edit the table")
    expect(host.page.get_by_role("button", name="Game menu")).to_have_count(0)
    (folder / "data/cards.csv").write_text(ROWS.replace("Knight", "Rider") + "Griffin,1,7,Soar,g,\n")
    host.settle(lambda drawn: "Rider" in names_in(drawn))


def test_from_a_correction_and_notes_through_a_rewind_to_the_report(playing, folder, new_player):
    _, host, guest = playing
    host.choose(card_in(host.settle(), "k"), "Correct the text…")
    host.page.get_by_label("cost").fill("4")
    host.page.keyboard.press("Enter")
    expect(host.page.get_by_text("Revision 2. Knight: cost 3 to 4")).to_be_visible()
    expect(guest.page.get_by_text("The game was updated.")).to_be_visible()
    assert (folder / "data/cards.csv").read_text() == ROWS.replace("Knight,1,3", "Knight,1,4")

    for key, text, promise in (
        ("k", "Still too cheap", "Everyone here can read it"),
        ("w", "Never useful", "is secret"),
    ):
        guest.choose(card_in(guest.settle(), key), "Pin a note…")
        expect(guest.page.get_by_role("dialog")).to_contain_text(promise)
        guest.page.get_by_label("Your note").fill(text)
        guest.press_button("Pin it")
        expect(guest.page.get_by_role("dialog")).to_have_count(0)
    guest.settle(lambda drawn: sum(each["key"].startswith("pin on") for each in drawn["painted"]) == 2)
    host.choose(card_in(host.settle(), "k"), "Enlarge")
    expect(host.page.get_by_role("dialog")).to_contain_text("Still too cheap")
    host.page.keyboard.press("Escape")
    host.press_button("Notes")
    expect(host.page.get_by_role("list", name="Notes").get_by_role("listitem")).to_have_count(1)

    game_menu(host, "Name a checkpoint…")
    host.page.get_by_role("dialog").get_by_label("Name").fill("Even")
    host.press_button("Save")
    expect(host.page.get_by_role("dialog")).to_have_count(0)
    assert len(host.draw(2)) == 2
    game_menu(host, "Replay")
    step = host.page.get_by_role("status", name="This step")
    expect(step).to_contain_text("Host drew")
    host.page.get_by_role("button", name="Checkpoint: Even").click()
    host.settle(lambda drawn: names_in(drawn) == ["Knight"])
    host.page.get_by_label("Seen by").select_option("2")
    host.press_button("Tell the table and look")
    host.settle(lambda drawn: names_in(drawn) == ["Knight", "Wizard"])
    expect(guest.page.get_by_text("Host is replaying seat 2")).to_be_visible()
    host.press_button("Rewind to here")
    host.press_button("Rewind")
    expect(host.page.get_by_role("button", name="Game menu")).to_be_visible()
    host.settle(lambda drawn: not hand_in(drawn) and space_in(drawn, "deck")["count"] == 3)

    game_menu(host, "End the game…")
    host.page.get_by_label("Score of Guest").fill("7.5")
    host.press_button("Guest won")
    host.press_button("End the game")
    expect(guest.page.get_by_role("dialog")).to_contain_text("Guest won")
    guest.page.get_by_role("radiogroup", name="How much fun was it?").get_by_text("4").click()
    guest.page.get_by_label("What would you change?").fill("More dragons")
    guest.press_button("Send my answers")
    expect(guest.page.get_by_text("Thank you")).to_be_visible()
    guest.press_button("Watch the replay")
    expect(guest.page.get_by_role("status", name="This step")).to_contain_text("Host ended the game")
    guest.until(lambda drawn: drawn["seat"] == 0)
    for key in ("Shift+ArrowLeft", "ArrowLeft"):
        guest.page.keyboard.press(key)
    expect(guest.page.get_by_role("status", name="This step")).to_contain_text("Left behind by a rewind")
    guest.settle(lambda drawn: {"Wizard", "Squire", "Page"} <= set(names_in(drawn)))

    host.page.goto(urljoin(host.page.url, host.page.get_by_role("link", name="Open the report").get_attribute("href")))
    expect(host.page.get_by_text("More dragons")).to_be_visible()
    link = host.page.locator("a[href*='replay=']").last.get_attribute("href")
    stranger = new_player()
    stranger.page.goto(urljoin(host.page.url, link))
    # The last note is secret, so anyone but its writer gets the step before it.
    expect(stranger.page.get_by_role("status", name="This step")).to_contain_text("Guest noted on Knight: Still")
    stranger.settle(lambda drawn: drawn["seat"] == 2 and names_in(drawn) == ["Knight", "Wizard"])


def test_what_is_being_typed_outlasts_a_stray_click_a_save_another_panel_and_a_reload(playing, folder):
    _, host, guest = playing
    page, asked = guest.page, []
    guest.choose(card_in(guest.settle(), "k"), "Pin a note…")
    page.get_by_label("Your note").fill("Too cheap")
    page.mouse.click(5, 300)
    (folder / "data/cards.csv").write_text(ROWS.replace("Knight", "Paladin"))
    guest.settle(lambda drawn: "Paladin" in names_in(drawn))
    page.once("dialog", lambda dialog: (asked.append(dialog.type), dialog.dismiss()))
    with page.expect_event("dialog"):
        page.evaluate("setTimeout(() => location.reload())")
    expect(page.get_by_label("Your note")).to_have_value("Too cheap")
    guest.press_button("Pin it")
    host.settle(lambda drawn: any(each["key"].startswith("pin on") for each in drawn["painted"]))
    assert asked == ["beforeunload"]

    game_menu(guest, "Notes")
    page.get_by_label("A note on this moment").fill("A slow start")
    page.get_by_role("button", name="Log and chat").click()
    page.get_by_label("Message").fill("Your turn")
    page.reload()
    game_menu(guest, "Notes")
    expect(page.get_by_label("A note on this moment")).to_have_value("A slow start")
    for waiting in ("Your turn", ""):
        page.get_by_role("button", name="Log and chat").click()
        expect(page.get_by_label("Message")).to_have_value(waiting)
        page.get_by_label("Message").press("Enter")
        game_menu(guest, "Notes")


def test_a_dropped_spreadsheet_is_said_to_be_a_copy_and_where_that_is(serve, new_player, tmp_path):
    server, host = serve(), new_player()
    (original := tmp_path / "knights.csv").write_text("Name,Count\nKnight,2\nPage,3\n")
    host.page.goto(server.host)
    host.page.locator("input[type=file]").first.set_input_files(original)
    expect(host.page.get_by_role("dialog")).to_contain_text("This makes a copy")
    host.press_button("Add and play")
    host.press_button("Start the table")
    host.sit_down("Host", 1)
    game_menu(host, "Changes to the game")
    panel = host.page.get_by_role("complementary", name="Changes")
    expect(panel).to_contain_text("Saving a file that you dropped on the lobby changes nothing here")
    [copy] = Path(panel.locator("code").inner_text()).rglob("*.csv")
    copy.write_text(copy.read_text("utf-8").replace("Page,3", "Page,3o"), "utf-8")
    expect(panel.get_by_role("list", name="Why it waits")).to_contain_text("3o")
