"""Pieces keep their states, writing and hosts while what those are known by is renamed, reordered or removed."""

import json

import httpx
import pytest

import tuckbox
from tests.game.folders import write
from tests.server.live.test_live_changes import GAME, ROWS, Playing, in_the_deck, names
from tests.servers import Wire, tuckbox_command
from tests.tables import at, card, the
from tuckbox.game.loading.load import load_game
from tuckbox.game.revisions.changes import changes_for_the_next_game
from tuckbox.game.revisions.slips import slips_between
from tuckbox.protocol.messages import Changes, Notes

HUNT = """\
format: 1
name: Hunt
components:
  cards:
    kind: card
    size: [60, 80]
    cards: [{name: Hero, type: Unit, rank: 2}, {name: Bow, type: Gear, rank: 1}, {name: Horse, type: Mount}]
  camp: {kind: token, states: [tent, hut, fort]}
  pad: {kind: sheet, fields: [notes, debts]}
  night: {kind: button, triggers: [{event: buttonPressed, run: hurt}]}
spaces:
  hill: {at: [200, 200], dropPolicy: {camp: [{state: tent}]}}
setup:
  - place: {component: cards, card: Hero, at: [0, 0], faceUp: true}
  - place: {component: cards, card: Bow, at: [100, 0], faceUp: true}
  - place: {component: camp, at: [200, 0]}
  - place: {component: pad, at: [-200, 0]}
  - place: {component: night, at: [0, -200]}
sequences:
  hurt: [{adjust: {where: {field: rank, op: equals, value: 2}, name: wounds, by: 1}}]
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


def test_steps_follow_a_column_that_is_renamed_and_edited_in_one_save(hunt, guest):
    hunt.save(game=HUNT.replace("rank: 1", "rank: 3").replace("rank", "level"))
    guest.press(the(guest, "night"))
    assert card(guest, "Hero").counters == {"wounds": 1}


def test_states_writing_attachments_and_steps_follow_renames_and_a_new_order(hunt, guest):
    guest.write(the(guest, "pad"), "debts", "Two fish")
    guest.move(card(guest, "Bow"), (0, 0))
    game = HUNT.replace("[tent, hut, fort]", "[fort, tent, hut]").replace("[notes, debts]", "[owed, notes]")
    game = game.replace("tent", "bivouac").replace("rank", "level")
    applied = hunt.save(game=game, rules=(MOUNT, GEAR), counter="harm").applied
    assert [line for line in applied if "rank" in line] == ["Cards: the field rank renamed to level"]
    guest.press(the(guest, "night"))
    guest.move(card(guest, "Hero"), (0, 100))
    assert (the(guest, "camp").state, the(guest, "pad").values["owed"]) == ("bivouac", "Two fish")
    assert (at(card(guest, "Bow")), card(guest, "Hero").counters) == ((0, 120), {"harm": 1})
    guest.set_state(the(guest, "camp"), "hut")
    guest.send(the(guest, "camp"), "hill")
    assert the(guest, "camp").state == "bivouac"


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


def test_a_renamed_set_takes_saves_and_corrections_and_keeps_its_notes_and_figures(serve, tmp_path):
    playing = Playing(serve, tmp_path / "game")
    playing.host.act("pinNote", text="Too sharp", piece=playing.knight)
    playing.save(GAME.replace("cards:", "army:").replace("component: cards", "component: army"), "game.yaml")
    assert "Cards: renamed to Army" in playing.changes("later").later
    playing.save(ROWS.replace("Knight", "Paladin").replace("Page,2", "Page,4"))
    while "Knight: renamed to Paladin" not in playing.changes("applied").applied:
        pass
    assert (names(playing.guest), in_the_deck(playing.guest)) == (["Paladin", "Wizard"], 5)
    address, headers = playing.server.invite.split("#")[0], {"Authorization": f"Bearer {playing.host.token}"}
    written = httpx.get(f"{address}/card?component=cards&card=k", headers=headers, trust_env=False, timeout=30)
    assert ["name", "Paladin"] in written.json()["cells"]

    playing.host.act("endGame")
    playing.host.act("playAgain")
    report = tuckbox_command("report", playing.folder, "--json", "--store", f"sqlite:///{playing.server.store}")
    [group] = json.loads(report.stdout)["groups"]
    assert [(each["component"], each["name"]) for each in group["cards"] if each["played"]] == [("army", "Paladin")]
    again = Wire(playing.server.invite, seat=None, token=playing.guest.token, client="again")
    assert [note.component for each in again.greeting if isinstance(each, Notes) for note in each.notes] == ["army"]


def test_a_renamed_set_is_known_by_its_spreadsheet_when_most_of_its_rows_are_new(tmp_path):
    def loaded(name, rows):
        game = GAME.replace("cards:", f"{name}:").replace("component: cards", f"component: {name}")
        return load_game(write(tmp_path, {"game.yaml": game, "data/cards.csv": f"name,count\n{rows}"})).definition

    assert "Cards: renamed to Army" in changes_for_the_next_game(loaded("cards", "Imp,1"), loaded("army", "Elf,1"))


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
