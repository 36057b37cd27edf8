"""Playing with no pointer, by what a screen reader is told."""

import re

from playwright.sync_api import expect

import tuckbox
from tests.browser.player import cards_in, hand_in, keys_of, space_in
from tests.browser.table.test_boards import COMPONENTS, SETUP, SPACES
from tests.tables import write_game

FOCUSED = """() => {
  const held = document.activeElement;
  const meant = document.getElementById(held.getAttribute("aria-activedescendant")) ?? held;
  return meant.getAttribute("aria-label") ?? meant.labels?.[0]?.textContent ?? meant.textContent;
}"""


class Typist:
    def __init__(self, player, link, name):
        """Takes the first free seat."""
        self.player, self.page, self.keys = player, player.page, player.page.keyboard
        self.tree = self.page.get_by_role("tree", name="Spaces and pieces")
        self.commentary = self.page.get_by_role("log", name="Commentary")
        self.page.goto(link)
        expect(self.page.get_by_label("Your name")).to_be_focused()
        self.keys.type(name)
        self.keys.press("Enter")
        player.settle()

    def hears(self):
        return self.page.evaluate(FOCUSED)

    def press(self, *keys):
        for key in keys:
            self.keys.press(key)
        self.player.settle()
        return self.hears()

    def seek(self, start, key="ArrowDown"):
        passed = []
        while not (heard := self.hears()).startswith(start):
            passed.append(heard)
            assert len(passed) < 60, passed
            self.keys.press(key)
        return heard

    def choose(self, *labels):
        """In the menu of the focused thing."""
        self.keys.press("m")
        for depth, label in enumerate(labels, 1):
            expect(self.page.locator("[role=menu]:focus-within")).to_contain_text(label)
            expect(self.page.get_by_role("menu")).to_have_count(depth)
            self.seek(label)
            self.keys.press("Enter")

    def move(self, *answers):
        self.keys.press("v")
        for answer in answers:
            field = self.page.get_by_role("combobox")
            expect(field).to_be_focused()
            expect(field).to_have_value("")
            self.keys.type(answer)
            expect(self.page.locator("[role=option][data-focused]")).to_contain_text(answer)
            self.keys.press("Enter")
        return self.back_in_the_tree()

    def back_in_the_tree(self):
        expect(self.tree).to_be_focused()
        return self.press()

    def ring(self):
        drawn = self.player.settle()
        [ring] = [each for each in drawn["painted"] if each["key"] == "focus"]
        return {"x": (ring["left"] + ring["right"]) / 2, "y": (ring["top"] + ring["bottom"]) / 2}


def test_a_trick_of_hearts_is_played_and_gathered_by_keyboard_alone(new_player, new_table):
    south = Typist(new_player(), new_table(example="hearts"), "South")
    player, invitation = south.player, south.page.url
    with (
        tuckbox.connect(invitation, seat=2, name="West") as west,
        tuckbox.connect(invitation, seat=3, name="North") as north,
        tuckbox.connect(invitation, seat=4, name="East") as east,
    ):
        hand = player.hand()
        assert south.tree.get_by_role("treeitem").count() == 1, "nothing is listed until it is asked for"
        south.seek(hand[0]["name"], key="Tab")
        assert south.press("ArrowLeft") == "Your hand, 13 cards"
        assert south.press("ArrowRight", "ArrowDown").startswith(hand[1]["name"])
        assert abs(south.ring()["x"] - hand[1]["x"]) < 1

        south.choose("Move to", "Trick · South")
        assert south.back_in_the_tree().startswith(f"{hand[1]['name']}, face up")
        assert keys_of(cards_in(player.settle(), "trick", 1)) == [hand[1]["key"]]
        for seat in (west, north, east):
            seat.send(seat.view().space("hand").pieces[0], "trick")
        player.settle(lambda drawn: cards_in(drawn, "trick", 4))
        expect(south.commentary).to_contain_text(re.compile("East played .* to their trick"))

        south.press("Space")
        for name in ("West", "North", "East"):
            south.seek(f"{name}, seat")
            assert south.press("ArrowRight", "ArrowDown") == f"Hand · {name}, 12 cards, hidden from you"
            assert south.press("ArrowRight", "ArrowDown", "Space").startswith(f"Trick · {name}, 1 card, ")
        south.move("Tricks won · yours")
        assert space_in(player.settle(), "won", 1)["count"] == 4

        assert south.press("h").startswith(player.hand()[0]["name"])
        south.press("Control+z", "Control+z", "Control+z", "Control+z")
        expect(south.page.get_by_role("alert")).to_contain_text("undo")

        south.press("h", "ArrowDown", "ArrowDown")
        south.page.keyboard.press("Tab")
        expect(south.tree).not_to_be_focused()
        south.seek("Game menu", key="Tab")
        south.keys.press("Enter")
        expect(south.page.locator("[role=menu]:focus-within")).to_be_visible()
        south.seek("Play again")
        south.keys.press("Enter")
        expect(south.page.locator("[role=dialog]:focus-within")).to_contain_text("Play again?")
        south.seek("Play again", key="Tab")
        south.keys.press("Enter")
        player.settle(lambda drawn: len(hand_in(drawn)) == 13)
        assert south.seek(player.hand()[2]["name"], key="Shift+Tab")


def test_a_piece_goes_to_a_spot_by_a_chosen_row_then_slides_and_is_kept_in_sight(serve, new_player, tmp_path):
    game = write_game(tmp_path / "game", SPACES, SETUP, usual="\n", components=COMPONENTS)
    solo = Typist(new_player(), serve(game).host, "Solo")
    solo.press("h")
    assert solo.press("ArrowRight", "ArrowDown", "ArrowDown") == "Disc, showing plain, at 4,0"
    assert solo.move("Town", "1,1", "Keep").startswith("Disc, showing crowned, at 1,1")
    assert solo.press("n").startswith("Disc, showing plain")
    assert solo.press("Shift+ArrowUp").startswith("Disc, showing plain, at 0,1")
    assert solo.move("Town", "Gate").startswith("Disc, showing plain, at Gate")

    solo.press(*["+"] * 6, "ArrowLeft")
    solo.seek("Disc, showing plain, at 1,1")
    solo.press()
    assert 0 < solo.ring()["x"] < 1100 and 0 < solo.ring()["y"] < 720
    assert solo.press("Delete").startswith("Disc, showing plain, at Gate")
    assert solo.press("Delete") == "Town, empty"


def test_hundreds_of_pieces_are_walked_in_runs_with_few_of_them_in_the_page(serve, new_player, tmp_path):
    spaces = "field: {at: [0, 0], size: [700, 500], arrangement: scatter}"
    setup = "- place: {component: disc, in: field, count: 300}"
    game = write_game(tmp_path / "game", spaces, setup, usual="\n", components="disc: {kind: token, size: 8}")
    solo = Typist(new_player(), serve(game).host, "Solo")
    assert solo.press("h") == "Field, 300 tokens"
    assert solo.press("ArrowRight", "End", "ArrowUp") == "Disc, 251 to 300"
    solo.press("ArrowRight", "PageDown")
    assert solo.tree.get_by_role("treeitem").count() <= 60
    assert solo.move("The open table", "On the left").startswith("Disc")
    assert solo.press("ArrowLeft") == "The open table, 1 piece"
