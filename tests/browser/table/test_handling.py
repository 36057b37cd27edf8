"""Cards from a spreadsheet, handled with the mouse and the keys."""

import pytest
from playwright.sync_api import expect

from tests.browser.player import card_in, cards_in, hand_in, held_in, keys_of, near, space_in


@pytest.mark.motion
def test_draw_play_flip_turn_and_undo(south):
    assert len(south.draw(3)) == 3
    assert south.space("deck")["count"] == 7
    card = south.play(-150, 150)
    assert near(card, south.spot(-150, 150))

    assert keys_of(cards_in(south.press("f", over=card), None)) == [None]
    south.press("f")
    assert card_in(south.press("e"), card["key"])["rotation"] == 15
    assert card_in(south.press("x"), card["key"])["rotation"] == 105
    assert card_in(south.press("Control+z"), card["key"])["rotation"] == 15
    assert card_in(south.press("Control+y"), card["key"])["rotation"] == 105
    south.press_button("Undo")
    assert card_in(south.settle(), card["key"])["rotation"] == 15


@pytest.mark.motion
def test_piles_form_give_up_their_top_card_and_move_by_their_count(south):
    south.draw(3)
    south.play(-150, 150)
    south.play(-146, 153)
    top = south.play(-150, 150)
    assert top["count"] == 3

    [pile] = cards_in(south.drag(top["badge"], {"x": top["badge"]["x"] + 200, "y": top["badge"]["y"]}), None)
    assert pile["count"] == 3
    assert near(pile, {"x": top["x"] + 200, "y": top["y"]})

    drawn = south.drag(pile, south.spot(-200, -150))
    assert sorted(card["count"] for card in cards_in(drawn, None)) == [1, 2]
    assert near(card_in(drawn, top["key"]), south.spot(-200, -150))


def test_keys_during_a_drag_choose_how_the_card_lands(south):
    south.draw(4)
    first = south.play(-150, 150)

    south.pick_up(south.hand()[0], first)
    south.page.keyboard.press("Tab")
    south.page.mouse.up()
    assert [(card["key"], card["count"]) for card in south.loose()] == [(first["key"], 2)]

    south.pick_up(south.hand()[0], first)
    for key in ("Tab", "Tab", "f", "q"):
        south.page.keyboard.press(key)
    south.page.mouse.up()
    loose = south.loose()[-1]
    assert (loose["key"], loose["count"], loose["rotation"]) == (None, 1, 345)

    south.pick_up(south.hand()[0], south.spot(150, 150))
    south.page.keyboard.press("Escape")
    south.page.mouse.up()
    assert len(south.hand()) == 1


def test_a_selection_moves_flips_and_groups_together(south):
    south.draw(3)
    one, two, three = (south.play(across, 150) for across in (-200, -100, 150))
    south.page.keyboard.down("Shift")
    south.drag(south.spot(-260, 80), south.spot(-40, 220))
    south.page.keyboard.up("Shift")
    assert [card["selected"] for card in south.loose()] == [True, True, False]

    drawn = south.drag(one, south.spot(-200, -150))
    assert near(card_in(drawn, two["key"]), south.spot(-100, -150))
    assert near(card_in(drawn, three["key"]), three)
    assert keys_of(cards_in(south.press("f", over=three), None)) == [three["key"], None, None]
    south.shift_click(three)
    assert [card["count"] for card in cards_in(south.press("g"), None)] == [3]


def test_the_hand_reorders_flips_takes_and_gives(south, north):
    a, b, c = keys_of(south.draw(3))
    last = south.hand()[2]
    assert keys_of(hand_in(south.drag(south.hand()[0], {"x": last["x"] + 30, "y": last["y"]}))) == [b, c, a]
    assert keys_of(hand_in(south.press("f", over=south.hand()[1]))) == [b, None, a]

    first = south.hand()[0]
    drawn = south.drag(south.space("deck"), {"x": first["x"] - 70, "y": first["y"]})
    assert keys_of(hand_in(drawn))[1:] == [b, None, a]

    south.drag(south.hand()[3], drawn["seats"][2])
    north.settle(lambda drawn: keys_of(hand_in(drawn)) == [a])
    assert keys_of(cards_in(south.settle(), "hand", 3)) == [None]


def test_only_the_space_that_will_take_the_card_lights_up(south):
    south.pick_up(south.space("deck"), south.space("discard"))
    assert south.drawn()["lit"] == "discard"
    south.point_at(south.spot(200, 200))
    assert south.drawn()["lit"] is None
    south.point_at(south.space("hand", 1))
    assert south.drawn()["lit"] == "hand"


def test_the_felt_and_a_locked_card_pan_and_the_wheel_zooms_about_the_pointer(south):
    south.draw(1)
    card = south.play(-150, 150)
    deck = south.space("deck")
    assert card_in(south.press("l", over=card), card["key"])["locked"]
    drawn = south.drag(card, {"x": card["x"] + 60, "y": card["y"] - 40})
    deck = {"x": deck["x"] + 60, "y": deck["y"] - 40}
    assert near(space_in(drawn, "deck"), deck)

    south.point_at(deck)
    south.page.mouse.wheel(0, -400)
    zoomed = south.settle(lambda now: now["view"]["zoom"] > 1.5 * drawn["view"]["zoom"])
    assert near(space_in(zoomed, "deck"), deck, pixels=2)


def test_a_card_is_enlarged_by_alt_and_by_its_menu(south):
    [card] = south.draw(1)
    enlarged = south.page.locator(".enlarged:not(.preview)").get_by_role("img", name=card["name"])
    south.point_at(card)
    south.page.keyboard.down("Alt")
    expect(enlarged).to_be_visible()
    assert enlarged.bounding_box()["width"] > 2 * card["width"]
    south.page.keyboard.up("Alt")
    expect(enlarged).to_have_count(0)

    south.point_at(card)
    south.page.mouse.down()
    expect(south.page.get_by_role("menu")).to_be_visible()
    south.page.mouse.up()
    south.follow("Enlarge")
    expect(enlarged).to_be_visible()


def test_others_see_the_pointer_the_drag_and_a_ping(south, north):
    south.draw(1)
    south.pick_up(south.hand()[0], south.spot(120, 160))
    across_the_table = north.spot(-120, -160)
    drawn = north.settle(lambda drawn: any(near(card, across_the_table) for card in held_in(drawn)))
    assert keys_of(held_in(drawn)) == [None]
    assert [(pointer["name"], near(pointer, across_the_table)) for pointer in drawn["pointers"]] == [("South", True)]

    south.point_at(south.space("hand", 1))
    north.settle(lambda drawn: not drawn["pointers"] and not held_in(drawn))
    south.point_at(south.spot(120, 160))
    south.page.mouse.up()
    north.settle(lambda drawn: keys_of(cards_in(drawn, None)) == keys_of(south.loose()))
    south.page.keyboard.press("p")
    north.until(lambda drawn: drawn["pings"])


def test_chat_shows_markup_as_text_and_typing_is_no_shortcut(south, north):
    text = "<img src=x onerror=alert(1)> <b>3 for r</b>"
    south.press_button("Log and chat")
    south.page.get_by_label("Message").click()
    south.point_at(south.space("deck"))
    south.page.keyboard.type(text)
    south.page.keyboard.press("Enter")
    expect(north.page.get_by_test_id("unread")).to_be_visible()
    north.press_button("Log and chat")
    expect(north.page.get_by_role("log", name="Chat")).to_have_text(f"South {text}")
    expect(north.page.get_by_test_id("unread")).to_have_count(0)
    assert south.hand() == []


def test_nothing_is_drawn_while_nothing_happens(south):
    south.draw(2)
    south.page.evaluate("document.fonts.ready.then(() => null)")
    before = south.settle()["framesDrawn"]
    assert [south.next_frame()["framesDrawn"] for _ in range(20)] == [before] * 20


def test_two_fingers_end_a_drag_and_pinch(host_link, new_player):
    player = new_player(has_touch=True).join(host_link, "South", 1)
    touch = player.page.context.new_cdp_session(player.page)
    deck, zoom = player.space("deck"), player.drawn()["view"]["zoom"]

    def fingers(kind, *offsets):
        points = [{"id": n, "x": deck["x"] + offset, "y": deck["y"]} for n, offset in enumerate(offsets)]
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    fingers("touchStart", 0)
    fingers("touchMove", -80)
    player.until(held_in)
    fingers("touchStart", -80, 20)
    fingers("touchMove", -130, 70)
    fingers("touchEnd")
    drawn = player.settle(lambda drawn: drawn["view"]["zoom"] > 1.9 * zoom)
    assert (held_in(drawn), space_in(drawn, "deck")["count"]) == ([], 10)
