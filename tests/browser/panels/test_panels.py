"""Menus, looks, the trash, toasts and the rules."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.player import cards_in, hand_in, keys_of, space_in

RULES = """\
# Scoring

| Coin | Points |
|---|---|
| Gold | 3 |

<img src="/nothing.png">

![a map](/map.png), [a script](javascript:void(0)), [a place](#elsewhere) and [the designer](mailto:a@example.invalid).
"""


def names_in(panel):
    expect(panel).to_be_visible()
    return [image.get_attribute("aria-label") for image in panel.get_by_role("img").all()]


def test_search_and_take(south):
    south.choose(south.space("deck"), "Search")
    search = south.page.get_by_role("region", name="Searching")
    assert names_in(search)[:3] == ["Anchor", "Beacon", "Cargo"]
    search.get_by_label("Find by name").fill("gall")
    expect(search.get_by_role("img")).to_have_count(1)
    south.press_button("Take Galleon")
    assert [card["name"] for card in south.hand()] == ["Galleon"]
    search.get_by_role("button", name="Close").click()
    expect(search).to_have_count(0)

    for focus_on_the_field in (False, True):
        south.choose(south.space("deck"), "Search")
        expect(search).to_be_visible()
        if focus_on_the_field:
            search.get_by_label("Find by name").fill("anch")
        south.press("Escape")
        expect(search).to_have_count(0)


def test_a_search_shows_on_the_deck_while_it_lasts(south, north):
    def signs(drawn):
        return [each for each in drawn["painted"] if each["key"].startswith("onlooker 1 ")]

    south.choose(south.space("deck"), "Search")
    [sign], deck = north.until(signs), north.space("deck")
    assert sign["left"] < deck["x"] < sign["right"]
    south.press("Escape")
    north.until(lambda drawn: not signs(drawn))


def test_peek_and_reorder_the_top_of_the_deck(south):
    south.choose(south.space("deck"), "Look at the top…")
    south.answer(3)
    top = south.page.get_by_role("region", name="The top 3 cards")
    first, second, _ = names_in(top)
    south.press_button(f"Move {first} down")
    south.press_button("Put back in this order")
    expect(top).to_have_count(0)

    south.choose(south.space("deck"), "Top card", "Peek")
    peek = south.page.get_by_role("region", name="Only you see this")
    assert names_in(peek) == [second]
    peek.get_by_role("button", name="Close").click()
    assert [card["name"] for card in south.draw(2)] == [second, first]


def test_show_take_back_and_give(south, north):
    [card] = south.draw(1)
    south.choose(card, "Show to", "North")
    shown = north.page.get_by_role("region", name="South shows you a card")
    assert names_in(shown) == [card["name"]]
    south.press_button("Take back")
    expect(shown).to_have_count(0)
    south.choose(card, "Give to", "North")
    north.settle(lambda drawn: keys_of(hand_in(drawn)) == [card["key"]])


def test_a_card_goes_into_the_deck_at_a_depth(south):
    [card] = south.draw(1)
    south.choose(card, "Move to", "Deck", "At a depth…")
    south.answer(2)
    assert keys_of(south.draw(3))[2] == card["key"]


def test_deck_and_pile_menus(south):
    south.choose(south.space("deck"), "Rearrange", "Cut")
    south.choose(south.space("deck"), "Rearrange", "Turn over")
    assert keys_of(cards_in(south.settle(), "deck")) != [None]
    south.choose(south.space("deck"), "Rearrange", "Turn over")
    south.choose(south.space("deck"), "Rearrange", "Split…")
    drawn = south.answer(4)
    assert space_in(drawn, "deck")["count"] == 6
    [pile] = south.loose()

    south.choose(pile, "Whole pile", "Turn up each new top card")
    south.choose(pile, "Draw…")
    [pile] = cards_in(south.answer(2), None)
    assert (pile["count"], pile["key"] is not None, len(south.hand())) == (2, True, 2)
    south.choose(pile, "Whole pile", "More", "Duplicate")
    assert [card["count"] for card in south.loose()] == [2, 2]
    south.choose(south.space("deck"), "Rearrange", "Take out as a pile")
    assert [card["count"] for card in south.loose()] == [2, 2, 6]
    south.press_button("Log and chat")
    expect(south.page.get_by_role("log", name="Log")).to_contain_text("South cut")


def test_trash_restore_and_empty(south):
    south.draw(1)
    card = south.play(-150, 150)
    assert cards_in(south.press("Delete", over=card), None) == []
    south.press_button("Trash")
    trash = south.page.get_by_role("complementary", name="Trash")
    assert names_in(trash) == [card["name"]]
    south.press_button("Restore")
    assert keys_of(south.loose()) == [card["key"]]

    south.choose(south.loose()[0], "Trash")
    south.press_button("Empty the trash")
    expect(south.page.get_by_role("dialog")).to_contain_text("cannot be undone")
    south.press_button("Empty it")
    expect(trash).to_contain_text("The trash is empty.")


def test_help_opens_with_a_question_mark(south):
    south.page.keyboard.press("?")
    expect(south.page.get_by_role("dialog", name="How to play")).to_contain_text("Shuffle")


def test_one_refusal_and_one_piece_of_news_show_at_a_time(south, north):
    north.press_button("Log and chat")
    for words in ("one", "two", "three"):
        north.page.get_by_label("Message").fill(words)
        north.page.keyboard.press("Enter")
    expect(south.page.locator(".toast.news")).to_have_text(["North: three"])
    south.press("Control+z")
    south.page.keyboard.press("Control+y")
    expect(south.page.get_by_role("alert")).to_have_text([re.compile("redo")])


@pytest.mark.parametrize("key", ["Alt", "z"])
def test_holding_a_key_enlarges_a_card_beside_it(south, key):
    south.draw(1)
    card = south.play(-150, 150)
    south.point_at(card)
    south.page.keyboard.down(key)
    enlarged = south.page.locator(".magnified").get_by_role("img", name=card["name"])
    box = enlarged.bounding_box()
    assert box["x"] > card["x"] + card["width"] / 2
    assert 0 < box["y"] < box["y"] + box["height"] < south.page.viewport_size["height"]
    south.page.mouse.move(card["x"] + 5, card["y"] + 5)
    assert enlarged.bounding_box() == box
    south.page.keyboard.up(key)
    expect(enlarged).to_have_count(0)


def test_the_rules_are_formatted_but_run_and_fetch_nothing(serve, new_player, tmp_path):
    game = tmp_path / "game"
    game.mkdir()
    (game / "game.yaml").write_text("format: 1\nname: Plain\ncomponents: {coin: {kind: token}}\n")
    (game / "rules.md").write_text(RULES)
    player = new_player().join(serve("play", game).host, "South", 1)
    player.press_button("Rules")
    rules = player.page.get_by_role("complementary", name="Rules")
    expect(rules.get_by_role("heading", name="Scoring")).to_be_visible()
    expect(rules.get_by_role("cell", name="Gold")).to_be_visible()
    expect(rules).to_contain_text('<img src="/nothing.png">')
    expect(rules).to_contain_text("[a map]")
    expect(rules.locator("img")).to_have_count(0)
    expect(rules.get_by_role("link")).to_have_text(["the designer"])
