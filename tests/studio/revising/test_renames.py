"""A new name in one of the game's files is followed in the others."""

import json

import pytest
from openpyxl import Workbook

from tests.game.folders import write
from tests.studio.editing import SAVED, Page, contents, opened, row_edits, tab_of
from tuckbox.game.loading.configurations import configured
from tuckbox.game.loading.load import load_game
from tuckbox.studio.assistant.files import GameFiles
from tuckbox.studio.revising.operations import OtherEdit, Rename
from tuckbox.studio.sandbox.sandbox import Sandbox, SandboxRequest
from tuckbox.studio.workshop.shown_files import ShownFiles

GAME = """\
format: 1
name: Duel
components:
  cards: {kind: card, cards: [{name: Ace, might: 1}], states: [new, worn]}
spaces:
  pile: {at: [0, 0], layout: {columns: 2}}
sequences:
  rest:
    - adjust: {component: cards, name: wounds, to: 0}  # overnight
variants:
  quick: {name: Quick}
"""
CONFIGURATION = """\
format: 1
name: Opening
players: 2
variant: quick
spaces:
  - name: pile1
    settings:
      at: [0, 0]
      grid: {type: square, columns: 2, rows: 2, cell: 90, snap: {cards: [cells]}}
      dropPolicy: {cards: [{name: Upright}]}
      triggers: [{event: pieceAdded, run: rest}]
  - {name: spare, settings: {at: [300, 0]}}
pieces:
  - {component: cards, card: Ace, at: [0, 200], state: worn, values: {wounds: 2, might: 1}}  # hurt
  - at: [200, 200]
    holds: [{component: cards, card: Ace, count: 2}]
"""
SCHEMA = {
    "format": 1,
    "counters": [{"key": "wounds"}],
    "layouts": [{"regions": [{"rect": [0, 0, 1, 1], "bind": {"field": "might", "live": "delta"}}]}],
    "formats": [{"name": "Duel", "sections": [{"name": "Deck", "space": "pile2"}]}],
}


@pytest.fixture
def folder(tmp_path):
    configurations = {"configurations/opening.yaml": CONFIGURATION, "configurations/broken.yaml": "pieces: [{"}
    return write(tmp_path, {"game.yaml": GAME, "data/cardSchema.json": json.dumps(SCHEMA), **configurations})


def opening(folder):
    assert configured(opened(folder).game, "opening").warnings == ()
    return (folder / "configurations" / "opening.yaml").read_text()


def space_of_the_format(workshop):
    return workshop.load().definition.card_schema.formats[0].sections[0].space


def renamed(page, place, name):
    assert page.revise(Rename(place, name), tab_of(place)).refusal == ""


def test_a_deck_format_follows_a_renamed_space_and_an_undo_after_the_save(folder):
    page, before = Page(folder), contents(folder)
    workshop, was = page.workshop, page.parts["game"]
    renamed(page, ("spaces", "pile"), "library")
    asked = SandboxRequest(page.parts["game"], renames=page.renames)
    assert Sandbox(ShownFiles(), workshop.originals).answer(workshop.game, "", asked).objections == []
    assert contents(folder) == before

    assert page.save() == SAVED
    assert space_of_the_format(workshop) == "library2"
    page.parts = page.parts | {"game": was}
    assert page.save() == SAVED
    assert space_of_the_format(workshop) == "pile2"


def test_a_step_follows_a_counter_that_is_renamed_undone_and_renamed_twice_more(folder):
    page = Page(folder)
    renamed(page, ("counters", "wounds"), "cuts")
    page.parts = page.saved
    renamed(page, ("counters", "wounds"), "harm")
    renamed(page, ("counters", "harm"), "damage")
    assert page.save() == SAVED
    assert (folder / "game.yaml").read_text() == GAME.replace("wounds", "damage")
    assert opening(folder) == CONFIGURATION.replace("wounds", "damage")


@pytest.mark.parametrize(
    "place",
    [
        ("components", "cards"),
        ("spaces", "pile"),
        ("variants", "quick"),
        ("sequences", "rest"),
        ("components", "cards", "states", "worn"),
        ("components", "cards", "cards", "Ace"),
        ("fields", "might"),
    ],
)
def test_a_configuration_follows_a_new_name_and_an_undo_after_the_save(folder, place):
    page = Page(folder)
    was = {key: page.parts.get(key) for key in tab_of(place)}
    renamed(page, place, "other")
    assert page.save() == SAVED
    assert opening(folder) == CONFIGURATION.replace(place[-1], "other")
    page.parts = page.parts | was
    assert page.save() == SAVED
    assert opening(folder) == CONFIGURATION


@pytest.mark.parametrize("place", [("components", "pad", "rows", "birds"), ("components", "form", "fields", "wool")])
def test_what_a_configuration_has_in_numbered_boxes_follows_their_new_name(folder, place):
    paper = """components:
  pad: {kind: scorepad, rows: [birds]}
  form: {kind: sheet, fields: [{name: wool, type: tick, at: [0, 0], columns: 3}]}
"""
    written = (
        CONFIGURATION
        + """\
  - {component: pad, at: [-300, -200], writing: {"birds#1": "4", "birds#2": "7"}}
  - {component: form, at: [300, -200], writing: {"wool#3": x}}
"""
    )
    (folder / "game.yaml").write_text(GAME.replace("components:\n", paper))
    next(folder.glob("configurations/*.yaml")).write_text(written)
    page = Page(folder)
    renamed(page, place, "other")
    assert page.save() == SAVED
    assert opening(folder) == written.replace(place[-1], "other")


def test_two_names_change_places_with_a_save_between(folder):
    page, states = Page(folder), ("components", "cards", "states")
    renamed(page, (*states, "worn"), "spare")
    renamed(page, (*states, "new"), "worn")
    assert "Save first" in page.revise(Rename((*states, "spare"), "new")).refusal
    assert page.save() == SAVED
    renamed(page, (*states, "spare"), "new")
    assert page.save() == SAVED
    assert opening(folder) == CONFIGURATION.replace("worn", "new")


def test_a_state_and_its_component_are_renamed_in_one_save(folder):
    page = Page(folder)
    renamed(page, ("components", "cards", "states", "worn"), "torn")
    renamed(page, ("components", "cards"), "army")
    assert page.save() == SAVED
    assert opening(folder) == CONFIGURATION.replace("worn", "torn").replace("cards", "army")


def test_a_name_that_is_given_up_and_used_again_keeps_what_was_made_for_the_new_thing(folder):
    page = Page(folder)
    renamed(page, ("counters", "wounds"), "damage")
    page.parts["counters"].append({"key": "wounds", "onFlip": {"transfer": "damage"}})
    page.parts["layouts"][0]["regions"].append({"rect": [0, 0, 1, 1], "bind": {"counters": ["wounds"]}})
    assert page.save() == SAVED
    assert page.saved["layouts"][0]["regions"][-1]["bind"] == {"counters": ["wounds"]}
    assert opening(folder) == CONFIGURATION.replace("wounds", "damage")


def test_a_configuration_follows_an_assistant_but_never_has_two_spaces_of_one_name(folder):
    file = folder / "configurations" / "opening.yaml"
    file.write_text(before := CONFIGURATION.replace("spare", "heap1"))
    GameFiles(folder, "game.yaml").revise(Rename(("spaces", "pile"), "heap"))
    GameFiles(folder, "game.yaml").revise(Rename(("components", "cards"), "army"))
    assert opening(folder) == before.replace("cards", "army")


MARKET = """\
format: 1
name: Market
components:
  goods: {kind: card, sheet: data/goods.csv}
  extras: {kind: card, cards: [{name: Toll, text: "Pay {coin}"}]}
  red: {kind: token, states: [man, king]}
  blue: {kind: token, states: [man, king]}
  sack: {kind: bag}
spaces:
  stall: {at: [0, 0], size: [300, 100], arrangement: row, dropPolicy: {token: [{state: king}], red: [{}]}}
  road: {at: [0, 200], grid: {type: graph, nodes: {inn: [0, 0], ford: [60, 0]}, edges: [[inn, ford]]}}
setup:
  - place: {component: sack, at: [-300, 0]}
  - place: {component: goods, into: sack}
  - place: {component: goods, card: Silk, at: [300, 0]}
  - place: {component: red, in: road, spot: ford}
  - deal: {from: sack, to: stall}
  - sort: {space: stall, by: cost}
  - move: {from: stall, to: box, where: {field: cost, op: equals, value: 9}}
"""
GOODS = "name,cost,text\r\nSilk,3,Gain {coin}{coin}\r\nSalt,1,A coin\r\n"
COIN = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>'


@pytest.fixture
def market(tmp_path):
    schema = json.dumps({"format": 1, "icons": {"coin": "art/coin.svg"}})
    write(tmp_path, {"game.yaml": MARKET, "data/cardSchema.json": schema, "art/coin.svg": COIN})
    (tmp_path / "data" / "goods.csv").write_bytes(GOODS.encode())
    return tmp_path


@pytest.mark.parametrize(
    "place",
    [
        ("components", "sack"),
        ("fields", "cost"),
        ("spaces", "road", "grid", "nodes", "ford"),
        ("components", "red", "states", "king"),
    ],
)
def test_the_steps_and_rules_follow(market, place):
    page = Page(market)
    renamed(page, place, "other")
    assert page.save() == SAVED
    assert (market / "game.yaml").read_text() == MARKET.replace(place[-1], "other")
    assert (market / "data" / "goods.csv").read_bytes().decode() == GOODS


def test_a_state_that_is_typed_over_is_renamed_and_one_that_takes_anothers_position_is_not(market):
    page, place = Page(market), ("components", "red", "states")
    game = json.loads(json.dumps(page.parts["game"]).replace('"king"]', '"queen"]', 1))
    revised = page.revise(OtherEdit(game, ((*place, 1),)))
    assert "king" not in json.dumps(page.parts["game"])
    assert list(map(str, revised.dependents)) == ["The state `king` of `blue` is renamed too, as one rule names both."]
    assert [each.new for each in Page(market).revise(OtherEdit(game, (place,))).changes] == [None]


def test_the_cards_text_follows_an_icon_with_the_rows_that_are_saved_beside_it(market):
    page = Page(market)
    renamed(page, ("icons", "coin"), "gold")
    rows = row_edits(page.workshop.files(), "goods", added=[(1, {"name": "Tea", "text": "{coin}"})])
    assert page.save(sets=[rows]) == SAVED
    assert (market / "game.yaml").read_text() == MARKET.replace("{coin}", "{gold}")
    assert (market / "data" / "goods.csv").read_bytes().decode() == GOODS.replace(
        "{coin}", "{gold}"
    ) + "Tea,,{gold}\r\n"


def test_a_step_follows_a_card_that_is_renamed_in_the_grid(market):
    page = Page(market)
    assert page.save(sets=[row_edits(page.workshop.files(), "goods", changed={0: {"name": "Satin"}})]) == SAVED
    assert (market / "game.yaml").read_text() == MARKET.replace("Silk", "Satin")


@pytest.mark.parametrize(
    ("place", "name", "words"),
    [
        (("spaces", "stall"), "road", "already"),
        (("spaces", "stall"), " ", "needs a name"),
        (("spaces", "stall"), "box", "means something else"),
        (("spaces", "stall"), "sack", "means something else"),
        (("components", "red"), "token", "means something else"),
        (("fields", "cost"), "catalogue", "means something else"),
        (("icons", "coin"), "{c}", "braces"),
        (("spaces", "nowhere"), "other", "nothing at"),
        (("setup", 0), "other", "no name"),
    ],
)
def test_a_name_that_would_change_the_game_is_refused(market, place, name, words):
    assert words in Page(market).revise(Rename(place, name)).refusal


def test_a_set_keeps_its_worksheet_and_an_icon_that_a_workbook_names_keeps_its_name(market):
    book = Workbook()
    book.active.title = "others"
    for sheet, rows in ((book.active, [["Rope", 2, "Tie"]]), (book.create_sheet("goods"), [["Silk", 3, "{coin}"]])):
        for row in [["name", "cost", "text"], *rows]:
            sheet.append(row)
    book.save(market / "data" / "goods.xlsx")
    (market / "game.yaml").write_text(MARKET.replace("goods.csv", "goods.xlsx"))
    page = Page(market)
    assert "workbook" in page.revise(Rename(("icons", "coin"), "gold")).refusal
    renamed(page, ("components", "goods"), "wares")
    assert page.save() == SAVED
    assert list(load_game(market).definition.sets["wares"].cards) == ["Silk"]
