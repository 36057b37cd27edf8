"""Runs `tuckbox new`, which starts a game folder."""

import json
import shlex
from pathlib import Path

from tuckbox.cli.terminal import plainly, say
from tuckbox.game.loading.load import EXAMPLES, example_names, load_game
from tuckbox.game.text.characters import storable
from tuckbox.game.text.findings import no_such
from tuckbox.game.text.labels import readable
from tuckbox.game.text.problems import GameError, Problem
from tuckbox.store.opening import data_folder
from tuckbox.studio.library.creating import new_game
from tuckbox.studio.library.games import Library


def start_game(folder: str, example: str | None, as_json: bool) -> None:
    with plainly(GameError):
        if example is not None and example not in example_names():
            raise GameError([Problem("--from", None, no_such("example", example, example_names()))])
        path = Path(folder).resolve()
        name = readable(storable(path.name)) or "New game"
        game = new_game(path, name, load_game(EXAMPLES / example) if example else None)
    Library(data_folder()).remember(game)
    if as_json:
        say(json.dumps({"name": name, "folder": str(game.folder)}))
        return
    say(f"{name} is in {game.folder}.\n")
    say(f"    tuckbox studio {shlex.quote(folder)}    builds it in the browser")
    say(f"    tuckbox play {shlex.quote(folder)}      opens a table")
