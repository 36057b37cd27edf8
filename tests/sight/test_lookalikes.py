"""Backs that look alike are alike on the wire, and no refusal tells them apart."""

import pytest
from msgspec.json import encode
from PIL import Image

import tuckbox
from tests.tables import act, refused, top, write_game
from tuckbox.protocol.requests import Grip, Hold, Point
from tuckbox.table.model.commands import SetState

SETS = """
guards: {kind: card, size: poker, back: back.png, tags: [loyal], cards: [{name: Sentry}]}
spies: {kind: card, size: poker, back: same.png, tags: [false friend], states: [asleep, awake], cards: [{name: Mole}]}
gold: {kind: token, back: back.png}
lead: {kind: token, back: back.png}
chest: {kind: bowl, of: gold}
"""
CELL = "cell: {at: [300, 0], size: [100, 120], accepts: {requiredTags: [false friend]}}"


@pytest.fixture
def start(tmp_path):
    for name, colour in (("back", "red"), ("same", "red"), ("other", "blue")):
        Image.new("RGB", (50, 70), colour).save(tmp_path / f"{name}.png")

    def start(*placed, components=SETS):
        setup = "\n".join(f"- place: {{component: {each}}}" for each in placed)
        return tuckbox.load(write_game(tmp_path, CELL, setup, components=components)).start(players=2, seed=1)

    return start


def loose(seat):
    return [piece for piece in seat.view().pieces if piece.space is None]


def test_a_viewer_gets_the_same_bytes_whichever_set_a_hidden_card_is_of(start):
    def seen_with(one, other):
        table = start(f"{one}, in: deck", f"{other}, in: deck", f"{one}, at: [0, 0]")
        north, south = table.seat(1), table.seat(2, record=True)
        south.view()
        joined = len(south.frames)
        north.move(top(north, "deck"), (0, 0))
        north.make_bowl(loose(north)[-1])
        north.draw("deck")
        [card] = north.view().space("hand", seat=1).pieces
        assert card.component == one
        for gesture in (Point((100, 100)), Hold((Grip(card.id),))):
            north._session._exchange(encode(gesture).decode())
        north.move(card, (100, 100), face_up=False)
        north.undo()
        north.trash(north.view().space("hand", seat=1).pieces)
        return south.view(), south.frames[joined:]

    assert seen_with("guards", "spies") == seen_with("spies", "guards")


def test_a_card_names_its_set_while_its_face_shows(start):
    north = start("spies, at: [0, 0]").seat(1)
    named = []
    for _ in range(3):
        named.append(loose(north)[0].component)
        north.flip(loose(north))
    assert named == ["guards", "spies", "guards"]


@pytest.mark.parametrize("unlike", ["size: poker, back: other.png", "size: bridge, back: same.png"])
def test_backs_that_differ_stay_apart(start, unlike):
    table = start("spies, at: [0, 0]", components=SETS.replace("size: poker, back: same.png", unlike))
    assert loose(table.seat(1))[0].component == "spies"


def test_a_space_judges_a_card_by_what_the_player_sees_of_it(start):
    north = start("guards, at: [0, 0]").seat(1)
    north.send(loose(north), "cell")
    north.undo()
    north.flip(loose(north))
    refused("not_accepted", north.send, loose(north), "cell")


@pytest.mark.parametrize(("component", "state"), [("guards", None), ("spies", "awake")])
def test_a_face_down_card_seems_to_take_any_state_that_it_could_have(start, component, state):
    north = start(f"{component}, at: [0, 0]").seat(1)
    act(north, SetState((loose(north)[0].id,), 1))
    north.flip(loose(north))
    assert loose(north)[0].state == state


def test_a_bowl_takes_back_only_a_token_whose_face_shows(start):
    north = start("chest, at: [0, 0]", "gold, at: [100, 0]").seat(1)

    def tokens_left_by_a_drop():
        north.move(next(piece for piece in loose(north) if piece.kind == "token"), (0, 0))
        return [piece for piece in loose(north) if piece.kind == "token"]

    north.flip(tokens_left_by_a_drop())
    assert tokens_left_by_a_drop() == []


def test_a_recall_shows_which_was_which_so_its_undo_is_announced(start):
    table = start("guards, at: [0, 0]", "spies, at: [200, 200]")
    north = table.seat(1)
    north.recall("spies", (0, 200))
    north.undo()
    assert "had shown a hidden card" in table.seat(2).view().log[-1]


def test_copying_a_token_that_could_be_of_either_set_counts_as_looking(start):
    table = start("lead, at: [0, 0]")
    table.seat(1).copy(loose(table.seat(1)))
    assert "counts as looking" in " ".join(table.seat(2).view().log)
