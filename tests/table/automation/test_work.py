"""What a trigger's steps cost, counted in Python's function calls."""

import cProfile
import pstats

import pytest

from tests.tables import laid, refused, start, the
from tuckbox.table.automation import sequences

PIECES = "score: {kind: counter}\nmany: {kind: card, cards: [{name: Same, power: 1, count: %d}]}"


def table_with(cards, steps):
    plot = "plot: {at: [0, 0], size: [70, 95], arrangement: stack, faceOnEnter: up, triggers: [%s]}"
    setup = f"- place: {{component: many, in: deck}}\n{laid(('score', (500, -300)))}"
    trigger = "{event: pieceAdded, run: each}"
    return start(plot % trigger, setup, f"sequences: {{each: [{steps}]}}", components=PIECES % cards)


def calls_to_recall(cards, steps):
    player = table_with(cards, steps).seat(1)
    player.view()
    with cProfile.Profile() as profile:
        player.recall("many", "plot")
    return pstats.Stats(profile).total_calls


@pytest.mark.parametrize(
    "steps",
    [
        "{adjust: {component: score, by: 1}}",
        "{adjust: {by: 1}}",
        "{roll: {}}",
        "{flip: {this: true, faceUp: false}}",
        "{move: {from: plot, to: discard, count: 1}}",
        "{adjust: {component: score, by: 1, if: {space: plot, atLeast: 50}}}",
        "{adjust: {component: score, by: 1, if: {space: plot, measure: total, component: score, atMost: 9}}}",
        "{stopIf: {space: plot, readHidden: true, where: {field: power, op: equals, value: 1}}}",
    ],
)
def test_four_times_the_cards_through_a_trigger_are_four_times_the_work(steps):
    assert calls_to_recall(400, steps) < 4.4 * calls_to_recall(100, steps)


def test_a_sequence_that_reads_too_much_is_refused_though_it_changes_little(monkeypatch):
    monkeypatch.setattr(sequences, "MOST_READS", 20_000)
    steps = "{stopIf: {space: plot, readHidden: true, where: {field: power, op: equals, value: 2}}}, {adjust: {by: 1}}"
    table = table_with(200, steps)
    assert "look through over 20,000 pieces" in refused("loop", table.seat(1).recall, "many", "plot")
    assert the(table, "score").counters["value"] == 0
    table.seat(1).deal("deck", 20, into="plot")
    assert the(table, "score").counters["value"] == 20


@pytest.mark.parametrize("action", ["shuffle", "search"])
def test_four_times_the_cards_in_a_deck_are_four_times_the_work(action):
    def calls(cards):
        player = table_with(cards, "{roll: {}}").seat(1)
        player.view()
        with cProfile.Profile() as profile:
            getattr(player, action)("deck")
        return pstats.Stats(profile).total_calls

    assert calls(2_000) < 4.4 * calls(500)
