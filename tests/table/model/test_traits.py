"""Every kind of piece is declared whole, and does at a table what its traits say."""

from pathlib import Path
from typing import get_args

import pytest

import tuckbox
from tests.tables import start, the
from tuckbox.game.content.definition import PieceSet
from tuckbox.game.schema.components import BaseComponent
from tuckbox.game.schema.kinds import KINDS, MODEL_OF_KIND
from tuckbox.game.schema.model import ComponentKind

every_kind = pytest.mark.parametrize("kind", get_args(ComponentKind))
ACTIONS = {
    "flips": lambda seat, piece: seat.flip(piece),
    "rolls": lambda seat, piece: seat.roll(piece),
    "is_pressed": lambda seat, piece: seat.press(piece),
    "counts": lambda seat, piece: seat.adjust(piece, "value", 1),
    "keeps_time": lambda seat, piece: seat.timer(piece, "start"),
    "is_supply": lambda seat, piece: seat.make_bowl(piece),
}


@every_kind
def test_a_kind_has_a_class_in_any_component(kind):
    assert kind in KINDS


@every_kind
def test_the_keys_of_a_kind_reach_its_set(kind):
    model = MODEL_OF_KIND[kind]
    assert model.set_fields is not BaseComponent.set_fields or set(model.model_fields) <= set(PieceSet.model_fields)


@every_kind
def test_a_kind_has_its_row_in_the_manual(kind):
    assert f"| `{kind}` |" in (Path(__file__).parents[3] / "docs" / "game-folder.md").read_text(encoding="utf-8")


@every_kind
@pytest.mark.parametrize("trait", ACTIONS)
def test_a_piece_does_what_its_kind_can_and_no_more(kind, trait):
    thing = f"thing: {{kind: {kind}{', cards: [{name: Ace}]' if kind == 'card' else ''}}}"
    seat = start(components=thing, setup="- place: {component: thing, at: [0, 0]}").seat(1)
    if getattr(KINDS[kind], trait):
        ACTIONS[trait](seat, the(seat, "thing"))
    else:
        with pytest.raises(tuckbox.Refused):
            ACTIONS[trait](seat, the(seat, "thing"))
