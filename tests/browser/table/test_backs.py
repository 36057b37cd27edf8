"""Backs that look alike, backs of a card's own, and art with bleed, from the Studio to the table."""

from io import BytesIO

from PIL import Image

from tests.browser.editing import Editor
from tests.browser.player import cards_in, keys_of
from tests.tables import write_game

SETS = """
guards: {kind: card, size: poker, back: red.png, cards: [{name: Sentry}]}
spies: {kind: card, size: poker, back: red.png, tags: [shady], cards: [{name: Mole, backArt: blue.png}]}
"""
CELL = "cell: {at: [0, 0], size: [120, 140], accepts: {requiredTags: [shady]}}"


def colour_at(player, thing):
    player.page.mouse.move(5, 300)
    shot = player.page.screenshot(clip={"x": thing["x"], "y": thing["y"], "width": 1, "height": 1})
    red, _, blue = Image.open(BytesIO(shot)).convert("RGB").getpixel((0, 0))
    return "red" if red > blue + 100 else "blue" if blue > red + 100 else None


def test_a_double_faced_card_passes_for_any_other_until_it_is_turned_up(tmp_path, serve, new_player):
    for colour in ("red", "blue"):
        Image.new("RGB", (50, 70), colour).save(tmp_path / f"{colour}.png")
    folder = write_game(tmp_path, CELL, "- place: {component: spies, in: deck}", components=SETS)
    player = new_player(viewport={"width": 1300, "height": 760})
    player.page.goto(serve("studio", folder).host)
    editor, studio = Editor(player), player.page
    editor.try_it("Try it")

    def shows(colour, space):
        return player.until(lambda drawn: colour_at(player, cards_in(drawn, space)[-1]) == colour)

    shows("red", "deck")
    player.drag(cards_in(player.settle(), "deck")[-1], player.space("cell"))
    [card] = cards_in(player.settle(), "cell")
    assert card["component"] == "guards"
    shows("red", "cell")
    assert keys_of(cards_in(player.press("f", over=card), "cell")) == ["Mole"]
    player.press("f", over=card)
    shows("blue", "cell")

    player.page = studio
    studio.bring_to_front()
    editor.show("spies")
    studio.get_by_role("checkbox", name="Own backs show in stacks").check()
    editor.try_it()
    assert "backArtInStacks: true" in (folder / "game.yaml").read_text()
    shows("blue", "deck")


def test_bleed_that_is_set_in_the_studio_is_trimmed_at_the_table(tmp_path, serve, new_player):
    art = Image.new("RGB", (160, 220), "red")
    art.paste("blue", (18, 18, 142, 202))
    art.save(tmp_path / "ship.png")
    ships = "ships: {kind: card, size: [60, 90], cards: [{name: Ferry, art: ship.png}]}"
    folder = write_game(tmp_path, CELL, "- place: {component: ships, at: [200, 0], faceUp: true}", components=ships)
    player = new_player(viewport={"width": 1300, "height": 760})
    player.page.goto(serve("studio", folder).host)
    editor = Editor(player)

    def colours_round(x, y):
        shot = player.page.screenshot(clip={"x": x - 50, "y": y - 50, "width": 100, "height": 100})
        seen = [colour for _, colour in Image.open(BytesIO(shot)).convert("RGB").getcolors(10_000)]
        return {"red" if red > blue else "blue" for red, green, blue in seen if max(red, blue) > 200 and green < 40}

    player.until(lambda _: colours_round(*editor.pixel((200, 0))) == {"red", "blue"})
    editor.show("ships")
    editor.type_in("Bleed in its art", 10)
    player.until(lambda _: colours_round(*editor.pixel((200, 0))) == {"blue"})
    editor.try_it()
    assert "bleed: 10" in (folder / "game.yaml").read_text()
    player.fit_table()
    player.until(lambda _: colours_round(*map(player.pixel(200, 0).get, "xy")) == {"blue"})
