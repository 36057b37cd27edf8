"""What depends on a thing is listed when that goes, and goes with it. A copy has names of its own."""

import copy
import json

import pytest

from tests.game.folders import write
from tests.studio.editing import SAVED, Page, tab_of
from tuckbox.game.loading.load import ReadOptions
from tuckbox.studio.drafts.checking import checked
from tuckbox.studio.files.game_file import value_at
from tuckbox.studio.revising.operations import Delete, Duplicate, OtherEdit

GAME = """\
format: 1
name: Fair
players: {min: 2, max: 2}
components:
  cards: {kind: card, cards: [{name: Ace, type: Unit, cost: 1, text: "{coin}", count: 6}]}
  pawn: {kind: token, states: [plain, crowned]}
  pot: {kind: bowl, of: pawn}
  bell: {kind: button, triggers: [{event: buttonPressed, run: refill}]}
  die: {kind: die}
spaces:
  deck: {at: [-300, 0], arrangement: stack}
  stall: {at: [0, 0], layout: {columns: 2}, tags: [Shop], variants: {short: {capacity: 1}}}
  road:
    at: [0, 200]
    grid: {type: graph, nodes: {a: [0, 0], b: [60, 0], c: [120, 0], d: [180, 0]}, edges: [[a, b, c, d]]}
    dropPolicy: {pawn: [{state: crowned}]}
variants: {short: {}}
setup:
  - place: {component: cards, in: deck}
  - place: {component: pawn, in: road, spots: [a, b], state: crowned}
  - deal: {from: deck, to: [stall1, stall2]}
  - shuffle: {space: deck, variant: short}
sequences:
  refill:
    - deal: {from: deck, to: {tag: shop}}
    - adjust: {component: cards, name: wounds, by: 1}
    - roll: {component: die}
"""
SCHEMA = {
    "format": 1,
    "icons": {"coin": "art/coin.svg"},
    "counters": [{"key": "wounds"}, {"key": "poison", "onFlip": {"transfer": "wounds"}}],
    "layouts": [
        {
            "name": "Unit",
            "types": ["Unit"],
            "regions": [
                {"rect": [0, 0, 1, 0.5], "bind": {"field": "text"}},
                {"rect": [0, 0.5, 1, 0.5], "bind": {"counters": ["wounds", "poison"], "minSize": 5}},
            ],
        }
    ],
    "formats": [{"name": "Duel", "sections": [{"name": "Main", "space": "deck"}]}],
}
OPENING = "format: 1\nname: Opening\nplayers: 2\npieces: [{component: pawn, at: [0, 0]}]\n"
COIN = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>'


@pytest.fixture
def folder(tmp_path):
    others = {"data/cardSchema.json": json.dumps(SCHEMA), "configurations/opening.yaml": OPENING, "art/coin.svg": COIN}
    return write(tmp_path, {"game.yaml": GAME, **others})


def setting(page, place, value):
    game = copy.deepcopy(page.parts["game"])
    value_at(game, place[:-1])[place[-1]] = value
    return OtherEdit(game, (place,))


LISTED = {
    ("spaces", "deck"): """
        Step 1 of setup puts its pieces on the table, where `deck` was.
        Step 3 of setup is deleted.
        Step 4 of setup is deleted.
        Step 1 of the sequence `refill` is deleted.
        The section `Main` of the deck format `Duel` no longer names `deck`.""",
    ("spaces", "stall"): """
        Step 3 of setup is deleted.
        Step 1 of the sequence `refill` is deleted.""",
    ("spaces", "road"): "Step 2 of setup puts its pieces on the table, where `road` was.",
    ("spaces", "road", "grid", "nodes", "b"): "Step 2 of setup no longer names `b`.",
    ("variants", "short"): """
        What `short` changes in `stall` is deleted.
        Step 4 of setup is deleted.""",
    ("sequences", "refill"): "Trigger 1 of `bell` is deleted.",
    ("components", "pawn"): """
        Component `pot` no longer names `pawn`.
        The landing rule for `pawn` in `road` is deleted.
        Step 2 of setup is deleted.
        The configuration `Opening` opens without `pawn`.""",
    ("components", "pawn", "states", "crowned"): """
        The landing rule for `pawn` in `road` no longer names `crowned`.
        Step 2 of setup no longer names `crowned`.""",
    ("components", "cards"): """
        Step 1 of setup is deleted.
        Step 3 of setup is deleted.
        Step 2 of the sequence `refill` is deleted.""",
    ("components", "bell"): "",
    ("counters", "wounds"): """
        Step 2 of the sequence `refill` is deleted.
        The transfer on a flip of `poison` is deleted.
        Region 2 of the template `Unit` no longer names `wounds`.""",
    ("icons", "coin"): "Text that has the icon shows `{coin}` as it is typed.",
}


@pytest.mark.parametrize("place", LISTED, ids=lambda place: place[-1])
def test_a_delete_lists_what_depends_on_the_thing_and_leaves_a_game_that_saves(folder, place):
    page = Page(folder)
    listed = page.revise(Delete(place), tab_of(place)).dependents
    assert sorted(map(str, listed)) == sorted(line.strip() for line in LISTED[place].strip().splitlines())
    assert page.save() == SAVED
    assert checked(folder, ReadOptions()).errors == []
    assert (folder / "configurations" / "opening.yaml").read_text() == OPENING


def test_a_deleted_board_leaves_all_its_pieces_and_a_deleted_node_cuts_its_path(folder):
    page = Page(folder)
    page.revise(Delete(("spaces", "road", "grid", "nodes", "b")))
    assert page.parts["game"]["spaces"]["road"]["grid"]["edges"] == [["c", "d"]]
    page = Page(folder)
    page.revise(Delete(("spaces", "road")))
    assert page.parts["game"]["setup"][1]["place"] == {
        "component": "pawn", "state": "crowned", "at": [0, 200], "count": 2
    }  # fmt: skip


def test_the_cards_designs_outlive_the_last_set_and_a_delete_that_is_undone_takes_nothing(folder):
    page = Page(folder)
    page.revise(Delete(("spaces", "deck")))
    page.parts = page.saved
    page.revise(Delete(("components", "cards")))
    assert page.save() == SAVED
    assert (page.saved["layouts"], page.saved["formats"]) == (SCHEMA["layouts"], SCHEMA["formats"])


@pytest.mark.parametrize(
    ("place", "value", "listed"),
    [
        (("spaces", "stall", "layout"), {"columns": 1}, ["Step 3 of setup no longer names `stall2`."]),
        (("spaces", "stall", "tags"), [], ["Step 1 of the sequence `refill` is deleted."]),
        (("spaces", "stall", "capacity"), 3, []),
        (("components", "die", "kind"), "timer", ["Step 3 of the sequence `refill` is deleted."]),
        (("components", "bell", "kind"), "card", ["Trigger 1 of `bell` is deleted."]),
        (("components", "pawn", "kind"), "tile", []),
    ],
)
def test_a_setting_that_removes_a_name_or_a_kind_is_like_a_delete(folder, place, value, listed):
    page = Page(folder)
    assert list(map(str, page.revise(setting(page, place, value)).dependents)) == listed
    assert page.save() == SAVED


def test_the_steps_of_a_space_that_becomes_a_layout_go_to_its_first_and_back(folder):
    page = Page(folder)
    was = page.parts["game"]
    listed = page.revise(setting(page, ("spaces", "deck", "layout"), {"rows": 2})).dependents
    assert str(listed[0]) == "Step 1 of setup names `deck1` in place of `deck`."
    assert page.save() == SAVED
    assert page.saved["formats"][0]["sections"][0]["space"] == "deck1"
    page.revise(setting(page, ("spaces", "deck"), was["spaces"]["deck"]))
    assert page.save() == SAVED
    assert (page.saved["game"], page.saved["formats"]) == (was, SCHEMA["formats"])


def test_a_copy_has_the_rules_and_steps_of_its_original(folder):
    page = Page(folder)
    for place in (("variants", "short"), ("components", "pawn")):
        assert page.revise(Duplicate(place)).place == (place[0], f"{place[1]}_2")
    assert page.save() == SAVED
    game = page.saved["game"]
    assert game["spaces"]["stall"]["variants"]["short_2"] == {"capacity": 1}
    assert game["spaces"]["road"]["dropPolicy"]["pawn_2"] == [{"state": "crowned"}]
    assert [step["shuffle"]["variant"] for step in game["setup"][3:]] == ["short", "short_2"]


def test_check_warns_once_of_an_icon_that_is_not_there(folder):
    assert checked(folder, ReadOptions()).warnings == []
    (folder / "game.yaml").write_text(GAME.replace("{coin}", "{coins} and {coins}"))
    (warning,) = checked(folder, ReadOptions()).warnings
    assert str(warning).startswith('game.yaml:5: In "cards", there is no icon for `{coins}`') and "`coin`" in str(
        warning
    )


def test_a_variant_that_cannot_start_is_not_saved(folder):
    page = Page(folder)
    page.revise(setting(page, ("spaces", "stall", "variants", "short"), {"capacity": 0}))
    (objection,) = page.save().objections
    assert "in variant short" in objection.message
