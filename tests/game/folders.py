"""Writes small game folders for the tests."""

import io
import json
from textwrap import dedent

import pytest
from PIL import Image

from tuckbox.game.loading.load import load_game
from tuckbox.game.text.problems import GameError

START = "format: 1\nname: Grove\n"
SHEET = "components:\n  trees: {kind: card, sheet: data/cards.csv}\n"


def write(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return folder


def game(folder, body="", files=None, *, cards=None, schema=None):
    """`body` starts on line 3 of game.yaml."""
    files = {"game.yaml": START + dedent(body).lstrip("\n"), **(files or {})}
    if cards is not None:
        files["data/cards.csv"] = cards
    if schema is not None:
        files["data/cardSchema.json"] = json.dumps({"format": 1, **schema})
    return write(folder, files)


def errors(source, *options):
    with pytest.raises(GameError) as raised:
        load_game(source, *options)
    return str(raised.value).splitlines()


def warnings(source):
    return [str(warning) for warning in load_game(source).warnings]


def trees(source):
    return load_game(source).definition.sets["trees"]


def picture(width, height, kind="PNG", **settings):
    saved = io.BytesIO()
    Image.new("RGB", (width, height), "green").save(saved, kind, **settings)
    return saved.getvalue()
