"""Whole games, built in the Layout tab from an empty one with mouse and keys, and then played."""

import pytest
from playwright.sync_api import expect

from tests.browser.editing import Editor, names_in
from tests.browser.examples.test_klondike import column, move
from tests.browser.player import cards_in, keys_of, piece_in, pieces_in
from tests.servers import tuckbox_command
from tests.tables import write_game

WIDE = {"width": 1300, "height": 760}


@pytest.fixture
def open_studio(serve, new_player):
    def open_on(folder):
        designer = new_player(viewport=WIDE)
        designer.page.goto(serve("studio", folder).host)
        return Editor(designer)

    return open_on


@pytest.fixture
def editor(open_studio, tmp_path):
    assert tuckbox_command("new", tmp_path / "game").returncode == 0
    return open_studio(tmp_path / "game")


def test_klondike_is_built_from_an_empty_game_and_played(editor, tmp_path):
    editor.type_in("Most players", 1)
    for preset, copies, at in (
        ("Deck", 1, (-260, -280)),
        ("Discard pile", 1, (-170, -280)),
        ("Foundation", 4, (110, -280)),
        ("Solitaire column", 7, (0, 30)),
    ):
        editor.preset(preset)
        editor.type_in("Columns to add", copies)
        editor.click(at)
    editor.add("Add a component", "Standard 52-card deck")
    editor.player.until(lambda drawn: cards_in(drawn, "deck"))
    editor.show("Setup")
    editor.add("Add a step", "Shuffle")
    editor.add("Add a step", "Deal")
    editor.choose("To", "column1 to column7")
    editor.player.press_button("Deal 1, 2, 3… as in solitaire")

    def is_dealt(drawn):
        shown = [[key is not None for key in column(drawn, number)] for number in range(1, 8)]
        return shown == [[False] * hidden + [True] for hidden in range(7)]

    editor.player.until(is_dealt)
    player = editor.try_it()
    saved = (tmp_path / "game/game.yaml").read_text()
    assert "  - shuffle: {space: deck}\n" in saved
    assert "# What happens before the first turn." in saved

    dealt = player.settle(is_dealt)
    second, third, fourth = (column(dealt, number)[-1] for number in (2, 3, 4))
    moved = move(player, second, "column3")
    assert column(moved, 3) == [None, None, third, second]
    assert column(moved, 2) not in ([], [None])
    carried = move(player, third, "column4")
    assert column(carried, 4) == [None, None, None, fourth, third, second]
    assert [key is not None for key in column(carried, 3)] == [False, True]
    assert keys_of(cards_in(move(player, second, "foundation1"), "foundation1")) == [second]
    turned = player.drag(player.space("deck"), player.space("discard"))
    assert keys_of(cards_in(turned, "discard")) not in ([], [None])


def test_a_draft_is_built_from_an_empty_game_and_played(editor):
    page = editor.page
    editor.type_in("Most players", 2)
    editor.preset("Hand")
    for preset, name, at in (
        ("Deck", "deck", (0, 0)),
        ("Row of cards", "garden", (100, 250)),
        ("Card slot", "chosen", (-200, 250)),
    ):
        editor.preset(preset)
        editor.click(at)
        editor.type_in("Name of the space", name)
        if name != "deck":
            editor.choose("There is", "One for each seat")
    editor.choose("Arrivals turn", "Face down")
    editor.player.press_button("Triggers")
    editor.player.press_button("Add a trigger")
    page.get_by_role("button", name="Edit the sequence").click()
    editor.add("Add a step", "Stop if")
    editor.choose("Pieces in", "chosen")
    page.get_by_role("button", name="Work it out at the table").nth(2).click()
    editor.choose("Is at most", "A measure")
    editor.choose("Measure", "The number of players")
    page.get_by_role("textbox", name="Plus").first.fill("-1")
    page.keyboard.press("Enter")
    editor.add("Add a step", "Move")
    editor.choose("From", "chosen")
    editor.choose("To", "garden")
    editor.add("Add a step", "Pass")
    editor.add("Add a component", "Standard 52-card deck")
    editor.add("Add a component", "Score pad")
    editor.show("Setup")
    editor.add("Add a step", "Shuffle")
    editor.add("Add a step", "Deal")
    editor.type_in("How many", 3)

    player, left_over = editor.try_it(), {}
    for seat in (1, 2):
        player.page.get_by_label(f"Play seat {seat}").click()
        expect(player.page.get_by_label(f"Play seat {seat}")).to_have_attribute("aria-pressed", "true")
        player.fit_table()
        *kept, picked = player.hand()
        left_over[seat] = keys_of(kept)
        assert not cards_in(player.settle(), "garden", seat)
        player.drag(picked, player.space("chosen", seat))
    drawn = player.settle(lambda drawn: cards_in(drawn, "garden", 2))
    assert keys_of(cards_in(drawn, "garden", 2)) == keys_of([picked]) and len(cards_in(drawn, "garden", 1)) == 1
    assert keys_of(player.hand()) == left_over[1]


def test_a_board_with_landing_rows_a_special_cell_and_a_variant_is_built_and_played(editor):
    page, designer = editor.page, editor.player
    editor.type_in("Most players", 2)
    designer.press_button("Add a board")
    editor.type_in("Rows to add", 3)
    editor.type_in("Columns to add", 3)
    editor.click((0, 0))
    editor.type_in("Cell size width", 120)
    editor.type_in("Cell size height", 120)

    editor.add("Add a component", "Token")
    editor.type_in("Name of the component", "stone")
    editor.type_in("Size width", 40)
    page.get_by_role("button", name="Place stone at").click()
    editor.type_in("Position x", -400)
    editor.type_in("How many", 3)

    editor.show("board")
    designer.press_button("Landing rules")
    rules = page.get_by_role("region", name="Landing rules")
    editor.add("Add a landing rule", "stone")
    designer.press_button("Add a row")
    editor.type_in("Offset x", 30)
    rules.get_by_label("Rotation", exact=True).fill("45")
    page.keyboard.press("Enter")
    second = rules.get_by_role("img", name="After 2 have landed").locator(".piece").last
    expect(second).to_have_attribute("transform", "translate(30 0) rotate(45)")

    page.locator('[data-spot="2,2"]').click()
    cell = page.get_by_role("region", name="Cell 2,2")
    cell.get_by_label("Has landing rules of its own").check()
    cell.get_by_role("button", name="Drop 1: as it comes").click()
    cell.get_by_label("Offset y").fill("-40")
    page.keyboard.press("Enter")

    designer.press_button("Add a variant")
    editor.type_in("Title", "Cramped")
    editor.add("Change a space in it", "board")
    editor.type_in("Capacity", 1)
    expect(page.get_by_label("Variant shown")).to_have_value("variant")
    editor.choose("Settings for", "The usual game")
    expect(page.get_by_role("textbox", name="Capacity")).to_have_value("")

    def drop(player, at):
        """Where the next stone of the supply comes to lie."""
        stone = player.piece("stone")
        lying = piece_in(player.drag(stone, player.pixel(*at)), stone)
        return lying["space"], *(round(lying["onTable"][key]) for key in ("x", "y", "rotation"))

    player = editor.try_it()
    assert drop(player, (-110, -130)) == ("board", -120, -120, 0)
    player.page.get_by_label("Play seat 2").click()
    expect(player.page.get_by_label("Play seat 2")).to_have_attribute("aria-pressed", "true")
    player.fit_table()
    assert drop(player, (-150, -150)) == ("board", -90, -120, 45)
    assert drop(player, (125, 125)) == ("board", 120, 80, 0)

    player.page.close()
    editor.choose("Variant shown", "Cramped")
    player = editor.try_it("Try it")
    assert [drop(player, at)[0] for at in ((0, 0), (120, 0))] == ["board", None]


def test_work_in_the_layout_tab_is_never_lost_nor_saved_wrong(open_studio, tmp_path):
    mat = "mat: {kind: tile, size: [200, 140], spaces: {front: {top: {at: [50, 0]}}, back: {under: {at: [-50, 0]}}}}"
    yard = "yard: {at: [0, -200], size: [300, 200], spaces: {shed: {at: [-80, 0]}}}"
    setup = "- place: {component: letters, in: deck}\n- shuffle: {space: deck}\n- place: {component: mat, at: [0, 200]}"
    file = write_game(tmp_path / "game", yard, setup, components=mat) / "game.yaml"
    written = file.read_text()
    editor = open_studio(file.parent)
    page, designer = editor.page, editor.player

    # What the outline deletes waits in the trash, with the steps that needed it.
    for name in ("deck", "letters"):
        editor.show(name)
        designer.press_button(f"Delete {name}")
        page.get_by_role("dialog").get_by_role("button", name="Delete").click()
        expect(page.get_by_role("button", name=name, exact=True)).to_have_count(0)
    page.get_by_role("tab", name="Trash").click()
    for _ in range(2):
        page.get_by_role("button", name="Restore").first.click()
    designer.until(lambda drawn: pieces_in(drawn, "letters", "deck"))
    expect(page.get_by_role("status", name="Saving")).to_have_text("All saved")
    page.get_by_role("tab", name="Game").click()

    editor.show("discard")
    editor.type_in("Position x", -160)
    editor.type_in("Position y", -200)
    expect(page.get_by_role("region", name="Inspector").get_by_role("alert")).to_contain_text("overlap")
    editor.show("Setup")
    expect(page.get_by_role("group", name="Problems")).to_contain_text("1 problem")
    editor.press("Control+s")
    page.get_by_role("alert").get_by_role("button", name="Show").click()
    expect(page.get_by_role("region", name="Inspector").get_by_role("alert")).to_contain_text("overlap")
    assert file.read_text() == written
    editor.show("discard")
    editor.type_in("Position y", 0)
    expect(page.get_by_role("group", name="Problems")).to_have_count(0)

    editor.show("yard")
    editor.type_in("Capacity", 3)
    file.write_text(written.replace("size: [300, 200],", "size: [300, 200], capacity: 5,").replace("shed", "barn"))
    expect(page.get_by_role("alert").first).to_contain_text("capacity is “3” here, and “5” on disk.")
    with page.expect_event("dialog") as asked:
        page.close(run_before_unload=True)
    asked.value.dismiss()
    designer.press_button("Keep mine")
    designer.until(lambda drawn: "barn" in names_in(drawn))

    # Copies keep what is nested in them, and the spaces of both faces.
    editor.click((100, -200))
    editor.press("Control+c", "Control+v", at=(380, -200))
    editor.click((-70, 150))
    editor.press("Control+c", "Control+v", at=(380, 200))
    designer.until(lambda drawn: len(pieces_in(drawn, "mat")) == 2)
    player = editor.try_it()
    assert "capacity: 3" in file.read_text()
    assert [each["name"] for each in player.settle()["spaces"] if each["parent"] == "yard_2"] == ["barn_2"]
    copy = max(pieces_in(player.settle(), "mat"), key=lambda mat: mat["onTable"]["x"])
    sides = (player.settle(), player.press("f", over=copy))
    borne = [[each["name"] for each in drawn["spaces"] if each["on"] == copy["id"]] for drawn in sides]
    assert sorted(borne) == [["top"], ["under"]]


def test_amounts_piles_and_steps_for_seats_are_made_with_the_mouse(open_studio, tmp_path):
    shelf = "shelf: {at: [0, 0], layout: {columns: 3}, arrangement: stack}"
    editor = open_studio(write_game(tmp_path / "game", shelf))
    page = editor.page
    editor.show("Setup")
    editor.add("Add a step", "Place")
    editor.choose("Component", "letters")
    editor.choose("Where", "In a space")
    editor.choose("Space", "shelf1 to shelf3")
    editor.player.press_button("Some of them, or in piles")
    editor.choose("A pile for each", "name")
    editor.type_in("Pick at random", 3)
    editor.add("Add a step", "Deal")
    editor.player.press_button("Work it out at the table")
    editor.choose("How many", "A measure")
    editor.choose("Pieces in", "shelf1")
    editor.add("Add a step", "Pass")
    editor.choose("Direction", "To the right")
    editor.add("Add a step", "Pass turn")
    editor.choose("To", "Seat 2")
    editor.add("Add a step", "Show")
    editor.choose("To", "Whoever holds…")
    editor.add("Add a step", "Vote")
    page.get_by_label("Vote for a player").check()
    editor.show("deck")
    editor.choose("Refills from", "discard")
    editor.show("discard")
    editor.player.press_button("Who sees and reaches")
    editor.choose("Faces seen by", "Chosen seats")
    player = editor.try_it()
    expect(player.page.get_by_role("region", name="Vote")).to_contain_text("Do you agree?")
    saved = (tmp_path / "game/game.yaml").read_text()
    for written in (
        "in: shelf, pilesBy: name, pick: 3}", "count: {space: shelf1}", "pass: {space: hand, direction: right}",
        "passTurn: 2",
        "show: {space: hand, to: {space: hand}}", "options: players", "refillFrom: discard",
        "view: [1]",
    ):  # fmt: skip
        assert written in saved


def test_a_sheets_fields_a_pads_rows_and_a_total_are_set_in_the_studio(open_studio, tmp_path):
    components = "form: {kind: sheet, fields: [wool]}\npad: {kind: scorepad, rows: [birds]}"
    file = write_game(tmp_path / "game", components=components) / "game.yaml"
    editor = open_studio(file.parent)
    editor.show("form")
    editor.page.get_by_role("button", name="wool").first.click()
    editor.choose("Takes", "A tick")
    editor.show("pad")
    editor.page.locator('[data-setting="ScorepadComponent.rows"] input').fill("eggs")
    editor.page.keyboard.press("Enter")
    editor.show("discard")
    editor.choose("Shows the total of", "Its dice and counters")
    editor.try_it()
    for written in ("type: tick", "rows: [birds, eggs]", "showTotal: true"):
        assert written in file.read_text()
