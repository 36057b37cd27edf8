"""Small games of common kinds, written as a designer would write them."""

from pathlib import Path

import tuckbox

HERE = Path(__file__).parent
GAMES = sorted(each.parent.name for each in HERE.glob("*/game.yaml"))


def start(name, players, seed=1):
    return tuckbox.load(HERE / name).start(players=players, seed=seed)
