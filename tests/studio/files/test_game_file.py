"""Saving `game.yaml` changes only the text of what was changed."""

import copy
import difflib
import os
import shutil
from random import Random

import pytest
from ruamel.yaml import YAML

from tests.studio.editing import SAVED, contents, opened, row_edits
from tuckbox.game.loading.load import EXAMPLES, example_names
from tuckbox.studio.files.game_file import settings_in, value_at, with_settings
from tuckbox.studio.files.refusals import NotSaved
from tuckbox.studio.library.uploads import add_file
from tuckbox.studio.workshop.saving import Save, SectionEdit

BY_HAND = """\
# My game
format: 1
name: Ferry   # working title

components:
  cargo:
    kind: card
    cards:
    - {name: 007, cost: +1}
    - name: Oil
      text: |
        Two
        lines

  # One each.
  ferry: {kind: token, color: "#003366"}

spaces:
  deck: &plain
    at: [-200,   0]   # left
    role: draw
  quay:
    <<: *plain
    at: [
      0,   # across
      0,
    ]
  hand: {scope: perSeat, view: owner, accepts: &cards {kinds: [card]}}
  shed: {at: [200, 0], accepts: *cards}

setup:
  # First the cards.
  - place: {component: cargo, in: deck}
  # Well mixed.
  - shuffle: {space: deck}   # twice is no better

variants:   # none yet
"""


def save(workshop, change):
    was = workshop.files().game
    change(now := copy.deepcopy(was))
    return workshop.save(Save(game=SectionEdit(was, now)))


def changed_lines(before, after):
    return [line for line in difflib.ndiff(before.splitlines(), after.splitlines()) if line[0] in "+-"]


def lines_changed_by(change, text=BY_HAND):
    change(settings := settings_in("game.yaml", text.encode()))
    return changed_lines(text, with_settings("game.yaml", text.encode(), settings).decode())


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "game.yaml").write_text(BY_HAND)
    return tmp_path


@pytest.mark.parametrize("name", example_names())
def test_an_example_saves_byte_for_byte_and_one_setting_changes_one_line(name, tmp_path):
    folder = shutil.copytree(EXAMPLES / name, tmp_path / name)
    workshop, before = opened(folder), contents(folder)
    assert save(workshop, lambda game: None) == SAVED
    assert contents(folder) == before

    assert save(workshop, lambda game: next(iter(game["spaces"].values())).update(peek=False)) == SAVED
    lines = changed_lines(before["game.yaml"].decode(), (folder / "game.yaml").read_text())
    removed, added = ([line[2:] for line in lines if line[0] == sign] for sign in "-+")
    assert [line.replace(", peek: false", "") for line in added if line.strip() != "peek: false"] == removed
    assert len(added) == 1


@pytest.mark.parametrize(
    ("change", "lines"),
    [
        (
            lambda game: game.update(name="Ferry: 2"),
            ["- name: Ferry   # working title", '+ name: "Ferry: 2"   # working title'],
        ),
        (lambda game: game["spaces"]["quay"].update(at=[5.5, 0]), ["-       0,   # across", "+       5.5,   # across"]),
        (lambda game: game["spaces"]["quay"].update(role="play"), ["+     role: play"]),
        (lambda game: game["components"].pop("ferry"), ['-   ferry: {kind: token, color: "#003366"}']),
        (
            lambda game: game["components"]["cargo"]["cards"][1].pop("name"),
            ["-     - name: Oil", "-       text: |", "+     - text: |"],
        ),
        (lambda game: game["setup"].append({"deal": {"from": "deck"}}), ["+   - deal: {from: deck}"]),
        (lambda game: game["variants"].update(fog={"name": "Fog"}), ["+   fog: {name: Fog}"]),
        (
            lambda game: game["spaces"].update(barn=game["spaces"].pop("shed")),
            ["-   shed: {at: [200, 0], accepts: *cards}", "+   barn: {at: [200, 0], accepts: *cards}"],
        ),
    ],
)
def test_only_the_lines_of_a_change_are_touched(change, lines):
    assert sorted(lines_changed_by(change)) == sorted(lines)


def test_a_step_that_is_moved_takes_its_comments_along():
    settings = settings_in("game.yaml", BY_HAND.encode())
    settings["setup"].reverse()
    text = with_settings("game.yaml", BY_HAND.encode(), settings).decode()
    assert "setup:\n  # Well mixed.\n  - shuffle: {space: deck}   # twice is no better\n  # First the cards.\n" in text


def test_a_change_to_an_anchored_value_does_not_reach_its_aliases():
    lines = lines_changed_by(lambda game: game["spaces"]["hand"]["accepts"].update(kinds=["tile"]))
    assert "+   shed: {at: [200, 0], accepts: {kinds: [card]}}" in lines
    assert len(lines) == 4


def _places(value, place=()):
    inner = value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    return [each for key, child in inner for each in [(*place, key), *_places(child, (*place, key))]]


def _without_empties(value):
    if isinstance(value, dict):
        return {key: _without_empties(each) for key, each in value.items()} or None
    return (
        ([_without_empties(each) for each in value] or None)
        if isinstance(value, list)
        else value
        if value is None
        else str(value)
    )


def _change_at_random(settings, random):
    *around, key = random.choice([place for place in _places(settings) if place != ("format",)])
    holder = value_at(settings, around)
    other = copy.deepcopy(value_at(settings, random.choice(_places(settings))))
    value = random.choice(
        [other, other, "no", "a: #b", "two\nlines", " é ", "@die", "007", "", True, [], {}, "x" * 130]
    )
    deed = random.choice(["set", "remove", "add", "move"])
    if deed == "set":
        holder[key] = value
    elif deed == "remove":
        del holder[key]
    else:
        value = holder.pop(key) if deed == "move" else value
        if isinstance(holder, list):
            holder.insert(random.randint(0, len(holder)), value)
        else:
            holder[random.choice(["fresh", "0,1", "two words"])] = value


@pytest.mark.parametrize("ending", ["\n", "\r\n"])
def test_random_changes_read_back_as_they_were_meant(ending):
    plain = BY_HAND.replace("007", "Rum").replace("+1", "1")
    texts = [plain, plain.rstrip(), (EXAMPLES / "checkers/game.yaml").read_text()]
    for seed in range(int(os.environ.get("TUCKBOX_SEEDS", "12"))):
        random = Random(f"{seed}{ending}")
        content = random.choice(texts).replace("\n", ending).encode()
        for _ in range(2):
            settings = settings_in("game.yaml", content)
            for _ in range(random.randint(1, 3)):
                _change_at_random(settings, random)
            content = with_settings("game.yaml", content, settings)
            assert _without_empties(YAML(typ="safe").load(content)) == _without_empties(settings), seed
            assert content.count(b"\n") == content.count(ending.encode()), seed


@pytest.mark.parametrize(
    ("change", "place", "words"),
    [
        (
            lambda game: game["spaces"]["shed"].update(capacity=-1),
            ("spaces", "shed", "capacity"),
            "Space `shed`: `capacity` must be at least 0",
        ),
        (lambda game: game["spaces"]["shed"].update(at=[30, 0]), ("spaces", "shed", "at"), "`quay`"),
        (
            lambda game: game["setup"].append({"deal": {"from": "deck", "to": "hand", "count": 9}}),
            ("setup", 2),
            "Step 3 of setup: This step fails",
        ),
    ],
)
def test_an_invalid_value_never_reaches_the_disk_and_is_told_at_its_place(folder, change, place, words):
    (objection,) = save(opened(folder), change).objections
    assert objection.place[: len(place) + 1] == ("game", *place)[: len(objection.place)]
    assert len(objection.place) >= 3
    assert words in objection.message
    assert "line" not in objection.message.replace("outline", "")
    assert (folder / "game.yaml").read_text() == BY_HAND


def test_a_hand_edit_shows_up_and_is_never_overwritten(folder):
    workshop = opened(folder)
    was = workshop.files().game
    (folder / "game.yaml").write_text(BY_HAND.replace("name: Ferry", "name: Barge"))
    assert workshop.save(Save(game=SectionEdit(was, was | {"name": "Raft"}))).stale
    assert workshop.files().game["name"] == "Barge"


def test_a_wrong_value_from_a_hand_edit_can_be_fixed_in_the_studio(folder):
    workshop = opened(folder)
    (folder / "game.yaml").write_text(BY_HAND.replace("role: draw", "role: drow"))
    assert workshop.files().broken
    assert save(workshop, lambda game: [game["spaces"][n].update(role="draw") for n in ("deck", "quay")]) == SAVED
    assert (folder / "game.yaml").read_text().count("role: draw") >= 1
    assert not workshop.files().broken


def test_a_game_that_was_deleted_meanwhile_is_not_made_anew(folder):
    workshop = opened(folder)
    shutil.rmtree(folder)
    assert "moved or deleted" in save(workshop, lambda game: game.update(name="Raft")).objections[0].message
    with pytest.raises(NotSaved, match="moved or deleted"):
        add_file(folder, "birds.csv", b"name\nWren\n")
    assert not folder.exists()


def test_rows_and_settings_in_one_file_are_saved_together(folder):
    workshop = opened(folder)
    files = workshop.files()
    rows = row_edits(files, changed={1: {"name": "Coal"}})
    assert workshop.save(Save(sets=[rows], game=SectionEdit(files.game, files.game | {"name": "Raft"}))) == SAVED
    assert (folder / "game.yaml").read_text() == BY_HAND.replace("Oil", "Coal").replace("name: Ferry", "name: Raft")


@pytest.mark.parametrize("fails", ["os.fsync", "tempfile.mkdtemp"])
def test_a_full_disk_leaves_the_old_file_whole(folder, monkeypatch, fails):
    def full(*_):
        raise OSError(28, "No space left on device")

    workshop = opened(folder)
    monkeypatch.setattr(fails, full)
    (objection,) = save(workshop, lambda game: game.update(name="Raft")).objections
    assert "No space left" in objection.message
    assert contents(folder) == {"game.yaml": BY_HAND.encode()}
