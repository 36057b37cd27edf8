"""A damaged file gives a game that loads and starts, or a clear message."""

import json
import zipfile
from random import Random

import bson
import pytest

from tests.exchange.importers.tabletop.making import (
    imported,
    picture,
    thing,
    whole_room,
    whole_save,
    write_room,
    write_save,
)
from tuckbox import GameError
from tuckbox.exchange.common.options import ImportOptions
from tuckbox.exchange.importers.importing import import_into
from tuckbox.exchange.importers.pcio import package
from tuckbox.exchange.importers.tabletop import records

ODD = [
    None, True, 0, -1, 0.001, 3, 77, 400, 1e308, 10**30, float("nan"), "", " ", "Total", "name", "hand", "box", "=1+1",
    "\ud800", "a\r\nb\x00", "x" * 5_000, "{a}: [b]#'\"", "https://art.invalid/a.png", "../a.png", "İß²", [], [[]], {},
    {"1": 1},
]  # fmt: skip


def places(value):
    for key in list(value) if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
        yield value, key
        yield from places(value[key])


def damaged(whole, random):
    whole = json.loads(json.dumps(whole))
    everywhere = list(places(whole))
    for holder, key in random.sample(everywhere, random.choice((3, 12, 40))):
        other, other_key = random.choice([each for each in everywhere if each[1] == key])
        holder[key] = json.loads(json.dumps(random.choice(ODD) if random.random() < 0.7 else other[other_key]))
    return whole


def survives(path, scratch):
    try:
        import_into(path, scratch, ImportOptions())
    except GameError as error:
        assert path.name in str(error)
        return False
    return bool(imported(path, scratch).table.inspect().spaces)


def test_damaged_values(tmp_path, seeds=range(20)):
    games = 0
    for seed in seeds:
        (save := tmp_path / "mod.json").write_text(json.dumps(damaged(whole_save(), Random(seed))))
        room = write_room(tmp_path, damaged(whole_room(), Random(seed)))
        games += survives(save, tmp_path / f"save{seed}") + survives(room, tmp_path / f"room{seed}")
    assert games > 1.6 * len(seeds)


@pytest.mark.parametrize("form", ["json", "bson", "pcio"])
def test_damaged_bytes(tmp_path, form, seeds=range(8)):
    save = {"SaveName": "Mod", **whole_save()}
    room = write_room(tmp_path, whole_room(), {"icon": picture(["red"])})
    whole = {"json": json.dumps(save).encode(), "bson": bson.encode(save), "pcio": room.read_bytes()}[form]
    for seed in seeds:
        random, content = Random(seed), bytearray(whole)
        content[random.randrange(40, len(content))] = random.randrange(256)
        (path := tmp_path / f"file.{form}").write_bytes(content if seed % 4 else content[: len(content) // 2])
        assert not survives(path, tmp_path / str(seed)) or seed % 4


def refusal(path, tmp_path):
    with pytest.raises(GameError) as error:
        import_into(path, tmp_path / "game", ImportOptions())
    return str(error.value)


def nested(depth):
    return thing("Bag", ContainedObjects=[nested(depth - 1)] if depth else [])


@pytest.mark.parametrize(
    ("objects", "message"),
    [
        ([], "nothing in it"),
        ([nested(41)], "more than 40 deep"),
        ([thing("ChipStack", Number=10**8)], "limit is 50,000 pieces"),
        ([thing("ChipStack", Number=30_000)] * 2, "more than 50,000 pieces"),
        ([thing("Deck", DeckIDs=[1] * 100_001)], "more than 100,000 objects"),
        ([{"Name": "Chip"}] * 8_001, "more than 8,000 separate objects"),
    ],
)
def test_a_save_past_a_limit(tmp_path, objects, message):
    assert message in refusal(write_save(tmp_path, objects), tmp_path)


def test_a_file_that_is_too_large(tmp_path, monkeypatch):
    monkeypatch.setattr(records, "MAX_BYTES", 100)
    assert "the limit is" in refusal(write_save(tmp_path, [thing("Chip")]), tmp_path)


def test_a_room_that_unpacks_past_the_limit(tmp_path, monkeypatch):
    monkeypatch.setattr(package, "MAX_UNPACKED_BYTES", 1_000)
    assert "It unpacks to" in refusal(write_room(tmp_path, [], {"zeros": bytes(2_000)}), tmp_path)


def test_a_room_that_is_nested_without_end(tmp_path):
    with zipfile.ZipFile(path := tmp_path / "room.pcio", "w") as archive:
        archive.writestr("widgets.json", "[" * 200_000)
    assert "nested too deeply" in refusal(path, tmp_path)
