"""Amounts, repeated runs and neighbours, in sequences that a button runs."""

import pytest

from tests.table.automation.test_sequences import game, hands, ring, rung
from tests.tables import IN_THE_DECK, USUAL_SPACES, faces, laid, refused, the

SCORE = f"{IN_THE_DECK}\n{laid(('score', (500, 100)))}"
GOODS = f"{SCORE}\n- place: {{component: goods, in: %s}}"


def score_after(amount, setup, seat=1, **more):
    return the(rung(f"adjust: {{component: score, to: {amount}}}", setup=setup, seat=seat, **more), "score").counters[
        "value"
    ]


@pytest.mark.parametrize(
    ("amount", "wanted"),
    [
        ("players", 3),
        ("{measure: players, times: 2, plus: -1}", 5),
        ("{space: deck}", 6),
        ("{space: deck, plus: {space: market, times: -1}}", 3),
        ("{space: market, measure: total, field: cost, where: {field: cost, op: atMost, value: players}}", 5),
        ("{space: market, where: {field: cost, op: equals, value: players}}", 1),
        ("{space: market, where: {field: sort, op: notEquals, value: players}}", 3),
        ("{space: market, where: {field: cost, op: greaterThan, value: {space: deck}}, times: 2, plus: 1}", 3),
    ],
)
def test_an_amount_is_worked_out_at_the_table(amount, wanted):
    assert score_after(amount, GOODS % "market", players=3) == wanted


def test_counts_and_bounds_take_amounts_in_setup_too():
    table = rung(
        "move: {from: deck, to: discard, count: {space: market, plus: -1}, if: {space: deck, atLeast: players}}",
        "draw: {from: deck, count: {space: deck, times: -1}}",
        "draw: {from: deck, if: {space: deck, atLeast: players}}",
        setup=f"{IN_THE_DECK}\n- deal: {{from: deck, to: market, count: players}}",
        players=3,
    )
    assert [len(faces(table, space)) for space in ("market", "discard", "deck")] == [3, 2, 1]


def test_a_total_reads_only_the_faces_that_the_acting_seat_sees():
    total, in_a_hand = "{space: hand, measure: total, field: cost, plus: -9%s}", GOODS % "hand, seat: 1"
    assert [score_after(total % "", in_a_hand, seat) for seat in (1, 2)] == [6, -9]
    assert score_after(total % ", readHidden: true", in_a_hand, 2) == 6


def test_an_amount_does_not_count_what_is_kept_from_the_acting_seat():
    vault = "\n  vault: {at: [300, 200], owner: 1, view: owner, othersSee: %s}\n"
    for others_see, wanted in (("nothing", [3, 0]), ("count", [3, 3])):
        counts = [
            score_after("{space: vault}", GOODS % "vault", seat, usual=USUAL_SPACES + vault % others_see)
            for seat in (1, 2)
        ]
        assert counts == wanted


def test_a_cell_that_is_no_number_refuses_the_whole_action():
    table = game(
        "draw: {from: deck}", "adjust: {component: score, by: {space: market, measure: total, field: sort}}",
        setup=GOODS % "market",
    )  # fmt: skip
    assert "The sort of Rice is “dry”, which is not a number." in refused("not_allowed", ring, table)
    assert hands(table) == [[], []]


def test_a_run_repeats_and_goes_round_from_the_acting_seat():
    table = rung("run: {sequence: one, times: players, forEach: seat}", others="one: [{draw: {from: deck}}]", seat=2)
    assert hands(table) == [["D", "C"], ["F", "E"]]


def test_a_run_of_very_many_times_is_held_to_the_budget():
    table = game("run: {sequence: rest, times: {measure: players, times: 999999}}", others="rest: []")
    refused("loop", ring, table)


def test_left_is_the_next_seat_and_right_the_one_before():
    steps = (f"deal: {{from: deck, to: {{name: hand, owner: {side}}}}}" for side in ("left", "right"))
    table = rung(*steps, seat=3, players=3)
    assert hands(table) == [["F"], ["E"]]


def test_a_layouts_name_stands_for_its_spaces():
    table = rung("deal: {from: deck, to: stall}")
    assert [faces(table, "stall1"), faces(table, "stall2")] == [["F"], ["E"]]
