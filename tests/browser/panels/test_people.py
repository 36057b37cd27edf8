"""The people panel: seats, removal, and undoing what a guest did."""

from playwright.sync_api import expect

from tests.browser.player import hand_in, keys_of
from tests.servers import Wire


def told(player, text):
    return expect(player.page.get_by_role("status").filter(has_text=text))


def manage(player, whom, *entries):
    player.press_button(f"Manage {whom}")
    player.follow(*entries)


def confirm(player, button):
    player.page.get_by_role("dialog").get_by_role("button", name=button, exact=True).click()


def test_a_seat_is_given_up_asked_for_and_freed_and_its_player_is_told(south, north):
    hand = keys_of(north.draw(2))
    north.press_button("People")
    manage(north, "Seat 3", "Give up the seat")
    confirm(north, "Give it up")
    north.settle(lambda drawn: drawn["seat"] == 0)
    north.press_button("Take seat 2")
    north.settle(lambda drawn: drawn["seat"] == 2)

    north.press_button("Take seat 3")
    told(north, "the host has been asked").to_be_visible()
    told(south, "North asks for seat 3").to_be_visible()
    expect(north.page.get_by_role("list", name="Seats")).to_contain_text("Seat 3 · you have asked the host")
    south.press_button("Say no")
    told(north, "South did not give you seat 3.").to_be_visible()
    north.press_button("Take seat 3")
    south.press_button("Give the seat")
    north.settle(lambda drawn: drawn["seat"] == 3)
    assert keys_of(north.hand()) == hand

    south.press_button("People")
    manage(south, "Seat 3", "Free the seat")
    told(north, "South freed seat 3, which you had.").to_be_visible()
    north.page.reload()
    north.press_button("OK")
    told(north, "South freed").to_have_count(0)


def test_the_host_undoes_a_guests_actions_removes_them_and_lets_them_back(south, north):
    for _ in range(3):
        north.draw(1)
    south.press_button("People")
    manage(south, "Seat 3", "Undo their latest action")
    north.settle(lambda drawn: len(hand_in(drawn)) == 2)
    hand = keys_of(north.hand())

    manage(south, "Seat 3", "Remove from the table")
    confirm(south, "Cancel")
    expect(south.page.get_by_role("list", name="Seats")).to_contain_text("North")
    manage(south, "Seat 3", "Remove from the table")
    confirm(south, "Remove")
    expect(north.page.get_by_role("heading", name="You were removed from this table")).to_be_visible()
    south.press_button("Let North back in")
    expect(south.page.get_by_role("list", name="Seats")).to_contain_text("North")
    north.press_button("Reload the page")
    north.page.get_by_role("button", name="People").wait_for()
    assert keys_of(north.hand()) == hand

    manage(south, "Seat 3", "Undo all their actions")
    confirm(south, "Undo them")
    north.settle(lambda drawn: not hand_in(drawn))


def test_the_host_sees_watchers_who_are_away_and_removes_them(south, invitation):
    for name in ("One", "Two"):
        Wire(invitation, name).socket.close()
    south.press_button("People")
    expect(south.page.get_by_text("Can come back · away")).to_have_count(2)
    south.press_button("Remove the watchers who are away")
    confirm(south, "Remove")
    expect(south.page.get_by_role("list", name="Removed people").get_by_role("listitem")).to_have_count(2)


def test_a_flood_of_notes_leaves_the_other_lines_in_the_log(south, invitation):
    south.draw(1)
    pest = Wire(invitation, "Pest")
    for number in range(210):
        pest.act("pinNote", text=str(number))
    south.press_button("Log and chat")
    log = south.page.get_by_role("log", name="Log")
    expect(log).to_contain_text("Pest noted: 209")
    expect(log.get_by_role("listitem")).to_have_count(200)
    expect(log).to_contain_text("South drew")


def test_a_reserved_name_is_refused_at_the_door(invitation, new_player):
    guest = new_player()
    guest.page.goto(invitation)
    guest.page.get_by_label("Your name").fill("The table")
    guest.press_button("Sit down")
    expect(guest.page.get_by_role("alert")).to_contain_text("Choose another name.")
    guest.sit_down("North", 2)
