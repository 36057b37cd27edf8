"""Every kind of piece, the chores and the game menu, by mouse and keys. A second client says what the table became."""

import pytest
from playwright.sync_api import expect

from tests.browser.witnessed import OPEN_FELT


def test_dice_counters_timers_buttons_and_states(table):
    table.press("r", "d6")
    table.double_click("d20")
    assert sum("South rolled" in line for line in table.view().log) == 2
    table.choose("weather", "Set the face", "Rain")
    assert table.one("weather").state == "Rain"

    table.choose("score", "Set to…")
    table.player.answer(0)
    table.press("+", "score")
    table.page.mouse.click(**table.player.spot(table.one("score").x + 15, table.one("score").y))
    assert table.one("score").counters["value"] == 2

    table.page.mouse.click(**table.at("turn"))
    assert table.one("turn").values["running"]
    table.choose("turn", "Pause")
    assert not table.one("turn").values["running"]
    table.choose("turn", "Reset")
    assert table.one("turn").values["elapsed"] == 0

    table.press("Enter", "ready")
    assert table.view().log[-1].startswith("South pressed")
    table.choose("house", "State", "Upgraded")
    table.press("n", "coaster")
    assert (table.one("house").state, table.one("coaster").state) == ("upgraded", "wet")


def test_writing_on_a_sheet_and_a_card_and_reading_a_book(table):
    table.double_click("pad")
    table.page.get_by_role("dialog").get_by_label("Score").fill("12")
    table.page.get_by_role("dialog").get_by_label("Name").focus()
    table.write("Ann")
    assert table.one("pad").values == {"name": "Ann", "score": "12", "notes": ""}
    table.choose("note", "Write…")
    table.write("Wild")
    table.choose("note", "Write…")
    table.page.get_by_label("Text").fill("Second thoughts")
    table.player.press_button("Discard")
    assert table.one("note").values["text"] == "Wild"

    cover = table.one("almanac").state
    table.choose("almanac", "Open")
    first = table.one("almanac").state
    table.press("Enter", "almanac")
    table.player.press_button("Next page")
    assert len({cover, first, table.one("almanac").state}) == 3
    table.player.press("ArrowLeft")
    table.player.press("Escape")
    expect(table.page.get_by_role("dialog")).to_have_count(0)
    assert table.one("almanac").state == first


def test_bags_bowls_rings_and_sleeves_give_up_what_they_hold(table):
    table.double_click("pouch")
    assert (table.one("pouch").count, len(table.all("letters"))) == (12, 1)
    table.choose("pouch", "Draw into my hand…")
    table.player.answer(2)
    assert (table.one("pouch").count, len(table.player.hand())) == (10, 4)
    table.press("2", "bank")
    assert len(table.all("coin")) == 3

    table.player.drag(table.at("hoop"), table.at("walker"))
    assert table.all("hoop") == []
    table.choose("walker", "Take the top ring off")
    assert (table.one("walker").holds, len(table.all("hoop"))) == ((), 1)

    table.player.drag(table.at("note"), table.at("sleeve"))
    assert table.all("note") == []
    table.choose("sleeve", "Take the top card out")
    assert len(table.all("note")) == 1

    table.choose("d6", "More", "Make a bowl of these")
    assert table.one("@bowl").holds == (("d6", None),)


def test_flick_copy_cut_and_paste(table):
    start = table.one("d6")
    table.press("ArrowDown", start)
    table.player.press("ArrowDown")
    table.player.press("Shift+ArrowLeft")
    assert (table.one("d6").x, table.one("d6").y) == (start.x - 1, start.y + 20)

    table.player.shift_click(table.at("coin"), table.at("house"))
    table.player.press("Control+c")
    table.player.press("Control+v", over=table.player.spot(*OPEN_FELT))
    coin, house = table.all("coin")[-1], table.all("house")[-1]
    assert house.x - coin.x == pytest.approx(42)
    assert ((coin.x + house.x) / 2, coin.y) == pytest.approx(OPEN_FELT, abs=3)

    table.player.press("Escape")
    table.press("Control+x", "d20")
    table.player.press("Control+v", over=table.player.spot(250, 440))
    table.choose("d20", "More", "Duplicate several…")
    table.player.answer(3)
    assert len(table.all("d20")) == 4


def test_lock_exhaust_layers_and_the_box(table):
    table.press("x", "note")
    table.press("u", "note")
    assert (table.one("note").exhausted, table.loose()[0].component) == (True, "note")
    table.choose("note", "More", "Bring to front")
    table.press("l", "note")
    assert (table.one("note").locked, table.loose()[-1].component) == (True, "note")
    table.choose("note", "Unlock")

    table.press("b", "note")
    table.choose("d6", "More", "Put in the box")
    assert [piece.component for piece in table.view().box] == ["note", "d6"]
    table.player.press_button("Box")
    box = table.page.get_by_role("complementary", name="Box")
    box.get_by_role("button", name="Take out").first.click()
    assert ([piece.component for piece in table.view().box], len(table.all("d6"))) == (["note"], 1)


def test_adding_pieces_by_click_by_drag_and_by_naming_a_space(table):
    table.game_menu("Add a piece…")
    panel = table.page.get_by_role("complementary", name="Add a piece")
    panel.get_by_label("Find a piece").fill("die")
    table.player.press_button("Add Die")
    table.player.settle()
    table.page.mouse.click(**table.player.spot(*OPEN_FELT))
    assert (table.one("@die").x, table.one("@die").y) == pytest.approx(OPEN_FELT, abs=3)

    panel.get_by_label("Find a piece").fill("timer")
    tile = panel.get_by_role("button", name="Add Timer").bounding_box()
    table.player.drag({"x": tile["x"] + 30, "y": tile["y"] + 30}, table.player.spot(250, 440))
    assert (table.one("@timer").x, table.one("@timer").y) == pytest.approx((250, 440), abs=3)
    expect(table.page.get_by_role("toolbar", name="The tool in hand")).to_have_count(0)

    panel.get_by_label("Find a piece").fill("coin")
    panel.get_by_role("button", name="Increase").click()
    panel.get_by_label("Where").select_option(label="Pond")
    table.player.press_button("Add Coin")
    assert table.view().space("pond").count == 6


def test_writing_and_drawing_on_the_table(table):
    table.game_menu("Write on the table")
    table.page.mouse.click(**table.player.spot(*OPEN_FELT))
    table.write("Losers sit here")
    words = table.view().annotations[-1]
    assert words.values["text"] == "Losers sit here"

    table.player.press("d")
    table.player.drag(table.player.spot(200, 420), table.player.spot(300, 450))
    assert len(table.view().annotations[-1].values["points"]) > 1
    table.player.press("Escape")
    expect(table.page.get_by_role("toolbar", name="The tool in hand")).to_have_count(0)


def test_chores(table):
    player, deck = table.player, table.view().space("deck")
    table.choose(deck, "Deal into", "Discard…")
    player.answer(3)
    table.choose(table.view().space("discard"), "Shuffle back into Deck")
    assert (table.view().space("deck").count, table.view().space("discard").count) == (deck.count, 0)

    table.press("6", deck)
    player.choose(player.hand()[0], "Whole hand", "Sort by name")
    names = [card["name"] for card in player.hand()]
    assert names == sorted(names)

    player.press_button("People")
    player.press_button("Manage Seat 2")
    player.follow("Take a card at random")
    assert (len(player.hand()), table.view().space("hand").count) == (9, 1)
    table.choose(deck, "Recall a set", "Orchard")
    assert (player.hand(), table.view().space("deck").count) == ([], 24)


def test_the_turn_marker_seats_and_playing_again(table):
    table.game_menu("Turn marker", "Bring it out")
    expect(table.page.get_by_text("Your turn")).to_be_visible()
    table.player.press_button("Pass the turn")
    expect(table.page.get_by_text("North to play")).to_be_visible()
    table.player.press("t")
    assert table.view().turn == 1

    table.press("Delete", "d6")
    table.game_menu("Play again…")
    table.player.press_button("Cancel")
    assert table.all("d6") == []
    table.game_menu("Play again…")
    table.player.press_button("Play again")
    assert (len(table.all("d6")), len(table.player.hand())) == (1, 2)

    table.game_menu("Add a seat")
    table.player.settle(lambda drawn: len(drawn["seats"]) == 3)
    table.game_menu("Remove seat 3")
    table.player.press_button("Remove")
    table.player.settle(lambda drawn: len(drawn["seats"]) == 2)
    table.game_menu("Remove seat 2")
    expect(table.page.get_by_role("dialog")).to_contain_text("North sits there")


def test_the_stock_of_a_patience_turns_up_onto_the_waste_and_takes_it_back(open_example):
    table = open_example("klondike", 1)
    stock = table.view().space("stock")
    table.double_click(stock)
    [first] = table.view().space("waste").pieces
    for key in "003":
        table.press(key, stock)
    assert (table.view().space("stock").count, table.view().space("waste").count) == (0, 24)
    table.double_click(stock)
    assert table.view().space("stock").count == 24
    table.double_click(stock)
    assert table.view().space("waste").pieces[0].card == first.card
