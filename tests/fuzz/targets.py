"""What the fuzzer feeds, and the inputs that it starts from. A target may refuse its input, but must not fail."""

import json
import shutil
import tempfile
from contextlib import suppress
from functools import cache
from pathlib import Path
from random import Random

import msgspec

from tuckbox.faces.compose import face_warnings
from tuckbox.faces.text.markup import parse_markup
from tuckbox.game.content.deck_lists import CardIndex, read_deck_list
from tuckbox.game.loading.load import load_game
from tuckbox.game.text.problems import GameError
from tuckbox.playtest.audit.audit_room import HOST, AuditRoom
from tuckbox.playtest.audit.random_player import someone
from tuckbox.protocol.requests import Act
from tuckbox.room.ledger import Ledger
from tuckbox.table.lifecycle.setup import set_up

FOUND = Path(__file__).parent / "found"
"""A folder for each target, with each input that once broke it."""

GAME = """\
format: 1
name: Fuzz
players: {min: 1, max: 3}
components:
  cards: {kind: card, size: poker, sheet: data/cards.csv, states: [new, worn]}
  mat: {kind: tile, size: [120, 110], spaces: {front: {tool: {at: [0, 0], arrangement: slot}}}}
  die: {kind: die, faces: [a, 2]}
  go: {kind: button, triggers: [{event: buttonPressed, run: fill}]}
spaces:
  deck: {at: [-300, 0], role: draw, arrangement: stack, variants: {open: {faceOnEnter: up}}}
  hand: {scope: perSeat, role: hand, view: owner, arrangement: fan}
  cove: {at: [0, 250], shape: polygon, points: [[-60, -60], [60, -60], [0, 60]], layout: {columns: 1}}
  map: {at: [300, 0], arrangement: board, grid: {type: hex, radius: 1, cell: 40}, dropPolicy: {die: [{depth: 1}]}}
variants: {open: {name: Open}}
setup:
  - place: {component: cards, in: deck}
  - place: {component: mat, at: [0, 0], faceUp: true}
  - place: {component: die, in: map, count: 2}
  - place: {component: go, at: [0, -200]}
  - deal: {from: deck, to: hand, count: 1}
sequences:
  fill: [{shuffle: {space: deck}}, {draw: {from: deck, count: 1}}]
"""
CARDS = 'name,count,cost,text\nAsh,2,1,"**Grey**, and {tap} *tall*"\nÉrable,3,X,\n'
SCHEMA = json.dumps(
    {
        "format": 1,
        "fields": [{"key": "cost", "type": "number"}, {"key": "text", "type": "text"}],
        "layouts": [
            {
                "name": "All",
                "regions": [
                    {"name": "cost", "rect": [0.7, 0.1, 0.2, 0.1], "bind": {"field": "cost", "live": "delta"}},
                    {"name": "text", "rect": [0.1, 0.5, 0.8, 0.4], "bind": {"field": "text"}},
                ],
            }
        ],
        "counters": [{"key": "damage", "max": 9, "onFlip": "clear"}],
        "attachments": [{"maxPerHost": 2, "offset": [0, 0.15]}],
    }
)
FILES = {"game.yaml": GAME, "data/cards.csv": CARDS, "data/cardSchema.json": SCHEMA}


def _playable_with(changed):
    folder = Path(tempfile.mkdtemp())
    try:
        (folder / "data").mkdir()
        for file, text in FILES.items():
            (folder / file).write_bytes(changed.get(file, text.encode()))
        game = load_game(folder)
    finally:
        shutil.rmtree(folder)
    face_warnings(game.definition)
    Ledger.begin(game, None, None, Random(1)).snapshot()
    return game


def _as_the_file(file):
    def target(data):
        with suppress(GameError):
            _playable_with({file: data})

    return target


@cache
def _usual_game():
    return _playable_with({})


def _audit_room():
    return AuditRoom(set_up(_usual_game(), 2, None, Random(1)), Random(1))


def wire(data):
    """A request on each line, from a seat and the host in turn."""
    audit_room = _audit_room()
    for number, request in enumerate(data.splitlines()):
        audit_room.room.receive(audit_room.guests[(1, HOST)[number % 2]]._connection, request)
    audit_room.ledger.snapshot()


def _requests():
    for seed in range(60):
        random = Random(seed)
        audit_room = _audit_room()
        deeds = (someone(audit_room, random)[1].command() for _ in range(4))
        requests = (
            Act(number, deed) if "do" in msgspec.to_builtins(deed) else deed for number, deed in enumerate(deeds, 1)
        )
        yield b"\n".join(map(msgspec.json.encode, requests))


def markup(data):
    text = data.decode(errors="replace")
    assert sum(len(span.text) for span in parse_markup(text, {"tap": "tap.svg"})) <= len(text)


@cache
def _index():
    return CardIndex(
        ("cards", key, name) for key, name in [("2C", "Two of clubs"), ("QS", "Queen of spades"), ("1", "N")]
    )


def deck_list(data):
    read_deck_list(data.decode(errors="replace"), _index(), ["Main"])


TARGETS = {
    "wire": (wire, _requests),
    "game": (_as_the_file("game.yaml"), lambda: [GAME.encode()]),
    "schema": (_as_the_file("data/cardSchema.json"), lambda: [SCHEMA.encode()]),
    "sheet": (_as_the_file("data/cards.csv"), lambda: [CARDS.encode(), CARDS.replace(",", ";").encode("utf-16")]),
    "markup": (markup, lambda: [b"**Bold** *and* _so_ {tap} ***both*** \\* \n next"]),
    "deck-list": (deck_list, lambda: [b"Main\n4x Two of clubs (AB) 12\nSB: 2 [X] Queen of spade\n// note\nAce x3\n"]),
}
