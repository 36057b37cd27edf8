"""Steps that pick by team, amounts that divide, and an `owner` that leaves out a space."""

import pytest

import tuckbox
from tests.servers import tuckbox_command
from tests.tables import every, refused, start, the, write_game

COMPONENTS = """
score: {kind: counter}
bell: {kind: button, triggers: [{event: buttonPressed, run: chore}]}
"""
SPACES = "tally: {scope: perSeat, at: [0, 150], size: [70, 40]}"
SETUP = """
- place: {component: letters, in: deck}
- place: {component: score, in: tally}
- place: {component: bell, at: [0, 0]}
"""


def game(chore, players=2, teams=2):
    more = f"players: {{teams: {teams}}}\nsequences: {{chore: [{{{chore}}}]}}"
    return start(SPACES, SETUP, more, components=COMPONENTS, players=players)


def scores_after(table, player):
    player.press(the(player, "bell"))
    return {each.seat: score for each in every(table, "score") if (score := each.counters["value"])}


@pytest.mark.parametrize(
    ("owner", "players", "teams", "seats"),
    [
        ("team", 4, 2, {1, 3}),
        ("partners", 4, 2, {1}),
        ("opponents", 4, 2, {2, 4}),
        ("partners", 6, 2, {1, 5}),
        ("partners", 6, 3, {6}),
        ("opponents", 6, 3, {1, 2, 4, 5}),
        ("partners", 3, 3, set()),
    ],
)
def test_seats_join_the_teams_in_turn(owner, players, teams, seats):
    table = game(f"adjust: {{component: score, owner: {owner}, by: 1}}", players, teams)
    assert scores_after(table, table.host()) == {}
    assert set(scores_after(table, table.seat(3))) == seats


@pytest.mark.parametrize(
    ("chore", "score"),
    [
        ("by: {space: deck, dividedBy: 4}", 1),
        ("by: {space: deck, times: 3, dividedBy: 4, plus: 10}", 14),
        ("by: {space: deck, dividedBy: players}", 3),
        ("by: 1, if: {space: deck, dividedBy: 3, equals: 2}", 1),
    ],
)
def test_an_amount_is_divided_and_rounded_down(chore, score):
    table = game(f"adjust: {{component: score, {chore}}}")
    assert scores_after(table, table.seat(1)) == {1: score, 2: score}


def test_nothing_is_divided_by_0():
    with pytest.raises(tuckbox.GameError, match="divided by 0"):
        game("adjust: {component: score, by: {space: deck, dividedBy: 0}}")
    player = game("adjust: {component: score, by: {space: deck, dividedBy: {space: discard}}}").seat(1)
    refused("not_allowed", player.press, the(player, "bell"))


def test_check_warns_only_where_an_owner_leaves_out_a_named_space(tmp_path):
    more = """
    sequences:
      chore:
        - move: {from: [discard, hand], owner: acting, to: deck}
        - move: {from: [discard, hand], to: deck}
        - deal: {from: deck, to: hand, owner: acting}
        - stopIf: {space: deck, equals: {space: {name: [deck, hand], owner: left}}}
    """
    done = tuckbox_command("check", write_game(tmp_path / "game", SPACES, SETUP, more, components=COMPONENTS))
    said = " ".join((done.stdout + done.stderr).split())
    assert "`owner: acting` leaves out `discard`" in said
    assert "`owner: left` leaves out `deck`" in said
    assert said.count("leaves out") == 2
