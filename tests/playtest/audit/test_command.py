import json

import pytest

from tests.tables import USUAL_SPACES, loose, write_game
from tuckbox.game.loading.load import example_names


@pytest.fixture
def report(run):
    def as_json(*arguments):
        code, printed, errors = run(*arguments, "--json")
        assert (code, errors) == (0, "")
        return json.loads(printed)

    return as_json


@pytest.mark.parametrize("example", example_names())
def test_an_example_has_no_leak_and_no_warning(report, example):
    found = report(example, "--actions", 40)
    meant = ["`deck` mixes `second` and `third`"] if example == "summers" else []
    warned = [each["message"].partition(".")[0] for each in found["warnings"]]
    assert (found["ok"], found["leak"], warned) == (True, None, meant)
    assert found["actions"] >= 40 and found["actions"] > found["refused"]


def test_it_prints_the_chart_the_warnings_and_what_was_proved(run, tmp_path):
    code, printed, _ = run(write_game(tmp_path), "--actions", 1, "--players", 2)
    lines = [" ".join(line.split()) for line in printed.splitlines()]
    assert code == 0
    assert "Hand (each seat's) its owner every face take, add" in lines and "other seats how many add" in lines
    assert any(line.startswith("warning: game.yaml:") for line in lines)
    assert any(line.endswith(" cards swapped for another") for line in lines)
    assert "exactly the same bytes" in printed


def test_it_claims_no_proof_when_nothing_could_be_swapped(run, report, tmp_path):
    folder = write_game(tmp_path, setup=loose(A=(0, 0), B=(100, 0)))
    assert report(folder, "--actions", 1)["proved"] is False
    printed = run(folder, "--actions", 1)[1]
    assert "nothing is proved" in printed and "same bytes" not in printed


def test_copies_of_a_card_that_was_seen_are_still_swapped(report, tmp_path):
    twins = "ships: {kind: card, cards: [{name: Sloop, count: 9}, {name: Ketch, count: 9}]}"
    shown = [
        f"- place: {{component: ships, card: {key}, count: 1, at: [{x}, 0], faceUp: true}}"
        for key, x in (("Sloop", 0), ("Ketch", 100))
    ]
    setup = "\n".join([*shown, "- place: {component: ships, in: deck}"])
    unsearched = USUAL_SPACES.replace("role: draw", "role: draw, search: false")
    assert report(write_game(tmp_path, components=twins, setup=setup, usual=unsearched), "--actions", 100)["proved"]


def test_it_covers_every_variant_and_the_fewest_and_most_players_unless_told(report, tmp_path):
    folder = write_game(tmp_path, more="players: {min: 2, max: 3}\nvariants: {quick: {}}")

    def played(actions, *flags):
        return {(each["players"], each["variant"]) for each in report(folder, "--actions", actions, *flags)["played"]}

    assert played(200) == {(2, None), (3, None), (2, "quick"), (3, "quick")}
    assert played(60, "--players", 2, "--variant", "quick") == {(2, "quick")}


def test_a_seed_repeats_a_run_and_another_plays_other_games(report, tmp_path):
    runs = [report(write_game(tmp_path), "--actions", 40, "--players", 2, "--seed", seed) for seed in (5, 5, 6)]
    assert runs[0] == runs[1] != runs[2]


def test_a_spreadsheet_is_read_with_the_options_of_check(run, tmp_path):
    (sheet := tmp_path / "ships.csv").write_text("title|n\nSloop|2\nKetch|3\nYawl|4\n")
    printed = run(sheet, "--separator", "|", "--count-column", "n", "--actions", 1)[1]
    assert printed.startswith("ships: 9 cards\n")


def test_a_game_with_no_spaces_and_no_pieces(run, tmp_path):
    (tmp_path / "game.yaml").write_text("format: 1\nname: Bare\ntable: {size: [60, 60]}\n")
    code, printed, _ = run(tmp_path, "--actions", 200, "--players", 1)
    assert code == 0 and "has no spaces" in printed and "nothing is proved" in printed


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        (["haerts"], "Did you mean `hearts`?"),
        (["hearts", "--players", 3], "Hearts is for 4 players, not 3."),
        (["hearts", "--variant", "quick"], "no variant named 'quick'"),
    ],
)
def test_a_mistake_gets_one_plain_message(run, arguments, complaint):
    code, printed, errors = run(*arguments)
    assert (code, printed, errors.count("\n")) == (1, "", 1) and complaint in errors


def test_a_setup_that_fails_for_a_promised_count_is_an_error_and_otherwise_is_passed_over(run, report, tmp_path):
    setup = "- place: {component: letters, in: deck}\n- deal: {from: deck, to: hand, count: 2}"
    code, _, errors = run(write_game(tmp_path, setup=setup, more="players: {min: 2, max: 4}"))
    assert code == 1 and "This step fails with 4 players" in errors
    assert report(write_game(tmp_path, setup=setup), "--actions", 1)["played"][0]["players"] <= 3
