"""A file's name that is not text, or half an emoji in JSON, is cleaned as it enters."""

import json
import os
import sys
from urllib.parse import urlsplit

import httpx
import pytest

import tuckbox
from tests.tables import write_game


def test_half_an_emoji_in_a_catalogue_becomes_a_question_mark(serve, tmp_path):
    cards = [{"name": "Half \ud83d", "te\udc00xt": "a"}, {"name": "Whole 😀"}, {"name": "Plain \\ud83d"}]
    (tmp_path / "cards.json").write_text(json.dumps(cards))
    with tuckbox.connect(serve("play", tmp_path / "cards.json").invite, seat=1) as north:
        north.draw("deck", 3)
        names = {piece.card for piece in north.view().space("hand", seat=1).pieces}
    assert names == {"Half ?", "Whole 😀", "Plain \\ud83d"}


@pytest.mark.skipif(sys.platform != "linux", reason="Other systems refuse such a name")
def test_the_lobby_lists_games_whose_files_names_are_not_text(serve, tmp_path):
    server, odd = serve("serve"), os.fsdecode(b"caf\xe9")
    games = server.data / "games"
    games.mkdir(parents=True, exist_ok=True)
    write_game(games / odd)
    (games / odd / "configurations").mkdir()
    (games / odd / "configurations" / f"{odd}.yaml").write_text("[")
    (games / f"broken {odd}").mkdir()
    (games / f"broken {odd}" / "game.yaml").write_text("[")
    headers = {"authorization": f"Bearer {urlsplit(server.host).fragment}"}
    listed = httpx.get(f"{server.origin}/api/lobby", headers=headers, trust_env=False, timeout=60).json()["games"]
    broken, whole = sorted(listed, key=lambda game: game["folder"])
    assert (broken["title"], whole["folder"]) == ("broken caf?", str(games / "caf?"))
    assert [each["file"] for each in whole["configurations"]] == ["caf?.yaml"]
