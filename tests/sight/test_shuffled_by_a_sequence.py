"""A trigger is about one piece, and so is a grip. Neither must be a way to follow it through a shuffle."""

from random import Random

import pytest

from tests.tables import IN_THE_DECK, USUAL_SPACES, act, card, faces, laid, messages, space_id, start, write_game
from tuckbox.game.loading.load import load_game
from tuckbox.playtest.audit.audit_room import AuditRoom
from tuckbox.protocol.messages import Holding
from tuckbox.protocol.requests import Grip, Hold
from tuckbox.table.lifecycle.setup import set_up
from tuckbox.table.model import commands

SHUFFLE, SHOW_IT = "{shuffle: {space: deck}}", "{move: {this: true, to: discard}}"
PLOTS = {"east": 200, "west": -200}


def game(steps, *triggers):
    usual = USUAL_SPACES.replace("role: draw,", f"role: draw, triggers: [{', '.join(triggers)}],")
    sequences = f"sequences: {{next: [{steps}], mix: [{SHUFFLE}]}}"
    setup = f"{IN_THE_DECK}\n- place: {{component: gems, card: X, at: [0, 0], faceUp: true}}"
    return start("tray: {at: [200, 0], arrangement: stack}", setup, sequences, usual=usual).seat(1)


@pytest.mark.parametrize(("steps", "shown"), [(SHOW_IT, ["X"]), (f"{SHUFFLE}, {SHOW_IT}", [])])
def test_the_piece_that_fired_a_trigger_is_lost_once_a_step_shuffles_it(steps, shown):
    north = game(steps, "{event: pieceAdded, run: next}")
    north.send(card(north, "X"), "deck")
    assert faces(north, "discard") == shown


def test_or_once_the_action_itself_does():
    north = game(SHOW_IT, "{event: pieceAdded, run: next}")
    north.send(card(north, "X"), "tray")
    act(north, commands.PutBack(space_id(north, "tray"), into=space_id(north, "deck")))
    assert faces(north, "discard") == []


@pytest.mark.parametrize(("more", "shown"), [((), ["X"]), (("{event: pieceAdded, run: mix}",), [])])
def test_or_another_trigger_does_while_a_question_waits(more, shown):
    north = game(SHOW_IT, "{event: pieceAdded, run: next, ask: true}", *more)
    north.send(card(north, "X"), "deck")
    [question] = north._session.picture.questions
    act(north, commands.Answer(question, True))
    assert faces(north, "discard") == shown


def test_the_order_of_the_triggers_that_a_recall_fires_says_nothing_of_the_new_pile():
    spaces = "\n".join(
        f"{n}: {{at: [{x}, 0], triggers: [{{event: pieceRemoved, run: {n}}}]}}" for n, x in PLOTS.items()
    )
    sequences = ", ".join(f"{name}: [{{adjust: {{component: {name}, by: 1}}}}]" for name in PLOTS)
    counters = "\n".join(f"{name}: {{kind: counter}}" for name in PLOTS)
    setup = laid(("A", "east"), ("B", "west"), *((name, (x, 200)) for name, x in PLOTS.items()))
    logs = set()
    for seed in range(8):
        north = start(spaces, setup, f"sequences: {{{sequences}}}", components=counters, seed=seed).seat(1)
        act(north, commands.Recall("letters", at=(0, -200)))
        logs.add(" ".join(north.view().log))
    [log] = logs
    assert "East" in log and "West" in log


def test_a_grip_does_not_mark_a_card_that_a_sequence_shuffles(tmp_path):
    row, bell = (
        "row: {at: [0, 0], arrangement: row}",
        "bell: {kind: button, triggers: [{event: buttonPressed, run: mix}]}",
    )
    setup = f"- place: {{component: letters, in: row}}\n{laid(('bell', (300, 0)))}"
    folder = write_game(tmp_path, row, setup, "sequences: {mix: [{shuffle: {space: row}}]}", components=bell)
    audit_room = AuditRoom(set_up(load_game(folder), 2, None, Random(0)), Random(0))
    watcher = audit_room.guests[2]
    button, held, *_ = sorted(watcher.picture.pieces.values(), key=lambda piece: piece.space)
    assert audit_room.attempt(1, Hold((Grip(held.id),))) is None
    assert audit_room.attempt(2, commands.Press((button.id,))) is None
    assert [len(holding.ghosts) for holding in messages(watcher.frames, Holding)] == [1, 0]
