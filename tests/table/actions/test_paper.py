"""Sheets' fields, score pads and the totals of spaces."""

import pytest

import tuckbox
from tests.tables import every, refused, start, the, write_game
from tuckbox.game.loading.load import load_game

PAPER = """
form: {kind: sheet, fields: [who, {name: gold, type: number}, {name: wool, type: tick, at: [0, 50], columns: 3}]}
pad: {kind: scorepad, rows: [birds, eggs]}
"""
SUMMED = """
coins: {kind: card, cards: [{name: Penny, worth: 1.5}, {name: Crown, worth: 5}, {name: Button, worth: none}]}
attack: {kind: die, faces: [{text: Hit, value: 3}, "", 7]}
purse: {kind: counter, start: 10}
"""


def test_fields_take_what_their_type_says():
    ann = start(components=PAPER, setup="- place: {component: form, at: [0, 0]}").seat(1)
    form = the(ann, "form")
    for field, value in (("who", "Ann"), ("gold", -2.5), ("wool#2", True), ("wool#3", True), ("wool#3", False)):
        ann.write(form, field, value)
    for field, value in (("gold", "lots"), ("wool#1", "maybe"), ("wool#4", True)):
        refused("not_allowed", ann.write, form, field, value)
    assert the(ann, "form").values == {"who": "Ann", "gold": "-2.5", "wool#1": "", "wool#2": "x", "wool#3": ""}
    assert "cleared a tick on" in ann.view().log[-1]


def test_a_pad_takes_numbers_for_the_seats_that_there_are():
    ann = start(components=PAPER, setup="- place: {component: pad, at: [0, 0]}").seat(1)
    ann.write(the(ann, "pad"), "eggs#2", 4)
    refused("not_allowed", ann.write, the(ann, "pad"), "eggs#3", 4)
    refused("not_allowed", ann.write, the(ann, "pad"), "eggs#1", "four")
    assert {field: text for field, text in the(ann, "pad").values.items() if text} == {"eggs#2": "4"}


@pytest.mark.parametrize(("summed", "total"), [("true", 20), ("dice", 10), ("counters", 10), ("false", None)])
def test_a_space_sums_dice_and_counters(summed, total):
    dice = "".join(f"- place: {{component: attack, in: tray, state: '{face}'}}\n" for face in ("Hit", "blank", 7))
    tray = f"tray: {{at: [0, 200], size: [300, 80], arrangement: row, showTotal: {summed}}}"
    table = start(tray, dice + "- place: {component: purse, in: tray}", components=SUMMED)
    assert table.seat(2).view().space("tray").total == total


def test_a_cell_that_a_total_leaves_out_is_named(tmp_path):
    folder = write_game(tmp_path / "game", "till: {at: [0, 200], showTotal: worth}", components=SUMMED)
    [warning] = load_game(folder).warnings
    assert "game.yaml:" in str(warning) and "`worth` is `none`, which is not a number, and `till` adds" in str(warning)


def test_an_amount_goes_by_the_value_of_a_face():
    setup = """
    - place: {component: attack, in: tray, state: Hit}
    - place: {component: purse, at: [0, 0], count: {space: tray, measure: total}}
    """
    assert len(every(start("tray: {at: [0, 200]}", setup, components=SUMMED), "purse")) == 3


def test_each_viewer_sums_only_the_faces_that_they_see():
    spaces = """
    till: {at: [0, 200], size: [300, 100], showTotal: worth}
    safe: {scope: perSeat, view: owner, arrangement: row, showTotal: worth}
    """
    setup = "- place: {component: coins, in: safe, faceUp: true}"
    table = start(spaces, setup, components=SUMMED)
    ann, bo = table.seat(1), table.seat(2)

    def totals(name, seat=None):
        return [each.view().space(name, seat).total for each in (ann, bo)]

    assert totals("safe", 1) == [6.5, None]
    held = {piece.card: piece for piece in ann.view().space("safe").pieces}
    ann.flip(held["Crown"])
    assert totals("safe", 1) == [1.5, None]
    ann.undo()
    assert totals("safe", 1) == [6.5, None]
    for card in ("Penny", "Crown"):
        ann.move(held[card], (0, 200), face_up=True)
    [pile] = ann.view().space("till").pieces
    assert (pile.count, totals("till")) == (2, [5, 5])
    ann.flip(pile.top)
    assert totals("till") == [0, 0]


@pytest.mark.parametrize(
    ("components", "spaces", "culprit", "complaint"),
    [
        ("s: {kind: sheet, fields: [{name: a, at: [45, 0]}]}", "", "s:", "`a` runs off the sheet, which is 100 × 140"),
        ("s: {kind: sheet, fields: [{name: a, columns: 2}]}", "", "s:", "it needs `at`"),
        ("s: {kind: sheet, fields: [{name: a, at: [0, 0], rows: 99, columns: 99}]}", "", "s:", "at most 500 boxes"),
        ("s: {kind: scorepad, rows: [a, a]}", "", "s:", "already a row called `a`"),
        (SUMMED, "t: {at: [0, 200], showTotal: wroth}", "t:", "`worth`"),
        (SUMMED, "t: {at: [0, 200], showTotal: name}", "t:", "No card has a number for `name`"),
    ],
)
def test_a_mistake_is_named_with_its_line(tmp_path, components, spaces, culprit, complaint):
    folder = write_game(tmp_path / "game", spaces, components=components)
    with pytest.raises(tuckbox.GameError) as raised:
        tuckbox.load(folder)
    lines = (folder / "game.yaml").read_text().splitlines()
    line = next(number for number, text in enumerate(lines, 1) if text.strip().startswith(culprit))
    assert f"game.yaml:{line}" in str(raised.value)
    assert complaint in str(raised.value)
