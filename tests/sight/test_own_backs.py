"""A card with a back of its own shows it wherever its back is seen, and gives nothing else away."""

import pytest
from PIL import Image

import tuckbox
from tests.tables import messages, top
from tuckbox.game.loading import load_game
from tuckbox.playtest.audit import Scope, audit
from tuckbox.protocol.messages import Faces

GAME = """
format: 1
name: Two faces
players: {min: 2, max: 2}
components: {cards: {kind: card, size: poker, sheet: cards.csv}}
spaces:
  deck: {at: [0, 0], role: draw, arrangement: stack}
  hand: {scope: perSeat, role: hand, view: owner}
setup: [place: {component: cards, in: deck}]
"""


@pytest.fixture
def folder(tmp_path):
    for name in ("red", "blue"):
        Image.new("RGB", (50, 70), name).save(tmp_path / f"{name}.png")
    (tmp_path / "cards.csv").write_text("name,backArt\nAsh,\nBox,red.png\nElm,blue.png\nFir,blue.png\nOak,\n")
    (tmp_path / "game.yaml").write_text(GAME)
    return tmp_path


def test_a_back_is_sent_once_it_is_on_show(folder):
    table = tuckbox.load(folder).start()
    north, south = table.seat(1), table.seat(2, record=True)
    sent = []
    for _ in range(3):
        north.draw("deck")
        assert top(south, "deck").card is None
        faces = [face for message in messages(south.frames, Faces) for face in message.faces]
        sent.append(len({face.face.items[0].art for face in faces}))
    assert sent == [1, 1, 2]
    assert not any(name in b"".join(south.frames) for name in (b"Elm", b"Fir", b"Box", b"blue"))


def test_the_column_is_not_taken_for_the_front(folder):
    assert [row.art for row in load_game(folder).definition.sets["cards"].cards.values()] == [None] * 5


def test_the_audit_warns_of_it_and_finds_no_leak(folder):
    report = audit(load_game(folder), Scope(actions=150))
    assert report.trial.leak is None
    assert any(str(each).startswith("cards.csv:3: Some of `cards` have backs of their own") for each in report.warnings)
