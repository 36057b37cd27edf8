"""The deck builder, and a game's own font."""

import io

from PIL import Image
from playwright.sync_api import expect

import tuckbox
from tests.cards import write
from tests.faces.own_font import write_font
from tests.tables import pile


def test_a_guest_searches_filters_pastes_a_list_and_brings_the_deck_unseen(serve, new_player):
    server = serve("skirmish", "--variant", "ownDecks")
    with tuckbox.connect(server.invite, seat=2, record=True) as other:
        player = new_player().join(server.invite, "North", 1)
        page = player.page
        player.press_button("Build a deck")
        found = page.get_by_label("Cards found")
        expect(found).to_have_text("42 of 42")
        page.get_by_role("button", name="Tide", exact=True).click()
        page.get_by_label("Cost, at least").fill("3")
        page.get_by_label("Search the cards").fill("SHIELD")
        expect(found).to_have_text("2 of 42")
        expect(page.get_by_role("img", name="Tide King")).to_be_visible()
        page.get_by_role("button", name="Add Tide King").click(click_count=3)
        expect(page.get_by_label("Outside the format")).to_contain_text("Tide King: 3 copies, and the limit is 2.")

        player.press_button("Copy or paste")
        expect(page.get_by_label("Deck list")).to_have_value("Deck:\n3 Tide King")
        page.get_by_label("Deck list").fill("2x tide king\n2 Pyre Knigt\nSideboard\n2 Flare")
        player.press_button("Use this list")
        player.press_button("Use Pyre Knight")
        expect(page.get_by_label("Outside the format")).to_have_text("Deck needs 14 cards more.")
        player.press_button("Bring 6 to my seat")
        expect(page.get_by_role("dialog")).to_have_count(0)

        assert (other.view().space("deck", 1).count, other.view().log[-1]) == (4, "North brought a deck of 6 cards.")
        assert not any(name in b"".join(other.frames) for name in (b"Tide King", b"Pyre Knight", b"Flare"))


def test_a_games_own_font_draws_the_characters_that_the_bundled_ones_lack(serve, new_player, tmp_path):
    region = {"rect": [0, 0, 1, 1], "bind": {"text": "กข"}, "size": 60, "color": "#ff00ff", "verticalAlign": "middle"}
    schema = {"format": 1, "fonts": ["blocks.ttf"], "layouts": [{"regions": [region]}]}
    folder = write(tmp_path / "game", schema, "- place: {component: crew, card: K, in: hand}")
    write_font(folder / "blocks.ttf")
    player = new_player().join(serve(folder).invite, "North", 1)

    def solid_pixels():
        colours = Image.open(io.BytesIO(player.page.screenshot())).convert("RGB").getcolors(2**24)
        return sum(count for count, colour in colours if colour == (255, 0, 255))

    # The font's letters are solid blocks, with several times the ink of any real ones.
    player.until(lambda _: solid_pixels() > 1800)


def test_the_builder_loses_no_list_and_brings_a_deck_once(serve, new_player):
    server = serve("skirmish", "--variant", "ownDecks")
    player = new_player().join(server.invite, "North", 1)
    page, typed = player.page, player.page.get_by_label("Deck list")
    bring = page.get_by_role("button", name="Bring 5 to my seat")
    with tuckbox.connect(server.invite, seat=2) as other:
        player.press("t")
        player.press_button("Build a deck")
        player.press_button("Paste a list")
        typed.fill("Units:\nTide King (2)\nGear:\nFlare: 3")
        page.reload()
        player.press_button("Build a deck")
        player.press_button("Use this list")
        expect(page.get_by_role("region", name="Deck", exact=True)).to_contain_text("Deck · 5")

        player.press_button("Clear")
        page.keyboard.press("Control+z")
        expect(bring).to_be_visible()
        player.press_button("Copy or paste")
        typed.fill("40 Tide King\n\n17 Flare")
        player.press_button("Use this list")
        expect(page.get_by_role("region", name="Sideboard", exact=True)).to_contain_text("Sideboard · 17")
        expect(page.get_by_text("read as the sideboard")).to_be_visible()
        page.keyboard.press("Control+z")
        expect(page.get_by_text("read as the sideboard")).to_have_count(0)
        player.press_button("Copy or paste")
        typed.fill("3 Nobody at all")
        player.press_button("Use this list")
        expect(page.get_by_role("dialog").get_by_role("alert")).to_contain_text("your deck is as it was")
        expect(typed).to_have_value("3 Nobody at all")
        player.press_button("Cancel")

        bring.dblclick()
        expect(page.get_by_role("dialog")).to_have_count(0)
        player.settle()
        assert [line.split()[1] for line in other.view().log if "seat" not in line][-2:] == ["passed", "brought"]
        assert other.view().space("deck", 1).count == 5

        player.press_button("Game menu")
        player.follow("Build a deck…")
        bring.click()
        player.press_button("Keep them apart")
        expect(page.get_by_role("dialog")).to_have_count(0)
        assert (other.view().space("deck", 1).count, pile(other).count) == (5, 5)
