"""Renaming, deleting and duplicating in the editors, and what follows from it."""

import json

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.editing import Editor, lie_of, names_in
from tests.browser.player import pieces_in
from tests.game.folders import write
from tuckbox.game.loading.load import ReadOptions, load_game
from tuckbox.studio.drafts.checking import checked

GAME = """\
format: 1
name: Fair
players: {min: 2, max: 4}
components:
  cards: {kind: card, sheet: data/cards.csv}
  sack: {kind: bag}
  pawn: {kind: token, states: [plain, crowned]}
  mat: {kind: tile, size: [160, 120], spaces: {front: {slot: {at: [0, 0]}}}}
spaces:
  deck: {at: [-400, 0], arrangement: stack, role: draw}
  market: {at: [-200, 0], arrangement: stack}
  hand: {scope: perSeat, role: hand, view: owner}
variants: {short: {}}
setup:
  - place: {component: cards, in: deck}
  - place: {component: sack, at: [400, -200]}
  - place: {component: pawn, into: sack, count: 3, state: crowned}
  - place: {component: mat, at: [100, 0]}
  - place: {component: pawn, in: slot}
  - shuffle: {space: deck}
  - deal: {from: deck, to: hand}
  - deal: {from: sack, to: market}
  - sort: {space: deck, by: cost, variant: short}
sequences:
  refill:
    - deal: {from: deck, to: market}
"""
CARDS = "name,count,cost,text,art\nAce,9,1,Gain one {coin} at once,wide.png\n"
OPENING = "format: 1\nname: Opening\nplayers: 2\npieces: [{component: pawn, at: [0, 0], state: crowned}]\n"
WIDE = {"viewport": {"width": 1300, "height": 760}}


@pytest.fixture
def folder(tmp_path):
    schema = json.dumps({"format": 1, "icons": {"coin": "art/wide.png"}})
    files = {"game.yaml": GAME, "data/cards.csv": CARDS, "data/cardSchema.json": schema}
    folder = write(tmp_path / "fair", files | {"configurations/opening.yaml": OPENING})
    (folder / "art").mkdir()
    Image.new("RGB", (150, 100), "teal").save(folder / "art" / "wide.png")
    return folder


class Studio(Editor):
    def __init__(self, player, folder):
        super().__init__(player)
        self.folder, self.dialog = folder, self.page.get_by_role("dialog")

    def delete_in_the_outline(self, name):
        self.show(name)
        self.page.get_by_role("button", name=f"Delete {name}").click()

    def listed(self):
        expect(self.dialog).to_be_visible()
        return [line.split("\n")[0] for line in self.dialog.get_by_role("listitem").all_inner_texts()]

    def answer(self, button):
        self.dialog.get_by_role("button", name=button, exact=True).click()
        expect(self.dialog).to_be_hidden()

    def saved(self):
        """The game's file, once `check` passes it."""
        self.page.get_by_role("button", name="Save all").click()
        expect(self.page.get_by_role("status", name="Saving")).to_have_text("All saved")
        assert checked(self.folder, ReadOptions()).errors == []
        return (self.folder / "game.yaml").read_text()

    def unsaved(self):
        return self.page.get_by_role("img", name="unsaved")


@pytest.fixture
def open_studio(serve, new_player, folder):
    def start():
        player = new_player(**WIDE)
        player.page.goto(serve("studio", folder).host)
        return Studio(player, folder)

    return start


def test_every_reference_follows_a_new_name_from_each_tab(open_studio, folder):
    studio = open_studio()
    page = studio.page
    studio.show("sack")
    studio.type_in("Name of the component", "pouch")
    studio.show("pawn")
    page.get_by_role("button", name="crowned", exact=True).click()
    studio.type_in("Name", "royal")
    page.get_by_role("tab", name="Card data").click()
    page.get_by_role("button", name="cost Text").click()
    studio.type_in("Key", "price")
    page.get_by_role("tab", name="Card layouts").click()
    page.get_by_role("button", name="Icons, keywords and fonts").click()
    # The click that saves is the one that ends the typing.
    page.get_by_role("textbox", name="Icon 1 name").fill("gold")

    page.get_by_role("button", name="Save all").click()
    assert studio.saved() == GAME.replace("sack", "pouch").replace("crowned", "royal").replace("cost", "price")
    assert (folder / "data" / "cards.csv").read_text() == CARDS.replace("coin", "gold")
    assert (folder / "configurations" / "opening.yaml").read_text() == OPENING.replace("crowned", "royal")
    assert checked(folder, ReadOptions()).warnings == []


def test_a_deleted_row_lists_the_steps_that_name_its_card_and_takes_them_at_the_save(open_studio, folder):
    step = "  - place: {component: cards, card: Joker, at: [0, 200]}\n"
    (folder / "game.yaml").write_text(GAME.replace("  - shuffle", f"{step}  - shuffle"))
    (sheet := folder / "data" / "cards.csv").write_text(CARDS + "Joker,1,0,Wild,\n")
    studio = open_studio()
    studio.page.get_by_role("tab", name="Card data").click()
    studio.page.get_by_role("gridcell", name="Joker").click()
    studio.page.get_by_role("button", name="Delete the row").click()
    for answer in ("Cancel", "Delete and save"):
        assert "Joker" in sheet.read_text()
        studio.page.get_by_role("button", name="Save all").click()
        [dependent] = studio.listed()
        assert "6" in dependent and "is deleted" in dependent
        studio.answer(answer)
    expect(studio.page.get_by_role("status", name="Saving")).to_have_text("All saved")
    assert ((folder / "game.yaml").read_text(), sheet.read_text()) == (GAME, CARDS)


def test_a_deleted_counter_lists_its_steps_in_another_tab_and_takes_them_at_the_save(open_studio, folder):
    (folder / "game.yaml").write_text(GAME + "    - adjust: {component: cards, name: wounds, by: 1}\n")
    (folder / "data" / "cardSchema.json").write_text(json.dumps({"format": 1, "counters": [{"key": "wounds"}]}))
    studio = open_studio()
    studio.page.get_by_role("tab", name="Card layouts").click()
    studio.page.get_by_role("navigation").get_by_text("wounds").click()
    studio.page.get_by_role("button", name="Delete this counter").click()
    assert studio.listed() == ["Step 2 of the sequence refill is deleted."]
    expect(studio.dialog).to_contain_text("undo does not bring it back")
    studio.answer("Delete")
    assert studio.saved() == GAME


def test_a_delete_is_the_same_from_the_canvas_the_outline_and_the_inspector(open_studio):
    studio = open_studio()
    listed = ["Step 8 of setup is deleted.", "Step 1 of the sequence refill is deleted."]
    for delete in (
        lambda: studio.page.keyboard.press("Delete"),
        lambda: studio.player.press_button("Delete this space"),
        lambda: studio.delete_in_the_outline("market"),
    ):
        studio.click((-200, 40))
        delete()
        assert sorted(studio.listed()) == sorted(listed)
        studio.answer("Cancel")
        expect(studio.unsaved()).to_have_count(0)
        studio.player.settle(lambda drawn: "market" in names_in(drawn))
    studio.click((-200, 40))
    studio.page.keyboard.press("Delete")
    studio.answer("Delete")
    studio.player.settle(lambda drawn: "market" not in names_in(drawn))
    for name, consequence in (("short", "Step 8 of setup is deleted."), ("mat", "Step 4 of setup is deleted.")):
        studio.delete_in_the_outline(name)
        assert consequence in studio.listed()
        studio.answer("Delete")
    assert not any(name in studio.saved() for name in ("market", "short", "slot"))

    studio.press(*["Control+z"] * 3, at=(0, 300))
    studio.player.settle(lambda drawn: "market" in names_in(drawn))
    studio.saved()
    assert len(load_game(studio.folder).definition.file.setup) == 9


def test_a_layout_a_copy_a_kind_and_a_new_set_leave_a_working_game(open_studio):
    studio = open_studio()
    page = studio.page
    studio.show("cards")
    studio.choose("Kind", "Die")
    assert "cards loses its spreadsheet." in studio.listed()
    studio.answer("Cancel")
    expect(page.get_by_role("combobox", name="Kind")).to_have_value("card")
    expect(studio.unsaved()).to_have_count(0)

    studio.show("market")
    page.get_by_role("textbox", name="Copies down").fill("2")
    page.keyboard.press("Enter")
    assert "Step 8 of setup names market1 in place of market." in studio.listed()
    studio.answer("Make the change")
    studio.player.settle(lambda drawn: "market2" in names_in(drawn))
    studio.click((0, 300))
    studio.press("Control+z")
    expect(studio.unsaved()).to_have_count(0)
    studio.press("Control+y")

    studio.show("mat")
    studio.player.press_button("Duplicate this component")
    studio.show("slot_2")
    studio.type_in("Name of the space", "shelf")
    studio.add("Add a component", "Cards")
    text = studio.saved()
    assert "{component: pawn, in: slot}" in text and "shelf" in text and "to: market1}" in text
    assert text.index("{component: cards_2, in: deck}") < text.index("shuffle")


def test_the_canvas_and_the_inspector_edit_the_variant_that_is_shown(open_studio):
    studio = open_studio()
    studio.choose("Variant shown", "short")
    studio.click((-200, 40))
    expect(studio.page.get_by_role("combobox", name="Settings for")).to_have_value("short")
    studio.choose("Used for", "A supply")
    studio.drag((-200, 40), (-200, 240))
    studio.player.settle(lambda drawn: lie_of(drawn, "market")[1] > 100)
    studio.saved()
    market = load_game(studio.folder).definition.file.spaces["market"]
    assert (market.at, market.role, list(market.variants["short"])) == ((-200, 0), "generic", ["role", "at"])
    studio.choose("Settings for", "The usual game")
    expect(studio.page.get_by_role("combobox", name="Variant shown")).to_have_value("")


def test_spaces_that_overlap_with_three_players_are_shown_while_four_are(open_studio, folder):
    purse = "  purse: {scope: perSeat, at: [0, 300], size: [60, 60]}\n  well: {at: [-260, -250], size: [60, 60]}\n"
    (folder / "game.yaml").write_text(before := GAME.replace("variants:", f"{purse}variants:"))
    studio = open_studio()
    studio.drag((-260, -250), (-260, -150))
    problems = studio.page.get_by_role("group", name="Problems")
    expect(problems).to_contain_text("do not fit with 3 players")
    assert "Overlap with 3 players" in studio.marks("misfit") and len(studio.marks("misfit outline")) == 2
    studio.page.get_by_role("button", name="Save all").click()
    expect(studio.page.get_by_role("alert").filter(has_text="do not fit with 3").first).to_be_visible()
    assert (folder / "game.yaml").read_text() == before
    studio.press("Control+z", at=(0, 150))
    expect(problems).to_be_hidden()
    assert studio.marks("misfit") == []


def test_a_mat_in_each_player_area_faces_its_owner(open_studio, folder):
    game = "format: 1\nname: Mats\ntable: {playerAreas: true}\ncomponents: {mat: {kind: tile, size: [160, 100]}}\n"
    (folder / "game.yaml").write_text(game + "setup: [{place: {component: mat, in: area}}]\n")
    drawn = open_studio().player.settle(lambda drawn: len(drawn["cards"]) == 4)
    assert sorted(round(card["onTable"]["rotation"]) % 360 for card in drawn["cards"]) == [0, 90, 180, 270]


def test_an_empty_template_is_not_turned_for_a_landscape_illustration(open_studio):
    studio = open_studio()
    studio.page.get_by_role("tab", name="Card layouts").click()
    studio.page.get_by_role("button", name="Add a template").click()
    card = studio.page.locator(".canvas-card").first
    studio.saved()
    assert load_game(studio.folder).definition.sets["cards"].size == (63.5, 88.9)
    studio.page.wait_for_function("card => card.offsetHeight > card.offsetWidth", arg=card.element_handle())


def test_a_cut_bag_moves_with_the_steps_that_fill_it(open_studio):
    studio = open_studio()
    studio.click((400, -200))
    studio.press("Control+x")
    studio.press("Control+v", at=(400, 200))
    expect(studio.unsaved()).to_have_count(1)
    studio.saved()
    setup = load_game(studio.folder).definition.file.setup
    assert len(setup) == 9 and setup[1].place.at == pytest.approx((400, 200), abs=3)


def test_the_host_is_asked_before_breaking_a_sequence_or_showing_hands(serve, new_player, folder):
    server = serve(folder, "--players", 2)
    host = new_player(**WIDE).join(server.host, "Host", 1, whole_table=False)
    host.press_button("Edit the table")
    editor = Studio(host, folder)

    editor.click((100, 50))
    editor.press("Control+x")
    editor.press("Control+v", at=(100, 250))
    drawn = host.settle(lambda drawn: lie_of(drawn, "slot")[1] > 200)
    assert len(pieces_in(drawn, "pawn", "slot")) == 1 and names_in(drawn).count("slot") == 1

    editor.click((-200, 40))
    host.page.keyboard.press("Delete")
    assert editor.listed() == ["The sequence refill uses market."]
    editor.answer("Cancel")
    assert "market" in names_in(host.settle())
    host.press_button("Delete this space")
    editor.answer("Delete")
    host.settle(lambda drawn: "market" not in names_in(drawn))

    editor.show("hand")
    view = host.page.get_by_role("combobox", name="Faces seen by")
    for answer, value in (("Cancel", "owner"), ("Show it", "public")):
        view.select_option("public")
        expect(editor.dialog).to_contain_text("Let more people see into “hand”?")
        editor.answer(answer)
        expect(view).to_have_value(value)


DEALS = GAME.replace("  - deal: {from: deck, to: hand}\n", "").replace(
    "  - sort: {space: deck, by: cost, variant: short}\n",
    "  - deal: {from: deck, to: market, count: 3}\n  - deal: {from: deck, to: hand, count: 2}\n",
)


@pytest.mark.parametrize("by_hand", ["market, count: 3", "hand, count: 2"])
def test_a_change_on_disk_stays_with_its_step_when_the_one_before_is_removed(open_studio, folder, by_hand):
    (folder / "data" / "cards.csv").write_text(CARDS.replace("Ace,9", "Ace,30"))
    (folder / "game.yaml").write_text(DEALS)
    studio = open_studio()
    studio.show("Setup")
    studio.page.get_by_role("listitem", name="step 8").hover()
    studio.player.press_button("Remove step 8")
    studio.page.get_by_role("listitem", name="step 8").get_by_role("button").first.click()
    studio.type_in("How many", 3)
    (folder / "game.yaml").write_text(DEALS.replace(by_hand, f"{by_hand}, faceUp: false"))
    if "market" in by_hand:
        expect(studio.page.get_by_role("alert")).to_contain_text("setup › 8 is removed here, and changed on disk.")
        studio.player.press_button("Keep mine")
    last = "hand, count: 3" if "market" in by_hand else "hand, count: 3, faceUp: false"
    assert f"to: market}}\n  - deal: {{from: deck, to: {last}}}\nsequences" in studio.saved()


def test_a_space_that_is_renamed_here_and_changed_on_disk_keeps_both(open_studio, folder):
    studio = open_studio()
    studio.show("market")
    studio.type_in("Name of the space", "shop")
    changed = GAME.replace("[-200, 0], arrangement: stack", "[-200, 0], arrangement: stack, capacity: 4")
    changed += "    - shuffle: {space: market}\n"
    (folder / "game.yaml").write_text(changed)
    assert studio.saved() == changed.replace("market", "shop")
