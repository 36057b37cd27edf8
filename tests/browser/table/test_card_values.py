"""Counters, live values and attachments, in the example `skirmish`."""

from playwright.sync_api import expect

import tuckbox
from tests.browser.player import cards_in, held_in, near, space_in

UNIT, GEAR = "Breaker", "Storm Bow"
BARE_FELT = (400, 280)


def named(drawn, name):
    return next((card for card in drawn["cards"] if card["name"] == name), None)


def power_box(card):
    return {"x": card["x"] - card["width"] * 0.35, "y": card["y"] + card["width"] * 0.59}


def foot(card):
    """The part of an attachment that sticks out."""
    return {"x": card["x"], "y": card["y"] + card["width"] * 0.62}


def both_are_over(line, drawn):
    return all(abs(named(drawn, name)["x"] - line["x"]) < 4 for name in (UNIT, GEAR))


def lay_out_as_tide(invitation):
    """A unit in seat 1's line, gear on the felt, and an ambush. A program does it, as the decks are shuffled."""
    with tuckbox.connect(invitation, seat=2) as tide:
        tide.draw("deck", tide.view().space("deck", 2).count)
        hand = {card.card: card for card in tide.view().space("hand", 2).pieces}
        centre = tide.view().space("centre", 1)
        tide.move(hand[UNIT], (centre.x, centre.y))
        tide.move(hand[GEAR], BARE_FELT, face_up=True)
        left = tide.view().space("left", 2)
        tide.move(hand["Grey Fox"], (left.x, left.y), face_up=False)


def test_a_player_changes_values_and_attaches_gear_while_another_watches(new_table, new_player):
    watcher = new_player().join(new_table(example="skirmish"), "Host", 0)
    lay_out_as_tide(watcher.page.url)
    player = new_player().join(watcher.page.url, "Ember", 1)
    page = player.page

    unit = named(player.settle(), UNIT)
    player.press("+", over=power_box(unit))
    page.mouse.click(**power_box(unit))
    for button in ["Raise Power", "Raise Damage", "Lower Health", "Reset Health"]:
        player.press_button(button)
    expect(page.get_by_label("Power", exact=True)).to_have_text("7")
    page.keyboard.press("Escape")

    player.press("+", over=cards_in(player.settle(), "left", 2)[0])
    expect(page.get_by_text("Only its owner")).to_be_visible()
    expect(page.get_by_role("button", name="Raise Plot")).to_have_count(0)
    page.keyboard.press("Escape")

    left = player.space("left", 1)
    player.pick_up(player.hand()[0], left)
    page.keyboard.press("f")
    page.mouse.up()
    player.settle()
    page.mouse.click(left["x"], left["y"], button="right")
    for button in ["Raise Shield", "Raise Plot", "Raise Plot"]:
        player.press_button(button)
    page.keyboard.press("Escape")
    assert cards_in(player.settle(), "left", 1)[0]["marks"]["counters"] == [["shield", 1], ["plot", 2]]

    only_a_tally = {"counters": [], "values": [], "tally": 2, "yours": False}
    drawn = watcher.until(lambda drawn: [it["marks"] for it in cards_in(drawn, "left", 1)] == [only_a_tally] and drawn)
    marks = named(drawn, UNIT)["marks"]
    assert marks["counters"] == [["damage", 1]]
    assert {name: reads for name, reads, _ in marks["values"]} == {"power": 7, "health": 4}

    gear = named(player.drag(named(player.drawn(), GEAR), unit), GEAR)
    assert gear["host"] == unit["id"]
    right = space_in(player.drawn(), "right", 1)
    player.pick_up(unit, right)
    for viewer in (player, watcher):
        viewer.until(lambda drawn: held_in(drawn) and both_are_over(space_in(drawn, "right", 1), drawn))
    page.mouse.up()
    drawn = player.settle()
    assert near(named(drawn, GEAR), {"x": right["x"], "y": gear["y"]})
    order = [card["name"] for card in drawn["cards"]]
    assert order.index(GEAR) < order.index(UNIT)

    gear = named(player.drag(foot(named(drawn, GEAR)), player.pixel(*BARE_FELT)), GEAR)
    assert gear["host"] is None
    player.pick_up(gear, right)
    page.keyboard.press("Tab")
    page.mouse.up()
    assert [card["host"] for card in cards_in(player.settle(), "right", 1)] == [None, None]
