"""A table is saved whole, and a new one starts from that."""

import json
import warnings
from dataclasses import replace
from random import Random

import pytest

import tuckbox
from tests.exchange.keepsake import ARCHIVE, SAVED, edit, unpacked
from tests.properties.test_random_play import check_places, game_of, random_play
from tests.servers import tuckbox_command
from tests.tables import at, card, faces, the
from tuckbox.game.loading.configurations import configuration_text, read_configuration
from tuckbox.game.text.findings import Findings
from tuckbox.table.lifecycle.setup import set_up
from tuckbox.table.lifecycle.to_configuration import as_configuration


@pytest.fixture
def folder(tmp_path):
    return unpacked(tmp_path / "game")


def test_a_configuration_of_format_1_opens_whole():
    table = tuckbox.load(ARCHIVE).start(configuration="mid GAME")
    north, everything = table.seat(1), table.inspect()
    assert [faces(table, "deck"), faces(north, "hand"), faces(north, "safe")] == [[*"ABC"], ["007"], ["G"]]
    assert (faces(table.seat(2), "hand", 1), faces(north, "tool"), faces(table, "tool")) == ([], [None], ["D"])
    fig = card(north, "F")
    assert (fig.state, fig.counters, card(north, "E").attached_to) == ("worn", {"damage": 2}, fig.id)
    assert (the(north, "score").counters, the(north, "sack").count, everything.turn) == ({"value": 7}, 3, 2)
    assert the(north, "pad").values["debts"] == 'Two: "fish"\nand salt'
    assert len(everything.annotations) == 1

    table.host().move_space("vault", (400, -100), 0)
    assert at(card(north, "G")) == (430, -100)
    assert [space.name for space in north.view().spaces if space.on] == ["tool", "purse"]
    north.send(north.view().space("tool").pieces[0], "deck")
    north.flip(the(north, "mat"))
    assert [space.name for space in north.view().spaces if space.on] == ["hatch"]


def without_new_homes(now, was):
    """A piece that was added in play has no home until a table starts with it."""
    if isinstance(now, dict) and isinstance(was, dict):
        return {key: without_new_homes(now[key], was.get(key)) for key in now if key != "home" or key in was}
    if isinstance(now, list) and isinstance(was, list) and len(now) == len(was):
        return list(map(without_new_homes, now, was))
    return now


@pytest.mark.parametrize("seed", range(4))
def test_any_table_comes_back_as_it_was_saved(seed):
    (audit_room, choices), game = random_play(seed), game_of(seed)[0]
    for choice in choices:
        audit_room.attempt(*choice)
    written, findings = as_configuration(audit_room.state, "Late", 5), Findings()
    saved = read_configuration(game.definition, configuration_text(game.definition, written).decode(), "late", findings)
    game = replace(game, definition=game.definition.model_copy(update={"configuration": saved}))
    state = set_up(game, None, None, Random(0))
    check_places(state)
    assert not findings.warnings
    assert without_new_homes(as_configuration(state, "Late", 5), written) == written

    def drawn(state):
        return sorted((state.pieces[key].card, placed.pose) for key, placed in state.scene.placed.items())

    assert drawn(state) == drawn(audit_room.state)


def test_play_again_goes_back_to_it_with_any_seats_and_another_variant_is_a_new_game(folder):
    table = tuckbox.load(folder).start(configuration="mid-game.yaml")
    table.seat(2).draw("deck", 3)
    table.host().play_again(players=3)
    assert (faces(table, "deck"), faces(table, "hand", 1), faces(table, "hand", 3)) == ([*"ABC"], ["007"], [])
    table.host().play_again(variant="")
    assert len(faces(table, "deck")) == 8


def test_it_opens_after_the_game_changes_and_says_what_was_left_out(folder):
    edit(folder / "data/letters.csv", "F,Fig\n", "")
    edit(folder / "game.yaml", "sack: {kind: bag}", "sack: {kind: counter}")
    edit(folder / "game.yaml", "  - place: {component: coin, into: sack, count: 3}\n", "")
    edit(folder / "game.yaml", "[notes, debts]", "[notes]")
    edit(folder / "game.yaml", ", triggers: [{event: shuffled, run: nothing}]", "")
    edit(folder / "game.yaml", "variants: {quick: {}}\nsequences: {nothing: []}\n", "")
    with pytest.warns(UserWarning) as told:
        table = tuckbox.load(folder).start(configuration="Mid game")
    remarks = [str(each.message) for each in told]
    for words in ("no card `F`", "cannot hold a token", "no field `debts`", "no sequence", "no variant `quick`"):
        assert sum(words in remark and remark.startswith(f"{SAVED}:") for remark in remarks) == 1
    assert card(table, "E").attached_to is None
    table.seat(1).shuffle("deck")
    report = json.loads(tuckbox_command("check", folder, "--json").stdout)
    assert report["ok"] and [each["file"] for each in report["warnings"]] == [SAVED] * 5


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("format: 1", "format: 2", "newer tuckbox"),
        ("faceUp: true", "faceUpp: true", "Did you mean `faceUp`"),
        ("name: vault", "name: deck", "already a space"),
        ("at: [400, -200]", "at: [-330, -200]", "overlap"),
        ("seat: 2", "seat: 3", "no seat 3"),
        ("count: 3", "count: 50000", "at most 50,000 pieces"),
        ("role: draw", "role: draw, capacity: 1", "no room"),
        ("{component: letters, card: A}", "{card: A}", "needs its `component`"),
    ],
)
def test_a_mistake_in_the_file_is_named(folder, old, new, words):
    edit(folder / SAVED, old, new)
    with pytest.raises(tuckbox.GameError, match=f"^{SAVED}.*{words}"):
        tuckbox.load(folder).start(configuration="Mid game")


def test_check_fails_for_a_broken_one_and_a_wrong_name_gets_the_right_one(folder):
    with pytest.raises(tuckbox.GameError, match="Did you mean `Mid game`"):
        tuckbox.load(folder).start(configuration="Mud game")
    (folder / "configurations" / "torn.yaml").write_text("format: 1\nname: [")
    checked = tuckbox_command("check", folder)
    assert checked.returncode == 1 and "configurations/torn.yaml:2" in checked.stderr


def test_a_piece_written_by_hand_is_put_where_it_can_lie(folder):
    text = """
    format: 1
    name: By hand
    players: 1
    spaces:
      - {name: board, settings: {at: [0, 0], grid: {columns: 2, rows: 1}}, pieces: [{component: coin, spot: "1,0"}]}
      - {name: tray, settings: {at: [200, 0]}, pieces: [{component: score}]}
    pieces: [{component: sack, at: [9000, 0]}]
    """
    (folder / "configurations" / "by hand.yml").write_text(text)
    with warnings.catch_warnings(action="error"):
        table = tuckbox.load(folder).start(configuration="By hand")
    assert (at(the(table, "coin")), at(the(table, "score"))) == ((25, 0), (200, 0))
    assert the(table, "sack").x < 600


@pytest.mark.parametrize("text", ["null", "tRUE", "007", "1e3", "a: b, #c", " \x85\u2028é🎲\x7f\t"])
def test_writing_comes_back_letter_for_letter(folder, text):
    table = tuckbox.load(folder).start()
    table.seat(1).write(the(table.seat(1), "pad"), "notes", text)
    (folder / SAVED).write_text(table.as_configuration("Mid game"), encoding="utf-8")
    assert the(tuckbox.load(folder).start(configuration="Mid game"), "pad").values["notes"] == text
