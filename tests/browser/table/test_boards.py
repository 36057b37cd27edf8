"""Boards and landing rows, by mouse and keyboard."""

import pytest
from playwright.sync_api import expect

from tests.browser.player import held_in, piece_in, pieces_in
from tests.tables import write_game

COMPONENTS = "disc: {kind: token, size: 30, states: [plain, crowned]}"
SPACES = """
felt: {at: [0, 0], grid: {type: hex, open: true, cell: 60}}
town:
  at: [0, 0]
  rotation: 90
  grid: {columns: 3, rows: 3, cell: 80, cells: {"2,2": {label: Gate, dropPolicy: {}}}}
  dropPolicy: {token: [{name: House}, {offset: [15, 0]}, {name: Keep, state: crowned, rotation: 45}]}
"""
SETUP = """
- place: {component: disc, in: town, spots: ["1,1"]}
- place: {component: disc, in: felt, spots: ["4,0"]}
"""


def caption_after(player, key):
    player.page.keyboard.press(key)
    caption = player.next_frame()["caption"]
    return caption["text"], caption["note"]


def painted_in(drawn):
    return {each["key"] for each in drawn["painted"]}


def test_tab_walks_the_rows_of_a_turned_board_that_lies_on_an_open_lattice(serve, new_player, tmp_path):
    game = write_game(tmp_path / "game", SPACES, SETUP, usual="\n", components=COMPONENTS)
    player = new_player().join(serve(game).host, "Solo", 1)
    disc = player.piece("disc", "felt")

    player.pick_up(disc, player.pixel(-305, 8))
    drawn = player.settle(lambda drawn: drawn["litSpots"] == ["-5,0"])
    lit = [key.split(" of ")[0] for key in painted_in(drawn) if key.startswith("lit")]
    assert (lit, drawn["caption"]["text"]) == (["lit spot -5,0"], "")

    player.page.mouse.move(**player.pixel(12, -9))
    drawn = player.settle(lambda drawn: drawn["litSpots"] == ["1,1"])
    assert drawn["caption"] == {"text": "Drop 2", "note": "Tab: Keep"}
    assert {"carry note", f"preview {disc['id']}"} <= painted_in(drawn)
    assert [caption_after(player, key) for key in ["Tab"] * 5 + ["Shift+Tab"] * 4] == [
        ("Keep", "Tab: House"),
        ("House", "Tab: Underneath"),
        ("Drop 2 · Underneath", "Tab: Loose, no pile"),
        ("Drop 2 · Loose, no pile", "Tab: Drop 2"),
        ("Drop 2", "Tab: Keep"),
        ("Drop 2 · Loose, no pile", "Tab: Drop 2"),
        ("Drop 2 · Underneath", "Tab: Loose, no pile"),
        ("House", "Tab: Underneath"),
        ("Keep", "Tab: House"),
    ]
    player.page.mouse.up()
    keep = piece_in(player.settle(), disc)
    assert (keep["spot"], keep["state"]) == ("1,1", 1)
    assert keep["onTable"] == pytest.approx({"x": 0, "y": 0, "rotation": 135}, abs=0.01)

    assert piece_in(player.press("ArrowDown", over=keep), disc)["spot"] == "2,1"
    player.choose(piece_in(player.drawn(), disc), "Move to", "Town", "Gate")
    assert piece_in(player.settle(), disc)["spot"] == "2,2"

    player.page.mouse.click(**player.pixel(80, -80), button="right")
    expect(player.page.get_by_role("menuitem")).to_have_text(["Select all", "Ping here"])
    player.page.keyboard.press("Escape")
    expect(player.page.get_by_role("menu")).to_have_count(0)
    player.choose(player.pixel(300, 200), "Fit the table")


def test_a_hut_in_harbour_becomes_a_warehouse_with_tab_and_stays_one_when_nudged(new_player, new_table):
    player = new_player().join(new_table(example="harbour", players=2), "Ann", 1)
    hut, corner = player.piece("hut1", "yard"), "0,0|1,0|0,1"
    [built] = pieces_in(player.drag(hut, player.pixel(46, 20)), "hut1", "island")
    assert (built["spot"], built["state"]) == (corner, 0)

    player.pick_up(built, {"x": built["x"] + 5, "y": built["y"] + 2})
    assert player.until(lambda drawn: held_in(drawn) and drawn["caption"]) == {"text": "Hut", "note": "Tab: Warehouse"}
    assert caption_after(player, "Tab")[0] == "Warehouse"
    player.page.mouse.up()
    upgraded = piece_in(player.settle(), hut)
    assert (upgraded["spot"], upgraded["state"], upgraded["onTable"]["rotation"]) == (corner, 1, 45)

    nudged = piece_in(player.drag(upgraded, {"x": upgraded["x"] + 5, "y": upgraded["y"] + 2}), hut)
    assert (nudged["spot"], nudged["state"], nudged["onTable"]["rotation"]) == (corner, 1, 45)
