"""Pieces keep their states, writing and hosts while what those are known by is renamed, reordered or removed."""

import json

import httpx
import pytest

import tuckbox
from tests.game.folders import write
from tests.server.test_live_changes import GAME, ROWS, Playing, in_the_deck, names
from tests.servers import Wire
from tests.tables import at, card, the
from tuckbox.game.loading import load_game
from tuckbox.game.slips import slips_between
from tuckbox.protocol.messages import Changes

HUNT = """\
format: 1
name: Hunt
components:
  cards:
    kind: card
    size: [60, 80]
    cards: [{name: Hero, type: Unit}, {name: Bow, type: Gear}, {name: Horse, type: Mount}]
  camp: {kind: token, states: [tent, hut, fort]}
  pad: {kind: sheet, fields: [notes, debts]}
  night: {kind: button, triggers: [{event: buttonPressed, run: hurt}]}
setup:
  - place: {component: cards, card: Hero, at: [0, 0], faceUp: true}
  - place: {component: cards, card: Bow, at: [100, 0], faceUp: true}
  - place: {component: camp, at: [200, 0]}
  - place: {component: pad, at: [-200, 0]}
  - place: {component: night, at: [0, -200]}
sequences:
  hurt: [{adjust: {component: cards, name: wounds, by: 1}}]
"""
GEAR = {"match": [{"field": "type", "op": "equals", "value": "Gear"}], "offset": [0, 0.25]}
MOUNT = {"match": [{"field": "type", "op": "equals", "value": "Mount"}], "offset": [0.5, 0]}


def files(game=HUNT, rules=(GEAR, MOUNT), counter="wounds"):
    schema = {"format": 1, "counters": [{"key": counter}], "attachments": rules}
    return {"game.yaml": game.replace("wounds", counter), "data/cardSchema.json": json.dumps(schema)}


class Hunting:
    def __init__(self, serve, folder):
        self.folder = write(folder, files())
        self.server = serve("play", folder, "--players", 2)
        self.host = Wire(self.server.host, "Host", 1)

    def save(self, wanted="applied", **changed):
        self.host.news()
        write(self.folder, files(**changed))
        while not getattr(changes := self.host.until(Changes), wanted):
            pass
        return changes


@pytest.fixture
def hunt(serve, tmp_path):
    return Hunting(serve, tmp_path / "hunt")


@pytest.fixture
def guest(hunt):
    with tuckbox.connect(hunt.server.invite, 2) as seat:
        yield seat


def test_states_writing_attachments_and_steps_follow_renames_and_a_new_order(hunt, guest):
    guest.write(the(guest, "pad"), "debts", "Two fish")
    guest.move(card(guest, "Bow"), (0, 0))
    game = HUNT.replace("[tent, hut, fort]", "[fort, bivouac, hut]").replace("[notes, debts]", "[owed, notes]")
    hunt.save(game=game, rules=(MOUNT, GEAR), counter="harm")
    guest.press(the(guest, "night"))
    guest.move(card(guest, "Hero"), (0, 100))
    assert (the(guest, "camp").state, the(guest, "pad").values["owed"]) == ("bivouac", "Two fish")
    assert (at(card(guest, "Bow")), card(guest, "Hero").counters) == ((0, 120), {"harm": 1})


@pytest.mark.parametrize(
    ("changed", "why"),
    [
        ({"game": HUNT.replace("notes, debts", "notes")}, "Pad has lost the field `debts`"),
        ({"game": HUNT.replace("notes, debts", "a, b")}, "Several fields of Pad have new names"),
        ({"game": HUNT.replace("hut, ", "")}, "Camp has lost the state `hut`"),
        ({"rules": [MOUNT]}, "Attachment rule 1 is gone"),
    ],
)
def test_what_would_be_lost_or_guessed_is_a_reason_to_wait(tmp_path, changed, why):
    old, new = (load_game(write(tmp_path, each)).definition for each in (files(), files(**changed)))
    [slip] = slips_between(old, new)
    assert slip.startswith(why)


def test_a_renamed_set_still_takes_saves_and_corrections(serve, tmp_path):
    playing = Playing(serve, tmp_path / "game")
    playing.save(GAME.replace("cards:", "army:").replace("component: cards", "component: army"), "game.yaml")
    assert "Cards: renamed to Army" in playing.changes("later").later
    playing.save(ROWS.replace("Knight", "Paladin").replace("Page,2", "Page,4"))
    while "Knight: renamed to Paladin" not in playing.changes("applied").applied:
        pass
    assert (names(playing.guest), in_the_deck(playing.guest)) == (["Paladin", "Wizard"], 5)
    address, headers = playing.server.invite.split("#")[0], {"Authorization": f"Bearer {playing.host.token}"}
    written = httpx.get(f"{address}/card?component=cards&card=k", headers=headers, trust_env=False, timeout=30)
    assert ["name", "Paladin"] in written.json()["cells"]


SAVED = """\
format: 1
name: Armed
players: 2
pieces:
  - {component: cards, card: Hero, id: 1, at: [0, 0], faceUp: true}
  - {component: cards, card: Bow, at: [0, 20], faceUp: true, attached: {to: 1, rule: 1}}
"""


def test_a_configuration_finds_its_attachment_rule_wherever_that_stands(tmp_path):
    write(tmp_path, files(rules=(MOUNT, GEAR)) | {"configurations/armed.yaml": SAVED})
    seat = tuckbox.load(tmp_path).start(configuration="Armed").seat(1)
    seat.move(card(seat, "Hero"), (0, 100))
    assert at(card(seat, "Bow")) == (0, 120)
    write(tmp_path, files(rules=[MOUNT]))
    with pytest.warns(UserWarning, match="No attachment rule fits"):
        assert card(tuckbox.load(tmp_path).start(configuration="Armed"), "Bow").attached_to is None
