"""Nothing hides, changes or is lost without the player seeing why."""

from playwright.sync_api import expect

from tests.browser.fingers import PHONE, Fingers
from tests.browser.player import pieces_in
from tests.browser.witnessed import OPEN_FELT


def counts_shown(drawn):
    return [each["key"].split()[2] for each in drawn["painted"] if each["key"].startswith("cluster of ")]


def spread(drawn):
    letters = pieces_in(drawn, "letters")
    return letters if len({round(each["x"]) for each in letters}) == len(letters) else None


def test_pieces_at_one_point_show_their_number_and_fan_out_to_be_taken(table):
    assert counts_shown(table.player.settle()) == []
    for _ in range(3):
        table.press("1", "pouch")
    lowest, *_, highest = table.all("letters")
    assert counts_shown(table.player.settle()) == ["3"]

    table.player.point_at(table.at(highest))
    fanned = table.player.until(spread)
    assert {(each.x, each.y) for each in table.all("letters")} == {(lowest.x, lowest.y)}
    table.player.drag(fanned[0], table.player.spot(*OPEN_FELT))
    assert round(table.view().piece(lowest.id).y / 10) == OPEN_FELT[1] / 10
    assert counts_shown(table.player.settle()) == ["2"]


def test_cut_and_paste_moves_a_full_bag_and_a_loaded_mat_whole(table):
    pouch, mat = table.one("pouch"), table.one("mat")
    for thing, grip, to in ((pouch, (0, 0), (-560, 0)), (mat, (0, -55), (-450, 520))):
        table.player.press("Control+x", over=table.player.spot(thing.x + grip[0], thing.y + grip[1]))
        table.player.press("Control+v", over=table.player.spot(*to))
        assert abs(table.view().piece(thing.id).x - to[0]) < 4
    view = table.view()
    assert (table.one("pouch").count, view.space("job").count, view.space("parts").count, view.trash) == (13, 1, 1, [])
    table.player.press("Control+v", over=table.player.spot(450, 520))
    assert len(table.all("mat")) == 2


def test_the_second_to_write_in_a_field_is_told_and_keeps_their_words(table):
    table.double_click("pad")
    notes = table.page.get_by_role("dialog").get_by_label("Notes")
    notes.fill("Mine")
    table.witness.write(table.one("pad"), "notes", "Theirs")
    table.player.press_button("Done")
    expect(table.page.get_by_role("dialog").get_by_role("alert")).to_contain_text("“Theirs”")
    expect(notes).to_have_value("Mine")
    assert table.one("pad").values["notes"] == "Theirs"
    table.player.press_button("Done")
    assert table.one("pad").values["notes"] == "Mine"


def test_enter_after_a_click_on_undo_goes_to_what_is_pointed_at(table):
    deck = table.view().space("deck")
    table.press("1", deck)
    table.press("1", deck)
    table.player.press_button("Undo")
    table.press("Enter", deck)
    assert table.view().space("deck").count == deck.count - 2


def test_a_number_past_a_counters_limit_is_questioned(table):
    table.choose("score", "Set to…")
    field = table.page.get_by_role("dialog").get_by_role("textbox")
    field.fill("150")
    field.press("Enter")
    expect(table.page.get_by_role("dialog")).to_contain_text("from 0 to 99")
    field.fill("15")
    field.press("Enter")
    expect(table.page.get_by_role("dialog")).to_have_count(0)
    assert table.one("score").counters == {"value": 15}


def test_a_double_click_on_the_waste_or_a_foundation_moves_nothing(open_example):
    game = open_example("klondike", 1)
    for _ in range(2):
        game.double_click(game.view().space("stock"))
    game.player.drag(game.at(game.view().space("waste")), game.at(game.view().space("foundation4")))
    before = game.view()
    for name in ("waste", "foundation4"):
        game.double_click(before.space(name))
    assert game.view() == before


def test_a_tap_on_a_small_counter_enlarges_it(new_player, new_table):
    phone = new_player(**PHONE)
    fingers = Fingers(phone)
    drawn = fingers.sit_down(new_table(example="skirmish"), "South", 1)
    counter = max((each for each in drawn["cards"] if each["component"] == "glory"), key=lambda each: each["y"])

    def reading():
        return next(each["details"]["value"] for each in phone.settle()["cards"] if each["id"] == counter["id"])

    fingers.tap({"x": counter["x"] + counter["width"] / 4, "y": counter["y"]})
    expect(phone.page.get_by_role("dialog")).to_be_visible()
    assert reading() == 0
    fingers.tap_button("Add")
    assert reading() == 1
