"""The work that a face costs one viewer does not depend on what another has been sent."""

import msgspec
import pytest

import tuckbox
from tests.tables import write_game
from tuckbox.protocol.requests import Leaf
from tuckbox.sight import gallery

TREES = "trees: {kind: card, browsable: true, cards: [{name: Ash}, {name: Elm}, {name: Oak}]}"


@pytest.fixture
def composed(monkeypatch):
    keys, compose = [], gallery.compose_front

    def recording(definition, pieces, row, *state):
        keys.append(row.key)
        return compose(definition, pieces, row, *state)

    monkeypatch.setattr(gallery, "compose_front", recording)
    return keys


def leaf(seat):
    seat._session._exchange(msgspec.json.encode(Leaf("trees", ("Ash", "Elm", "Oak"))).decode())


def test_faces_are_shared_between_tables_by_the_games_order_and_never_by_who_has_seen_them(tmp_path, composed):
    game = tuckbox.load(write_game(tmp_path, components=TREES, setup="- place: {component: trees, in: deck}"))
    first = game.start(players=2)
    first.seat(1).draw("deck")
    leaf(first.seat(1))
    composed.clear()
    leaf(first.seat(2))
    assert composed == ["Ash", "Elm", "Oak"]

    second = game.start(players=2)
    composed.clear()
    leaf(second.seat(2))
    assert composed == []


def test_a_face_that_everyone_is_shown_is_composed_once(tmp_path, composed):
    game = tuckbox.load(
        write_game(tmp_path, components=TREES, setup="- place: {component: trees, card: Oak, at: [0, 0]}")
    )
    seat = game.start(players=3).seat(1)
    composed.clear()
    seat.flip(seat.view().pieces[0])
    assert composed == ["Oak"]
