"""Several sets from one sheet, and the rows and piles that `place` chooses."""

import json

import pytest

import tuckbox
from tests.tables import faces

SHEET = "Name,Age,Seats,Count\nMine,1,2,2\nFarm,1,3,3\nMine,2,2,1\nFort,2,4,2\nPort,3,2,1\n"
HEAD = """format: 1
name: Ages
spaces:
  deck: {at: [0, 200], arrangement: stack}
  shelf: {at: [0, 0], layout: {columns: 4}, arrangement: stack, tags: [shop]}
  own: {scope: perSeat, at: [0, 330], arrangement: stack}
components:
  cards: {kind: card, sheet: cards.csv}
"""


def load(folder, step, component="", sheet=SHEET):
    """The component is on line 9, and the step on line 11."""
    (folder / "cards.csv").write_text(sheet)
    (folder / "game.yaml").write_text(f"{HEAD}  {component}\nsetup:\n  - {step}\n")
    return tuckbox.load(folder)


def shelves(table):
    return [faces(table, f"shelf{number}") for number in (1, 2, 3, 4)]


def test_a_component_takes_only_the_rows_that_pass(tmp_path):
    late = "late: {kind: card, sheet: cards.csv, where: {field: Age, op: equals, value: 2}}"
    assert faces(load(tmp_path, "place: {component: late, in: deck}", late).start(), "deck") == ["Mine", "Fort", "Fort"]


def test_place_takes_the_rows_for_this_many_players(tmp_path):
    game = load(tmp_path, "place: {component: cards, in: deck, where: {field: Seats, op: atMost, value: players}}")
    assert [len(faces(game.start(players=count), "deck")) for count in (2, 3, 4)] == [4, 7, 9]


@pytest.mark.parametrize("spaces", ["shelf", "{tag: shop}"])
def test_each_value_makes_a_pile_in_the_next_space(tmp_path, spaces):
    game = load(tmp_path, f"place: {{component: cards, in: {spaces}, pilesBy: Age, count: players}}")
    assert shelves(game.start(players=2)) == [["Mine", "Mine"], ["Mine (2)", "Fort"], ["Port"], []]


def test_piles_and_single_cards_are_picked_at_random(tmp_path):
    game = load(tmp_path, "place: {component: cards, in: shelf, pilesBy: Name, pick: 2}")
    layouts = {tuple(map(tuple, shelves(game.start(seed=seed)))) for seed in range(12)}
    assert len(layouts) > 3
    assert all(first and second and not third for first, second, third, _ in layouts)
    game = load(tmp_path, "place: {component: cards, in: deck, pick: players}")
    decks = {tuple(faces(game.start(players=3, seed=seed), "deck")) for seed in range(12)}
    assert len(decks) > 3
    assert set(map(len, decks)) == {3}


def test_each_seat_can_get_a_pile_of_its_own(tmp_path):
    def piles(table):
        return tuple(len(faces(table, "own", seat)) for seat in (1, 2, 3))

    assert piles(load(tmp_path, "place: {component: cards, in: own, pilesBy: Age}").start(players=3)) == (5, 3, 1)
    game = load(tmp_path, "place: {component: cards, in: own, pilesBy: Age, pick: players}")
    dealt = {piles(game.start(players=3, seed=seed)) for seed in range(12)}
    assert {each[0] for each in dealt} == {1, 3, 5}
    assert all(sorted(each) == [1, 3, 5] for each in dealt)


@pytest.mark.parametrize(
    ("step", "words"),
    [
        ("place: {component: cards, in: shelf, pilesBy: Era}", "no field called `Era` in `cards`"),
        ("place: {component: cards, in: shelf, pilesBy: Age, pick: 4}", "has only 3 values of `Age`"),
        ("place: {component: cards, in: shelf, pilesBy: Age, pick: players}", "with 4 players. `pick` asks for 4"),
        ("place: {component: cards, in: deck, pilesBy: Age}", "`Age` makes 3 piles for a space"),
        ("place: {component: cards, at: [0, 0], pilesBy: Age}", "`pilesBy` needs `in`"),
        ("place: {component: cards, in: {tag: shed}}", "no tag called `shed`"),
        ("place: {component: cards, in: deck, where: {field: Age, op: equals, value: 9}}", "No piece of `cards`"),
        ("deal: {from: deck, to: own, count: many}", "`count` must be a whole number from 0 to 50,000, `players`"),
        ("deal: {from: deck, to: own, count: {space: deck, pluss: 1}}", "Unknown key `pluss`. Did you mean `plus`?"),
        ("deal: {from: deck, to: own, count: {space: dek}}", "no space called `dek`"),
        ("deal: {from: deck, to: own, count: {space: deck, measure: total, field: Cost}}", "field called `Cost`"),
        ("deal: {from: deck, to: own, count: {space: deck, field: Age}}", "needs `measure: total`"),
        ("stopIf: {space: deck, where: {field: Age, op: atMost, value: {space: dek}}}", "no space called `dek`"),
        ("stopIf: {space: deck, where: [{field: Age, op: atMost, value: {spcae: deck}}]}", "Did you mean `space`?"),
        ("stopIf: {space: deck, where: {field: Age, op: atMost, value: {spcae: deck}}}", "Did you mean `space`?"),
    ],
)
def test_a_mistake_is_named_with_its_line(tmp_path, step, words):
    with pytest.raises(tuckbox.GameError) as caught:
        load(tmp_path, step).start(players=4)
    assert "game.yaml:11" in str(caught.value)
    assert words in str(caught.value)


@pytest.mark.parametrize(
    ("where", "words"),
    [
        ("{field: Era, op: equals, value: 1}", "game.yaml:9: There is no field called `Era` in `cards.csv`"),
        ("{field: Age, op: equals, value: 7}", "game.yaml:9: No row of `cards.csv` passes"),
        ("{field: Age, op: atMost, value: players}", "only a step can work out an amount"),
        ("{field: Name, op: atMost, value: 2}", "cards.csv:2: `Name` is `Mine`, which is not a number"),
    ],
)
def test_a_mistake_in_a_components_where(tmp_path, where, words):
    with pytest.raises(tuckbox.GameError, match=words):
        load(tmp_path, "roll: {}", f"late: {{kind: card, sheet: cards.csv, where: {where}}}")


def test_a_cell_that_place_compares_must_be_a_number(tmp_path):
    step = "place: {component: cards, in: deck, where: {field: Seats, op: atMost, value: players}}"
    with pytest.raises(tuckbox.GameError, match=r"cards.csv:3: `Seats` is `three`.* the step on line 11 of game.yaml"):
        load(tmp_path, step, sheet=SHEET.replace("Farm,1,3", "Farm,1,three"))


@pytest.mark.parametrize("amount", ["players", {"space": "deck"}])
def test_a_card_layout_takes_no_amount(tmp_path, amount):
    layout = {"name": "Late", "match": [{"field": "Age", "op": "atMost", "value": amount}], "regions": []}
    (tmp_path / "data").mkdir()
    (tmp_path / "data/cardSchema.json").write_text(json.dumps({"format": 1, "layouts": [layout]}))
    with pytest.raises(tuckbox.GameError, match=r"cardSchema.json:1: .*only a step can work out an amount"):
        load(tmp_path, "roll: {}")


def test_a_deck_is_stacked_with_one_card_in_each_part(tmp_path):
    steps = (
        "place: {component: cards, in: deck}",
        "deal: {from: deck, to: shelf, count: {space: deck}, upTo: true}",
        "place: {component: storm, in: shelf, count: 1}",
        "shuffle: {space: shelf}",
        "move: {from: shelf, to: deck}",
    )
    game = load(tmp_path, "\n  - ".join(steps), "storm: {kind: card, cards: [{name: Storm}]}")
    for seed in range(4):
        deck = faces(game.start(seed=seed), "deck")
        assert [part.count("Storm") for part in (deck[:4], deck[4:7], deck[7:10], deck[10:])] == [1] * 4
