"""A phone, and nothing but fingers."""

import itertools

import pytest
from playwright.sync_api import expect

import tuckbox
from tests.browser.fingers import PHONE, PHONE_ON_ITS_SIDE, TABLET, Fingers, beside
from tests.browser.player import cards_in, hand_in, held_in, keys_of, near, piece_in, pieces_in, space_in

FINGER = 38
OUT_OF_REACH = """() => [...document.querySelectorAll(".corner button, .drawer button, [role=dialog] button")]
    .filter((button) => {
        const { left, right, width, height } = button.getBoundingClientRect();
        return width > 0 && (left < 0 || right > visualViewport.width || Math.min(width, height) < 38);
    })
    .map((button) => button.ariaLabel ?? button.textContent)"""


@pytest.fixture
def phone(new_player):
    return new_player(**PHONE)


@pytest.fixture
def fingers(phone):
    return Fingers(phone)


def selected_in(drawn):
    return [card for card in drawn["cards"] if card["selected"]]


def test_a_trick_of_hearts_is_read_played_and_gathered(phone, fingers, new_table):
    hand = hand_in(fingers.sit_down(new_table(example="hearts"), "South", 1))
    page = phone.page
    assert len(hand) == 13
    assert all(max(abs(a["x"] - b["x"]), abs(a["y"] - b["y"])) >= FINGER for a, b in itertools.combinations(hand, 2))

    fingers.tap(hand[6])
    enlarged = page.get_by_role("dialog").get_by_role("img", name=hand[6]["name"])
    assert enlarged.bounding_box()["width"] > 300
    fingers.tap_button("Next card")
    expect(page.get_by_role("dialog", name=hand[7]["name"])).to_be_visible()
    fingers.tap_button("Done")

    sorted_hand = hand_in(fingers.drag(hand[0], beside(hand[9], 0, 0)))
    assert keys_of(sorted_hand) == keys_of([*hand[1:10], hand[0], *hand[10:]])

    led = sorted_hand[3]
    assert keys_of(cards_in(fingers.drag(led, phone.space("trick", 1)), "trick", 1)) == [led["key"]]
    for seat in (2, 3, 4):
        with tuckbox.connect(page.url, seat=seat, name=f"Program {seat}") as other:
            other.send(other.view().space("hand").pieces[0], "trick")
    table = phone.settle(lambda drawn: cards_in(drawn, "trick", 4))
    trick = [cards_in(table, "trick", seat)[0] for seat in (1, 2, 3, 4)]

    fingers.choose(trick[0], "Select")
    expect(page.get_by_text("1 selected")).to_be_visible()
    for card in trick[1:]:
        fingers.tap(card)
    expect(page.get_by_text("4 selected")).to_be_visible()
    table = fingers.drag(trick[2], phone.space("won", 1))
    assert (space_in(table, "won", 1)["count"], len(hand_in(table)), selected_in(table)) == (4, 12, [])

    fingers.tap_button("Undo")
    table = phone.settle(lambda drawn: space_in(drawn, "won", 1)["count"] == 0)
    fingers.put(beside(table["middle"], -95, -95))
    expect(page.get_by_role("menu")).to_be_visible()
    fingers.slide(beside(table["middle"], 95, 95))
    fingers.lift()
    assert set(keys_of(selected_in(phone.settle(selected_in)))) == set(keys_of(trick))


def test_a_small_piece_is_picked_up_by_a_near_miss_and_lands_the_way_that_is_chosen(phone, fingers, new_table):
    fingers.sit_down(new_table(example="harbour", players=2), "Ann", 1)
    hut, corner = phone.piece("hut1", "yard"), phone.pixel(46, 20)
    fingers.pick_up(hut, corner)
    assert phone.until(lambda drawn: held_in(drawn) and drawn["caption"]) == {"text": "Hut", "note": ""}
    fingers.tap_with_another("Warehouse")
    phone.until(lambda drawn: drawn["caption"]["text"] == "Warehouse")
    fingers.lift()
    [built] = pieces_in(phone.settle(), "hut1", "island")
    assert (built["spot"], built["state"]) == ("0,0|1,0|0,1", 1)

    fingers.pick_up(beside(built, built["width"] + 4, 0), beside(corner, 0, 2))
    fingers.tap_with_another("Hut")
    fingers.slide(fingers.middle_of_button("Warehouse"))
    expect(phone.page.get_by_role("button", name="Warehouse")).to_have_attribute("aria-pressed", "true")
    fingers.slide(phone.pixel(-46, -20))
    fingers.lift()
    moved = piece_in(phone.settle(), built)
    assert (moved["spot"] != built["spot"], moved["space"], moved["state"]) == (True, "island", 1)


def test_a_drag_flips_is_put_back_and_ends_when_the_touch_is_lost(phone, fingers, host_link, new_player):
    fingers.sit_down(host_link, "South", 1)
    north = new_player(viewport={"width": 640, "height": 480}).join(phone.page.url, "North", 3, whole_table=False)
    deck = phone.space("deck")
    fingers.double_tap(deck)
    phone.until(hand_in)
    card, felt = phone.hand()[0], beside(deck, 0, 170)

    fingers.pick_up(card, felt)
    fingers.tap_with_another("Flip")
    fingers.lift()
    [lying] = cards_in(phone.settle(), None)
    assert (lying["key"], near(lying, felt)) == (None, True)

    def let_go_on_the_buttons():
        fingers.slide(fingers.middle_of_button("Underneath"))
        fingers.lift()

    for end in (fingers.lose, let_go_on_the_buttons):
        fingers.pick_up(lying, beside(felt, 90, 0))
        north.until(held_in)
        end()
        north.until(lambda drawn: not held_in(drawn))
        assert near(piece_in(phone.settle(lambda drawn: not held_in(drawn)), lying), lying)
        expect(phone.page.get_by_role("toolbar", name="How it lands")).to_have_count(0)


def test_two_fingers_zoom_and_pan_and_a_drag_to_the_edge_looks_further(phone, fingers, host_link):
    before = fingers.sit_down(host_link, "South", 1)
    deck = space_in(before, "deck")
    fingers.put(beside(deck, -40, 0), beside(deck, 40, 0))
    fingers.slide(beside(deck, -60, 50), beside(deck, 100, 50))
    fingers.lift(finger=1)
    fingers.slide(beside(deck, -60, 80))
    fingers.lift()
    after = phone.settle()
    assert after["view"]["zoom"] == pytest.approx(2 * before["view"]["zoom"], rel=0.01)
    assert near(space_in(after, "deck"), beside(deck, 20, 80))

    fingers.pick_up(space_in(after, "deck"), {"x": 385, "y": deck["y"]})
    assert held_in(phone.until(lambda drawn: drawn["view"]["x"] > after["view"]["x"] + 10 and drawn))


def test_menus_open_in_place_and_every_button_is_in_reach_on_each_screen(phone, fingers, host_link):
    deck = space_in(fingers.sit_down(host_link, "South", 1), "deck")
    page = phone.page
    fingers.choose(deck, "Top card", "Turn", "Back from Turn")
    menu = page.get_by_role("menu", name="Top card").bounding_box()
    assert 0 <= menu["x"] < menu["x"] + menu["width"] <= 390
    page.get_by_role("menuitem", name="Flip", exact=True).tap()
    assert cards_in(phone.settle(lambda drawn: cards_in(drawn, "deck")[0]["key"]), "deck")[0]["name"]

    for screen in (PHONE, PHONE_ON_ITS_SIDE, TABLET):
        page.set_viewport_size(screen["viewport"])
        # Invite lies under the drawer's Close, and a tap there straight after it would count as half of a double tap.
        for panel in ("Invite", "People"):
            fingers.tap_button(panel)
            assert page.evaluate(OUT_OF_REACH) == [], (screen, panel)
            fingers.tap_button("Close")


def test_no_label_runs_off_an_upright_phone(fingers, new_table):
    drawn = fingers.sit_down(new_table(example="klondike"), "South", 1)
    labels = {each["key"]: each for each in drawn["painted"] if each["key"].startswith("label ")}
    assert f"label {space_in(drawn, 'foundation1')['id']}" in labels
    # A label's box has bare padding at each end.
    assert all(label["left"] > -4 and label["right"] < 394 for label in labels.values())
