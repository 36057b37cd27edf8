import json
from pathlib import Path

import pytest

import tuckbox
from tests.servers import tuckbox_command
from tests.trials.trials import GAMES, HERE

FIRST_ATTEMPTS = Path(__file__).parents[3] / "shared/trials"


@pytest.mark.parametrize("name", GAMES)
def test_it_is_short_and_the_audit_finds_nothing(name):
    lines = (HERE / name / "game.yaml").read_text().splitlines()
    assert len(lines) <= 70
    assert max(map(len, lines)) <= 120
    found = json.loads(tuckbox_command("audit", HERE / name, "--actions", 40, "--json").stdout)
    assert (found["ok"], found["leak"], found["warnings"]) == (True, None, [])


@pytest.mark.skipif(not FIRST_ATTEMPTS.is_dir(), reason="The games that were written with workarounds are not here.")
def test_games_that_were_written_with_workarounds_still_play():
    for file in FIRST_ATTEMPTS.glob("*/game.yaml"):
        table = tuckbox.load(file.parent).start(seed=1)
        player, lines = table.seat(1), len(table.seat(1).view().log)
        buttons = [piece for piece in player.view().pieces if piece.kind == "button"]
        for button in buttons:
            player.press(button)
        assert len(player.view().log) >= lines + len(buttons)
