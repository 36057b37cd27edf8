"""Counters, live values and attachments, in the example `skirmish`."""

from playwright.sync_api import expect

from tests.browser.player import cards_in, held_in, near, space_in


def named(drawn, name):
    return next((card for card in drawn["cards"] if card["name"] == name), None)


def power_box(card):
    return {"x": card["x"] - card["width"] * 0.35, "y": card["y"] + card["width"] * 0.59}


def foot(card):
    """The part of an attachment that sticks out."""
    return {"x": card["x"], "y": card["y"] + card["width"] * 0.62}


def test_two_players_change_values_and_attach_gear(new_table, new_player):
    host = new_player().join(new_table(example="skirmish"), "Ember", 1)
    guest = new_player().join(host.page.url, "Tide", 2)
    for count in "08":
        host.press(count, over=host.space("deck", 1))
    host.drag(named(host.settle(), "Pyre Knight"), host.space("centre", 1))
    host.pick_up(named(host.settle(), "Red Kite"), host.space("left", 1))
    host.page.keyboard.press("f")
    host.page.mouse.up()

    knight = named(host.settle(), "Pyre Knight")
    host.press("+", over=power_box(knight))
    host.page.mouse.click(**power_box(knight))
    for button in ["Raise Power", "Raise Damage", "Raise Damage", "Lower Health", "Reset Health"]:
        host.press_button(button)
    expect(host.page.get_by_label("Power", exact=True)).to_have_text("6")
    host.page.keyboard.press("Escape")
    [ambush] = cards_in(host.settle(), "left", 1)
    host.page.mouse.click(ambush["x"], ambush["y"], button="right")
    for button in ["Raise Shield", "Raise Plot", "Raise Plot"]:
        host.press_button(button)
    host.page.keyboard.press("Escape")
    assert cards_in(host.settle(), "left", 1)[0]["marks"]["counters"] == [["shield", 1], ["plot", 2]]

    only_a_tally = {"counters": [], "values": [], "tally": 2, "yours": False}
    drawn = guest.settle(lambda drawn: [card["marks"] for card in cards_in(drawn, "left", 1)] == [only_a_tally])
    marks = named(drawn, "Pyre Knight")["marks"]
    assert marks["counters"] == [["damage", 2]]
    assert {name: reads for name, reads, _ in marks["values"]} == {"power": 6, "health": 3}
    guest.press("+", over=cards_in(drawn, "left", 1)[0])
    expect(guest.page.get_by_text("Only its owner")).to_be_visible()
    expect(guest.page.get_by_role("button", name="Raise Plot")).to_have_count(0)
    guest.page.keyboard.press("Escape")

    axe = named(host.drag(named(host.settle(), "War Axe"), knight), "War Axe")
    assert axe["host"] == knight["id"]
    right = space_in(host.drawn(), "right", 1)
    host.pick_up(knight, right)
    for player in (host, guest):
        player.until(lambda drawn: held_in(drawn) and _is_in_line(drawn, "right"))
    host.page.mouse.up()
    drawn = host.settle()
    assert near(named(drawn, "War Axe"), {"x": right["x"], "y": axe["y"]})
    order = [card["name"] for card in drawn["cards"]]
    assert order.index("War Axe") < order.index("Pyre Knight")

    bare_felt = host.spot(400, 280)
    host.drag(foot(named(drawn, "War Axe")), bare_felt)
    guest.settle(lambda drawn: not named(drawn, "War Axe")["host"])
    host.pick_up(named(host.settle(), "War Axe"), right)
    host.page.keyboard.press("Tab")
    host.page.mouse.up()
    assert [card["host"] for card in cards_in(host.settle(), "right", 1)] == [None, None]


def _is_in_line(drawn, line):
    """The knight and its axe both."""
    x = space_in(drawn, line, 1)["x"]
    return all(abs(named(drawn, name)["x"] - x) < 4 for name in ("Pyre Knight", "War Axe"))
