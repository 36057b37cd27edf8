"""A seat on a second device, and a game that is played over days."""

import time

from playwright.sync_api import expect

from tests.browser.player import cards_in
from tests.links import Visitor


def on_this_device(player, label):
    player.press_button("Game menu")
    player.follow("This device", label)


def test_a_personal_link_brings_the_hand_to_a_phone_until_it_is_withdrawn(south, north, new_player, invitation):
    north.draw(2)
    on_this_device(north, "Use my seat on another device…")
    north.page.get_by_text("Show just my hand there").click()
    link = north.page.get_by_label("Your personal link").input_value()
    phone = new_player(viewport={"width": 390, "height": 780}, has_touch=True, is_mobile=True)
    phone.page.goto(link)
    cards = phone.page.get_by_role("region", name="Just your hand").get_by_role("img")
    expect(cards).to_have_count(2)
    phone.press_button("Draw from Deck")
    phone.page.reload()
    expect(cards).to_have_count(3)
    name = cards.first.get_attribute("aria-label")
    cards.first.tap()
    phone.follow("Give to", "South")
    expect(cards).to_have_count(2)
    south.settle(lambda _: len(south.hand()) == 1)
    assert name in str(south.hand()) and "me-" not in phone.page.url

    # Two taps on one spot, this soon after each other, would be a double click, which acts once.
    cards.last.tap()
    phone.follow("Discard")
    south.settle(lambda drawn: len(cards_in(drawn, "discard")) == 1)
    phone.press_button("Draw from Deck")
    expect(cards).to_have_count(2)
    cards.first.tap()
    phone.follow("Play in front of me")
    south.settle(lambda _: len(south.loose()) == 1)
    phone.press_button("Draw from Deck")
    expect(cards).to_have_count(2)

    north.press_button("Withdraw…")
    north.press_button("Withdraw")
    expect(phone.page.get_by_text("This personal link has been withdrawn")).to_be_visible()
    north.settle(lambda _: len(north.hand()) == 2)
    phone.page.goto("about:blank")
    phone.join(invitation, "Phone", 2, whole_table=False)


def test_a_player_is_told_of_their_turn_and_catches_up(new_player, host_link):
    host = Visitor(host_link, "Host", seat=1)
    guest = new_player()
    page = guest.page
    page.add_init_script("""
        document.hasFocus = () => false;
        window.Notification = class { static requestPermission = async () => "granted";
                                      constructor(title) { window.notified = title; } close() {} };
    """)
    guest.join(link := host.invitation(), "Guest", 2)
    on_this_device(guest, "Notify me of my turn")
    expect(page.get_by_text("You will be notified")).to_be_visible()
    host.act("passTurn", seat=2)
    expect(page).to_have_title("● Your turn · harbour · tuckbox")
    page.wait_for_function("() => window.notified === 'Your turn'")
    guest.press_button("Pass the turn")
    expect(page).to_have_title("harbour · tuckbox")

    page.goto("about:blank")
    host.news()
    host.act("draw", space=host.space("deck"))
    host.act("passTurn", seat=2)
    page.clock.set_system_time(time.time() + 3_600)
    page.goto(link)
    guest.press_button("Catch up")
    expect(page.get_by_role("dialog").get_by_role("listitem")).to_contain_text(["drew", "turn"])
    expect(page.get_by_role("dialog").get_by_role("listitem")).to_have_count(2)
    expect(page.get_by_role("dialog").get_by_role("listitem").first).to_be_in_viewport()
    guest.press_button("Watch it in the replay")
    guest.press_button("Back to the table")
    expect(page.get_by_role("button", name="Catch up")).to_have_count(0)
